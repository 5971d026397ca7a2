//! A level's best results.

use ludoteca_engine::{play::Table, store::Score};
use ludoteca_sdk::{
    Ranking, Text,
    scene::{Align, palette},
};

use super::clock;
use crate::toolkit::{Element, column, picture, row, stars, text};

const RESULT_WIDTH: f32 = 58.0;
const TIME_WIDTH: f32 = 52.0;

/// The best `count`, with `fresh` ones lit. Marked ones come last, each with its reason.
pub fn score_table<'a, M: Clone + PartialEq>(
    table: &Table,
    scores: &[Score],
    fresh: &[Score],
    count: usize,
) -> Element<'a, M> {
    let description = &table.library.plugin.description;
    let is_here = |score: &&Score| score.game == description.id && score.level == table.level.name;
    let mut scores: Vec<_> = scores.iter().filter(is_here).collect();
    if scores.is_empty() {
        return text(Text::message("no-scores"), 18.0).soft().align(Align::Center).min_height(60.0);
    }
    scores.sort_by_key(|score| score.rank(description.ranking));
    let by_points = description.ranking == Ranking::MostPoints;
    let measure = if by_points { Text::message("points") } else { table.library.translator.message("turns").into() };
    let heads = row(4.0)
        .padding(8.0, 0.0)
        .with(text(Text::message("best-results"), 14.0).soft().lines(1).grow())
        .with(text(measure, 14.0).soft().lines(1).rigid())
        .with(text(Text::message("time"), 14.0).soft().lines(1).align(Align::Right).width(TIME_WIDTH));
    let mut rows = column(3.0).with(heads);
    for place in places_shown(&scores, fresh, count) {
        rows.push(score_row(scores[place], place, fresh.contains(scores[place]), by_points));
    }
    rows
}

/// The first `count`, and then the player's own. A long table shows its first marked result instead, if it has none.
fn places_shown(scores: &[&Score], fresh: &[Score], count: usize) -> Vec<usize> {
    let mut places: Vec<_> = (0..count.min(scores.len())).collect();
    let own = scores.iter().position(|score| fresh.contains(score));
    let first_marked = scores.iter().position(|score| !score.is_fair());
    match (own, first_marked) {
        (Some(own), _) if own >= count => places.push(own),
        (_, Some(marked)) if marked >= count && count > 5 => places.push(marked),
        _ => {}
    }
    places
}

fn score_row<'a, M: Clone + PartialEq>(score: &Score, place: usize, is_fresh: bool, by_points: bool) -> Element<'a, M> {
    let rank = if score.is_fair() { format!("{}.", place + 1) } else { "–".to_owned() };
    let color = if is_fresh { palette::GOLD.lighter(0.6) } else { palette::CREAM.faded(0.55) };
    let name = text(format!("{rank}  {}", score.name), 16.0).lines(1).grow();
    let mut line = row(4.0).height(28.0).padding(8.0, 0.0).fill(color, 8.0).with(name);
    for (is_marked, icon) in [(score.marks.hinted, "💡"), (score.marks.rigged, "🎲"), (score.marks.changed_rules, "🔧")]
    {
        if is_marked {
            line.push(picture(icon, 18.0));
        }
    }
    let result = if by_points { score.points } else { score.turns.into() };
    line.with(stars(score.stars, 16.0))
        .with(text(result.to_string(), 16.0).bold().lines(1).align(Align::Right).width(RESULT_WIDTH))
        .with(text(clock(score.time), 16.0).lines(1).align(Align::Right).width(TIME_WIDTH))
}
