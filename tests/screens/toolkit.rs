//! Text fields, scrolling, sliders and steppers, on the screens that have them.

use glam::Vec2;
use ludoteca_ui::front_end::{Effect, Input, Key, Modifiers};

use crate::{
    screen::{PHONE, Screen, in_memory},
    support::assert_mentions,
};

const SHIFT: Modifiers = Modifiers { shift: true, command: false };
const CTRL: Modifiers = Modifiers { shift: false, command: true };

fn players_dialog() -> Screen {
    let mut screen = Screen::on(&in_memory(&[]));
    screen.click("ChooseGame(\"race\")");
    screen.click("ChoosePlayers");
    screen
}

fn first_name(mut screen: Screen) -> String {
    screen.click("Done");
    screen.click("Play { level: \"chutes\" }");
    screen.session().table.players[0].name.clone()
}

fn picker_of(count: usize) -> Screen {
    let paths: Vec<_> = (0..count).map(|number| format!("/home/bank {number:05}.csv")).collect();
    let files: Vec<_> = paths.iter().map(|path| (path.as_str(), "question;answer\nA?;1\n")).collect();
    let mut screen = Screen::on(&in_memory(&files)).sized(PHONE);
    screen.click("Browse");
    screen
}

fn top_of(screen: &mut Screen, number: usize) -> f32 {
    let name = format!("UseFile(\"/home/bank {number:05}.csv\")");
    screen.controls().iter().find(|widget| widget.name == name).unwrap().area.low.y
}

#[test]
fn a_field_has_a_cursor_a_selection_and_the_clipboard() {
    let mut screen = players_dialog();
    screen.click("Field");
    screen.type_text("na maria");
    screen.press(Key::Home);
    screen.type_text("xa");
    screen.press(Key::Home);
    screen.press(Key::Delete);
    screen.press(Key::End);
    screen.press_with(Key::Left, Modifiers { shift: true, command: true });
    screen.press_with(Key::Letter('x'), CTRL);
    assert!(screen.wait(0).effects.contains(&Effect::Copy("maria".to_owned())));
    screen.send(Input::Pasted("Luisa 👩‍👩‍👧\n".to_owned()));
    screen.press(Key::Backspace);
    screen.press(Key::Backspace);
    screen.press_with(Key::Left, SHIFT);
    screen.type_text("é");
    assert_eq!(first_name(screen), "ana Luisé");
}

#[test]
fn the_pointer_places_the_cursor_and_selects() {
    let mut screen = players_dialog();
    screen.click("Field");
    screen.type_text("one two");
    screen.wait(1000);
    let field = screen.controls().into_iter().find(|widget| widget.name == "Field").unwrap().area;
    let left = Vec2::new(field.low.x + 4.0, field.centre().y);
    screen.drag(left, left + Vec2::new(43.0, 0.0));
    screen.type_text("just");
    assert_eq!(first_name(screen), "just two");
}

#[test]
fn a_name_of_forty_characters_is_kept_and_the_field_says_when_it_is_full() {
    let mut screen = players_dialog();
    screen.click("Field");
    screen.type_text(&"ñ".repeat(45));
    assert_mentions(&screen.text(), &["40/40"]);
    assert_eq!(first_name(screen), "ñ".repeat(40));
}

#[test]
fn a_stepper_keeps_the_focus_and_stops_at_its_ends() {
    let mut screen = players_dialog();
    while screen.focused().as_deref() != Some("More(Count(1))") {
        screen.press(Key::Tab);
    }
    for _ in 0..6 {
        screen.press(Key::Enter);
    }
    assert!(!screen.offers("More(Count(1))"));
    screen.click("Less(Count(1))");
    screen.click("Done");
    screen.click("Play { level: \"chutes\" }");
    assert_eq!(screen.session().setup.seats.len(), 7);
}

#[test]
fn a_slider_follows_a_drag_past_its_end_and_the_arrow_keys() {
    let mut screen = players_dialog();
    screen.click("SwitchBot(1)");
    let middle = screen.find("BotSkill(0)");
    screen.drag(middle, middle + Vec2::new(900.0, 80.0));
    assert_mentions(&screen.text(), &["Bots get 100% right"]);
    while screen.focused().as_deref() != Some("BotSkill(0)") {
        screen.press(Key::Tab);
    }
    screen.press(Key::Left);
    screen.click("Done");
    screen.click("Play { level: \"chutes\" }");
    assert_eq!(screen.session().setup.skill, 0.9);
}

#[test]
fn a_swipe_of_small_wheel_events_scrolls_as_far_as_they_add_up_to_and_does_not_wrap() {
    let mut screen = picker_of(100);
    let before = top_of(&mut screen, 5);
    for _ in 0..20 {
        screen.send(Input::Wheel(-0.05));
    }
    assert!((before - top_of(&mut screen, 5) - 56.0).abs() < 0.1);
    screen.send(Input::Wheel(30.0));
    assert_eq!(top_of(&mut screen, 5), before);
}

#[test]
fn dragging_a_list_scrolls_it_and_presses_nothing() {
    let mut screen = picker_of(100);
    let before = top_of(&mut screen, 5);
    screen.drag(Vec2::new(150.0, before + 10.0), Vec2::new(150.0, before - 90.0));
    assert!(screen.app.session().is_none());
    assert_eq!(top_of(&mut screen, 5), before - 100.0);
}

#[test]
fn a_long_list_builds_only_the_rows_in_sight_and_follows_the_focus() {
    let mut screen = picker_of(5000);
    assert!(screen.controls().len() < 20);
    screen.press(Key::End);
    assert_mentions(&screen.text(), &["bank 04999.csv"]);
    screen.press(Key::Home);
    for _ in 0..42 {
        screen.press(Key::Down);
    }
    let focused = screen.controls().into_iter().find(|widget| widget.has_focus).unwrap();
    assert_mentions(&focused.name, &["bank 00039.csv"]);
    assert!(focused.clip.contains(focused.area.low) && focused.clip.contains(focused.area.high()));
}

#[test]
fn a_display_of_twice_the_density_shows_the_same_screen() {
    let layout = |scale: f32| {
        let mut screen = Screen::on(&in_memory(&[]));
        screen.send(Input::DisplayScale(scale));
        let controls = screen.sized(PHONE * scale).controls();
        controls.iter().map(|widget| (widget.area.low / scale, widget.area.size / scale)).collect::<Vec<_>>()
    };
    assert_eq!(layout(2.0), layout(1.0));
}
