//! The tiles: in their tray, or small and in order.

use ludoteca_sdk::scene::{Color, Node, Picture, Tile, kit, palette};

use crate::{Position, grid::Grid, moves::Slide};

/// From the tiles to the outside of a tray at its full size.
pub const FULL_RIM: f32 = 22.0;
const FLOOR: Color = Color::rgb(0x6b4426);
const SMALLEST_FONT: f32 = 10.0;

/// Tiles of one size, placed about the middle of their board.
pub struct Tiles<'a> {
    grid: Grid,
    picture: Option<&'a Picture>,
    pitch: f32,
}

impl<'a> Tiles<'a> {
    pub fn fitting(grid: Grid, picture: Option<&'a Picture>, width: f32, height: f32) -> Self {
        Self { grid, picture, pitch: (width / f32::from(grid.width)).min(height / f32::from(grid.height)) }
    }

    pub fn width(&self) -> f32 {
        self.pitch * f32::from(self.grid.width)
    }

    pub fn height(&self) -> f32 {
        self.pitch * f32::from(self.grid.height)
    }

    fn put(&self, node: Node<Slide>, cell: u8) -> Node<Slide> {
        let along = |index: u8, length: f32| (f32::from(index) + 0.5) * self.pitch - length / 2.0;
        node.at(along(self.grid.column(cell), self.width()), along(self.grid.row(cell), self.height()))
    }

    /// A `complete` tray shows the whole picture, or a star in the gap.
    pub fn tray(&self, position: &Position, rim: f32, playing: bool, complete: bool) -> Node<Slide> {
        let wood = 14.0 * rim / FULL_RIM;
        let clearance = 2.0 * (rim - wood);
        let mut tray = kit::tray_with_rim(self.width() + clearance, self.height() + clearance, wood, FLOOR);
        for tile in 1..self.grid.cells() {
            let face = match self.picture {
                Some(picture) => self.picture_tile(picture, tile, position.is_home(tile)),
                None => self.number_tile(tile, position.is_home(tile)),
            };
            let mut node = self.put(face, position.cell_of(tile)).key(format!("tile {tile}"));
            if playing && position.first_towards(tile).is_some() {
                node = node.on_click(Slide(tile));
            }
            tray = tray.with(node);
        }
        if complete {
            tray = tray.with(match self.picture {
                Some(picture) => self.whole(picture).key("whole picture"),
                None => self.put(Node::picture("🌟", self.pitch * 0.7, self.pitch * 0.7), position.gap()).key("star"),
            });
        }
        tray
    }

    /// A tile that is home changes colour, and gains a dot for those who cannot see that.
    fn number_tile(&self, tile: u8, home: bool) -> Node<Slide> {
        let side = self.pitch * 0.94;
        let color = if home { palette::ORANGE } else { palette::PAPER.mix(palette::SAND, 0.25) };
        let face = Node::rect(side, side * 0.94, side * 0.15, kit::glossy(color)).at(0.0, -side * 0.03);
        let font_size = (side * 0.46).max(SMALLEST_FONT);
        let number = Node::text(tile.to_string(), font_size, side * 0.9, side * 0.8).bold().ink(color.legible());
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

    /// The goal: the whole picture, or every number in its place.
    pub fn in_order(&self, position: &Position) -> Node<Slide> {
        if let Some(picture) = self.picture {
            return self.whole(picture);
        }
        let side = self.pitch * 0.9;
        let font_size = (side * 0.5).max(SMALLEST_FONT);
        let mut goal = Node::group(self.width(), self.height());
        for tile in 1..self.grid.cells() {
            let color = if position.is_home(tile) { palette::ORANGE } else { palette::CREAM };
            let mut square = Node::rect(side, side, side * 0.2, color);
            if side >= font_size * 1.3 {
                square = square.with(Node::text(tile.to_string(), font_size, side, side).bold().ink(color.legible()));
            }
            goal = goal.with(self.put(square, tile - 1));
        }
        goal
    }
}
