//! Keyboard layouts and dead keys. These also need setxkbmap. Keys are pressed by their scan codes.

use crate::desk::Desk;

const CONTROL: u8 = 37;
const SHIFT: u8 = 50;
const SPACE: u8 = 65;
const BACKSPACE: u8 = 22;
const LEFT_WINDOWS: u8 = 133;

/// The key that has this character on a US keyboard.
fn us_key(character: char) -> u8 {
    let rows = [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];
    rows.iter().find_map(|(first, row)| Some(first + row.find(character)? as u8)).unwrap()
}

fn press(desk: &Desk, held: &[u8], key: u8) {
    for modifier in held {
        desk.send(&format!("keydown {modifier}"));
    }
    desk.send(&format!("key {key}"));
    for modifier in held {
        desk.send(&format!("keyup {modifier}"));
    }
}

fn press_us_keys(desk: &Desk, keys: &str) {
    for character in keys.chars() {
        match character {
            '^' => press(desk, &[SHIFT], us_key('6')),
            'E' => press(desk, &[SHIFT], us_key('e')),
            ' ' => press(desk, &[], SPACE),
            '⌫' => press(desk, &[], BACKSPACE),
            '⎄' => press(desk, &[], LEFT_WINDOWS),
            _ => press(desk, &[], us_key(character)),
        }
    }
}

fn moves(desk: &Desk) -> Vec<String> {
    serde_json::from_value(desk.saved("race")["moves"].clone()).unwrap_or_default()
}

#[test]
fn dead_keys_and_the_compose_key_type_what_the_rules_say() {
    let mut desk = Desk::new();
    desk.shell("setxkbmap us -variant intl -option compose:lwin");
    desk.sandbox.write("bank.gift", "Type something{=anything}");
    desk.sandbox.write("ask.rhai", "level(#{ length: 9, dice: [1], squares: #{ blue: [1, 2] } });");
    desk.launch("play race --level ask.rhai --questions bank.gift");
    desk.send("key space");
    desk.wait_for("the question", |desk| desk.saved("race")["state"]["waiting"] == "answer");
    // A key skips what is left of the animation.
    desk.send("key End sleep 1");
    press_us_keys(&desk, "x^2 x^ 2 don't 'E ⎄ss a'⌫e ^'e");
    desk.send("key Return");
    desk.wait_for("the answer", |desk| moves(desk).len() == 2);
    assert_eq!(moves(&desk)[1], "answer x² x^2 don't É ß ae ế");
}

/// Of these keys only the last must undo a move, and none may start a new game.
fn assert_undoes(layout: &str, held: &[u8], idle_keys: &str, undo_key: char) {
    let mut desk = Desk::new();
    desk.sandbox.write("long.rhai", "level(#{ length: 500 });");
    desk.launch("play race --level long.rhai");
    desk.shell(&format!("setxkbmap {layout}"));
    desk.send("key space space space");
    desk.wait_for("three rolls", |desk| moves(desk).len() == 3);
    for key in idle_keys.chars().chain([undo_key]) {
        press(&desk, held, us_key(key));
    }
    desk.send("key space space");
    desk.wait_for("one roll undone, and two more", |desk| moves(desk).len() == 4);
    desk.shell("setxkbmap us");
    desk.settle();
    assert_eq!(moves(&desk).len(), 4);
}

#[test]
fn shortcuts_follow_the_active_layout() {
    // Turkish F has Z where a US keyboard has N, and J where that has Z.
    assert_undoes("us,tr -variant ,f -option grp:lwin_switch", &[LEFT_WINDOWS, CONTROL], "z", 'n');
    // Dvorak has a semicolon there, which must not borrow the other layout's letter.
    assert_undoes("us,us -variant dvorak,", &[CONTROL], "z", '/');
}

#[test]
fn shortcuts_work_on_a_layout_with_no_latin_letters() {
    assert_undoes("ru", &[CONTROL], "", 'z');
    assert_undoes("ru,de", &[CONTROL], "", 'y');
}
