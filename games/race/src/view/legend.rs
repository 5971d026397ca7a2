//! What each icon on the board means.

use ludoteca_sdk::{
    Rule, Text,
    scene::{Align, kit, palette},
};

use super::Node;
use crate::Cx;

const MAX_ENTRIES: usize = 16;

pub fn icon(rule: &Rule, size: f32) -> Node {
    // Meaning never rests on colour alone, so a rule with no icon shows its initial.
    let initial: String = rule.name.chars().take(1).flat_map(char::to_uppercase).collect();
    rule.icon.as_ref().map_or_else(
        || Node::text(initial, size * 0.9, size * 1.2, size * 1.3).bold(),
        |icon| Node::picture(icon, size, size),
    )
}

pub fn help(rule: &Rule) -> Text {
    if rule.help.is_empty() { rule.name.as_str().into() } else { rule.help.clone() }
}

/// One for each rule and icon, in the order met on the board, then the level's rules that have help.
pub fn entries<'a>(cx: &Cx<'a>) -> Vec<&'a Rule> {
    let board = cx.board();
    let placed = (0..=board.length).filter_map(|square| board.rule_on(square)).map(|observer| cx.rule(observer));
    let mut entries: Vec<&Rule> = Vec::new();
    for rule in placed.chain(cx.level_rules().filter(|rule| !rule.help.is_empty())) {
        if entries.len() < MAX_ENTRIES
            && !entries.iter().any(|seen| (&seen.name, &seen.icon) == (&rule.name, &rule.icon))
        {
            entries.push(rule);
        }
    }
    entries
}

pub fn legend(entries: &[&Rule], columns: usize, width: f32, height: f32) -> Node {
    let rows = entries.len().div_ceil(columns);
    let (column_width, row_height) = ((width - 16.0) / columns as f32, (height - 12.0) / rows as f32);
    let disc = (row_height - 4.0).min(36.0);
    let entry = |(index, rule): (usize, &&Rule)| {
        let color = rule.color.unwrap_or(palette::PURPLE);
        let swatch = Node::circle(disc, color.lighter(0.68)).border(disc * 0.11, color).with(icon(rule, disc * 0.58));
        let words = Node::text(help(rule), 16.0, column_width - disc - 12.0, row_height).align(Align::Left);
        Node::group(column_width, row_height)
            .at(
                ((index / rows) as f32 + 0.5) * column_width + 8.0 - width / 2.0,
                ((index % rows) as f32 + 0.5) * row_height + 6.0 - height / 2.0,
            )
            .with(swatch.at((disc - column_width) / 2.0 + 2.0, 0.0))
            .with(words.at(disc / 2.0 + 3.0, 0.0))
    };
    kit::panel(width, height).with_all(entries.iter().enumerate().map(entry))
}
