//! The layout, in the rooms that windows from a phone's to 4K leave for the scene.

use ludoteca_sdk::{
    Fact, MAX_PLAYERS, Refusal, Rule,
    host::{
        Conditions, Host, Server,
        protocol::{Action, Bind, Bound, Player, Reply, Request, Use, Viewing},
    },
    scene::{Node, Purpose, Scene, Shape, kit::FINGER},
    serde_json::{Value, json},
};

use crate::Race;

const PHONES: [[f32; 2]; 4] = [[360.0, 532.0], [640.0, 286.0], [360.0, 300.0], [400.0, 286.0]];
const LARGER: [[f32; 2]; 5] = [[530.0, 490.0], [638.0, 740.0], [800.0, 490.0], [988.0, 530.0], [1470.0, 720.0]];
const ROUNDING: f32 = 0.01;

/// A host with a room of this size, whose rules have help and hear nothing.
struct Room([f32; 2]);

impl Host for Room {
    fn bind(&self, bind: Bind) -> Result<Bound, Refusal> {
        Ok(bound(&bind.name))
    }

    fn run(&self, _: u32, _: u8, _: &mut dyn FnMut(Use) -> Result<Fact, Refusal>) -> Result<(), Refusal> {
        Ok(())
    }

    fn should_stop(&self) -> bool {
        false
    }

    fn conditions(&self) -> Conditions {
        let mut conditions = Conditions::default();
        conditions.room = Some(self.0);
        conditions
    }
}

fn bound(name: &str) -> Bound {
    let mut rule = Rule::default();
    rule.name = name.to_owned();
    rule.help = "What it does".into();
    rule.show.insert("keys".to_owned(), "🔑".into());
    Bound { id: 0, events: Vec::new(), rule }
}

/// The first scene of a level that has this many `rules`.
fn view(level: &Value, rules: usize, players: usize, room: [f32; 2], purpose: Purpose) -> Scene {
    let server = Server::<Race>::default();
    let host = Room(room);
    let players = (1..=players).map(|seat| Player { name: format!("Player {seat}"), piece: "🦊".into() }).collect();
    let rules = (0..rules).map(|number| bound(&format!("rule{number}"))).collect();
    let open = Request::Open { level: level.clone(), rules, players, language: "en".to_owned() };
    let Reply::Opened { table } = server.handle(open, &host) else { panic!("{level} is refused") };
    let act = |action| server.handle(Request::At { table, action }, &host);
    let Reply::Stepped(step) = act(Action::Start { seed: 1 }) else { panic!("{level} does not start") };
    let viewing = Viewing { aspect: (room[0] / room[1]).clamp(1.0, 2.4), purpose };
    let Reply::Viewed(scene) = act(Action::View { state: step.state, viewing }) else { panic!("{level} has no view") };
    *scene
}

fn descendants(nodes: &[Node]) -> Vec<&Node> {
    let mut all = Vec::new();
    for node in nodes {
        all.push(node);
        all.extend(descendants(&node.children));
    }
    all
}

fn has_key(node: &Node, prefix: &str) -> bool {
    node.key.as_ref().is_some_and(|key| key.starts_with(prefix))
}

/// The nodes lie within a box, and none covers another.
fn assert_apart(nodes: &[&Node], centre: [f32; 2], size: [f32; 2], case: &str) {
    for (index, node) in nodes.iter().enumerate() {
        for axis in 0..2 {
            let reach = (node.at[axis] - centre[axis]).abs() + node.size[axis] / 2.0;
            assert!(node.size[axis] > 0.0, "{case}: {:?} has no size", node.key);
            assert!(reach <= size[axis] / 2.0 + ROUNDING, "{case}: {:?} sticks out", node.key);
        }
        for other in &nodes[..index] {
            let is_apart = |axis: usize| {
                (node.at[axis] - other.at[axis]).abs() + ROUNDING >= (node.size[axis] + other.size[axis]) / 2.0
            };
            assert!(is_apart(0) || is_apart(1), "{case}: {:?} covers {:?}", node.key, other.key);
        }
    }
}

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
                    let scene = view(level, *rules, players, room, purpose);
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
        let scene = view(&json!({ "length": 20, "dice": [6, 6] }), 0, 2, room, Purpose::Workshop);
        let mut moves = scene.moves();
        moves.retain(|play| play.starts_with("rig"));
        moves.sort();
        assert_eq!(moves, ["rig 1 1", "rig 2 1"], "{room:?}");
    }
}
