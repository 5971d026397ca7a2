//! Damaged files give sound questions or a reason, and never a panic. `PROPTEST_CASES` runs more.

use std::fs;

use ludoteca::questions::read;
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{brief, fixture, fixtures, workbooks::edited};

const SPLINTERS: [&str; 36] = [
    "{",
    "}",
    "=",
    "~",
    "#",
    "\\",
    "::",
    "%",
    "..",
    "####",
    "\"",
    ",",
    ";",
    "\t",
    "\n",
    "\n\n",
    "\r",
    "<",
    ">",
    "&#",
    "<sup>",
    "</sup>",
    "<!--",
    "é",
    "題",
    "İ",
    "\0",
    "0",
    "99999999999",
    "-1e308",
    "A)",
    "ANSWER:",
    "[html]",
    "(",
    "[",
    "sep=",
];

#[derive(Clone, Debug)]
enum Damage {
    Insert(&'static str),
    Overwrite(u8),
    Delete(usize),
    Repeat(usize),
    Cut,
}

fn damages() -> impl Strategy<Value = Vec<(Index, Damage)>> {
    let damage = prop_oneof![
        6 => select(&SPLINTERS[..]).prop_map(Damage::Insert),
        4 => any::<u8>().prop_map(Damage::Overwrite),
        3 => (1..40_usize).prop_map(Damage::Delete),
        2 => (1..200_usize).prop_map(Damage::Repeat),
        1 => Just(Damage::Cut),
    ];
    prop::collection::vec((any::<Index>(), damage), 1..8)
}

fn damaged(mut bytes: Vec<u8>, damages: &[(Index, Damage)]) -> Vec<u8> {
    for (place, damage) in damages {
        let at = place.index(bytes.len() + 1);
        let span = |length: usize| at..(at + length).min(bytes.len());
        let (replaced, with) = match *damage {
            Damage::Insert(text) => (span(0), text.into()),
            Damage::Overwrite(byte) => (span(1), vec![byte]),
            Damage::Delete(length) => (span(length), Vec::new()),
            Damage::Repeat(length) => (span(0), bytes[span(length)].to_vec()),
            Damage::Cut => (span(bytes.len()), Vec::new()),
        };
        bytes.splice(replaced, with);
    }
    bytes
}

fn assert_sound(name: &str, bytes: &[u8]) {
    match read(name, bytes) {
        Err(error) => assert!(!error.why.is_empty()),
        Ok(bank) => {
            assert!(!bank.questions.is_empty() && bank.skipped.iter().all(|skip| skip.line > 0));
            for entry in &bank.questions {
                let mut texts = [&entry.text].into_iter().chain(&entry.right).chain(&entry.wrong);
                assert!(texts.all(|text| !text.is_empty() && text.trim() == text), "{entry:?}");
                assert!(!brief(entry).contains(char::is_control), "{entry:?}");
                assert!(!entry.right.is_empty() && entry.right.iter().all(|a| !entry.wrong.contains(a)), "{entry:?}");
                assert!(entry.tolerance.is_none_or(|tolerance| tolerance.is_finite() && tolerance >= 0.0), "{entry:?}");
            }
        }
    }
}

fn names() -> Vec<String> {
    let files = fs::read_dir(fixtures()).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_file(name in select(names()), damages in damages()) {
        let bytes = damaged(fixture(&name), &damages);
        assert_sound(&name, &bytes);
        assert_sound("unknown.txt", &bytes);
    }

    /// Damage to the archive stops at its checksums, so this goes inside.
    #[test]
    fn a_part_of_a_workbook(
        (name, part) in select(&[
            ("animals.ods", "content.xml"),
            ("quizizz.xlsx", "xl/worksheets/sheet1.xml"),
            ("quizizz.xlsx", "xl/sharedStrings.xml"),
            ("formats.xlsx", "xl/worksheets/sheet2.xml"),
            ("formats.xlsx", "xl/styles.xml"),
            ("formats.xlsx", "xl/workbook.xml"),
        ][..]),
        damages in damages(),
    ) {
        assert_sound(name, &edited(name, part, |xml| damaged(xml, &damages)));
    }
}
