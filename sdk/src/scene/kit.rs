//! Ready-made pieces in the look that all the games share.

use super::{Align, Color, Fill, Node, Picture, palette};
use crate::{Context, Game, Text};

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
    let floor = Node::rect(width, height, 16.0, floor).border(2.0, palette::WOOD.darker(0.25));
    Node::rect(width + 28.0, height + 28.0, 28.0, glossy(palette::WOOD)).shadow(7.0).with(floor)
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
    let color = palette::SEATS[seat];
    let current = cx.seat() == seat && cx.outcome().is_none();
    let plate = if current {
        Node::rect(width, height, height / 2.0, color.lighter(0.82)).border(2.5, color).shadow(3.0)
    } else {
        Node::rect(width, height, height / 2.0, palette::PAPER).shadow(1.5)
    };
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
    plate
        .key(format!("player {seat}"))
        .with(token(cx.piece(seat), seat, height - 8.0).at((height - width) / 2.0, 0.0))
        .with(if current { name.bold() } else { name })
        .with_all(counters)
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
