use serde_json::json;

use crate::support::{Sandbox, assert_mentions};

pub const GAMES: [&str; 5] = ["race", "memory", "jugs", "fifteen", "collector"];

#[test]
fn list_names_the_games_and_where_their_scripts_came_from() {
    let listing = Sandbox::new().write("scripts/race/levels/mine.rhai", "level(#{ length: 5 });").json("list");
    let games = listing["games"].as_array().unwrap();
    assert!(GAMES.iter().all(|id| games.iter().any(|game| game["id"] == *id)));
    assert_eq!((&games[0]["title"], &games[0]["levels"][0]), (&json!("Treasure Race"), &json!("treasure")));
    assert_mentions(&games[0].to_string(), &["<bundled>/race/rules/red.rhai", "mine.rhai"]);
}

#[test]
fn everything_bundled_passes_check() {
    let report = Sandbox::new().json("check");
    assert_eq!(
        (&report["problems"], &report["warnings"], &report["tests"]["failed"]),
        (&json!([]), &json!([]), &json!(0))
    );
    assert!(report["tests"]["passed"].as_u64() > Some(60));
}

#[test]
fn with_no_display_the_window_commands_point_to_run() {
    for line in ["", "play race"] {
        assert_mentions(&Sandbox::new().error(line), &["display", "ludoteca run race"]);
    }
}

#[test]
fn a_wrong_command_line_is_exit_2_and_wrong_input_is_exit_1() {
    let sandbox = Sandbox::new();
    for line in [
        "fly",
        "run",
        "run race --players 9",
        "run jugs --players 2",
        "run race --lang xx",
        "balance race --games 0",
        "balance race --skill 2",
        "print race -o board.doc",
        "new rule race ../x",
    ] {
        assert_eq!(sandbox.run(line).code, Some(2), "{line}");
    }
    assert_mentions(&sandbox.error("run rase"), &["did you mean `race`?"]);
    assert_mentions(&sandbox.error("run race --level gose"), &["did you mean `goose`?"]);
    assert_mentions(&sandbox.error("run race --moves 'roll; dance'"), &["move 2, `dance`"]);
    assert_mentions(&sandbox.error("run race --scripts nowhere"), &["nowhere"]);
    assert_mentions(&sandbox.error("run race --id 3x3"), &["--id", "no `id`"]);
    assert_mentions(&sandbox.error("solve race"), &["no solver"]);
}

#[test]
fn moves_come_from_standard_input_with_bots_in_between() {
    let game = Sandbox::new()
        .run_with_input("run race --seed 4 --players Ana,bot --json", "\u{feff}roll 1\r\n\r\nROLL 1\n")
        .json();
    assert_eq!((&game["state"]["players"][0]["position"], &game["state"]["seat"]), (&json!(2), &json!(1)));
    assert!(game["state"]["players"][1]["position"].as_u64() > Some(0));
}

#[test]
fn undo_goes_back_past_bots_and_never_changes_the_dice() {
    let run = |moves: &str| {
        Sandbox::new().json(&format!("run race --level chutes --seed 8 --players Ana,bot,bot --moves '{moves}'"))
    };
    assert_eq!(run("roll; roll; undo"), run("roll"));
    assert_eq!(run("roll; roll; undo; roll"), run("roll; roll"));
    assert_eq!(run("roll; roll; undo; undo; redo; redo"), run("roll; roll"));
}

#[test]
fn new_files_work_and_are_never_overwritten() {
    for game in GAMES {
        let sandbox = Sandbox::new();
        for what in ["rule", "level"] {
            let path = sandbox.json(&format!("new {what} {game} 'mi año-2'"))["path"].as_str().unwrap().to_owned();
            let written = sandbox.read(&path) + "// mine";
            assert_mentions(
                &sandbox.write(&path, &written).error(&format!("new {what} {game} 'mi año-2'")),
                &["exists already"],
            );
            assert_eq!(sandbox.read(&path), written);
        }
        let passed = |sandbox: &Sandbox| sandbox.json(&format!("check {game}"))["tests"]["passed"].as_u64().unwrap();
        assert!(passed(&sandbox) >= passed(&Sandbox::new()) + 2, "{game}");
    }
}

#[test]
fn markup_in_a_title_or_question_is_printed_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("odd.rhai", r#"level(#{ title: "<b>&{x}\"", length: 9, squares: #{ blue: [2] }, questions: [#{ text: "1 < 2 & {y}?", right: ["yes"] }] });"#);
    sandbox.json("print race --level odd.rhai -o odd.svg");
    let tree = resvg::usvg::roxmltree::Document::parse(&sandbox.read("odd.svg"))
        .map(|tree| tree.descendants().filter_map(|node| node.text().map(str::to_owned)).collect::<String>());
    assert_mentions(&tree.unwrap(), &["<b>&{x}\""]);
    assert_eq!(sandbox.json("print race --level odd.rhai -o odd.pdf --paper letter")["cards"], 1);
}

#[test]
fn every_game_prints() {
    let sandbox = Sandbox::new();
    for game in GAMES {
        sandbox.json(&format!("print {game} -o {game}.png"));
        assert!(image::open(sandbox.path(&format!("{game}.png"))).unwrap().width() > 2000);
    }
}

#[test]
fn a_bank_on_the_command_line_plays_with_its_bad_entries_named() {
    let sandbox = Sandbox::new();
    let ran = sandbox
        .write("class.gift", "Essay?{}\n\nIs it true?{T}\n")
        .run("run race --lang es --questions class.gift --moves 'roll 3; answer verdadero' --json");
    assert_eq!(ran.json()["state"]["players"][0]["points"], 2);
    assert_mentions(&ran.stderr, &["class.gift", "skipped", "essay"]);
}

#[test]
fn check_watch_checks_again_on_each_save() {
    use std::io::{BufRead, BufReader};
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/levels/mine.rhai", "level(#{ length: 5 });");
    let mut child = sandbox
        .command("check race --level mine --watch")
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let stdout = child.stdout.take().unwrap();
    std::thread::spawn(move || {
        BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let sees = |wanted: &str| {
        std::iter::from_fn(|| lines.recv_timeout(std::time::Duration::from_secs(60)).ok())
            .any(|line| line.contains(wanted))
    };
    let saw_first = sees("no problems");
    sandbox.write("scripts/race/levels/mine.rhai", "level(#{ length: 0 });");
    let saw_second = sees("1 problem");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(saw_first && saw_second);
}

#[test]
#[cfg(target_os = "linux")]
fn a_result_that_cannot_be_written_is_an_error_unless_its_reader_has_left() {
    let sandbox = Sandbox::new();
    for line in ["balance race --games 10 --json", "saves", "run race --moves roll", "manual", "--help"] {
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let ran = sandbox.command(line).stdout(full).output().unwrap();
        assert_eq!(ran.status.code(), Some(1), "{line}");
        assert_mentions(&String::from_utf8_lossy(&ran.stderr), &["could not be written", "No space left"]);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(sandbox.command(line).stdout(writer).output().unwrap().status.code(), Some(0), "{line}");
    }
}
