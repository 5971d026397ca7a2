//! Hints, "show me" and par. Solving runs in the background.

use std::time::Instant;

use ludoteca_sdk::{Text, host::protocol::Action};

use crate::{
    play::{HINT_TIME, Plan, Session},
    screens::{Wake, job::Job},
};

pub struct Hints {
    wake: Wake,
    /// A way to win from the state now. Following one plan to its end is what makes hints always win.
    plan: Option<Plan>,
    seeking: Option<Job<Result<Plan, Text>>>,
    /// The move to ring.
    pub shown: Option<String>,
    pub demonstrating: bool,
    par: Option<u32>,
    par_job: Option<Job<Option<Plan>>>,
    /// Frames so far, since par is never sought on the way to the first.
    frames: u8,
}

fn plan_from_start(
    table: &crate::play::Table,
    seed: u64,
    hurried: bool,
    should_stop: &dyn Fn() -> bool,
) -> Option<Plan> {
    table.plan(&table.step(Action::Start { seed }).ok()?.step.state, hurried, should_stop).ok()
}

impl Hints {
    pub fn new(wake: Wake) -> Self {
        Self { wake, plan: None, seeking: None, shown: None, demonstrating: false, par: None, par_job: None, frames: 0 }
    }

    /// The level has changed.
    pub fn reset(&mut self) {
        *self = Self::new(self.wake.clone());
    }

    pub fn forget(&mut self) {
        (self.plan, self.seeking, self.shown, self.demonstrating) = (None, None, None, false);
    }

    pub fn follow(&mut self, played: &str) {
        match &mut self.plan {
            Some(plan) if plan.moves.first().is_some_and(|next| next == played) => {
                plan.moves.remove(0);
                self.shown = None;
            }
            _ => self.forget(),
        }
    }

    pub fn par(&self, session: &Session) -> Option<u32> {
        session.status().par.or(self.par)
    }

    /// For a game won before its par was known.
    pub fn settle_par(&mut self, session: &Session) {
        if self.par_job.take().is_some() {
            let deadline = Instant::now() + HINT_TIME;
            self.par = plan_from_start(&session.table, session.setup.seed, true, &|| Instant::now() > deadline)
                .map(|plan| plan.moves.len() as u32);
        }
    }

    pub fn demonstrated(&self) -> Option<&str> {
        self.plan.as_ref().filter(|_| self.demonstrating)?.moves.first().map(String::as_str)
    }

    /// Whether the hint is the best, and how far the win is.
    pub fn outlook(&self) -> Option<Text> {
        let plan = self.plan.as_ref().filter(|_| self.shown.is_some() || self.demonstrating)?;
        Some(Text::message(if plan.optimal { "way-best" } else { "way-good" }).with("steps", plan.moves.len()))
    }

    /// Returns why there is no hint, if that is known at once.
    pub fn ask(&mut self, session: &mut Session, is_offered: impl Fn(&str) -> bool) -> Option<Text> {
        let (table, state) = (session.table.clone(), session.state().to_owned());
        if !table.library.plugin.description.solver {
            let best = table.step(Action::Bot { state, skill: 1.0, animated: false });
            self.shown = best.ok().map(|stepped| stepped.step.played).filter(|play| is_offered(play));
            session.marks.hinted |= self.shown.is_some();
            return self.shown.is_none().then(|| Text::message("no-hint"));
        }
        match &self.plan {
            Some(_) => self.reveal(session),
            _ => {
                let deadline = Instant::now() + HINT_TIME;
                self.seeking = Job::start(&self.wake, move |cancelled| {
                    table.plan(&state, true, &|| cancelled() || Instant::now() > deadline)
                });
            }
        }
        None
    }

    fn reveal(&mut self, session: &mut Session) {
        self.shown = self.plan.as_ref().and_then(|plan| plan.moves.first().cloned());
        session.marks.hinted = true;
    }

    /// Returns why there is no hint, when that has been found.
    pub fn update(&mut self, session: &mut Session) -> Option<Text> {
        self.frames = self.frames.saturating_add(1);
        if session.table.library.plugin.description.solver && session.status().par.is_none() {
            match self.frames {
                1 => (self.wake)(),
                2 => {
                    let (table, seed) = (session.table.clone(), session.setup.seed);
                    self.par_job =
                        Job::start(&self.wake, move |cancelled| plan_from_start(&table, seed, false, cancelled));
                }
                _ => {}
            }
        }
        if let Some(Some(plan)) = Job::finished(&mut self.par_job) {
            self.par = Some(plan.moves.len() as u32);
            if session.moves().is_empty() && self.shown.is_none() {
                self.plan = Some(plan);
            }
        }
        match Job::finished(&mut self.seeking)? {
            Ok(plan) => {
                self.plan = Some(plan);
                self.reveal(session);
                None
            }
            Err(why) => {
                self.demonstrating = false;
                Some(why)
            }
        }
    }
}
