//! Ready-made pieces in the look that all the games share.

use super::{Align, Color, Fill, Node, Picture, palette};
use crate::{Context, Game, Text};

/// The least width and height, in points, of something that a finger presses.
pub const FINGER: f32 = 44.0;

/// The space between two of a [`player_grid`]'s plates.
pub const PLAYER_GAP: f32 = 4.0;

/// The size and spacing of a scene that fills its room.
///
/// On a phone a unit is a point. In a larger room the scene is about 600 units high, so that all of it grows
/// with the window, and a unit is never less than 0.82 of a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Page {
    /// The scene's width.
    pub width: f32,
    /// The scene's height.
    pub height: f32,
    /// Whether the room is as small as a phone's.
    pub is_phone: bool,
    /// Whether panels belong under the board, and not beside it.
    pub is_upright: bool,
    /// The space around and between panels.
    pub gap: f32,
    /// The width of a tray's rim.
    pub rim: f32,
}

impl Page {
    /// The page for [`Context::room`].
    pub fn new(room: [f32; 2]) -> Self {
        const LONGEST_SIDE: f32 = 4000.0;
        let [width, height] = room.map(|side| side.max(1.0));
        let is_phone = width.min(height) < 440.0;
        let points_per_unit = if is_phone {
            (width / 300.0).min(height / 270.0).min(1.0)
        } else {
            (width / 720.0).min(height / 600.0).max(0.82)
        };
        Self {
            width: (width / points_per_unit).min(LONGEST_SIDE),
            height: (height / points_per_unit).min(LONGEST_SIDE),
            is_phone,
            is_upright: width < 1.15 * height,
            gap: if is_phone { 6.0 } else { 12.0 },
            rim: if is_phone { 6.0 } else { 14.0 },
        }
    }

    /// All of it but the margin.
    pub fn content(&self) -> Area {
        Area::new(self.gap, self.gap, self.width - 2.0 * self.gap, self.height - 2.0 * self.gap)
    }

    /// The width of a column of panels beside the board.
    pub fn side_width(&self) -> f32 {
        if self.is_phone { (self.width * 0.3).clamp(108.0, 220.0) } else { (self.width * 0.235).clamp(228.0, 300.0) }
    }
}

/// A rectangle of a scene, from which smaller ones are cut.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Area {
    /// Its left edge.
    pub left: f32,
    /// Its top edge.
    pub top: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
}

impl Area {
    /// The area with this top left corner and size.
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, width, height }
    }

    /// Its centre.
    pub fn centre(&self) -> [f32; 2] {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }

    /// Puts a node at its centre.
    pub fn place<M>(&self, node: Node<M>) -> Node<M> {
        let [x, y] = self.centre();
        node.at(x, y)
    }

    /// Cuts a strip off the top, and a gap after it.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { height, ..*self };
        self.top += height + gap;
        self.height -= height + gap;
        strip
    }

    /// Cuts a strip off the bottom, and a gap before it.
    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self { top: self.top + self.height - height, height, ..*self };
        self.height -= height + gap;
        strip
    }

    /// Cuts a strip off the right, and a gap before it.
    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self { left: self.left + self.width - width, width, ..*self };
        self.width -= width + gap;
        strip
    }
}

/// A colour lit from above.
pub fn glossy(color: Color) -> Fill {
    Fill { top: color.lighter(0.14), bottom: color.darker(0.05) }
}

/// A sheet of paper.
pub fn panel<M>(width: f32, height: f32) -> Node<M> {
    Node::rect(width, height, 18.0f32.min(height / 2.0), palette::PAPER).shadow(4.0)
}

/// A wooden tray with a floor of this colour, `width` by `height` inside a rim of 14.
pub fn tray<M>(width: f32, height: f32, floor: impl Into<Fill>) -> Node<M> {
    tray_with_rim(width, height, 14.0, floor)
}

/// A [`tray`] with a rim of any width, such as [`Page::rim`].
pub fn tray_with_rim<M>(width: f32, height: f32, rim: f32, floor: impl Into<Fill>) -> Node<M> {
    let radius = rim + 2.0;
    let floor = Node::rect(width, height, radius, floor).border(rim / 7.0, palette::WOOD.darker(0.25));
    let frame = Node::rect(width + 2.0 * rim, height + 2.0 * rim, radius + rim - 2.0, glossy(palette::WOOD));
    frame.shadow(rim / 2.0).with(floor)
}

/// A button. Give it a key and a move; without a move, fade it.
pub fn button<M>(text: impl Into<Text>, width: f32, height: f32, color: Color) -> Node<M> {
    let label = Node::text(text, (height * 0.42).min(26.0), width - 16.0, height - 6.0).bold().ink(color.legible());
    Node::rect(width, height, (height * 0.32).min(18.0), glossy(color))
        .border(1.5, color.darker(0.16))
        .shadow(2.5)
        .with(label)
}

/// A player's piece: their picture on a disc ringed in their seat's colour.
pub fn token<M>(piece: &Picture, seat: usize, diameter: f32) -> Node<M> {
    let color = palette::SEATS[seat % palette::SEATS.len()];
    Node::circle(diameter, color.lighter(0.85))
        .border(diameter * 0.09, color)
        .shadow(diameter * 0.07)
        .with(Node::picture(piece, diameter * 0.64, diameter * 0.64))
}

/// A row with a player's piece, name, shown variables and points, lit while it is their go.
pub fn player_row<G: Game>(cx: &Context<G>, seat: usize, width: f32, height: f32) -> Node<G::Move> {
    let font = (height * 0.46).clamp(16.0, 21.0).min(height * 0.62);
    let points: Picture = "⭐".into();
    let counters: Vec<_> = cx.shown(seat).into_iter().take(3).chain([(&points, cx.points(seat).to_string())]).collect();
    let room = width - height - 12.0;
    let each = (font * 2.6).min(room * if counters.len() > 2 { 0.66 } else { 0.48 } / counters.len() as f32);
    let name_width = room - each * counters.len() as f32;
    let left = -width / 2.0 + height + 2.0;
    let counters = counters.into_iter().enumerate().map(|(index, (icon, value))| {
        let side = (each * 0.42).min(height * 0.55);
        Node::group(each, height)
            .at(left + name_width + each * (index as f32 + 0.5), 0.0)
            .with(Node::picture(icon, side, side).at(-each * 0.26, 0.0))
            .with(Node::text(value, font, each * 0.52, height * 0.8).bold().align(Align::Left).at(each * 0.26, 0.0))
    });
    let name = Node::text(cx.name(seat), font, name_width - 4.0, font * 1.3)
        .align(Align::Left)
        .at(left + name_width / 2.0, 0.0);
    player_plate(cx, seat, width, height)
        .with(token(cx.piece(seat), seat, height - 8.0).at((height - width) / 2.0, 0.0))
        .with(if has_the_turn(cx, seat) { name.bold() } else { name })
        .with_all(counters)
}

fn has_the_turn<G: Game>(cx: &Context<G>, seat: usize) -> bool {
    cx.seat() == seat && cx.outcome().is_none()
}

fn player_plate<G: Game>(cx: &Context<G>, seat: usize, width: f32, height: f32) -> Node<G::Move> {
    let color = palette::SEATS[seat];
    let plate = if has_the_turn(cx, seat) {
        Node::rect(width, height, height / 2.0, color.lighter(0.82)).border(2.5, color).shadow(3.0)
    } else {
        Node::rect(width, height, height / 2.0, palette::PAPER).shadow(1.5)
    };
    plate.key(format!("player {seat}"))
}

/// A small [`player_row`]. It leaves out what would be too small to read: the name first, then the variables.
fn player_chip<G: Game>(cx: &Context<G>, seat: usize, width: f32, height: f32) -> Node<G::Move> {
    const LETTER_WIDTH: f32 = 6.0;
    let font = (height * 0.46).clamp(11.0, 15.0);
    let piece_width = height.min(width * 0.45);
    let mut rest = Area::new(piece_width - width / 2.0, -height / 2.0, width - piece_width - 4.0, height);
    let piece = token(cx.piece(seat), seat, piece_width - 4.0).at((piece_width - width) / 2.0, 0.0);
    let mut chip = player_plate(cx, seat, width, height).labelled(cx.name(seat)).with(piece);

    let points = cx.points(seat).to_string();
    let counter_width = font * 2.2;
    if rest.width < counter_width {
        return chip.with(rest.place(Node::text(points, font, rest.width, height).bold()));
    }
    let star: Picture = "⭐".into();
    let variables = cx.shown(seat).into_iter().take(3).rev();
    for (icon, value) in [(&star, points)].into_iter().chain(variables) {
        if rest.width < counter_width {
            break;
        }
        let mut counter = rest.cut_right(counter_width, 0.0);
        let digits = counter.cut_right(font * 1.2, 1.0);
        chip = chip
            .with(counter.place(Node::picture(icon, counter.width, counter.width)))
            .with(digits.place(Node::text(value, font, digits.width, height).bold().align(Align::Left)));
    }

    // The longest name decides, so that the plates look alike.
    let letters = (0..cx.players()).map(|other| cx.name(other).chars().count()).max().unwrap_or(0);
    if rest.width < letters.min(12) as f32 * LETTER_WIDTH + 4.0 {
        return chip;
    }
    let name = Node::text(cx.name(seat), font, rest.width - 4.0, font * 1.3).align(Align::Left);
    chip.with(rest.place(if has_the_turn(cx, seat) { name.bold() } else { name }))
}

/// A plate for every player, in rows of `columns` that fill the area. A short last row is centred.
pub fn player_grid<G: Game>(cx: &Context<G>, area: Area, columns: usize) -> Vec<Node<G::Move>> {
    let columns = columns.max(1);
    let rows = cx.players().div_ceil(columns);
    let across = (area.width + PLAYER_GAP) / columns as f32;
    let down = (area.height + PLAYER_GAP) / rows as f32;
    let width = across - PLAYER_GAP;
    let height = down - PLAYER_GAP;
    let plate = if width >= 200.0 && height >= 26.0 { player_row } else { player_chip };
    let mut plates = Vec::new();
    for seat in 0..cx.players() {
        let row = seat / columns;
        let missing = ((row + 1) * columns).saturating_sub(cx.players());
        let column = (seat % columns) as f32 + missing as f32 / 2.0;
        let cell = Area::new(area.left + column * across, area.top + row as f32 * down, width, height);
        plates.push(cell.place(plate(cx, seat, width, height)));
    }
    plates
}

/// For a game of one player: a strip with each level rule's icon and help, then the shown
/// variables and any points. `None` if there is nothing to show.
pub fn rule_strip<G: Game>(cx: &Context<G>, width: f32, height: f32) -> Option<Node<G::Move>> {
    let star: Picture = "⭐".into();
    let points = (cx.points(0) != 0).then(|| (&star, cx.points(0).to_string()));
    let counters: Vec<_> = cx.shown(0).into_iter().take(3).chain(points).collect();
    let rules: Vec<_> = cx.level_rules().filter(|rule| !rule.help.is_empty()).take(4).collect();
    if rules.is_empty() && counters.is_empty() {
        return None;
    }
    let (icon_side, counter_width, margin) = (height * 0.6, height * 2.0, 10.0);
    let entry = |icon: Option<&Picture>, text: Node<G::Move>, left: f32, room: f32| {
        let icon = icon.map(|icon| Node::picture(icon, icon_side, icon_side).at((height - room) / 2.0, 0.0));
        Node::group(room, height)
            .at(left + room / 2.0, 0.0)
            .with_all(icon)
            .with(text.align(Align::Left).at(height / 2.0, 0.0))
    };
    let counters_width = counter_width * counters.len() as f32;
    let width = if rules.is_empty() { counters_width + 2.0 * margin } else { width };
    let each = (width - 2.0 * margin - counters_width) / rules.len().max(1) as f32;
    let notes = rules.iter().enumerate().map(|(index, rule)| {
        let help = Node::text(rule.help.clone(), height * 0.4, each - height, height - 6.0);
        entry(rule.icon.as_ref(), help, margin - width / 2.0 + each * index as f32, each)
    });
    let counters = counters.into_iter().enumerate().map(|(index, (icon, value))| {
        let value = Node::text(value, height * 0.52, counter_width - height, height - 6.0).bold();
        entry(Some(icon), value, width / 2.0 - margin - counters_width + counter_width * index as f32, counter_width)
    });
    Some(panel(width, height).with_all(notes).with_all(counters))
}
