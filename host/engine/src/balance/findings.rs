//! Figures in plain words.

use ludoteca_sdk::Text;
use serde::Serialize;

use super::{Estimate, Figures, figures::SeatFigures};

/// With fewer games, "never" means little.
const GAMES_TO_SAY_NEVER: u64 = 1000;

pub fn percent(share: f64) -> i64 {
    (share * 100.0).round() as i64
}

fn fairness(figures: &Figures) -> Option<Text> {
    let by_wins = |one: &(usize, &SeatFigures), other: &(usize, &SeatFigures)| one.1.wins.total_cmp(&other.1.wins);
    let (best_seat, best) = figures.seats.iter().enumerate().max_by(by_wins)?;
    let (worst_seat, worst) = figures.seats.iter().enumerate().min_by(by_wins)?;
    let gap = best.wins - worst.wins;
    let text = match figures.seats.len() {
        _ if best.wins == 0.0 => return None,
        1 if best.wins == 1.0 => return None,
        1 => Text::message("finding-solo"),
        // Seats' shares move against each other, so their errors add.
        _ if gap <= best.error + worst.error => {
            Text::message("finding-fair").with("points", percent(gap + best.error + worst.error).max(1))
        }
        _ if gap < 0.005 => Text::message("finding-fair").with("points", 1),
        _ => Text::message(if best_seat == 0 { "finding-first" } else { "finding-seat" })
            .with("points", percent(gap))
            .with("worst", worst_seat + 1),
    };
    Some(text.with("seat", best_seat + 1).with("share", percent(best.wins)))
}

fn listed(names: impl Iterator<Item = String>, message: &str) -> Option<Text> {
    const MOST: usize = 8;
    let names: Vec<_> = names.collect();
    let list = names[..names.len().min(MOST)].join(", ") + if names.len() > MOST { "…" } else { "" };
    (!names.is_empty()).then(|| {
        Text::message(message).with("count", names.len()).with("list", list).with("place", Text::message("place"))
    })
}

/// The most telling first.
pub fn findings(figures: &Figures) -> Vec<Text> {
    let turns = &figures.turns;
    let enough = figures.games >= GAMES_TO_SAY_NEVER;
    let unvisited =
        figures.places.iter().filter(|place| enough && place.visits.mean == 0.0).map(|place| place.place.to_string());
    let idle = figures.rules.iter().filter(|rule| enough && rule.firings.mean == 0.0).map(|rule| rule.rule.clone());
    [
        (figures.unfinished > 0).then(|| {
            Text::message("finding-unfinished").with("count", figures.unfinished).with("games", figures.games)
        }),
        fairness(figures),
        (figures.draws >= 0.01).then(|| Text::message("finding-draws").with("share", percent(figures.draws))),
        listed(unvisited, "finding-unvisited"),
        listed(idle, "finding-idle"),
        (figures.games >= 100 && turns.max > turns.p95).then(|| Text::message("finding-long").with("turns", turns.p95)),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// How one figure changed from another level, or another version of this one.
#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    pub figure: String,
    pub before: f64,
    pub after: f64,
    pub error: f64,
    /// Whether it is more than chance explains.
    pub real: bool,
}

impl Difference {
    pub fn new(figure: impl Into<String>, before: Estimate, after: Estimate) -> Self {
        let error = before.error.hypot(after.error);
        Self {
            figure: figure.into(),
            before: before.mean,
            after: after.mean,
            error,
            real: (after.mean - before.mean).abs() > error,
        }
    }
}

pub fn differences(before: &Figures, after: &Figures) -> Vec<Difference> {
    let share = |mean, error| Estimate { mean, error };
    let unfinished = |figures: &Figures| {
        share(figures.unfinished as f64 / figures.games as f64, figures.unfinished_error / figures.games as f64)
    };
    let mut differences = vec![Difference::new("turns", before.turns.length, after.turns.length)];
    for (seat, (before, after)) in (1..).zip(before.seats.iter().zip(&after.seats)) {
        differences.push(Difference::new(format!("seat {seat} wins"), before.win_share(), after.win_share()));
        differences.push(Difference::new(
            format!("seat {seat} points"),
            share(before.points, before.points_error),
            share(after.points, after.points_error),
        ));
    }
    differences.push(Difference::new(
        "draws",
        share(before.draws, before.draws_error),
        share(after.draws, after.draws_error),
    ));
    differences.push(Difference::new("unfinished", unfinished(before), unfinished(after)));
    differences
}
