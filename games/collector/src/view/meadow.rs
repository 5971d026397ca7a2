//! The field itself: grass, items and the player.

use ludoteca_sdk::{
    Context, Rule,
    scene::{Color, Fill, Motion, Node, Purpose, kit, palette},
};

use crate::{
    grid::{Cell, Size},
    item::Item,
    moves::Move,
    play::{Collector, GAIN_MS, Gain},
};

const GRASS: Fill = Fill { top: Color::rgb(0xdff0bd), bottom: Color::rgb(0xcfe8a9) };
const MOWN: Color = Color(0x5a9a3216);
/// Grass beyond the outer cells, for icons that are wider than a cell.
const VERGE: f32 = 7.0;
/// The least size at which an icon is easy to tell in the smallest window.
const LEGIBLE: f32 = 25.0;

pub struct Meadow {
    cells: Size,
    cell: [f32; 2],
    pub size: [f32; 2],
}

impl Meadow {
    /// Cells of a wide field grow taller than they are wide, as in a terminal, to use the room.
    pub fn new(cells: Size, room: [f32; 2]) -> Self {
        let (columns, rows) = (f32::from(cells.width), f32::from(cells.height));
        let (width, height) = ((room[0] / columns).min(72.0), room[1] / rows);
        let cell = [width.min(height), height.min(width.max((width * 2.0).min(LEGIBLE)))];
        Self { cells, cell, size: [cell[0] * columns, cell[1] * rows] }
    }

    fn icon_size(&self) -> f32 {
        (self.cell[1] * 0.9).max((self.cell[1] * 1.45).min(LEGIBLE))
    }

    fn put(&self, node: Node<Move>, [x, y]: [f32; 2]) -> Node<Move> {
        node.at((x + 0.5) * self.cell[0] - self.size[0] / 2.0, (y + 0.5) * self.cell[1] - self.size[1] / 2.0)
    }

    fn put_on(&self, node: Node<Move>, cell: Cell) -> Node<Move> {
        self.put(node, [cell.x.into(), cell.y.into()])
    }

    pub fn draw(&self, game: &Collector, cx: &Context<Collector>) -> Node<Move> {
        let board = cx.board();
        let is_block = |item: &&Item| {
            let kind = board.kind(item);
            kind.traits.solid && board.pace(item) == 0 && cx.rule(kind.observer).icon.is_none()
        };
        let (blocks, mut loose): (Vec<&Item>, Vec<&Item>) = game.field.items().partition(is_block);
        loose.sort_by_key(|item| board.pace(item) > 0);
        let loose = loose.into_iter().map(|item| {
            let node = look(cx.rule(board.kind(item).observer), self.icon_size());
            self.put(node.key(item.id.to_string()).moving(Motion::Linear), item.position())
        });
        let home =
            Node::circle(self.icon_size() * 1.25, palette::PAPER.faded(0.6)).border(2.0, palette::WOOD.faded(0.6));
        kit::tray(self.size[0] + 2.0 * VERGE, self.size[1] + 2.0 * VERGE, GRASS)
            .with_all(self.stripes())
            .with(self.put_on(home, board.start))
            .with_all(self.walls(blocks, cx))
            .with_all(loose)
            .with(self.player(game, cx))
            .with_all(game.gain.filter(|_| cx.outcome().is_none()).map(|gain| self.gain(gain)))
    }

    /// Every other row is mown, which helps to line up with an item from afar.
    fn stripes(&self) -> impl Iterator<Item = Node<Move>> {
        let middle = f32::from(self.cells.width - 1) / 2.0;
        (1..self.cells.height)
            .step_by(2)
            .map(move |y| self.put(Node::rect(self.size[0], self.cell[1], 4.0, MOWN), [middle, y.into()]))
    }

    /// Solid items with no icon, joined into bars along rows and columns.
    fn walls(&self, blocks: Vec<&Item>, cx: &Context<Collector>) -> Vec<Node<Move>> {
        let mut bars = Vec::new();
        for axis in 0..2 {
            let place = |item: &Item| <[i16; 2]>::from(item.cell());
            let mut sorted = blocks.clone();
            sorted.sort_by_key(|item| (item.kind, place(item)[1 - axis], place(item)[axis]));
            let joins = |a: &&Item, b: &&Item| {
                a.kind == b.kind && place(a)[1 - axis] == place(b)[1 - axis] && place(a)[axis] + 1 == place(b)[axis]
            };
            for run in sorted.chunk_by(joins).filter(|run| axis == 0 || run.len() > 1) {
                let (mut size, mut middle) = (self.cell, run[0].position());
                size[axis] *= run.len() as f32;
                middle[axis] += (run.len() - 1) as f32 / 2.0;
                bars.push((size, middle, cx.rule(cx.board().kind(run[0]).observer).color.unwrap_or(palette::WOOD)));
            }
        }
        let layer = |drop: f32, shade: f32| {
            bars.iter().map(move |([width, height], [x, y], color)| {
                self.put(Node::rect(*width, *height, self.cell[0] * 0.28, color.darker(shade)), [*x, y + drop])
            })
        };
        layer(0.1, 0.35).chain(layer(-0.06, 0.0)).collect()
    }

    fn player(&self, game: &Collector, cx: &Context<Collector>) -> Node<Move> {
        let size = self.icon_size() * 1.2;
        let waiting = cx.turns() == 0 && cx.purpose() != Purpose::Print;
        let halo = Node::circle(size * 2.1, palette::GOLD.faded(0.3)).border(2.0, palette::GOLD).key("halo");
        // The bubble blinks through its last second.
        let blinks = (1..1000).contains(&game.protected_ms) && game.protected_ms % 250 < 125;
        let bubble = Node::circle(size * 1.55, palette::BLUE.faded(0.2)).border(2.5, palette::BLUE.faded(0.8));
        let crash = Node::picture("💥", size, size).key("crash");
        let player = Node::group(size, size)
            .key("player")
            .moving(if game.was_just_hurt() { Motion::Glide } else { Motion::Linear })
            .with_all(waiting.then_some(halo))
            .with_all(game.is_safe().then(|| bubble.faded(if blinks { 0.3 } else { 1.0 })))
            .with(if game.crashed { crash.scaled(2.0) } else { crash.faded(0.0) })
            .with(kit::token(cx.piece(0), 0, size));
        self.put_on(player, game.at)
    }

    fn gain(&self, gain: Gain) -> Node<Move> {
        let age = gain.age_ms as f32 / GAIN_MS as f32;
        let color = if gain.points > 0 { palette::ORANGE.darker(0.15) } else { palette::RED };
        let label = Node::text(format!("{:+}", gain.points), 24.0, 120.0, 32.0).bold().ink(color);
        let rising = label.at(0.0, -18.0 - 22.0 * age).faded(1.0 - age * age).key("gain").moving(Motion::Linear);
        self.put_on(Node::group(0.0, 0.0).with(rising), gain.at)
    }
}

/// An item's icon, or else a chip of its colour.
pub fn look(rule: &Rule, size: f32) -> Node<Move> {
    match (&rule.icon, rule.color) {
        (Some(icon), None) => Node::picture(icon, size, size),
        (Some(icon), Some(color)) => Node::circle(size, color).with(Node::picture(icon, size * 0.74, size * 0.74)),
        (None, color) => {
            let color = color.unwrap_or(palette::WOOD);
            Node::rect(size * 0.75, size * 0.75, size * 0.22, kit::glossy(color)).border(1.5, color.darker(0.25))
        }
    }
}
