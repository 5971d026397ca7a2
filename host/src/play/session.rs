use std::{sync::Arc, time::Duration};

use ludoteca_sdk::{
    Outcome, Overrides, Text,
    host::protocol::{Action, Beat, Snapshot, Status, Step},
};
use serde_json::Value;

use super::{Heard, Setup, Stepped, Table, split_moves};
use crate::{
    content::{Level, Library},
    problem::Problem,
    script::Standing,
};

/// Bots play no further than this in one go, so that a game without end cannot hang.
pub const MAX_BOT_MOVES: usize = 20_000;
const MAX_UNDO_BYTES: usize = 64 << 20;

/// What sets a result apart in the score table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub hinted: bool,
    pub rigged: bool,
    pub changed_rules: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub text: String,
    /// Of the state that it led to, so that a replay can tell where it differs.
    pub checksum: u32,
}

/// All that is kept of a game when it is put away.
#[derive(Clone)]
pub struct Record {
    pub setup: Setup,
    pub language: String,
    pub moves: Vec<Played>,
    pub log: Vec<String>,
    pub state: Snapshot,
    pub finished: bool,
    /// To go on with if today's level will not do.
    pub level_fields: Overrides,
    pub time: Duration,
    pub marks: Marks,
}

/// A state, and how much of the moves and the log lead to it.
struct Moment {
    state: Snapshot,
    moves: usize,
    log: usize,
}

pub struct Session {
    pub setup: Setup,
    pub table: Arc<Table>,
    /// Whether moves record the moments to animate.
    pub animated: bool,
    pub time: Duration,
    pub marks: Marks,
    /// Flaws in the level that do not stop play.
    pub warnings: Vec<Problem>,
    now: Moment,
    status: Status,
    report: String,
    /// These go on past `now` while there is something to redo.
    moves: Vec<Played>,
    log: Vec<Text>,
    /// Before each decision of a person.
    past: std::collections::VecDeque<Moment>,
    past_bytes: usize,
    future: Vec<Moment>,
    /// Not yet taken by whoever shows them.
    beats: Vec<Beat>,
    trace: Vec<Heard>,
}

/// Text is left out, since it varies with names and language.
fn checksum(step: &Step) -> u32 {
    fn add(value: &Value, facts: &mut String) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| add(item, facts)),
            Value::Object(entries) => entries.values().for_each(|item| add(item, facts)),
            Value::Number(_) | Value::Bool(_) => *facts += &format!("{value},"),
            Value::String(_) | Value::Null => {}
        }
    }
    let Status { outcome, turns, deal_id, .. } = &step.status;
    let mut facts = serde_json::json!([outcome, turns, deal_id]).to_string();
    add(&serde_json::from_str(&step.report).unwrap_or_default(), &mut facts);
    xxhash_rust::xxh3::xxh3_64(facts.as_bytes()) as u32
}

impl Session {
    fn new(table: Arc<Table>, setup: Setup, first: Stepped, moves: Vec<Played>, log: Vec<Text>) -> Self {
        let mut session = Self {
            marks: Marks {
                changed_rules: table.is_modded() || setup.overrides != Default::default(),
                ..Marks::default()
            },
            setup,
            table,
            animated: false,
            time: Duration::ZERO,
            warnings: Vec::new(),
            now: Moment { state: String::new(), moves: moves.len(), log: log.len() },
            status: Status::default(),
            report: String::new(),
            moves,
            log,
            past: Default::default(),
            past_bytes: 0,
            future: Vec::new(),
            beats: Vec::new(),
            trace: Vec::new(),
        };
        session.settle_in(first);
        session
    }

    pub fn start(table: Arc<Table>, setup: Setup) -> Result<Self, Problem> {
        let first = table.step(Action::Start { seed: setup.seed })?;
        Ok(Self::new(table, setup, first, Vec::new(), Vec::new()))
    }

    /// Under today's level, or else under the level as it was, with a warning.
    pub fn resume(library: &Arc<Library>, record: Record) -> Result<Self, Problem> {
        let adopted =
            |table: Arc<Table>| table.step(Action::Adopt { state: record.state.clone() }).map(|first| (table, first));
        let (table, first) = Table::open(library, &record.setup).and_then(adopted).or_else(|why: Problem| {
            let today = library.level(&record.setup.level).ok();
            let name = std::path::Path::new(&record.setup.level).file_stem().unwrap_or_default().to_string_lossy();
            // A field too large to save stands as null, and comes from today's level if it can.
            let field = |(key, value): (&String, &Value)| {
                Some((key.clone(), if value.is_null() { today.as_ref()?.fields.get(key)? } else { value }.clone()))
            };
            let mut old = Level::from_fields(&name, record.level_fields.iter().filter_map(field).collect())?;
            old.own_rules = today.map(|level| level.own_rules.clone()).unwrap_or_default();
            let setup = Setup { overrides: Default::default(), ..record.setup.clone() };
            let (table, mut first) =
                Table::open_level(library, &old, &setup).and_then(adopted).map_err(|_| why.clone())?;
            first.warnings.push(why.note(library.translator.message("old-level-stays")));
            Ok::<_, Problem>((table, first))
        })?;
        let mut session =
            Self::new(table, record.setup, first, record.moves, record.log.into_iter().map(Text::Plain).collect());
        session.time = record.time;
        session.marks =
            Marks { changed_rules: session.marks.changed_rules || record.marks.changed_rules, ..record.marks };
        Ok(session)
    }

    pub fn record(&self) -> Record {
        const LOG_LINES: usize = 1000;
        const LARGEST_LIST: usize = 1000;
        let field = |value: &Value| {
            if value.as_array().is_some_and(|items| items.len() > LARGEST_LIST) { Value::Null } else { value.clone() }
        };
        let translator = &self.table.library.translator;
        Record {
            setup: self.setup.clone(),
            language: translator.language().to_owned(),
            moves: self.moves().to_vec(),
            log: self.log()[self.now.log.saturating_sub(LOG_LINES)..]
                .iter()
                .map(|line| translator.text(line))
                .collect(),
            state: self.now.state.clone(),
            finished: self.is_over(),
            level_fields: self.table.level.fields.iter().map(|(key, value)| (key.clone(), field(value))).collect(),
            time: self.time,
            marks: self.marks,
        }
    }

    /// Takes a step that is no move: a start, or a state fitted to the level.
    fn settle_in(&mut self, mut stepped: Stepped) {
        self.warnings = std::mem::take(&mut stepped.warnings);
        self.warnings.extend(self.table.level.dead_end(&self.table.library));
        self.take(stepped);
    }

    fn take(&mut self, Stepped { step, trace, .. }: Stepped) {
        for beat in &step.beats {
            if let Beat::Say { text } = beat {
                self.log.insert(self.now.log, text.clone());
                self.now.log += 1;
                self.future.iter_mut().for_each(|later| later.log += 1);
            }
        }
        self.marks.rigged |= step.rigged;
        (self.now.state, self.status, self.report) = (step.state, step.status, step.report);
        if self.animated {
            self.beats.extend(step.beats);
            self.trace.extend(trace);
        }
    }

    /// If a rule fails, nothing has changed, the dice included.
    fn advance(&mut self, action: Action, by_person: bool) -> Result<(), Problem> {
        let stepped = self.table.step(action)?;
        self.future.clear();
        self.moves.truncate(self.now.moves);
        self.log.truncate(self.now.log);
        if by_person && !self.table.library.plugin.description.real_time {
            let before = Moment { state: std::mem::take(&mut self.now.state), ..self.now };
            self.remember(before);
        }
        self.moves.push(Played { text: stepped.step.played.clone(), checksum: checksum(&stepped.step) });
        self.now.moves += 1;
        self.take(stepped);
        Ok(())
    }

    fn remember(&mut self, moment: Moment) {
        self.past_bytes += moment.state.len();
        self.past.push_back(moment);
        while self.past_bytes > MAX_UNDO_BYTES {
            self.past_bytes -= self.past.pop_front().map_or(self.past_bytes, |oldest| oldest.state.len());
        }
    }

    /// A person's move.
    pub fn play(&mut self, play: &str) -> Result<(), Problem> {
        self.advance(
            Action::Apply { state: self.now.state.clone(), play: play.to_owned(), animated: self.animated },
            true,
        )
    }

    /// A move that the clock makes, which undo goes past.
    pub fn play_due(&mut self, play: &str) -> Result<(), Problem> {
        self.advance(
            Action::Apply { state: self.now.state.clone(), play: play.to_owned(), animated: self.animated },
            false,
        )
    }

    pub fn play_bot(&mut self) -> Result<(), Problem> {
        self.advance(
            Action::Bot { state: self.now.state.clone(), skill: self.setup.skill, animated: self.animated },
            false,
        )
    }

    /// Lets bots play until it is a person's go; with `everyone`, to the end.
    pub fn play_bots(&mut self, everyone: bool) -> Result<(), Problem> {
        for _ in 0..MAX_BOT_MOVES {
            if self.is_over() || !(everyone || self.is_bots_turn()) {
                break;
            }
            self.play_bot()?;
        }
        Ok(())
    }

    /// People's moves as `--moves` takes them, with the bots' in between.
    pub fn play_all(&mut self, moves: &str) -> Result<(), Problem> {
        self.play_bots(false)?;
        split_moves(moves).into_iter().try_for_each(|play| {
            let number = self.now.moves + 1;
            self.play(play).map_err(|problem| match problem.cause {
                crate::problem::Cause::Move => {
                    Problem { message: format!("move {number}, `{play:.80}`: {}", problem.message), ..problem }
                }
                _ => problem.note(format!("at move {number}, `{play:.80}`, which was taken back")),
            })?;
            self.play_bots(false)
        })
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Goes back to a person's last decision, under today's rules.
    pub fn undo(&mut self) -> Result<(), Problem> {
        let Some(earlier) = self.past.back() else { return Ok(()) };
        let stepped = self.table.step(Action::Adopt { state: earlier.state.clone() })?;
        if let Some(earlier) = self.past.pop_back() {
            self.past_bytes -= earlier.state.len();
            self.future.push(std::mem::replace(&mut self.now, earlier));
        }
        self.settle_in(stepped);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Problem> {
        let Some(later) = self.future.last() else { return Ok(()) };
        let stepped = self.table.step(Action::Adopt { state: later.state.clone() })?;
        if let Some(later) = self.future.pop() {
            let before = std::mem::replace(&mut self.now, later);
            self.remember(before);
        }
        self.settle_in(stepped);
        Ok(())
    }

    /// Goes on under other scripts, or another build of the plugin. On an error nothing changes.
    pub fn reload(&mut self, table: Arc<Table>) -> Result<(), Problem> {
        // With no move made there is nothing to keep, and the designer wants to see the new deal.
        let fresh = self.moves.is_empty();
        let stepped = table.step(if fresh {
            Action::Start { seed: self.setup.seed }
        } else {
            Action::Adopt { state: self.now.state.clone() }
        })?;
        if fresh {
            (self.log, self.now.log) = (Vec::new(), 0);
            self.marks.changed_rules = table.is_modded() || self.setup.overrides != Default::default();
        } else {
            self.marks.changed_rules |= table.fingerprint() != self.table.fingerprint();
        }
        self.table = table;
        self.settle_in(stepped);
        Ok(())
    }

    /// What names the deal that this game began with, in a game whose deals have IDs.
    pub fn opening_deal(&self) -> Option<String> {
        self.status.deal_id.as_ref()?;
        self.table.step(Action::Start { seed: self.setup.seed }).ok()?.step.status.deal_id
    }

    pub fn take_beats(&mut self) -> Vec<Beat> {
        std::mem::take(&mut self.beats)
    }

    pub fn take_trace(&mut self) -> Vec<Heard> {
        std::mem::take(&mut self.trace)
    }

    pub fn state(&self) -> &str {
        &self.now.state
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn moves(&self) -> &[Played] {
        &self.moves[..self.now.moves]
    }

    pub fn log(&self) -> &[Text] {
        &self.log[..self.now.log]
    }

    pub fn is_over(&self) -> bool {
        self.status.outcome.is_some()
    }

    pub fn is_bots_turn(&self) -> bool {
        !self.is_over() && self.setup.seats[self.status.seat].bot
    }

    pub fn standing(&self) -> Standing {
        let (status, winner) = match self.status.outcome {
            None => ("playing", None),
            Some(Outcome::Won { seat }) => ("won", Some(seat + 1)),
            Some(Outcome::Lost) => ("lost", None),
            Some(Outcome::Draw) => ("draw", None),
        };
        Standing {
            status,
            winner,
            moves: self.moves().iter().map(|played| played.text.clone()).collect(),
            log: self.log().iter().map(|line| self.table.library.translator.text(line)).collect(),
            state: serde_json::from_str(&self.report).unwrap_or_default(),
        }
    }

    /// How it ended, in words.
    pub fn verdict(&self) -> Option<Text> {
        Some(match self.status.outcome? {
            Outcome::Won { .. } if self.setup.seats.len() == 1 && !self.setup.seats[0].bot => Text::message("you-won"),
            Outcome::Won { seat } => Text::message("wins").with("name", self.table.players[seat].name.as_str()),
            Outcome::Lost => Text::message("game-over"),
            Outcome::Draw => Text::message("draw"),
        })
    }
}
