//! Balance in the background, for the level as it is and as it was before the last save.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use ludoteca_sdk::Text;

use crate::{
    balance::{Difference, Figures, Options, Run, percent},
    play::{Setup, Table},
    problem::Problem,
    screens::{Wake, job::Job},
};

const WORTH_WAITING: Duration = Duration::from_millis(400);
const LOOK_EVERY: Duration = Duration::from_millis(60);

/// One version of the level under study.
struct Trial {
    run: Arc<Run>,
    job: Option<Job<Option<Problem>>>,
    figures: Option<Figures>,
    began: Instant,
}

impl Trial {
    fn start(table: Arc<Table>, setup: Setup, wake: &Wake) -> Self {
        let run = Arc::new(Run::default());
        let mut options = Options::new(400_000, Some(Duration::from_millis(1500)));
        // One core is left to the window.
        options.threads = (options.threads - 1).max(1);
        let shared = run.clone();
        Self {
            job: Job::start(wake, move |_| shared.play(&table, &setup, options, &|_| ()).err()),
            run,
            figures: None,
            began: Instant::now(),
        }
    }

    fn update(&mut self) -> Option<Problem> {
        self.job.as_ref()?;
        let finished = Job::finished(&mut self.job);
        self.figures = Some(self.run.totals()).filter(|totals| totals.games > 0).map(|totals| Figures::new(&totals));
        finished.flatten()
    }

    /// Good to one point of win share, and to less if that comes quickly; or as good as it will get.
    fn is_sharp(&self) -> bool {
        let wanted = if self.began.elapsed() < WORTH_WAITING { 0.004 } else { 0.01 };
        let is_within =
            |figures: &Figures| figures.games >= 5000 && figures.seats.iter().all(|seat| seat.error <= wanted);
        self.job.is_none() || self.figures.as_ref().is_some_and(is_within)
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.run.cancel();
    }
}

#[derive(Default)]
pub struct Study {
    now: Option<Trial>,
    before: Option<Trial>,
    /// Whether the change has been put into words yet.
    told: bool,
    /// A rule that failed in a bot game.
    pub problem: Option<Problem>,
}

impl Study {
    pub fn begin(&mut self, table: &Arc<Table>, setup: &Setup, wake: &Wake) {
        self.now.get_or_insert_with(|| Trial::start(table.clone(), setup.clone(), wake));
    }

    /// The level was `old` and is now `new`.
    pub fn compare(&mut self, old: &Arc<Table>, new: &Arc<Table>, setup: &Setup, wake: &Wake) {
        let measured = self.now.take().filter(|trial| trial.is_sharp() && trial.figures.is_some());
        measured.iter().for_each(|trial| trial.run.cancel());
        self.before = None;
        self.now = Some(Trial::start(new.clone(), setup.clone(), wake));
        self.before = Some(measured.unwrap_or_else(|| Trial::start(old.clone(), setup.clone(), wake)));
        (self.told, self.problem) = (false, None);
    }

    pub fn figures(&self) -> Option<&Figures> {
        self.now.as_ref()?.figures.as_ref()
    }

    pub fn earlier_figures(&self) -> Option<&Figures> {
        self.before.as_ref()?.figures.as_ref()
    }

    /// When to look again.
    pub fn update(&mut self) -> Option<Duration> {
        self.before.as_mut().and_then(Trial::update);
        self.problem = self.now.as_mut().and_then(Trial::update).or(self.problem.take());
        if let Some(before) = self
            .before
            .as_ref()
            .filter(|before| before.figures.as_ref().is_some_and(|figures| figures.games >= 100_000))
        {
            before.run.cancel();
        }
        let running = [&self.now, &self.before].into_iter().flatten().any(|trial| trial.job.is_some());
        running.then_some(if self.told { LOOK_EVERY * 3 } else { LOOK_EVERY / 2 })
    }

    /// What the last save did, once, as soon as that is known. With `stop`, the study ends there.
    pub fn take_summary(&mut self, stop: bool) -> Option<Text> {
        let (before, now) = (self.before.as_ref()?, self.now.as_ref()?);
        if self.told || !before.is_sharp() || !now.is_sharp() {
            return None;
        }
        self.told = true;
        [before, now].into_iter().filter(|_| stop).for_each(|trial| trial.run.cancel());
        let (before, now) = (before.figures.as_ref()?, now.figures.as_ref()?);
        let (first_before, first_now) = (before.seats.first()?, now.seats.first()?);
        let change =
            |from: String, to: String, real: bool| if real { format!("{from} → {to}") } else { format!("{to} (=)") };
        let length = Difference::new("", before.turns.length, now.turns.length);
        let wins = Difference::new("", first_before.win_share(), first_now.win_share());
        let [from, to] = [wins.before, wins.after].map(|share| format!("{}%", percent(share)));
        let summary = Text::message("edit-summary")
            .with("turns", change(format!("{:.1}", length.before), format!("{:.1}", length.after), length.real));
        Some(summary.with("wins", change(from.clone(), to.clone(), wins.real && from != to)))
    }
}
