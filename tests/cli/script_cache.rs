//! A file is run again only when it, or something that it read, has changed.

use std::{fs, sync::Arc};

use ludoteca_engine::{
    content::{Content, Folders},
    problem::Source,
    script::{self, Unit},
};

use crate::support::{Sandbox, repository};

const RULES: &str = "data/scripts/race/rules";

fn content(sandbox: &Sandbox) -> Content {
    let platform = ludoteca::desktop::platform();
    Content::new(Folders { platform, data: sandbox.path("data"), scripts: Vec::new(), plugins: Vec::new() }, "en")
}

/// Each run of a file makes a new one.
fn unit_of_rule(content: &Content, name: &str) -> Arc<Unit> {
    content.library("race", None).unwrap().rule(name).unwrap().unwrap().anchor.unit.clone()
}

fn source_of_problem(content: &Content) -> Arc<Source> {
    content.library("race", None).unwrap().problems[0].place.clone().unwrap().source
}

fn svg(colour: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="4" fill="{colour}"/></svg>"#)
}

#[test]
fn a_runaway_file_is_not_run_again_when_another_is_saved() {
    let sandbox = Sandbox::new();
    let runaway = fs::read(repository("tests/fixtures/scripts/forgot-to-count.rhai")).unwrap();
    sandbox.write(&format!("{RULES}/runaway.rhai"), runaway);
    let content = content(&sandbox);
    let first = source_of_problem(&content);
    sandbox.write(&format!("{RULES}/other.rhai"), r#"square("other", #{});"#);
    assert!(Arc::ptr_eq(&first, &source_of_problem(&content.clone())));
}

#[test]
fn a_file_is_run_again_when_its_text_its_bank_or_its_pictures_change() {
    let sandbox = Sandbox::new();
    let rule = r#"questions("bank.gift"); pictures("album"); square("mine", #{ icon: "icon.svg" });"#;
    let files = [
        ("mine.rhai", rule.to_owned(), format!("{rule} // edited")),
        ("bank.gift", "One?{=1}".to_owned(), "Two?{=2}".to_owned()),
        ("album/a.svg", svg("red"), svg("blue")),
        ("icon.svg", svg("red"), svg("blue")),
    ];
    for (name, first, _) in &files {
        sandbox.write(&format!("{RULES}/{name}"), first);
    }
    let content = content(&sandbox);
    for (name, _, edited) in &files {
        let before = unit_of_rule(&content, "mine");
        let library = content.library("race", None).unwrap();
        assert!(Arc::ptr_eq(&before, &unit_of_rule(&content, "mine")), "{name}");
        sandbox.write(&format!("{RULES}/{name}"), edited);
        assert!(!library.changes().is_empty(), "{name} is watched though its script was not run");
        assert!(!Arc::ptr_eq(&before, &unit_of_rule(&content, "mine")), "{name}");
    }
}

#[test]
fn a_run_that_was_cut_short_is_not_kept() {
    let sandbox = Sandbox::new();
    let content = content(&sandbox);
    assert!(script::interruptible(&|| true, || content.library("race", None)).is_none());
    let library = content.library("race", None).unwrap();
    assert_eq!(library.problems, []);
    assert!(script::interruptible(&|| true, || library.level("treasure")).is_none());
    assert!(library.level("treasure").is_ok());
}

#[test]
fn more_files_than_fit_push_out_the_oldest() {
    let sandbox = Sandbox::new();
    let content = content(&sandbox);
    let padding = "// padding\n".repeat(90_000);
    let unit_of_level = |number: usize| {
        let path = sandbox.path(&format!("{number}.rhai")).display().to_string();
        fs::write(&path, format!("level(#{{ length: 9 }});\n{padding}")).unwrap();
        let level = content.library("race", Some(&path)).unwrap().level(&path).unwrap();
        level.anchor.clone().unwrap().unit
    };
    let units: Vec<_> = (0..6).map(unit_of_level).collect();
    assert!(Arc::ptr_eq(&units[5], &unit_of_level(5)));
    assert!(!Arc::ptr_eq(&units[0], &unit_of_level(0)));
}
