//! The field, with the score above it and the legend below.

mod bars;
mod meadow;
mod sketch;

use ludoteca_sdk::{
    Context, Outcome, Text,
    scene::{Key, Purpose, Scene},
};

use self::meadow::Meadow;
use crate::{grid::Direction, moves::Move, play::Collector};

const MIN_SIZE: [f32; 2] = [1000.0, 580.0];
/// From the edge of the field to that of the tray's shadow.
const RIM: f32 = 26.0;
const KEYS: [(Direction, Key, char); 4] = [
    (Direction::Up, Key::Up, 'w'),
    (Direction::Left, Key::Left, 'a'),
    (Direction::Down, Key::Down, 's'),
    (Direction::Right, Key::Right, 'd'),
];

pub fn scene(game: &Collector, cx: &Context<Collector>) -> Scene<Move> {
    let width = MIN_SIZE[0].max(MIN_SIZE[1] * cx.aspect());
    let legend = bars::legend(cx, width - 12.0);
    let (above, below) = match cx.purpose() {
        Purpose::Preview => (0.0, 0.0),
        Purpose::Print => (0.0, legend.size[1]),
        Purpose::Play | Purpose::Workshop => (bars::SCORE_HEIGHT, legend.size[1]),
    };
    let room = [width - 2.0 * RIM, (width / cx.aspect() - above - below - 2.0 * RIM).max(240.0)];
    let meadow = Meadow::new(cx.board().size, room);
    let tray_height = meadow.size[1] + 2.0 * RIM;
    let mut scene = Scene::new(width, above + tray_height + below);
    if above > 0.0 {
        scene.add(bars::score(game, cx, width - 12.0).at(width / 2.0, above / 2.0));
    }
    if below > 0.0 {
        scene.add(legend.at(width / 2.0, above + tray_height + below / 2.0));
    }
    scene.add(meadow.draw(game, cx).at(width / 2.0, above + tray_height / 2.0));
    if cx.outcome().is_none() {
        for (way, arrow, letter) in KEYS {
            scene.bind(arrow, Move::once(Some(way)));
            scene.bind(Key::Letter { letter }, Move::once(Some(way)));
        }
    }
    let remaining = game.field.remaining(cx.board());
    scene.status = match cx.outcome() {
        Some(Outcome::Won { .. }) => Text::message("well-done"),
        Some(_) => Text::message("final-score").with("points", cx.points(0)),
        None if cx.turns() == 0 => Text::message("press-a-key"),
        None if remaining == 0 => Text::message("keep-going"),
        None => Text::message("left-to-collect").with("count", remaining),
    };
    scene.sketch = sketch::lines(game, cx);
    scene
}
