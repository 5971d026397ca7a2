//! A wooden tray of tiles, with a card beside it that shows the goal.

use ludoteca_sdk::{
    Context, Outcome, Text,
    scene::{Color, Key, Node, Picture, Purpose, Scene, Tile, kit, palette},
};

use crate::{Position, game::Fifteen, grid::Grid, moves::Slide, position::GAP};

const TILES_HEIGHT: f32 = 500.0;
/// From the tiles to the outside of the tray.
const RIM: f32 = 22.0;
const MARGIN: f32 = 16.0;
const CARD_WIDTH: f32 = 220.0;
const STRIP_HEIGHT: f32 = 52.0;
const FLOOR: Color = Color::rgb(0x6b4426);

pub fn scene(position: &Position, cx: &Context<Fifteen>) -> Scene<Slide> {
    let grid = position.grid();
    let playing = cx.outcome().is_none() && matches!(cx.purpose(), Purpose::Play | Purpose::Workshop);
    let widest = (TILES_HEIGHT * cx.aspect() - CARD_WIDTH).max(TILES_HEIGHT);
    let tiles = Tiles::fitting(grid, cx.board().picture.as_ref(), widest, TILES_HEIGHT);
    let (width, height) = (tiles.width() + 2.0 * (RIM + MARGIN), tiles.height() + 2.0 * (RIM + MARGIN));
    let won = matches!(cx.outcome(), Some(Outcome::Won { .. }));
    let tray = tiles.tray(position, playing, won && position.is_solved());
    let mut scene = Scene::new(width, height);
    if cx.purpose() == Purpose::Preview {
        scene.add(tray.at(width / 2.0, height / 2.0));
        return scene;
    }
    let card = goal_card(position, tiles.picture);
    scene.width += CARD_WIDTH + 2.0 * MARGIN;
    scene.height = height.max(card.size[1] + 2.0 * MARGIN);
    scene.add(tray.at(width / 2.0, scene.height / 2.0));
    scene.add(card.at(width + MARGIN + CARD_WIDTH / 2.0, scene.height / 2.0));
    if let Some(strip) = kit::rule_strip(cx, scene.width - 2.0 * MARGIN, STRIP_HEIGHT) {
        scene.add(strip.at(scene.width / 2.0, scene.height + STRIP_HEIGHT / 2.0 + 4.0));
        scene.height += STRIP_HEIGHT + MARGIN;
    }
    if playing {
        // An arrow names the way that a tile goes, so the tile comes from the other side of the gap.
        for (key, columns, rows) in [(Key::Up, 0, 1), (Key::Down, 0, -1), (Key::Left, 1, 0), (Key::Right, -1, 0)] {
            if let Some(cell) = grid.offset(position.gap(), columns, rows) {
                scene.bind(key, Slide(position.tile_in(cell)));
            }
        }
    }
    scene.status = match cx.outcome() {
        None => Text::message("status"),
        Some(_) if won => Text::message("status-won"),
        Some(_) => Text::message("status-lost"),
    };
    scene.sketch = position.tiles().chunks(grid.width.into()).map(sketch_row).collect();
    scene
}

fn sketch_row(tiles: &[u8]) -> Text {
    let cell = |tile: &u8| if *tile == GAP { "  .".to_owned() } else { format!("{tile:3}") };
    tiles.iter().map(cell).collect::<String>().into()
}

/// Tiles of one size, placed about the middle of their board.
struct Tiles<'a> {
    grid: Grid,
    picture: Option<&'a Picture>,
    pitch: f32,
}

impl<'a> Tiles<'a> {
    fn fitting(grid: Grid, picture: Option<&'a Picture>, width: f32, height: f32) -> Self {
        Self { grid, picture, pitch: (width / f32::from(grid.width)).min(height / f32::from(grid.height)) }
    }

    fn width(&self) -> f32 {
        self.pitch * f32::from(self.grid.width)
    }

    fn height(&self) -> f32 {
        self.pitch * f32::from(self.grid.height)
    }

    fn put(&self, node: Node<Slide>, cell: u8) -> Node<Slide> {
        let along = |index: u8, length: f32| (f32::from(index) + 0.5) * self.pitch - length / 2.0;
        node.at(along(self.grid.column(cell), self.width()), along(self.grid.row(cell), self.height()))
    }

    fn tray(&self, position: &Position, playing: bool, complete: bool) -> Node<Slide> {
        let tiles = (1..self.grid.cells()).map(|tile| {
            let face = match self.picture {
                Some(picture) => self.picture_tile(picture, tile, position.is_home(tile)),
                None => self.number_tile(tile, position.is_home(tile)),
            };
            let node = self.put(face, position.cell_of(tile)).key(format!("tile {tile}"));
            if playing && position.first_towards(tile).is_some() { node.on_click(Slide(tile)) } else { node }
        });
        let prize = complete.then(|| match self.picture {
            Some(picture) => self.whole(picture).key("whole picture"),
            None => self.put(Node::picture("🌟", self.pitch * 0.7, self.pitch * 0.7), position.gap()).key("star"),
        });
        kit::tray(self.width() + 16.0, self.height() + 16.0, FLOOR).with_all(tiles).with_all(prize)
    }

    /// A tile that is home changes colour, and gains a dot for those who cannot see that.
    fn number_tile(&self, tile: u8, home: bool) -> Node<Slide> {
        let side = self.pitch * 0.94;
        let color = if home { palette::ORANGE } else { palette::PAPER.mix(palette::SAND, 0.25) };
        let face = Node::rect(side, side * 0.94, side * 0.15, kit::glossy(color)).at(0.0, -side * 0.03);
        let number = Node::text(tile.to_string(), side * 0.46, side * 0.9, side * 0.8).bold().ink(color.legible());
        let dot = home.then(|| Node::circle(side * 0.08, palette::WHITE.faded(0.85)).at(side * 0.35, -side * 0.35));
        Node::rect(side, side, side * 0.15, color.mix(palette::WOOD, 0.4).darker(0.14))
            .shadow(3.0)
            .with(face.key(format!("face {tile}")))
            .with(number.at(0.0, -side * 0.03))
            .with_all(dot)
    }

    /// The number tells apart pieces that look alike, such as plain sky.
    fn picture_tile(&self, picture: &Picture, tile: u8, home: bool) -> Node<Slide> {
        let side = self.pitch * 0.975;
        let badge = (side * 0.24).clamp(19.0, 34.0);
        let color = if home { palette::ORANGE } else { palette::PAPER.faded(0.85) };
        let number = Node::text(tile.to_string(), badge * 0.56, badge, badge).bold().ink(color.legible());
        let corner = (badge - side) / 2.0 + side * 0.04;
        Node::rect(side, side, 2.0, palette::PAPER)
            .shadow(2.0)
            .with(Node::tile(picture, self.piece(tile - 1), side, side))
            .with(Node::circle(badge, color).at(corner, corner).with(number))
    }

    fn piece(&self, cell: u8) -> Tile {
        Tile { columns: self.grid.width.into(), rows: self.grid.height.into(), index: cell.into() }
    }

    /// The picture without seams, cropped as its pieces are.
    fn whole(&self, picture: &Picture) -> Node<Slide> {
        let all = Node::tile(picture, Tile { columns: 1, rows: 1, index: 0 }, self.width(), self.height());
        Node::rect(self.width(), self.height(), 2.0, palette::PAPER).with(all)
    }

    fn in_order(&self, position: &Position) -> Node<Slide> {
        let side = self.pitch * 0.9;
        Node::group(self.width(), self.height()).with_all((1..self.grid.cells()).map(|tile| {
            let color = if position.is_home(tile) { palette::ORANGE } else { palette::CREAM };
            let number = Node::text(tile.to_string(), side * 0.5, side, side).bold().ink(color.legible());
            self.put(Node::rect(side, side, side * 0.2, color).with(number), tile - 1)
        }))
    }
}

fn goal_card(position: &Position, picture: Option<&Picture>) -> Node<Slide> {
    let inside = CARD_WIDTH - 36.0;
    let small = Tiles::fitting(position.grid(), picture, inside, 300.0);
    let goal = picture.map_or_else(|| small.in_order(position), |picture| small.whole(picture));
    let (home, all) = (position.tiles_home(), position.tiles().len() - 1);
    let (top, bottom) = (-small.height() / 2.0 - 10.0, small.height() / 2.0 - 10.0);
    let done = (inside * home as f32 / all as f32).max(12.0);
    let bar = Node::rect(done, 12.0, 6.0, palette::ORANGE).key("progress").at((done - inside) / 2.0, 0.0);
    let count = Text::message("in-place").with("home", home).with("all", all);
    kit::panel(CARD_WIDTH, small.height() + 144.0)
        .with(Node::text(Text::message("goal"), 26.0, inside, 40.0).bold().at(0.0, top - 30.0))
        .with(goal.at(0.0, -10.0))
        .with(Node::rect(inside, 12.0, 6.0, palette::CREAM).at(0.0, bottom + 24.0).with(bar.faded(home.min(1) as f32)))
        .with(Node::text(count, 20.0, inside, 32.0).ink(palette::SOFT_INK).at(0.0, bottom + 52.0))
}
