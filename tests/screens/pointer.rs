//! Play on a phone, by the pointer alone: no keys, no hover and no second button.

use glam::Vec2;
use ludoteca_ui::front_end::{Button, Input};
use serde_json::json;

use crate::{
    screen::{PHONE, Screen},
    support::{Sandbox, assert_mentions},
};

fn on_a_phone(game: &str, level: &str) -> (Sandbox, Screen) {
    let sandbox = Sandbox::new();
    let screen = Screen::playing(sandbox.write(&format!("scripts/{game}/levels/mine.rhai"), level), game, "mine");
    (sandbox, screen.sized(PHONE))
}

#[test]
fn a_held_pointer_leads_the_collector_round_a_wall_and_it_stops_there() {
    let level = r##"level(#{ map: ["@#...p", ".#....", "......", "p....."], legend: #{ p: "prize", "#": "wall" } });"##;
    let (_sandbox, mut screen) = on_a_phone("collector", level);
    let player =
        |screen: &Screen| screen.app.widgets().into_iter().find(|widget| widget.name == "player").unwrap().area;
    let home = player(&screen).centre();
    let goal = home + Vec2::new(2.8, 1.7) * player(&screen).size;
    screen.send(Input::PointerDown(Button::Left, goal));
    for _ in 0..200 {
        screen.wait(16);
    }
    let arrived = screen.state();
    assert!(player(&screen).contains(goal) && arrived["x"].as_u64() > Some(1), "{arrived}");
    screen.send(Input::PointerUp(Button::Left, goal));
    screen.send(Input::PointerMoved(home));
    for _ in 0..20 {
        screen.wait(16);
    }
    assert_eq!(screen.state()["x"], arrived["x"]);
}

#[test]
fn the_tools_that_fold_away_are_in_the_menu() {
    let (_sandbox, mut screen) = on_a_phone("race", "level(#{ length: 99 });");
    assert!(!screen.offers("Restart"));
    screen.click("roll");
    screen.click("Undo");
    screen.click("Open(Menu)");
    screen.click("Game(Redo)");
    assert_eq!(screen.session().moves().len(), 1);
    screen.click("Open(Menu)");
    screen.click("Game(Restart)");
    assert!(screen.session().moves().is_empty());
    screen.click("Open(Menu)");
    screen.click("Game(Open(Help))");
    assert_mentions(&screen.text(), &["How to play"]);
}

#[test]
fn the_menu_leads_to_the_version_and_the_credits() {
    let (_sandbox, mut screen) = on_a_phone("race", "level(#{ length: 99 });");
    screen.click("Open(Menu)");
    screen.click("OpenAbout");
    assert_mentions(&screen.text(), &[env!("CARGO_PKG_VERSION"), "Twemoji", "Noto Sans"]);
}

#[test]
fn a_question_that_wants_typing_can_be_passed() {
    let level =
        r#"level(#{ length: 9, dice: [1], squares: #{ blue: [1] }, questions: [#{ text: "?", right: ["a"] }] });"#;
    let (_sandbox, mut screen) = on_a_phone("race", level);
    screen.click("roll");
    screen.wait(9000);
    screen.click("Move(\"judge wrong\")");
    assert_eq!(json!([screen.state()["waiting"], screen.state()["seat"]]), json!(["roll", 2]));
    assert!(!screen.session().marks.rigged);
}

#[test]
fn a_tap_on_a_square_says_what_it_does() {
    let (_sandbox, mut screen) = on_a_phone("race", "level(#{ length: 9, squares: #{ red: [4] } });");
    let before = screen.text().matches("back").count();
    screen.click("square 4");
    assert_eq!(screen.text().matches("back").count(), before + 1);
}
