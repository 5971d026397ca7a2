//! The score above the field, and the legend below it.

use ludoteca_sdk::{
    Context, Rule, Text,
    scene::{Align, Node, Picture, kit, palette},
};

use super::meadow::look;
use crate::{moves::Move, play::Collector};

pub const SCORE_HEIGHT: f32 = 54.0;
const PILL_HEIGHT: f32 = 44.0;
const GAP: f32 = 10.0;
const MOST_HEARTS: u32 = 6;
const LEGEND_ROW: f32 = 44.0;
const LEGEND_ENTRY: f32 = 180.0;

pub fn score(game: &Collector, cx: &Context<Collector>, width: f32) -> Node<Move> {
    let shield = (game.protected_ms > 0).then(|| counter(&"🛡️".into(), game.protected_ms.div_ceil(1000).to_string()));
    let shown = cx.shown(0).into_iter().take(3).map(|(icon, value)| counter(icon, value));
    let mut left = -width / 2.0;
    let pills = [lives(game, cx)].into_iter().chain(shown).chain(shield).map(|pill| {
        let middle = left + pill.size[0] / 2.0;
        left += pill.size[0] + GAP;
        pill.at(middle, 0.0)
    });
    let points = captioned("points", 110.0)
        .with(Node::picture("⭐", 28.0, 28.0).at(0.0, 0.0))
        .with(number(cx.points(0).to_string(), 84.0).at(60.0, 0.0));
    let right = (width - points.size[0]) / 2.0;
    Node::group(width, SCORE_HEIGHT).with_all(pills).with(points.at(right, 0.0))
}

fn number(value: String, width: f32) -> Node<Move> {
    Node::text(value, 27.0, width, PILL_HEIGHT - 4.0).bold().align(Align::Left)
}

/// A pill with a word at its left, and `room` to the right of it.
fn captioned(message: &str, room: f32) -> Node<Move> {
    let caption = Node::text(Text::message(message), 20.0, 76.0, 34.0).ink(palette::SOFT_INK);
    kit::panel(room + 110.0, PILL_HEIGHT).shadow(2.5).with(caption.at(-room / 2.0 - 3.0, 0.0))
}

fn counter(icon: &Picture, value: String) -> Node<Move> {
    kit::panel(100.0, PILL_HEIGHT)
        .shadow(2.5)
        .with(Node::picture(icon, 28.0, 28.0).at(-24.0, 0.0))
        .with(number(value, 48.0).at(20.0, 0.0))
}

fn lives(game: &Collector, cx: &Context<Collector>) -> Node<Move> {
    let hearts = game.lives.max(cx.board().lives);
    if hearts > MOST_HEARTS {
        return captioned("lives", 90.0)
            .with(Node::picture("❤️", 28.0, 28.0).at(10.0, 0.0))
            .with(number(game.lives.to_string(), 60.0).at(60.0, 0.0));
    }
    let room = 34.0 * hearts as f32;
    captioned("lives", room).with_all((0..hearts).map(|index| {
        let heart = Node::picture("❤️", 28.0, 28.0).key(format!("heart {index}"));
        let heart = if index < game.lives { heart } else { heart.scaled(0.7).faded(0.2) };
        heart.at(58.0 - room / 2.0 + 34.0 * index as f32, 0.0)
    }))
}

/// The icon and help of each item and rule that has some.
pub fn legend(cx: &Context<Collector>, width: f32) -> Node<Move> {
    let mut kinds: Vec<_> = cx.board().kinds.iter().collect();
    kinds.sort_by_key(|kind| (!kind.traits.collect, !kind.traits.harmful, kind.pace));
    let mut rules: Vec<&Rule> = Vec::new();
    for rule in kinds.into_iter().map(|kind| cx.rule(kind.observer)).chain(cx.level_rules()) {
        if !rule.help.is_empty() && !rules.iter().any(|other| other.help == rule.help && other.icon == rule.icon) {
            rules.push(rule);
        }
    }
    let most_columns = (width / LEGEND_ENTRY) as usize;
    rules.truncate(2 * most_columns);
    let rows = rules.len().div_ceil(most_columns);
    let columns = rules.len().div_ceil(rows.max(1)).max(1);
    let (each, height) = ((width / columns as f32).min(260.0), rows as f32 * LEGEND_ROW);
    let entries = rules.into_iter().enumerate().map(|(index, rule)| {
        let help = Node::text(rule.help.clone(), 17.0, each - 56.0, LEGEND_ROW - 6.0).align(Align::Left);
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Node::rect(each - 6.0, LEGEND_ROW - 4.0, 14.0, palette::PAPER.faded(0.7))
            .with(look(rule, 27.0).at(24.0 - each / 2.0, 0.0))
            .with(help.at(18.0, 0.0))
            .at((column + 0.5 - columns as f32 / 2.0) * each, (row + 0.5) * LEGEND_ROW - height / 2.0)
    });
    Node::group(width, height).with_all(entries)
}
