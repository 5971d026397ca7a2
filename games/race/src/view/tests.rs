//! The layout, in the rooms that windows from a phone's to 4K leave for the scene.

#[path = "../../../../tests/support/rooms.rs"]
mod rooms;

use ludoteca_sdk::{
    MAX_PLAYERS,
    scene::{Node, Purpose, Scene, Shape, kit::FINGER},
    serde_json::json,
};

use self::rooms::{LARGER, PHONES, ROUNDING, assert_apart, descendants, has_key, view};
use crate::Race;

/// Checks every layout and number of players in these rooms, in play and in the workshop.
fn check_scenes(rooms: &[[f32; 2]], check: impl Fn(&Scene, [f32; 2], &str)) {
    let squares = json!({ "red": [5, 12], "blue": [3, 9] });
    let levels = [
        (json!({ "length": 43, "squares": squares }), 0),
        (json!({ "length": 100, "squares": squares, "layout": "grid" }), 0),
        (json!({ "length": 63, "squares": squares, "layout": "spiral", "dice": [6, 6] }), 7),
        (json!({ "length": 20, "dice": [20, 6, 6, 6, 6, 6] }), 15),
    ];
    for &room in rooms {
        for (level, rules) in &levels {
            for players in 1..=MAX_PLAYERS {
                for purpose in [Purpose::Play, Purpose::Workshop] {
                    let scene = view::<Race>(level, *rules, players, room, purpose);
                    check(&scene, room, &format!("{level} for {players} in {room:?}, {purpose:?}"));
                }
            }
        }
    }
}

fn board(scene: &Scene) -> &Node {
    let has_squares = |node: &&Node| node.children.iter().any(|child| has_key(child, "square "));
    scene.nodes.iter().find(has_squares).expect("a board")
}

#[test]
fn the_scene_has_the_proportions_of_its_room_and_nothing_overlaps() {
    check_scenes(&[&PHONES[..], &LARGER].concat(), |scene, room, case| {
        assert!((scene.width / scene.height - room[0] / room[1]).abs() < ROUNDING, "{case}");
        let size = [scene.width, scene.height];
        let panels: Vec<_> = scene.nodes.iter().collect();
        assert_apart(&panels, size.map(|side| side / 2.0), size, case);

        let board = board(scene);
        assert!(board.size[0] * board.size[1] > 0.4 * scene.width * scene.height, "{case}: the board is small");
        for square in board.children.iter().filter(|node| has_key(node, "square ")) {
            assert_apart(&[square], [0.0; 2], board.size, case);
        }
    });
}

#[test]
fn on_an_upright_phone_the_board_is_tall_and_the_panels_are_under_it() {
    check_scenes(&PHONES[..1], |scene, _, case| {
        let board = board(scene);
        assert!(board.size[1] > board.size[0], "{case}");
        assert!(scene.nodes.iter().all(|node| node.at[1] >= board.at[1]), "{case}");
    });
}

#[test]
fn on_a_phone_buttons_fit_a_finger_and_words_can_be_read() {
    check_scenes(&PHONES, |scene, room, case| {
        let points_per_unit = room[0] / scene.width;
        for node in descendants(&scene.nodes) {
            if !node.offers.is_empty() && !has_key(node, "piece ") {
                let side = node.size[0].min(node.size[1]) * points_per_unit;
                assert!(side + ROUNDING >= FINGER, "{case}: {:?} is {side} points", node.key);
            }
            if let Shape::Text { text, font_size, .. } = &node.shape {
                let words = text.in_language("en");
                let is_marking = words.len() == 1 || words.parse::<u16>().is_ok();
                let least = if is_marking { 8.0 } else { 10.0 };
                assert!(font_size * points_per_unit >= least, "{case}: {words} is {font_size}");
            }
        }
    });
}

#[test]
fn the_roll_button_fits_a_finger_in_larger_rooms_too() {
    check_scenes(&LARGER, |scene, room, case| {
        let roll = descendants(&scene.nodes).into_iter().find(|node| has_key(node, "roll")).expect("a button");
        assert!(roll.size[0].min(roll.size[1]) * room[0] / scene.width >= FINGER, "{case}: {:?}", roll.size);
    });
}

#[test]
fn a_phone_sets_each_die_with_one_button() {
    for room in PHONES {
        let scene = view::<Race>(&json!({ "length": 20, "dice": [6, 6] }), 0, 2, room, Purpose::Workshop);
        let mut moves = scene.moves();
        moves.retain(|play| play.starts_with("rig"));
        moves.sort();
        assert_eq!(moves, ["rig 1 1", "rig 2 1"], "{room:?}");
    }
}
