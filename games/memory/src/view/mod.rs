//! The tray of cards, with the score beside it.

mod card;
mod side;
mod sketch;

use ludoteca_sdk::{
    Context, Outcome, Text,
    scene::{Color, Fill, Motion, Node, Purpose, Scene, kit, palette},
};

use crate::{
    moves::Flip,
    play::{Memory, Moment},
};

const HEIGHT: f32 = 560.0;
/// From the edge of the scene to the cards: room for the tray's shadow, rim and padding.
const MARGIN: f32 = 32.0;
const FELT: Fill = Fill { top: Color::rgb(0x3f8a68), bottom: Color::rgb(0x2f7256) };

struct Grid {
    cards: usize,
    columns: usize,
    cell: [f32; 2],
    size: [f32; 2],
}

impl Grid {
    fn new(cards: usize, cx: &Context<Memory>, room: f32) -> Self {
        let columns = cx.board().columns;
        let rows = cards.div_ceil(columns);
        let widest = if cx.board().deck.has_questions() { 1.9 } else { 1.12 };
        let (width, height) = (room / columns as f32, ((HEIGHT - 2.0 * MARGIN) / rows as f32).min(220.0));
        let cell = [width.min(height * widest), height.min(width * 1.25)];
        Self { cards, columns, cell, size: [cell[0] * columns as f32, cell[1] * rows as f32] }
    }

    /// From the middle of the tray. A short last row is centred.
    fn offset(&self, at: usize) -> [f32; 2] {
        let (row, column) = (at / self.columns, at % self.columns);
        let in_row = self.columns.min(self.cards - row * self.columns);
        [
            (column as f32 + 0.5 - in_row as f32 / 2.0) * self.cell[0],
            (row as f32 + 0.5) * self.cell[1] - self.size[1] / 2.0,
        ]
    }

    fn card_size(&self) -> [f32; 2] {
        let gap = (self.cell[0].min(self.cell[1]) * 0.1).min(14.0);
        self.cell.map(|side| side - gap)
    }
}

pub fn scene(game: &Memory, cx: &Context<Memory>) -> Scene<Flip> {
    let in_play = matches!(cx.purpose(), Purpose::Play | Purpose::Workshop);
    let beside = if in_play { side::WIDTH + 16.0 } else { 0.0 };
    let grid = Grid::new(game.cards.len(), cx, (HEIGHT * cx.aspect() - beside - 2.0 * MARGIN).max(420.0));
    let [width, height] = grid.size.map(|side| side + 2.0 * MARGIN);
    let mut scene = Scene::new(width + beside, if in_play { HEIGHT } else { height });
    let middle = [width / 2.0, scene.height / 2.0];
    if cx.purpose() != Purpose::Print {
        scene.add(kit::tray(grid.size[0] + 16.0, grid.size[1] + 16.0, FELT).at(middle[0], middle[1]));
    }
    for at in 0..game.cards.len() {
        add_card(&mut scene, game, cx, &grid, middle, at);
    }
    if in_play {
        scene.add(side::column(game, cx, HEIGHT - 20.0).at(width + 6.0 + side::WIDTH / 2.0, middle[1]));
    }
    scene.status = status(game, cx);
    scene.sketch = sketch::lines(game, cx);
    scene
}

fn add_card(scene: &mut Scene<Flip>, game: &Memory, cx: &Context<Memory>, grid: &Grid, middle: [f32; 2], at: usize) {
    let (lying, size) = (game.cards[at], grid.card_size());
    let shows_face = game.is_up(at)
        || game.moment == Moment::AllUp
        || match cx.purpose() {
            Purpose::Print => true,
            Purpose::Preview => usize::from(lying.pair) < game.faces.len().div_ceil(4),
            Purpose::Play | Purpose::Workshop => cx.outcome().is_some(),
        };
    let side = match cx.board().deck.face(game.faces[usize::from(lying.pair)]) {
        Some(face) if shows_face => card::front(face, lying.answer, size),
        _ => card::back(size),
    };
    let [x, y] = grid.offset(at);
    let (x, y) = (middle[0] + x, middle[1] + y);
    let scale = match game.moment {
        Moment::Cheer if game.is_in_try(at) => 1.12,
        _ if game.is_up(at) && lying.owner.is_none() => 1.06,
        _ => 1.0,
    };
    let mut node = Node::group(size[0], size[1]).key(format!("card {}", at + 1)).moving(Motion::Flip).with(side);
    node = if game.moment == Moment::Gathered && !shows_face {
        node.at(middle[0], middle[1]).turned((at * 5 % 9) as f32 * 0.09 - 0.36)
    } else {
        node.at(x, y).scaled(scale)
    };
    if lying.owner.is_none() && game.open() != Some(at) && cx.outcome().is_none() {
        node = node.on_click(Flip(at));
    }
    scene.add(node);
    // Apart from the card, which would turn over again if its children changed.
    if let Some(seat) = lying.owner.map(usize::from).filter(|seat| *seat < cx.players()) {
        let badge = |diameter| match cx.players() {
            1 => card::tick(diameter),
            _ => kit::token(cx.piece(seat), seat, diameter * 1.2),
        };
        let color = if cx.players() == 1 { palette::GOLD } else { palette::SEATS[seat] };
        let fading = if game.moment == Moment::Gathered { 0.0 } else { 1.0 };
        scene
            .add(card::rosette(size, color, badge).key(format!("won {}", at + 1)).at(x, y).scaled(scale).faded(fading));
    }
}

fn status(game: &Memory, cx: &Context<Memory>) -> Text {
    let (message, seat) = match cx.outcome() {
        Some(Outcome::Won { seat }) => ("winner", seat),
        Some(Outcome::Draw) => return Text::message("shared-win"),
        Some(Outcome::Lost) => return Text::message("pairs-missed").with("pairs", game.pairs_left()),
        None if game.open().is_some() => ("find-its-partner", cx.seat()),
        None => ("turn-a-card", cx.seat()),
    };
    Text::message(message).with("name", cx.name(seat)).with("players", cx.players())
}
