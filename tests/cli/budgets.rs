//! Levels that do not end get an answer, and a cancelled job stops.

use std::{
    fs,
    sync::atomic::{AtomicUsize, Ordering},
};

use ludoteca_engine::{
    balance::{Options, Playouts},
    content::{Content, Folders},
    play::{Setup, Table},
};

use crate::support::{Sandbox, assert_mentions, repository};

fn with_fixture(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("level.rhai", fs::read(repository(&format!("tests/fixtures/scripts/{name}.rhai"))).unwrap());
    sandbox
}

#[test]
fn check_refuses_a_race_that_slows_down_and_never_ends() {
    let said = with_fixture("endless-laps").error("check race --level level.rhai");
    assert_mentions(&said, &["level.rhai:1", "this level did not end"]);
}

#[test]
fn check_only_warns_of_a_level_in_real_time_that_goes_on() {
    let checked = with_fixture("chasers").json("check collector --level level.rhai");
    assert_mentions(&checked["warnings"].to_string(), &["this level did not end"]);
}

#[test]
fn balance_gives_up_where_no_game_ends() {
    let quick_laps = Sandbox::new();
    quick_laps.write("level.rhai", r#"level(#{ length: 20, goal: "" });"#);
    for (sandbox, line) in [
        (with_fixture("endless-laps"), "race --games 1000"),
        (with_fixture("chasers"), "collector"),
        (quick_laps, "race --games 1000000000"),
    ] {
        let figures = sandbox.json(&format!("balance {line} --level level.rhai --threads 1"));
        assert_eq!(figures["unfinished"], figures["games"]);
        assert_mentions(figures["findings"][0].as_str().unwrap(), &["this level did not end"]);
    }
}

#[test]
fn cancelling_stops_every_thread_inside_its_handler() {
    let sandbox = Sandbox::new();
    // Left to run, the handler passes its limit, and that would be reported.
    let level = r#"rule("r", #{ land: |turn| { loop {} } }); level(#{ length: 9, rules: ["r"] });"#;
    sandbox.write("data/scripts/race/levels/stuck.rhai", level);
    let platform = ludoteca::desktop::platform();
    let options = Options { threads: 3, ..Options::new(&*platform, 100, None) };
    let folders = Folders { platform, data: sandbox.path("data"), scripts: Vec::new(), plugins: Vec::new() };
    let library = Content::new(folders, "en").library("race", None).unwrap();
    let setup = Setup { level: "stuck".to_owned(), ..Setup::new(&library.plugin.description) };
    let table = Table::open(&library, &setup).unwrap();

    let looks = AtomicUsize::new(0);
    let is_cancelled = || looks.fetch_add(1, Ordering::Relaxed) >= 1000;
    let totals = Playouts::default().play(&table, &setup, options, &is_cancelled, &|_| ()).unwrap();
    assert_eq!(totals.games, 0);
    assert!((1000..1010).contains(&looks.into_inner()));
}
