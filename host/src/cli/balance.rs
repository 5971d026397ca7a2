use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{Outcome, args::Balance, output::Output};
use ludoteca_engine::{
    balance::{self, Difference, Estimate, Figures, Options, Playouts},
    content::Content,
    play::Setup,
};

const USUAL_GAMES: u64 = 100_000;
const USUAL_TIME: Duration = Duration::from_secs(5);
const BAR_WIDTH: f64 = 40.0;

#[derive(Serialize)]
struct Measured {
    game: String,
    level: String,
    #[serde(flatten)]
    figures: Figures,
    games_per_second: f64,
    findings: Vec<String>,
    #[serde(skip)]
    place_name: String,
}

#[derive(Serialize)]
struct Compared {
    #[serde(flatten)]
    measured: Measured,
    #[serde(skip_serializing_if = "Option::is_none")]
    against: Option<Measured>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    differences: Vec<Difference>,
}

fn measure(content: &Content, setup: &Setup, options: Options) -> Outcome<Measured> {
    let session = super::start(content, setup.clone())?;
    let table = &session.table;
    let started = Instant::now();
    let bar = ProgressBar::new(options.games).with_style(
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let totals = Playouts::default().play(table, setup, options, &|| false, &|games| bar.inc(games));
    bar.finish_and_clear();
    let figures = Figures::new(&totals?);
    let translator = &table.library.translator;
    Ok(Measured {
        game: setup.game.clone(),
        level: table.level.name.clone(),
        games_per_second: figures.games as f64 / started.elapsed().as_secs_f64(),
        findings: balance::findings(&figures).iter().map(|finding| translator.text(finding)).collect(),
        place_name: translator.message("place"),
        figures,
    })
}

pub fn balance(content: &Content, arguments: &Balance, output: Output) -> Outcome {
    let setup = arguments.game.deal.setup(content, &arguments.game.game, 1)?;
    let mut options = match arguments.games {
        Some(games) => Options::new(content.platform(), games, None),
        None => Options::new(content.platform(), USUAL_GAMES, Some(USUAL_TIME)),
    };
    if let Some(threads) = arguments.threads {
        options.threads = threads.into();
    }
    if let Some(megabytes) = arguments.memory {
        options.memory = megabytes << 20;
    }
    let measured = measure(content, &setup, options)?;
    let mut against = None;
    let mut differences = Vec::new();
    if let Some(level) = &arguments.against {
        let other = measure(content, &Setup { level: level.clone(), ..setup }, options)?;
        differences = balance::differences(&other.figures, &measured.figures);
        against = Some(other);
    }
    output.show(&Compared { measured, against, differences }, describe);
    Ok(())
}

fn bar(share_of_longest: f64) -> String {
    "█".repeat((share_of_longest * BAR_WIDTH).round() as usize)
}

fn mean(estimate: Estimate) -> String {
    // Enough digits that a small error is not shown as none.
    let digits = if estimate.error > 0.0 && estimate.error < 0.01 { 3 } else { 2 };
    format!("{:.digits$} ± {:.digits$}", estimate.mean, estimate.error)
}

fn share(share: f64, error: f64) -> String {
    format!("{:.1}% ± {:.1}", share * 100.0, error * 100.0)
}

fn describe(Compared { measured, against, differences }: &Compared) -> String {
    let figures = &measured.figures;
    let turns = &figures.turns;
    let mut lines = vec![format!(
        "{}, level {}: {} games, {:.0} a second. ± is half the 95% interval.\n",
        measured.game, measured.level, figures.games, measured.games_per_second
    )];
    if !turns.histogram.is_empty() {
        lines.push(format!(
            "Turns: {}, spread {:.1}; shortest {}, median {}, 95% within {}, longest {}",
            mean(turns.length),
            turns.spread,
            turns.min,
            turns.median,
            turns.p95,
            turns.max
        ));
        let tallest = turns.histogram.iter().map(|bar| bar.share).fold(0.0, f64::max);
        for row in &turns.histogram {
            let lengths = format!("{}-{}", row.from, row.to);
            lines.push(format!("  {lengths:>11} {:>5.1}% {}", row.share * 100.0, bar(row.share / tallest)));
        }
        lines.push(String::new());
    }
    for (number, seat) in (1..).zip(&figures.seats) {
        let wins = share(seat.wins, seat.error);
        let points = mean(Estimate { mean: seat.points, error: seat.points_error });
        lines.push(format!("Seat {number}: wins {wins:>13}, points {points:<14} {}", bar(seat.wins * 0.75)));
    }
    lines.push(format!(
        "Draws {}; lost {}; unfinished {}",
        share(figures.draws, figures.draws_error),
        share(figures.losses, figures.losses_error),
        figures.unfinished
    ));
    if !figures.places.is_empty() {
        lines.push(format!("\nVisits a game, by {}:", measured.place_name));
        for row in figures.places.chunks(4) {
            let line: String =
                row.iter().map(|place| format!("{:>6}: {:<12}", place.place, mean(place.visits))).collect();
            lines.push(line.trim_end().to_owned());
        }
    }
    if !figures.rules.is_empty() {
        lines.push("\nTimes a game that each rule acts:".to_owned());
        lines.extend(figures.rules.iter().map(|rule| format!("  {:<18} {}", rule.rule, mean(rule.firings))));
    }
    if let Some(against) = against {
        lines.push(format!("\nFrom {} to {}:", against.level, measured.level));
        for Difference { figure, before, after, error, real } in differences {
            let change = after - before;
            let verdict = if *real { "real" } else { "within chance" };
            lines.push(format!("  {figure:<14} {before:>9.3} → {after:<9.3} {change:>+9.3} ± {error:<7.3} {verdict}"));
        }
    }
    lines.push(String::new());
    lines.extend(measured.findings.iter().map(|finding| format!("• {finding}")));
    lines.join("\n")
}
