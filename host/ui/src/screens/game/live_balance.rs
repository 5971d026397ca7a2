//! Balance in the background, for the level as it is and as it was before the last save.

use std::{sync::Arc, time::Duration};

use ludoteca_engine::{
    balance::{Difference, Figures, Options, percent},
    jobs::{Answer, Job, Running},
    platform::Wake,
    play::{Session, Setup, Table},
    problem::Problem,
};
use ludoteca_sdk::Text;

const MOST_GAMES: u64 = 400_000;
const MOST_TIME: Duration = Duration::from_millis(1500);
/// The level as it was needs no more games than this.
const ENOUGH_BEFORE: u64 = 100_000;
const WORTH_WAITING: Duration = Duration::from_millis(400);
const LOOK_EVERY: Duration = Duration::from_millis(30);

/// Bot games of one version of the level.
struct Sample {
    table: Arc<Table>,
    job: Option<Running>,
    figures: Option<Figures>,
    began: Duration,
}

impl Sample {
    fn start(table: &Arc<Table>, setup: &Setup, wake: &Wake) -> Self {
        let platform = table.library.platform();
        let mut options = Options::new(platform, MOST_GAMES, Some(MOST_TIME));
        // One core is left to the window.
        options.threads = (options.threads - 1).max(1);
        let job = Job::Balance { table: table.clone(), setup: setup.clone(), options };
        Self { table: table.clone(), job: Some(job.start(platform, wake)), figures: None, began: platform.now() }
    }

    /// Gives the rule that failed in a game, if one just has.
    fn update(&mut self) -> Option<Problem> {
        let (progress, answer) = Running::take_news(&mut self.job);
        if let Some(totals) = progress.filter(|totals| totals.games > 0) {
            self.figures = Some(Figures::new(&totals));
        }
        match answer? {
            Answer::Balanced(problem) => problem,
            other => Some(other.into_problem()),
        }
    }

    /// Good to one point of win share, and to less if that comes quickly; or as good as it will get.
    fn is_sharp(&self) -> bool {
        let is_early = self.table.library.platform().now() < self.began + WORTH_WAITING;
        let wanted = if is_early { 0.004 } else { 0.01 };
        let is_within =
            |figures: &Figures| figures.games >= 5000 && figures.seats.iter().all(|seat| seat.error <= wanted);
        self.job.is_none() || self.figures.as_ref().is_some_and(is_within)
    }
}

#[derive(Default)]
pub struct LiveBalance {
    now: Option<Sample>,
    before: Option<Sample>,
    /// Whether the change has been put into words yet.
    is_told: bool,
    problem: Option<Problem>,
}

impl LiveBalance {
    pub fn begin(&mut self, session: &Session, wake: &Wake) {
        self.now.get_or_insert_with(|| Sample::start(&session.table, &session.setup, wake));
    }

    /// The level was `old`, and is now that of `session`.
    pub fn compare(&mut self, old: &Arc<Table>, session: &Session, wake: &Wake) {
        let measured = self.now.take().filter(|sample| sample.is_sharp() && sample.figures.is_some());
        self.before = measured.map(|sample| Sample { job: None, ..sample });
        self.now = Some(Sample::start(&session.table, &session.setup, wake));
        self.before.get_or_insert_with(|| Sample::start(old, &session.setup, wake));
        self.is_told = false;
        self.problem = None;
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.now.as_ref()?.figures.as_ref()
    }

    pub fn earlier_figures(&self) -> Option<&Figures> {
        self.before.as_ref()?.figures.as_ref()
    }

    /// A rule that failed in a bot game.
    pub fn problem(&self) -> Option<&Problem> {
        self.problem.as_ref()
    }

    /// Says when to look again.
    pub fn update(&mut self) -> Option<Duration> {
        if let Some(before) = &mut self.before {
            before.update();
            if before.figures.as_ref().is_some_and(|figures| figures.games >= ENOUGH_BEFORE) {
                before.job = None;
            }
        }
        if let Some(problem) = self.now.as_mut().and_then(Sample::update) {
            self.problem = Some(problem);
        }
        let is_running = [&self.now, &self.before].into_iter().flatten().any(|sample| sample.job.is_some());
        is_running.then_some(if self.is_told { LOOK_EVERY * 6 } else { LOOK_EVERY })
    }

    pub fn stop(&mut self) {
        for sample in [&mut self.now, &mut self.before].into_iter().flatten() {
            sample.job = None;
        }
    }

    /// What the last save did, once, as soon as that is known.
    pub fn take_summary(&mut self) -> Option<Text> {
        if self.is_told || !self.before.as_ref()?.is_sharp() || !self.now.as_ref()?.is_sharp() {
            return None;
        }
        self.is_told = true;
        self.summary()
    }

    /// The level's length and fairness, and what the last save did to them.
    pub fn summary(&self) -> Option<Text> {
        let is_known = |sample: &Sample| self.is_told || sample.is_sharp();
        if !is_known(self.now.as_ref()?) || !self.before.as_ref().is_none_or(is_known) {
            return None;
        }
        let now = self.figures()?;
        let share = now.seats.first()?.win_share();
        let write_turns = |turns| format!("{turns:.1}");
        let write_share = |share| format!("{}%", percent(share));
        let Some(before) = self.earlier_figures() else {
            let summary = Text::message("balance-summary").with("turns", write_turns(now.turns.length.mean));
            return Some(summary.with("wins", write_share(share.mean)));
        };
        let turns = change(&Difference::new("", before.turns.length, now.turns.length), write_turns);
        let wins = change(&Difference::new("", before.seats.first()?.win_share(), share), write_share);
        Some(Text::message("edit-summary").with("turns", turns).with("wins", wins))
    }
}

fn change(difference: &Difference, write: impl Fn(f64) -> String) -> String {
    let from = write(difference.before);
    let to = write(difference.after);
    if difference.real && from != to { format!("{from} → {to}") } else { format!("{to} (=)") }
}
