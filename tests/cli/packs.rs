//! `ludoteca pack`, and packs as they come from a stranger.

use std::{
    fs,
    io::{Cursor, Write},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    commands::GAMES,
    support::{Sandbox, assert_mentions, repository, rounds},
};

const MANIFEST: &str = r#"{ "format": 1, "game": "race", "level": "race/levels/x.rhai" }"#;
const LEVEL: &str = "scripts/race/levels/x.rhai";

pub fn red(steps: u8) -> String {
    format!("square(\"red\", #{{ land: |turn| turn.back({steps}) }});\n")
}

pub fn photo(shade: u8) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image::RgbImage::from_pixel(4, 4, image::Rgb([shade; 3])).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

fn zip(entries: &[(&str, &str)]) -> ZipWriter<Cursor<Vec<u8>>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in entries {
        writer.start_file(*path, SimpleFileOptions::default()).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer
}

fn finished(writer: ZipWriter<Cursor<Vec<u8>>>) -> Vec<u8> {
    writer.finish().unwrap().into_inner()
}

/// Another machine, with this pack and a mod of its own.
fn elsewhere(sandbox: &Sandbox, pack: &str) -> Sandbox {
    let other = Sandbox::new();
    other.write(pack, fs::read(sandbox.path(pack)).unwrap());
    other.write("scripts/race/rules/red.rhai", red(1)).write("scripts/race/rules/blue.rhai", "square(");
    other.write("scripts/race/questions/general.gift", "Theirs?{=yes}");
    other
}

fn quiz() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/rules/red.rhai", red(4)).write("scripts/race/rules/unused.rhai", "square(\"u\", #{});");
    sandbox
        .write("scripts/race/questions/a.gift", "Mine?{=yes}")
        .write("scripts/race/questions/a.es.gift", "¿Mía?{=sí}");
    sandbox.write("scripts/race/questions/private.gift", "Secret?{=yes}").write(
        "scripts/race/levels/quiz.rhai",
        r#"level(#{ length: 9, next: "chutes", squares: #{ red: [5], blue: [1] }, questions: questions("../questions/a.gift") });"#,
    );
    sandbox
}

#[test]
fn a_pack_holds_what_its_level_uses_and_plays_the_same_among_other_mods() {
    let sandbox = quiz();
    let packed = sandbox.json("pack race --level quiz -o quiz.ludoteca");
    let files = [
        "levels/quiz.rhai",
        "questions/a.es.gift",
        "questions/a.gift",
        "rules/blue.rhai",
        "rules/red.rhai",
        "rules/treasure.rhai",
    ];
    assert_eq!(packed["files"], json!(files.map(|file| format!("scripts/race/{file}"))));
    let other = elsewhere(&sandbox, "quiz.ludoteca");
    for language in ["en", "es"] {
        let options = format!("--seed 1 --lang {language} --moves 'roll 5' --json");
        let ran = other.run(&format!("run race --level quiz.ludoteca {options}"));
        assert_eq!(ran.stderr, "");
        assert_eq!(ran.json(), sandbox.run(&format!("run race --level quiz {options}")).json());
    }
    assert_eq!(other.json("check race --level quiz.ludoteca")["problems"], json!([]));
    assert!(!other.path("data").exists());
    other.json("pack race --level quiz.ludoteca -o again.ludoteca");
    assert!(fs::read(other.path("again.ludoteca")).unwrap() == fs::read(other.path("quiz.ludoteca")).unwrap());
    assert_mentions(&other.error("run jugs --level quiz.ludoteca"), &["quiz.ludoteca", "a level of race"]);
    assert_eq!(sandbox.run("pack race -o scripts/race/rules/red.rhai").code, Some(2));
}

#[test]
fn every_bundled_level_plays_the_same_from_its_pack() {
    let sandbox = Sandbox::new();
    for game in sandbox.json("list")["games"].as_array().unwrap() {
        let id = game["id"].as_str().unwrap();
        for level in game["levels"].as_array().unwrap().iter().filter_map(Value::as_str) {
            sandbox.json(&format!("pack {id} --level {level} -o level.ludoteca"));
            let play = if id == "race" { "--bot" } else { "--moves ''" };
            let run = |level| sandbox.json(&format!("run {id} --level {level} --seed 2 {play}"));
            assert_eq!(run("level.ludoteca"), run(level));
        }
        assert!(GAMES.contains(&id));
    }
}

#[test]
fn rules_from_several_layers_keep_their_order() {
    let sandbox = Sandbox::new();
    let green = "square(\"green\", #{ land: |turn| turn.score(3) });";
    sandbox.write("data/scripts/race/rules/mine.rhai", red(1) + green).write("scripts/race/rules/mine.rhai", red(4));
    sandbox.write("two.rhai", "level(#{ length: 20, squares: #{ red: [5], green: [2] } });");
    sandbox.json("pack race --level two.rhai -o two.ludoteca");
    let ran = elsewhere(&sandbox, "two.ludoteca").json("run race --level two.ludoteca --moves 'roll 5; roll 2'");
    assert_eq!(ran["state"]["players"][0]["position"], 1);
    assert_eq!(ran["state"]["players"][1]["points"], 3);
}

#[test]
fn a_chosen_bank_deal_or_album_goes_into_the_pack() {
    let sandbox = Sandbox::new();
    sandbox.write("class.gift", "Class?{=yes}");
    for shade in 0..8 {
        sandbox.write(&format!("album/{shade}.png"), photo(shade * 30));
    }
    sandbox.json("pack race --questions class.gift -o a.ludoteca");
    let ran = elsewhere(&sandbox, "a.ludoteca").json("run race --level a.ludoteca --moves 'roll 3'");
    assert_eq!(ran["state"]["question"], "Class?");

    let deal = "3x3:1,2,3,4,0,6,7,5,8";
    sandbox.json(&format!("pack fifteen --id {deal} --pictures album/3.png -o b.ludoteca"));
    let other = elsewhere(&sandbox, "b.ludoteca");
    assert_eq!(other.json("run fifteen --level b.ludoteca --moves ''")["state"]["id"], deal);
    sandbox.json(&format!("print fifteen --id {deal} --pictures album/3.png --seed 1 -o board.svg"));
    other.json("print fifteen --level b.ludoteca --seed 1 -o board.svg");
    assert!(other.read("board.svg") == sandbox.read("board.svg"));

    assert_eq!(sandbox.json("pack memory --pictures album -o c.ludoteca")["files"].as_array().unwrap().len(), 9);
}

#[test]
fn a_pack_among_the_levels_keeps_its_rules_to_itself() {
    let sandbox = quiz();
    sandbox.json("pack race --level quiz -o quiz.ludoteca");
    let other = Sandbox::new();
    other.write("data/scripts/race/levels/gift.ludoteca", fs::read(sandbox.path("quiz.ludoteca")).unwrap());
    let position = |level| {
        other.json(&format!("run race --level {level} --moves 'roll 5'"))["state"]["players"][0]["position"].clone()
    };
    assert_eq!([position("gift"), position("treasure")], [1, 3]);
    assert_mentions(&other.json("list")["games"][0]["levels"].to_string(), &["gift"]);
}

#[test]
fn a_pack_reaches_no_file_outside_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("private.gift", "Secret?{=yes}").write("scripts/race/levels/private.gift", "Secret?{=yes}");
    sandbox.write("scripts/race/levels/private.png", photo(1)).write("private.rhai", "export const x = 1;");
    for (script, cause) in [
        (r#"questions("private.gift");"#, "there is no file"),
        (r#"questions("../questions/general.gift");"#, "there is no file"),
        (r#"questions("../../../private.gift");"#, "leaves the scripts folders"),
        (r#"pictures(".");"#, "no such folder"),
        (r#"square("s", #{ icon: "private.png" });"#, "there is no file"),
        (r#"import "private" as private;"#, "import"),
        ("level(#{ length: 9, squares: #{ red: [2] }, questions: [] });", "there is no square"),
    ] {
        sandbox.write("x.ludoteca", finished(zip(&[("pack.json", MANIFEST), (LEVEL, script)])));
        assert_mentions(
            &sandbox.error("run race --level x.ludoteca"),
            &["x.ludoteca/scripts/race/levels/x.rhai", cause],
        );
    }
}

#[test]
fn a_bad_pack_is_refused_quickly_and_clearly() {
    let with = |path| finished(zip(&[("pack.json", MANIFEST), (LEVEL, ""), (path, "")]));
    let described = |manifest: &str| finished(zip(&[("pack.json", manifest), (LEVEL, "")]));
    let mut linked = zip(&[("pack.json", MANIFEST)]);
    linked.add_symlink(LEVEL, "private.rhai", SimpleFileOptions::default()).unwrap();
    let mut crowded = zip(&[("pack.json", MANIFEST)]);
    for number in 0..5001 {
        crowded.add_directory(number.to_string(), SimpleFileOptions::default()).unwrap();
    }
    let stating = |size: u32| {
        let mut archive = finished(zip(&[("pack.json", MANIFEST), (LEVEL, &" ".repeat(100_000))]));
        let record = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
        archive[record + 24..record + 28].copy_from_slice(&size.to_le_bytes());
        archive
    };
    let sandbox = Sandbox::new();
    for (archive, cause) in [
        (with("../out.rhai"), "leads outside"),
        (with("scripts\\..\\..\\out.rhai"), "leads outside"),
        (with("/out.rhai"), "leads outside"),
        (with("C:/out.rhai"), "leads outside"),
        (with("plugins/game.so"), "native code"),
        (finished(linked), "is a link"),
        (finished(crowded), "limit is 5000"),
        (stating(300 << 20), "limit of 256 MB"),
        (stating(10), "damaged"),
        (with("a")[..100].to_vec(), "damaged"),
        (Vec::new(), "damaged"),
        (finished(zip(&[(LEVEL, "")])), "no pack.json"),
        (described("{"), "damaged"),
        (described(r#"{ "format": 2 }"#), "later version"),
        (described(&MANIFEST.replace("x.rhai", "y.rhai")), "not in it"),
        (finished(zip(&[("pack.json", MANIFEST), (LEVEL, &" ".repeat(2 << 20))])), "limit of 1 MB"),
    ] {
        let started = Instant::now();
        assert_mentions(
            &sandbox.write("x.ludoteca", archive).error("run race --level x.ludoteca"),
            &["x.ludoteca", cause],
        );
        assert!(started.elapsed() < Duration::from_secs(20));
    }
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 1);
}

#[test]
fn format_1_opens_and_a_damaged_copy_never_plays_otherwise() {
    const RUN: &str = "run race --level x.ludoteca --seed 1 --moves 'roll 1; judge right; roll 5' --json";
    let sample = fs::read(repository("tests/fixtures/format-1/quiz.ludoteca")).unwrap();
    let sandbox = Sandbox::new();
    let whole = sandbox.write("x.ludoteca", &sample).run(RUN).json();
    assert_eq!(whole["state"]["players"][1]["position"], 1);
    let mut rng = ludoteca_sdk::Rng::new(5);
    for _ in 0..rounds(40) {
        let mut damaged = sample.clone();
        damaged[rng.below(sample.len())] ^= 1 << rng.below(8);
        let ran = sandbox.write("x.ludoteca", damaged).run(RUN);
        match ran.code {
            Some(0) => assert_eq!(ran.json(), whole),
            Some(1) => assert_mentions(&ran.stderr, &["x.ludoteca"]),
            _ => panic!("{ran:?}"),
        }
    }
}
