//! Many bot games, and what they say about a level's length and fairness.

mod figures;
mod findings;

use std::{
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use ludoteca_sdk::host::protocol::{Batch, Moments, Totals};

pub use self::{
    figures::{Bar, Estimate, Figures},
    findings::{Difference, differences, findings, percent},
};
use crate::{
    platform::Platform,
    play::{MAX_BOT_MOVES, Setup, Table},
    problem::Problem,
};

/// Batches grow until they take about this long.
const BATCH_TIME: Duration = Duration::from_millis(12);

#[derive(Clone, Copy)]
pub struct Options {
    pub games: u64,
    /// No more games are begun after this long.
    pub time: Option<Duration>,
    pub threads: usize,
    /// Bytes on each thread for remembering handlers' answers.
    pub memory: u64,
    /// A game with more moves is unfinished.
    pub max_moves: u32,
}

impl Options {
    const DEFAULT_MEMORY: u64 = 64 << 20;

    pub fn new(platform: &dyn Platform, games: u64, time: Option<Duration>) -> Self {
        Self { games, time, threads: platform.cores(), memory: Self::DEFAULT_MEMORY, max_moves: MAX_BOT_MOVES as u32 }
    }
}

/// Bot games that several threads share out.
#[derive(Default)]
pub struct Playouts {
    claimed: AtomicU64,
    totals: Mutex<Totals>,
    /// The failed game with the lowest seed.
    failure: Mutex<Option<(u64, Problem)>>,
}

/// Runs with different seeds share no games, and each game's seed stays short enough to type.
fn first_seed(seed: u64) -> u64 {
    xxhash_rust::xxh3::xxh3_64(&seed.to_le_bytes()) >> 20
}

impl Playouts {
    pub fn totals(&self) -> Totals {
        self.totals.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Totals are whole numbers added up, so they are the same on any number of threads.
    /// `progress` is given the number of games that each batch added.
    pub fn play(
        &self,
        table: &Table,
        setup: &Setup,
        options: Options,
        is_cancelled: &(dyn Fn() -> bool + Sync),
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Totals, Problem> {
        let platform = table.library.platform();
        let deadline = options.time.map(|time| platform.now() + time);
        platform.in_parallel(options.threads, &|| self.work(table, setup, options, deadline, is_cancelled, progress));
        match self.failure.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some((seed, problem)) => Err(problem.note(format!(
                "in a bot game with seed {seed}; to see it again: {}",
                reproduction(table, setup, seed)
            ))),
            None => Ok(self.totals()),
        }
    }

    fn work(
        &self,
        table: &Table,
        setup: &Setup,
        options: Options,
        deadline: Option<Duration>,
        is_cancelled: &dyn Fn() -> bool,
        progress: &dyn Fn(u64),
    ) {
        let platform = table.library.platform();
        let failure = || self.failure.lock().unwrap_or_else(PoisonError::into_inner);
        let mut size = 1;
        loop {
            let first = self.claimed.fetch_add(size, Ordering::Relaxed);
            if first >= options.games {
                return;
            }
            let games = size.min(options.games - first);
            let batch = Batch {
                first_seed: first_seed(setup.seed) + first,
                games,
                skill: setup.skill,
                max_moves: options.max_moves,
                memory: options.memory,
            };
            let batch_started = platform.now();
            let (totals, failed) = table
                .playouts(batch, is_cancelled)
                .unwrap_or_else(|problem| (Totals::default(), Some((batch.first_seed, problem))));
            add(&mut self.totals.lock().unwrap_or_else(PoisonError::into_inner), &totals);
            let mut earliest = failure();
            *earliest = earliest.take().into_iter().chain(failed).min_by_key(|(seed, _)| *seed);
            if earliest.is_some() || is_cancelled() || deadline.is_some_and(|deadline| platform.now() > deadline) {
                return;
            }
            drop(earliest);
            progress(totals.games);
            size = if platform.now() - batch_started < BATCH_TIME { (size * 2).min(1 << 16) } else { size - size / 4 };
        }
    }
}

fn add(sum: &mut Totals, more: &Totals) {
    fn zip<T: Clone>(sums: &mut Vec<T>, more: &[T], add: impl Fn(&mut T, &T)) {
        sums.iter_mut().zip(more).for_each(|(sum, more)| add(sum, more));
        sums.extend(more.iter().skip(sums.len()).cloned());
    }
    let moments = |sum: &mut Moments, more: &Moments| {
        *sum = Moments { sum: sum.sum + more.sum, squares: sum.squares + more.squares }
    };
    sum.games += more.games;
    sum.unfinished += more.unfinished;
    sum.draws += more.draws;
    sum.losses += more.losses;
    zip(&mut sum.wins, &more.wins, |sum, more| *sum += more);
    zip(&mut sum.lengths, &more.lengths, |sum, more| *sum += more);
    zip(&mut sum.points, &more.points, moments);
    zip(&mut sum.visits, &more.visits, moments);
    zip(&mut sum.firings, &more.firings, |sum, more| moments(&mut sum.count, &more.count));
}

/// The command that plays one bot game again.
fn reproduction(table: &Table, setup: &Setup, seed: u64) -> String {
    let path = |path: &std::path::PathBuf| path.display().to_string();
    let named = setup.seats.iter().any(|seat| seat.name.is_some());
    let players = if named {
        table.players.iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(",")
    } else {
        setup.seats.len().to_string()
    };
    let language = table.library.translator.language();
    let options = [
        ("--level", Some(setup.level.clone())),
        ("--players", Some(players)),
        ("--seed", Some(seed.to_string())),
        ("--skill", (setup.skill != 0.5).then(|| setup.skill.to_string())),
        ("--lang", (language != "en").then(|| language.to_owned())),
        ("--id", setup.overrides.id.clone()),
        ("--questions", setup.overrides.questions.as_ref().map(path)),
        ("--pictures", setup.overrides.pictures.as_ref().map(path)),
    ];
    let given =
        options.into_iter().filter_map(|(flag, value)| Some((flag, value?))).chain(table.library.folders.flags());
    let words: Vec<_> =
        given.map(|(flag, value)| format!("{flag} {}", shlex::try_quote(&value).unwrap_or_default())).collect();
    format!("ludoteca run {} {} --bot", setup.game, words.join(" "))
}
