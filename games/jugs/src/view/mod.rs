//! A shelf of jugs under their taps, with the goal above and buttons below.

mod controls;
mod glass;

use ludoteca_sdk::{
    Context, Outcome, Text,
    scene::{Color, Fill, Node, Purpose, Scene, kit, palette},
};

use self::{
    controls::Controls,
    glass::{Glass, NECK, WATER},
};
use crate::{
    game::{Jugs, Pose},
    moves::Move,
    puzzle::{Goal, total},
};

const BANNER_Y: f32 = 32.0;
const PIPE_Y: f32 = 86.0;
const TAP_END: f32 = 122.0;
const SHELF_Y: f32 = 396.0;
const SHELF_HEIGHT: f32 = 48.0;
const DEEPEST: f32 = 212.0;
const SHALLOWEST: f32 = 24.0;
const JUG_WIDTH: f32 = 112.0;
const STRIP_HEIGHT: f32 = 46.0;
const MARGIN: f32 = 14.0;
const STEEL: Color = Color::rgb(0x9fb0bd);

fn color_of(jug: usize) -> Color {
    [
        palette::ORANGE,
        palette::GREEN,
        palette::PURPLE,
        palette::PINK,
        palette::TEAL,
        palette::RED,
        palette::WOOD,
        palette::SOFT_INK,
    ][jug]
}

fn key_of(jug: usize) -> String {
    format!("jug {}", jug + 1)
}

pub fn scene(game: &Jugs, cx: &Context<Jugs>) -> Scene<Move> {
    let puzzle = &game.puzzle;
    let count = puzzle.capacities.len();
    let interactive = matches!(cx.purpose(), Purpose::Play | Purpose::Workshop);
    let column = if interactive { (560.0 * cx.aspect() / count as f32).clamp(204.0, 260.0) } else { 190.0 };
    // A jug that tips lies over its neighbour's place, so the outer ones need some room.
    let width = (column * count as f32 + 4.0 * MARGIN).max(if interactive { 720.0 } else { 560.0 });
    let shelf = Shelf { game, column, width };
    let legal = if interactive && cx.outcome().is_none() { puzzle.legal_moves(&game.contents) } else { Vec::new() };
    let controls = Controls { puzzle, legal };

    let mut scene = Scene::new(width, SHELF_Y + SHELF_HEIGHT + MARGIN);
    scene.add(shelf.wall());
    scene.add(banner(game, width - 8.0 * MARGIN).at(width / 2.0, BANNER_Y));
    scene.nodes.extend(shelf.taps());
    scene.add(shelf.plank());
    if interactive {
        for jug in 0..count {
            let y = scene.height + controls.height() / 2.0;
            scene.add(controls.card(jug as u8, column - MARGIN).at(shelf.x(jug), y));
            controls.key(jug as u8).into_iter().for_each(|(key, mv)| scene.bind(key, mv));
        }
        scene.height += controls.height() + MARGIN;
    }
    if cx.purpose() != Purpose::Preview
        && let Some(strip) = kit::rule_strip(cx, width - 2.0 * MARGIN, STRIP_HEIGHT)
    {
        scene.add(strip.at(width / 2.0, scene.height + STRIP_HEIGHT / 2.0));
        scene.height += STRIP_HEIGHT + MARGIN;
    }
    scene.nodes.extend(game.pose.filter(|pose| pose.flowing).map(|pose| shelf.stream(pose.play)));
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by_key(|jug| shelf.tipping(*jug).is_some());
    scene.nodes.extend(order.into_iter().map(|jug| controls.with_gestures(shelf.jug(jug), jug as u8)));

    scene.status = Text::message(match cx.outcome() {
        None if puzzle.tap => "status",
        None => "status-no-tap",
        Some(Outcome::Won { .. }) => "status-won",
        Some(_) => "status-lost",
    });
    let amounts =
        (0..count).map(|jug| Text::message("sketch-jug").with("jug", jug + 1).with("amount", shelf.amount(jug)));
    scene.sketch = amounts.chain([puzzle.goal.text()]).collect();
    scene
}

fn banner(game: &Jugs, room: f32) -> Node<Move> {
    let goal = match game.puzzle.goal {
        Goal::Sum { .. } => {
            Text::message("goal-so-far").with("goal", game.puzzle.goal.text()).with("now", total(&game.contents))
        }
        _ => game.puzzle.goal.text(),
    };
    let width = room.min(560.0);
    let (icon, color) = if game.is_solved() { ("✅", palette::GREEN) } else { ("🎯", palette::GOLD) };
    Node::rect(width, 52.0, 26.0, palette::PAPER)
        .border(3.0, color)
        .shadow(4.0)
        .with(Node::picture(icon, 32.0, 32.0).at(32.0 - width / 2.0, 0.0))
        .with(Node::text(goal, 25.0, width - 84.0, 44.0).bold().at(18.0, 0.0))
}

struct Shelf<'a> {
    game: &'a Jugs,
    column: f32,
    width: f32,
}

impl Shelf<'_> {
    fn count(&self) -> usize {
        self.game.contents.len()
    }

    fn x(&self, jug: usize) -> f32 {
        self.width / 2.0 + self.column * (jug as f32 + 0.5 - self.count() as f32 / 2.0)
    }

    /// Each jug has a drain beside it, towards the middle of the shelf.
    fn drain_x(&self, jug: usize) -> f32 {
        self.x(jug) + if 2 * jug < self.count() { 0.5 } else { -0.5 } * self.column
    }

    fn amount(&self, jug: usize) -> String {
        format!("{}/{}", self.game.contents[jug], self.game.puzzle.capacities[jug])
    }

    fn tipping(&self, jug: usize) -> Option<Move> {
        self.game.pose.map(|Pose { play, .. }| play).filter(|play| play.source() == Some(jug))
    }

    fn glass(&self, jug: usize) -> Glass {
        let puzzle = &self.game.puzzle;
        let capacity = puzzle.capacities[jug];
        let largest = puzzle.capacities.iter().copied().max().unwrap_or(capacity);
        // It faces the jug that it pours into, or else the middle of the shelf.
        let place = self.tipping(jug).and_then(Move::target);
        let facing = match place {
            Some(into) if into < jug => -1.0,
            Some(_) => 1.0,
            None => (self.drain_x(jug) - self.x(jug)).signum(),
        };
        Glass {
            width: JUG_WIDTH,
            depth: (DEEPEST * f32::from(capacity) / f32::from(largest)).max(SHALLOWEST),
            capacity,
            litres: self.game.contents[jug],
            mark: puzzle.goal.mark(jug),
            color: color_of(jug),
            facing,
        }
    }

    /// Where the lip of a jug is while it makes this move: over its target, or over the drain.
    fn spout(&self, jug: usize, play: Move) -> [f32; 2] {
        let glass = self.glass(jug);
        let clear_of_shelf = SHELF_Y - glass.height() - NECK;
        match play.target() {
            Some(into) => {
                let over_rim = SHELF_Y - self.glass(into).height() - 30.0;
                [self.x(into) - glass.facing * JUG_WIDTH * 0.24, over_rim.min(clear_of_shelf)]
            }
            None => [self.drain_x(jug), clear_of_shelf.min(SHELF_Y - 110.0)],
        }
    }

    fn jug(&self, jug: usize) -> Node<Move> {
        let glass = self.glass(jug);
        let (x, y) = (self.x(jug), SHELF_Y - glass.height() / 2.0 - 3.0);
        let ([lip_x, lip_y], tilt) = match self.tipping(jug) {
            Some(play) => (self.spout(jug, play), glass.tilt()),
            None => ([x + glass.lip()[0], y - glass.height() / 2.0], 0.0),
        };
        let label = Text::message("jug-label")
            .with("jug", jug + 1)
            .with("litres", glass.litres)
            .with("capacity", glass.capacity);
        let node = Node::group(JUG_WIDTH + 44.0, glass.height() + 12.0)
            .key(key_of(jug))
            .at(x, y)
            .with(glass.node(&key_of(jug), tilt).at(lip_x - x, lip_y - y));
        // The label would hide the stream.
        if self.game.pose.is_some() { node } else { node.labelled(label) }
    }

    fn stream(&self, play: Move) -> Node<Move> {
        let [x, top] = match (play.source(), play.target()) {
            (Some(jug), _) => self.spout(jug, play),
            (None, jug) => [self.x(jug.unwrap_or(0)), TAP_END - 4.0],
        };
        let length = SHELF_Y - 4.0 - top;
        let fill = Fill { top: WATER.top, bottom: WATER.top.mix(WATER.bottom, 0.5) };
        Node::rect(11.0, length, 5.5, fill).key("stream").at(x, top + length / 2.0)
    }

    /// Pale tiles, for glass to show against.
    fn wall(&self) -> Node<Move> {
        let (width, height) = (self.width - 4.0 * MARGIN + 12.0, SHELF_Y + 20.0 - BANNER_Y);
        let columns = (width / 64.0).round();
        let grout = |from, to| Node::line(vec![from, to], 2.0, palette::WHITE.faded(0.55));
        let uprights = (1..columns as u16).map(|index| width * (f32::from(index) / columns - 0.5));
        let levels = (1..6u8).map(|index| height * (f32::from(index) / 6.0 - 0.5));
        Node::rect(width, height, 22.0, Fill { top: Color::rgb(0xe9f4f0), bottom: Color::rgb(0xd3e9e6) })
            .shadow(2.0)
            .at(self.width / 2.0, BANNER_Y + height / 2.0)
            .with_all(uprights.map(|x| grout([x, 1.0 - height / 2.0], [x, height / 2.0])))
            .with_all(levels.map(|y| grout([1.0 - width / 2.0, y], [width / 2.0 - 1.0, y])))
    }

    fn taps(&self) -> Option<Node<Move>> {
        let steel = Fill { top: STEEL.lighter(0.45), bottom: STEEL.darker(0.12) };
        let drop = TAP_END - PIPE_Y;
        let taps = (0..self.count()).map(|jug| {
            Node::group(0.0, 0.0)
                .at(self.x(jug) - self.width / 2.0, 0.0)
                .with(Node::rect(17.0, drop, 3.0, STEEL).at(0.0, drop / 2.0))
                .with(Node::rect(25.0, 10.0, 4.0, steel).at(0.0, drop - 4.0))
                .with(Node::circle(30.0, steel).shadow(1.5).with(Node::circle(14.0, palette::BLUE)))
        });
        let pipe = Node::rect(self.width - 4.0 * MARGIN + 20.0, 14.0, 5.0, steel).shadow(2.0);
        self.game.puzzle.tap.then(|| pipe.at(self.width / 2.0, PIPE_Y).with_all(taps))
    }

    /// The shelf itself, with each jug's number and `content/capacity` on its front.
    fn plank(&self) -> Node<Move> {
        let plates = (0..self.count()).map(|jug| {
            let number = Node::text((jug + 1).to_string(), 20.0, 30.0, 30.0).bold().ink(palette::WHITE);
            Node::rect(140.0, 38.0, 19.0, palette::PAPER)
                .at(self.x(jug) - self.width / 2.0, 0.0)
                .with(Node::circle(32.0, color_of(jug)).at(-51.0, 0.0).with(number))
                .with(Node::text(self.amount(jug), 26.0, 94.0, 36.0).bold().at(16.0, 0.0))
        });
        let drains = (0..self.count()).filter(|_| self.game.puzzle.tap).map(|jug| {
            let slots = [-11.0, 0.0, 11.0].map(|x| Node::rect(6.0, 4.0, 2.0, STEEL.darker(0.6)).at(x, 0.0));
            Node::rect(44.0, 10.0, 5.0, STEEL.lighter(0.3))
                .at(self.drain_x(jug) - self.width / 2.0, 1.0 - SHELF_HEIGHT / 2.0)
                .with_all(slots)
        });
        Node::rect(self.width - 2.0 * MARGIN, SHELF_HEIGHT, 12.0, kit::glossy(palette::WOOD))
            .shadow(5.0)
            .at(self.width / 2.0, SHELF_Y + SHELF_HEIGHT / 2.0)
            .with_all(drains)
            .with_all(plates)
    }
}
