use std::sync::{Arc, mpsc};

use serde::Serialize;

use super::{
    Failure, Outcome,
    args::Check,
    output::{self, Output, note, report, warn},
};
use ludoteca_engine::{check::Report, content::Content, problem::Problem};

#[derive(Serialize)]
struct Checked<'a> {
    problems: Vec<Located<'a>>,
    warnings: Vec<Located<'a>>,
    tests: Tests,
    levels: usize,
}

#[derive(Serialize)]
struct Located<'a> {
    file: Option<&'a str>,
    line: Option<usize>,
    column: Option<usize>,
    message: &'a str,
    source: Option<&'a str>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct Tests {
    passed: usize,
    failed: usize,
}

fn located(problem: &Problem) -> Located<'_> {
    let place = problem.place.as_ref();
    Located {
        file: place.map(|place| place.source.name.as_str()),
        line: place.map(|place| place.line),
        column: place.map(|place| place.column),
        message: &problem.message,
        source: place.map(|place| place.line_text()),
        notes: &problem.notes,
    }
}

fn describe(Checked { problems, tests, levels, .. }: &Checked) -> String {
    let problems = match problems.len() {
        0 => "no problems".to_owned(),
        1 => "1 problem".to_owned(),
        count => format!("{count} problems"),
    };
    format!("Levels played: {levels}. Tests passed: {}, failed: {}. Found {problems}.", tests.passed, tests.failed)
}

fn once(content: &Content, options: &Check, output: Output) -> Outcome<Report> {
    let mut found = Report::default();
    let plugins = match &options.game {
        Some(game) => {
            for problem in &content.plugins.problems {
                warn(problem);
            }
            vec![content.plugins.find(game)?]
        }
        None if options.deal.level.is_some() => {
            return Err(Failure::Usage("--level needs a game: ludoteca check GAME --level LEVEL".to_owned()));
        }
        None => {
            found.problems.clone_from(&content.plugins.problems);
            content.plugins.games.iter().collect()
        }
    };
    for plugin in plugins {
        let setup = options.deal.setup(content, plugin.id(), 1)?;
        found.add_game(content, plugin, &setup, options.deal.level.is_some());
    }
    found.warnings.extend(content.misplaced_scripts());
    output::flush_printed();
    for warning in &found.warnings {
        warn(warning);
    }
    for problem in &found.problems {
        report(problem);
    }
    let tests = Tests { passed: found.passed, failed: found.failed };
    let checked = Checked {
        problems: found.problems.iter().map(located).collect(),
        warnings: found.warnings.iter().map(located).collect(),
        tests,
        levels: found.levels,
    };
    output.show(&checked, describe);
    Ok(found)
}

pub fn check(mut content: Content, options: &Check, output: Output) -> Outcome {
    let mut found = once(&content, options, output)?;
    if !options.watch {
        return if found.problems.is_empty() { Ok(()) } else { Err(Failure::Reported) };
    }
    let (changed, changes) = mpsc::channel();
    let watcher =
        content.platform().watcher(Arc::new(move || changed.send(()).unwrap_or_default())).map_err(Problem::new)?;
    loop {
        let mut watched = content.watched();
        let read_by_scripts: Vec<_> = found.libraries.iter().flat_map(|library| library.watched(&watched)).collect();
        watched.extend(read_by_scripts);
        watcher.watch(watched);
        note("Watching for saves; Ctrl+C stops.");
        loop {
            changes.recv().map_err(|_| Failure::Reported)?;
            if content.rescan_plugins() || found.libraries.iter().any(|library| !library.changes().is_empty()) {
                break;
            }
        }
        match once(&content, options, output) {
            Ok(again) => found = again,
            Err(Failure::Problem(problem)) => report(&problem),
            Err(other) => return Err(other),
        }
    }
}
