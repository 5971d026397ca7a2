use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

pub use ludoteca_engine::balance::{Bar, Difference, Estimate, Figures, differences, findings, percent};
use ludoteca_engine::{
    balance as current,
    play::{Setup, Table},
    problem::Problem,
};
use ludoteca_sdk::host::protocol::Totals;

#[derive(Clone, Copy)]
pub struct Options {
    pub games: u64,
    pub time: Option<Duration>,
    pub threads: usize,
    pub memory: u64,
    pub max_moves: u32,
}

impl Options {
    pub fn new(games: u64, time: Option<Duration>) -> Self {
        let usual = current::Options::new(&*crate::desktop::platform(), games, time);
        Self { games, time, threads: usual.threads, memory: usual.memory, max_moves: usual.max_moves }
    }
}

#[derive(Default)]
pub struct Run {
    playouts: current::Playouts,
    cancelled: AtomicBool,
}

impl Run {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn totals(&self) -> Totals {
        self.playouts.totals()
    }

    pub fn play(
        &self,
        table: &Table,
        setup: &Setup,
        options: Options,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Totals, Problem> {
        let mut current = current::Options::new(table.library.platform(), options.games, options.time);
        current.threads = options.threads;
        current.memory = options.memory;
        current.max_moves = options.max_moves;
        self.playouts.play(table, setup, current, &|| self.cancelled.load(Ordering::Relaxed), progress)
    }
}
