//! The layout, in the rooms that windows from a phone's to 4K leave for the scene.

#[path = "../../../../tests/support/rooms.rs"]
mod rooms;

use ludoteca_sdk::{
    MAX_PLAYERS,
    scene::{Node, Purpose, Scene, Shape, kit::FINGER},
    serde_json::json,
};

use self::rooms::{LARGER, PHONES, ROUNDING, assert_apart, descendants, has_key, view};
use crate::play::Memory;

/// Checks grids of every shape, with every number of players, in these rooms.
fn check_scenes(rooms: &[[f32; 2]], check: impl Fn(&Scene, [f32; 2], &str)) {
    let levels = [
        (json!({ "pairs": 8, "columns": 4 }), 0),
        (json!({ "pairs": 3 }), 0),
        (json!({ "pairs": 20, "columns": 8 }), 1),
        (json!({ "pairs": 6, "columns": 4 }), 3),
        (json!({ "pairs": 7, "columns": 5 }), 4),
    ];
    for &room in rooms {
        for (level, rules) in &levels {
            for players in 1..=MAX_PLAYERS {
                let scene = view::<Memory>(level, *rules, players, room, Purpose::Play);
                check(&scene, room, &format!("{level} for {players} in {room:?}"));
            }
        }
    }
}

fn cards(scene: &Scene) -> Vec<&Node> {
    scene.nodes.iter().filter(|node| has_key(node, "card ")).collect()
}

#[test]
fn the_scene_has_the_proportions_of_its_room_and_nothing_overlaps() {
    check_scenes(&[&PHONES[..], &LARGER].concat(), |scene, room, case| {
        assert!((scene.width / scene.height - room[0] / room[1]).abs() < ROUNDING, "{case}");
        let size = [scene.width, scene.height];
        let panels: Vec<_> = scene.nodes.iter().filter(|node| !has_key(node, "card ")).collect();
        assert_apart(&panels, size.map(|side| side / 2.0), size, case);

        let tray = panels[0];
        assert!(tray.size[0] * tray.size[1] > 0.5 * scene.width * scene.height, "{case}: the tray is small");
        assert_apart(&cards(scene), tray.at, tray.size, case);
    });
}

#[test]
fn on_a_phone_up_to_sixteen_cards_fit_a_finger_and_words_can_be_read() {
    check_scenes(&PHONES, |scene, room, case| {
        let points_per_unit = room[0] / scene.width;
        let cards = cards(scene);
        let side = cards[0].size[0].min(cards[0].size[1]) * points_per_unit;
        assert!(cards.len() > 16 || side >= FINGER, "{case}: a card is {side} points");
        for node in descendants(&scene.nodes) {
            if let Shape::Text { text, font_size, .. } = &node.shape {
                assert!(font_size * points_per_unit >= 10.0, "{case}: {text:?} is {font_size}");
            }
        }
    });
}

#[test]
fn a_wide_grid_turns_in_a_tall_room_and_its_cards_keep_their_neighbours() {
    let level = json!({ "pairs": 20, "columns": 8 });
    for (room, along) in [([640.0, 286.0], 0), ([360.0, 532.0], 1)] {
        let scene = view::<Memory>(&level, 0, 1, room, Purpose::Play);
        let cards = cards(&scene);
        let across = 1 - along;
        assert!(cards[..8].iter().all(|card| card.at[across] == cards[0].at[across]), "{room:?}");
        assert_eq!(cards[8].at[along], cards[0].at[along], "{room:?}");
    }
}
