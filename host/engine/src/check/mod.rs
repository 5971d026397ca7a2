//! Judges content: loads every script, runs its tests, and plays or solves each level.

mod playground;

use std::{sync::Arc, time::Duration};

use ludoteca_sdk::{Solution, conformance, host::protocol::Reply};

use self::playground::TestGames;
use crate::{
    balance::{self, Playouts},
    content::{Content, Library},
    play::{HINT_TIME, MAX_BOT_MOVES, Seat, Session, Setup, Table},
    plugin::Plugin,
    problem::Problem,
    script::{Aim, RULE, RuleDefinition, Test, Unit},
};

const BOT_GAMES: u64 = 1000;
/// Slow levels get fewer games.
const BOT_TIME: Duration = Duration::from_millis(400);
/// How far bots play a level that need not end.
const ENDLESS_MOVES: u32 = 2000;

#[derive(Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub passed: usize,
    pub failed: usize,
    pub levels: usize,
    /// To tell when it is out of date.
    pub libraries: Vec<Arc<Library>>,
}

impl Report {
    /// Every level of a game, or only the one that `setup` names.
    pub fn add_game(&mut self, content: &Content, plugin: &Arc<Plugin>, setup: &Setup, only_that_level: bool) {
        let library = content.library_of(plugin, Some(&setup.level));
        // A file as it was shipped is tested among its own kind: its tests say nothing about a mod.
        let shipped = content.shipped_library(plugin);
        let among = |unit: &Unit| if library.is_as_shipped(unit) { &shipped } else { &library };
        library.problems.iter().for_each(|problem| problem.clone().add_to(&mut self.problems));
        let in_force = |rule: &Arc<RuleDefinition>| {
            library.rule(&rule.name).is_some_and(|found| found.is_ok_and(|found| Arc::ptr_eq(&found, rule)))
        };
        for (index, script) in library.scripts.iter().enumerate() {
            let replaced = if script.rules.is_empty() {
                library.scripts[index + 1..].iter().any(|later| later.unit.path == script.unit.path)
            } else {
                !script.rules.iter().any(in_force)
            };
            if !replaced && !only_that_level {
                self.run_tests(&script.tests, among(&script.unit), &[], None);
            }
        }
        for name in if only_that_level { vec![setup.level.clone()] } else { library.level_names() } {
            self.levels += 1;
            match library.level(&name) {
                Ok(level) => {
                    let library_for_tests = level.anchor.as_ref().map_or(&library, |anchor| among(&anchor.unit));
                    self.run_tests(&level.tests, library_for_tests, &level.own_rules, Some(&level));
                    if let Err(problem) = self.try_level(&library, Setup { level: name, ..setup.clone() }) {
                        problem.add_to(&mut self.problems);
                    }
                }
                Err(problem) => problem.add_to(&mut self.problems),
            }
        }
        self.warnings.extend(library.warnings());
        self.libraries.push(library);
    }

    fn run_tests(
        &mut self,
        tests: &[Test],
        library: &Arc<Library>,
        own_rules: &[Arc<RuleDefinition>],
        own_level: Option<&Arc<crate::content::Level>>,
    ) {
        for test in tests {
            let mut games = TestGames { library, own_rules, own_level, driver: None };
            match test.run(&library.plugin.description, library.loader(), &mut games) {
                Ok(()) => self.passed += 1,
                Err(mut problem) => {
                    self.failed += 1;
                    if problem.message.starts_with("expected ") {
                        problem.message = format!("the test \"{}\" failed: {}", test.name, problem.message);
                    } else {
                        problem = problem.note(format!("in the test \"{}\"", test.name));
                    }
                    problem.add_to(&mut self.problems);
                }
            }
        }
    }

    fn try_level(&mut self, library: &Arc<Library>, setup: Setup) -> Result<(), Problem> {
        let description = &library.plugin.description;
        let session = Session::deal(library, setup.clone())?;
        let table = &session.table;
        session.warnings.iter().for_each(|flaw| flaw.clone().add_to(&mut self.problems));
        for unused in table
            .level
            .own_rules
            .iter()
            .filter(|own| table.rules.iter().all(|used| !Arc::ptr_eq(&used.definition, own)))
        {
            let cure = if unused.kind == RULE { "list it in the level's `rules`" } else { "place it on the board" };
            self.warnings.push(Problem::at(
                unused.place(),
                format!("`{}` never runs, because this level does not use it: {cure}", unused.name),
            ));
        }
        let about_level = |message: String| table.level.problem(&[], Aim::Value, message);
        if description.solver && session.warnings.is_empty() {
            let deadline = library.platform().now() + HINT_TIME;
            if let Solution::Impossible { why } =
                table.solve(session.state(), true, &|| library.platform().now() > deadline)?
            {
                return Err(about_level(format!("this level cannot be won: {}", library.translator.text(&why))));
            }
        }
        if library.plugin.path.is_some() && setup.level == description.default_level {
            let mut send =
                |action| table.send(action).unwrap_or_else(|problem| Reply::Failed { message: problem.message });
            conformance::check_table(0..2, &mut send).map_err(|broken| library.plugin.fault(&broken))?;
        }
        // A clock, or a player who stops, ends these; and a puzzle's bot ignores rules.
        let may_go_on = description.real_time || description.solver || table.level.time_limit.is_some();
        let mut options = balance::Options::new(library.platform(), BOT_GAMES, Some(BOT_TIME));
        if may_go_on {
            options.max_moves = ENDLESS_MOVES;
        }
        let totals = Playouts::default().play(table, &setup, options, &|| false, &|_| ())?;
        if totals.unfinished > 0 && !may_go_on {
            let how_many = if totals.unfinished == totals.games {
                "this level cannot end: no bot game was"
            } else {
                "this level may never end: some bot games were not"
            };
            return Err(about_level(format!(
                "{how_many} over after {MAX_BOT_MOVES} moves. See that every player can reach a rule that ends the game"
            )));
        }
        // Rules that look at other players often go wrong only in a crowd.
        if description.max_players > setup.seats.len() && setup.seats.len() == description.default_players {
            let crowd = Setup { seats: (0..description.max_players.min(4)).map(Seat::numbered).collect(), ..setup };
            if let Ok(table) = Table::open(library, &crowd) {
                Playouts::default().play(
                    &table,
                    &crowd,
                    balance::Options { games: BOT_GAMES / 5, time: Some(BOT_TIME / 2), ..options },
                    &|| false,
                    &|_| (),
                )?;
            }
        }
        Ok(())
    }
}
