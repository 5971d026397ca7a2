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

use crate::play::Memory;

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
    let server = Server::<Memory>::default();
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
                let scene = view(level, *rules, players, room, Purpose::Play);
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
        let scene = view(&level, 0, 1, room, Purpose::Play);
        let cards = cards(&scene);
        let across = 1 - along;
        assert!(cards[..8].iter().all(|card| card.at[across] == cards[0].at[across]), "{room:?}");
        assert_eq!(cards[8].at[along], cards[0].at[along], "{room:?}");
    }
}
