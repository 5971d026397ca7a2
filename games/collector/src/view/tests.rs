use ludoteca_sdk::{scene::Node, serde_json::json, testing::Sitting};

use super::layout::Layout;
use crate::{
    grid::{Cell, Size},
    play::Collector,
};

const ROOMS: [[f32; 2]; 9] = [
    [360.0, 532.0],
    [640.0, 286.0],
    [638.0, 740.0],
    [800.0, 490.0],
    [988.0, 530.0],
    [1470.0, 720.0],
    [530.0, 490.0],
    [360.0, 300.0],
    [400.0, 286.0],
];
const CLASSIC: Size = Size { width: 80, height: 24 };
/// For rounding.
const SLACK: f32 = 0.01;

/// Calls `check` with the room, a description and the layout.
fn in_every_room(check: impl Fn([f32; 2], &str, &Layout)) {
    for room in ROOMS {
        for (width, height) in [(80, 24), (34, 14), (33, 15), (1, 1), (200, 1), (3, 100), (200, 100)] {
            for (entries, has_begun) in [(0, false), (3, false), (7, false), (7, true), (40, false)] {
                let what = format!("{width}x{height} in {room:?}, with {entries} entries");
                check(room, &what, &Layout::for_play(room, Size { width, height }, entries, has_begun));
            }
        }
    }
}

fn keys(nodes: &[Node]) -> Vec<String> {
    let mut found = Vec::new();
    for node in nodes {
        found.extend(node.key.clone());
        found.extend(keys(&node.children));
    }
    found
}

#[test]
fn the_scene_has_the_rooms_proportions_and_its_bands_do_not_overlap() {
    in_every_room(|room, what, layout| {
        let [width, height] = layout.size;
        assert!((height * room[0] / width - room[1]).abs() < SLACK, "{what}");
        let Layout { score, window, legend, .. } = layout;
        let edges = [0.0, score.top, score.bottom(), window.top, window.bottom(), legend.top, legend.bottom(), height];
        assert!(edges.is_sorted_by(|upper, lower| *upper <= lower + SLACK), "{what}");
        if layout.scrolls {
            assert!(score.top < SLACK && legend.bottom() > height - SLACK, "the field shows past a band: {what}");
        }
    });
}

#[test]
fn cells_are_playable_and_the_player_is_in_sight_in_every_corner() {
    in_every_room(|room, what, layout| {
        let least = if room[0] < 940.0 { 17.0 } else { 11.0 };
        assert!(layout.cell[0] >= least && layout.cell[1] >= least, "{what}");
        let Size { width, height } = layout.cells;
        for corner in [[0, 0], [width - 1, 0], [0, height - 1], [width - 1, height - 1]].map(Cell::from) {
            let centre = layout.field_centre(corner);
            let offset = layout.offset(corner.position());
            let reach = layout.icon_size() * 0.6;
            let across = reach..layout.size[0] - reach;
            let down = layout.window.top + reach..layout.window.bottom() - reach;
            assert!(across.contains(&(centre[0] + offset[0])) && down.contains(&(centre[1] + offset[1])), "{what}");
        }
    });
}

#[test]
fn the_classic_field_is_whole_in_a_wide_room_and_scrolls_in_any_other() {
    for room in ROOMS.into_iter().chain([[960.0, 600.0], [1200.0, 900.0]]) {
        assert_eq!(Layout::for_play(room, CLASSIC, 4, false).scrolls, room[0] < 940.0, "{room:?}");
    }
}

#[test]
fn the_pointer_steers_the_player_and_a_prize_has_a_marker_while_it_is_out_of_sight() {
    let row = format!("@{}*", ".".repeat(150));
    let level = json!({ "map": [row], "legend": { "*": { "rule": "prize", "collect": true } } });
    let mut game = Sitting::<Collector>::start(&level, 1, 1).unwrap();
    let far = game.view(&game.step.state);
    assert!(keys(&far.nodes).contains(&far.steered.unwrap()));
    assert!(keys(&far.nodes).contains(&"marker 1".to_owned()));
    game.play("right*140").unwrap();
    let near = game.view(&game.step.state);
    assert!(!keys(&near.nodes).contains(&"marker 1".to_owned()));
}
