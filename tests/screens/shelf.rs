//! No unfinished game is lost. Opening a second screen on the same platform is a restart after a kill.

use std::sync::Arc;

use ludoteca_engine::platform::InMemory;
use ludoteca_ui::front_end::{Input, Key, Modifiers};
use serde_json::Value;

use crate::{
    screen::{Screen, in_memory},
    support::assert_mentions,
};

const CHUTES: &str = "Play { level: \"chutes\" }";
const AFRESH: &str = "StartAfresh { level: \"chutes\" }";

/// The levels of the race, after three moves of Chutes, and the state that those led to.
fn left_a_race() -> (Arc<InMemory>, Screen, Value) {
    let platform = in_memory(&[]);
    let mut screen = Screen::on(&platform);
    screen.choose("race", "chutes");
    for _ in 0..3 {
        screen.press(Key::Space);
    }
    let state = screen.state();
    screen.click("Back");
    (platform, screen, state)
}

fn restarted_in(platform: &Arc<InMemory>, game: &str, level: &str) -> Screen {
    let mut screen = Screen::on(platform);
    screen.choose(game, level);
    screen
}

#[test]
fn a_tile_shows_its_unfinished_game_and_continues_it() {
    let (platform, mut screen, state) = left_a_race();
    assert_eq!(screen.text().matches("Go on").count(), 1);
    screen.click(CHUTES);
    assert_eq!(screen.state(), state);
    screen.press(Key::Space);
    assert_eq!(restarted_in(&platform, "race", "chutes").session().moves().len(), 4);
}

#[test]
fn starting_afresh_is_undone_and_the_old_game_is_the_levels_own_again() {
    let (platform, mut screen, state) = left_a_race();
    screen.click(AFRESH);
    screen.press(Key::Space);
    screen.click("Undo");
    screen.click("Undo");
    assert_eq!(screen.state(), state);
    assert_mentions(&screen.text(), &["playing before"]);
    assert_eq!(restarted_in(&platform, "race", "chutes").state(), state);
}

#[test]
fn starting_afresh_is_undone_after_a_restart() {
    let (platform, mut screen, state) = left_a_race();
    screen.click(AFRESH);
    screen.press(Key::Space);
    let mut screen = restarted_in(&platform, "race", "chutes");
    assert_eq!(screen.session().moves().len(), 1);
    screen.click("Undo");
    screen.click("Undo");
    assert_eq!(screen.state(), state);
}

#[test]
fn starting_afresh_is_undone_though_a_bot_has_moved_first() {
    let (_platform, mut screen, state) = left_a_race();
    screen.click("ChoosePlayers");
    screen.click("SwitchBot(0)");
    screen.click("Done");
    screen.click(AFRESH);
    screen.until(|screen| !screen.session().moves().is_empty());
    screen.click("Undo");
    assert_eq!(screen.state(), state);
}

#[test]
fn a_held_undo_key_stops_short_of_the_game_before() {
    let (platform, mut screen, state) = left_a_race();
    screen.click(AFRESH);
    screen.press(Key::Space);
    for press in 0..10 {
        screen.send(Input::KeyDown { key: Key::Letter('u'), modifiers: Modifiers::default(), repeat: press > 0 });
    }
    assert!(screen.session().moves().is_empty());
    screen.press(Key::Letter('u'));
    assert_eq!(restarted_in(&platform, "race", "chutes").state(), state);
}

#[test]
fn every_unfinished_game_is_reached_from_the_launcher() {
    let (platform, mut screen, first) = left_a_race();
    let mut states = vec![first];
    for (game, start, play) in [
        ("race", AFRESH, "roll"),
        ("race", "Play { level: \"goose\" }", "roll"),
        ("memory", "Play { level: \"small\" }", "card 1"),
    ] {
        screen.click("Back");
        screen.click(&format!("ChooseGame({game:?})"));
        screen.click(start);
        screen.click(play);
        states.push(screen.state());
        screen.click("Back");
    }
    // The latest comes first, and opening the last in the list each time goes through them all.
    for state in states {
        let mut screen = Screen::on(&platform);
        screen.click("ShowUnfinished");
        let oldest = screen.controls().into_iter().rfind(|control| control.name.starts_with("Resume(")).unwrap();
        screen.click(&oldest.name);
        assert_eq!(screen.state(), state);
        screen.click("Back");
    }
}

#[test]
fn a_full_disk_gives_one_warning_and_the_game_is_saved_once_there_is_room() {
    let (platform, mut screen, _) = left_a_race();
    screen.click(CHUTES);
    platform.fail_writes_after(Some(0));
    for _ in 0..3 {
        screen.press(Key::Space);
        screen.wait(10);
    }
    assert_eq!(screen.text().matches("could not be written").count(), 1);
    assert_eq!(screen.reported.lock().unwrap().len(), 1);
    platform.fail_writes_after(None);
    screen.click("Back");
    assert_eq!(restarted_in(&platform, "race", "chutes").session().moves().len(), 6);
}

#[test]
fn watching_the_replay_uses_none_of_a_countdown() {
    let level = ("/data/scripts/race/levels/mine.rhai", "level(#{ length: 99, time_limit: 30 });");
    let mut screen = restarted_in(&in_memory(&[level]), "race", "mine");
    screen.press(Key::Space);
    screen.click("Open(Menu)");
    screen.click("Game(WatchReplay)");
    screen.wait(60_000);
    screen.click("Back");
    screen.wait(10);
    assert_eq!(screen.session().standing().status, "playing");
}

#[test]
fn a_game_in_real_time_is_saved_as_the_menu_covers_it() {
    let platform = in_memory(&[]);
    let mut screen = restarted_in(&platform, "collector", "maze");
    screen.press(Key::Left);
    for _ in 0..5 {
        screen.wait(100);
    }
    screen.press(Key::Escape);
    assert_eq!(restarted_in(&platform, "collector", "maze").state(), screen.state());
}

#[test]
fn a_wrong_code_for_a_deal_is_refused_and_play_goes_on() {
    let mut screen = restarted_in(&in_memory(&[]), "fifteen", "eight");
    let state = screen.state();
    screen.send(Input::Pasted("milk, eggs".to_owned()));
    assert_mentions(&screen.text(), &["⚠️"]);
    assert!(screen.offers("Hint") && screen.state() == state);
}
