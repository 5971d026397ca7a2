//! Plays a game in a unit test, with no host. Rules that the level places hear nothing here, and
//! take their traits from the placement.

use serde_json::Value;

use crate::{
    Game, Solution,
    conformance::SilentRules,
    host::{
        Server,
        protocol::{Action, Batch, Player, Refused, Reply, Request, Step, Totals, Viewing},
    },
    scene::Scene,
};

/// One game in progress. Its methods panic on a reply that no request of theirs should get.
pub struct Sitting<G: Game> {
    server: Server<G>,
    table: u64,
    players: usize,
    /// The latest state, and how it came about.
    pub step: Step,
}

impl<G: Game> Sitting<G> {
    /// Deals a level, given as the JSON of its fields.
    ///
    /// # Errors
    /// If the level or the deal is refused.
    pub fn start(level: &Value, players: usize, seed: u64) -> Result<Self, Refused> {
        let mut sitting = Self { server: Server::default(), table: 0, players, step: Step::default() };
        sitting.table = sitting.open(level)?;
        sitting.deal(seed)?;
        Ok(sitting)
    }

    /// Begins a new game of the same level.
    ///
    /// # Errors
    /// If the deal is refused.
    pub fn deal(&mut self, seed: u64) -> Result<(), Refused> {
        self.advance(self.table, Action::Start { seed })
    }

    /// Plays moves separated by `;`, with their beats.
    ///
    /// # Errors
    /// At the first that is refused.
    pub fn play(&mut self, moves: &str) -> Result<(), Refused> {
        for play in moves.split(';') {
            let action = Action::Apply { state: self.step.state.clone(), play: play.to_owned(), animated: true };
            self.advance(self.table, action)?;
        }
        Ok(())
    }

    /// Has the bot play one move.
    ///
    /// # Errors
    /// If it has none.
    pub fn play_bot(&mut self, skill: f64) -> Result<(), Refused> {
        self.advance(self.table, Action::Bot { state: self.step.state.clone(), skill, animated: false })
    }

    /// Goes on under an edited level.
    ///
    /// # Errors
    /// If the game refuses, and so stays with the old one.
    pub fn edit(&mut self, level: &Value) -> Result<(), Refused> {
        let table = self.open(level)?;
        self.advance(table, Action::Adopt { state: self.step.state.clone() })
    }

    /// The game's public state.
    pub fn report(&self) -> Value {
        serde_json::from_str(&self.step.report).expect("a report is JSON")
    }

    /// The scene of a state: the latest, or a beat's.
    pub fn view(&self, state: &str) -> Scene {
        match self.act(self.table, Action::View { state: state.to_owned(), viewing: Viewing::default() }) {
            Reply::Viewed(scene) => *scene,
            other => panic!("`view` gave {other:?}"),
        }
    }

    /// Solves from the latest state, with all the time that it takes.
    pub fn solve(&self) -> Solution<String> {
        match self.act(self.table, Action::Solve { state: self.step.state.clone(), hurried: false }) {
            Reply::Solved { solution } => solution,
            other => panic!("`solve` gave {other:?}"),
        }
    }

    /// Plays whole bot games on the seeds from 0.
    pub fn playouts(&self, games: u64, skill: f64) -> Totals {
        let batch = Batch { first_seed: 0, games, skill, max_moves: 100_000, memory: 0 };
        match self.act(self.table, Action::Playouts(batch)) {
            Reply::Played(totals) => *totals,
            other => panic!("playouts gave {other:?}"),
        }
    }

    fn open(&self, level: &Value) -> Result<u64, Refused> {
        let players =
            (1..=self.players).map(|seat| Player { name: format!("Player {seat}"), piece: "🦊".into() }).collect();
        let request = Request::Open { level: level.clone(), rules: Vec::new(), players, language: "en".to_owned() };
        match self.server.handle(request, &SilentRules) {
            Reply::Opened { table } => Ok(table),
            Reply::Refused(refused) => Err(refused),
            other => panic!("opening the level gave {other:?}"),
        }
    }

    fn act(&self, table: u64, action: Action) -> Reply {
        self.server.handle(Request::At { table, action }, &SilentRules)
    }

    fn advance(&mut self, table: u64, action: Action) -> Result<(), Refused> {
        match self.act(table, action) {
            Reply::Stepped(step) => (self.table, self.step) = (table, *step),
            Reply::Refused(refused) => return Err(refused),
            other => panic!("a step gave {other:?}"),
        }
        Ok(())
    }
}
