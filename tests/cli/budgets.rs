//! Levels that do not end get an answer, and a cancelled job stops.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::Duration,
};

use ludoteca_engine::{
    balance::{Options, Playouts},
    content::{Content, Folders, Library},
    play::{Setup, Table},
    script,
};

use crate::support::{Sandbox, assert_mentions, repository};

fn with_fixture(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("level.rhai", fs::read(repository(&format!("tests/fixtures/scripts/{name}.rhai"))).unwrap());
    sandbox
}

fn race_library(sandbox: &Sandbox) -> Arc<Library> {
    let platform = ludoteca::desktop::platform();
    let folders = Folders { platform, data: sandbox.path("data"), scripts: Vec::new(), plugins: Vec::new() };
    Content::new(folders, "en").library("race", None).unwrap()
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
    let library = race_library(&sandbox);
    let options = Options { threads: 3, ..Options::new(library.platform(), 100, None) };
    let setup = Setup { level: "stuck".to_owned(), ..Setup::new(&library.plugin.description) };
    let table = Table::open(&library, &setup).unwrap();

    let looks = AtomicUsize::new(0);
    let is_cancelled = || looks.fetch_add(1, Ordering::Relaxed) >= 1000;
    let totals = Playouts::default().play(&table, &setup, options, &is_cancelled, &|_| ()).unwrap();
    assert_eq!(totals.games, 0);
    assert!((1000..1010).contains(&looks.into_inner()));
}

#[test]
fn time_spent_waiting_does_not_make_a_script_endless() {
    let sandbox = Sandbox::new();
    sandbox.write("data/scripts/race/levels/long.rhai", "for n in 0..5000 {} level(#{ length: 9 });");
    let library = race_library(&sandbox);
    // As on a busy machine, the thread stands still for longer than a file may take to load.
    let looks = AtomicUsize::new(0);
    let stall = || {
        if looks.fetch_add(1, Ordering::Relaxed) < 10 {
            std::thread::sleep(Duration::from_millis(500));
        }
        false
    };
    let level = script::interruptible(&stall, || library.level("long")).unwrap();
    assert_eq!(level.err(), None);
    assert!(looks.into_inner() > 10);
}
