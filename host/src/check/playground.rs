use std::sync::Arc;

use crate::{
    content::{Level, Library},
    play::{Seat, Session, Setup, Table},
    problem::Problem,
    script::{LevelChoice, Playground, RuleDefinition, Standing, TestOptions},
};

/// The games of one script test.
pub struct TestGames<'a> {
    pub library: &'a Arc<Library>,
    /// The rules and the level of the file that the test is in, if that is a level's.
    pub own_rules: &'a [Arc<RuleDefinition>],
    pub own_level: Option<&'a Arc<Level>>,
    pub session: Option<Session>,
}

fn not_started() -> Problem {
    Problem::new("no game has been started: call `game.start(…)` first")
}

impl Playground for TestGames<'_> {
    fn start(&mut self, level: LevelChoice, options: TestOptions) -> Result<(), Problem> {
        let level = match level {
            LevelChoice::Named(name) => {
                self.own_level.filter(|own| own.name == name).cloned().map_or_else(|| self.library.level(&name), Ok)?
            }
            LevelChoice::Written(definition) => {
                let mut level = Level::written("test", definition)?;
                level.own_rules = self.own_rules.to_vec();
                Arc::new(level)
            }
        };
        let mut setup = Setup::new(&self.library.plugin.description);
        setup.seed = options.seed.unwrap_or(setup.seed);
        if let Some(players) = options.players {
            setup.seats = Seat::parse_list(&players).map_err(Problem::new)?;
        }
        self.session = Some(Session::start(Table::open_level(self.library, &level, &setup)?, setup)?);
        Ok(())
    }

    fn play(&mut self, moves: &str) -> Result<(), Problem> {
        self.session.as_mut().ok_or_else(not_started)?.play_all(moves)
    }

    fn standing(&self) -> Result<Standing, Problem> {
        self.session.as_ref().map(Session::standing).ok_or_else(not_started)
    }
}
