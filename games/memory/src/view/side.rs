//! Beside the tray: the pairs found, the players, and the level's rules.

use ludoteca_sdk::{
    Context, Rule, Text,
    scene::{Align, Node, kit, palette},
};

use crate::{moves::Flip, play::Memory};

pub const WIDTH: f32 = 248.0;
const GAP: f32 = 8.0;

/// Its parts are stacked from the top, and shrink together if there are too many.
pub fn column(game: &Memory, cx: &Context<Memory>, height: f32) -> Node<Flip> {
    let row_height = if cx.players() > 4 { 40.0 } else { 44.0 };
    let players = (0..cx.players()).map(|seat| kit::player_row(cx, seat, WIDTH, row_height));
    let rules = cx.level_rules().filter(|rule| !rule.help.is_empty()).take(4).map(rule_card);
    let parts: Vec<_> = [progress(game)].into_iter().chain(players).chain(rules).collect();
    let total = parts.iter().map(|part| part.size[1] + GAP).sum::<f32>() - GAP;
    let mut top = -total / 2.0;
    let stacked = parts.into_iter().map(|part| {
        let middle = top + part.size[1] / 2.0;
        top += part.size[1] + GAP;
        part.at(0.0, middle)
    });
    Node::group(WIDTH, total).with_all(stacked).scaled((height / total).min(1.0))
}

fn progress(game: &Memory) -> Node<Flip> {
    let (pairs, track) = (game.faces.len(), WIDTH - 44.0);
    let found = pairs - game.pairs_left();
    let filled = 14.0 + (track - 14.0) * found as f32 / pairs as f32;
    let bar =
        Node::rect(filled, 14.0, 7.0, kit::glossy(palette::GOLD)).key("progress").at((filled - track) / 2.0, 40.0);
    kit::panel(WIDTH, 128.0)
        .with(Node::text(Text::message("pairs-found"), 19.0, track, 28.0).ink(palette::SOFT_INK).at(0.0, -40.0))
        .with(Node::text(format!("{found} / {pairs}"), 40.0, track, 54.0).bold().at(0.0, -2.0))
        .with(Node::rect(track, 14.0, 7.0, palette::CREAM).at(0.0, 40.0))
        .with(bar.faded(if found == 0 { 0.0 } else { 1.0 }))
}

fn rule_card(rule: &Rule) -> Node<Flip> {
    let icon = rule.icon.clone().unwrap_or_else(|| "📜".into());
    kit::panel(WIDTH, 72.0)
        .shadow(1.5)
        .with(Node::picture(icon, 34.0, 34.0).at(28.0 - WIDTH / 2.0, 0.0))
        .with(Node::text(rule.help.clone(), 16.0, WIDTH - 64.0, 64.0).align(Align::Left).at(22.0, 0.0))
}
