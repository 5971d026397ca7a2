//! The course of a turn: start, roll, move, settle, end.

use ludoteca_sdk::{Event, MAX_PLAYERS, Outcome, Refusal, Text};
use serde::{Deserialize, Serialize};

use crate::{
    Cx, Race,
    board::Winner,
    dice::Dice,
    prompt::Waiting,
    vocabulary::{ROLL, SETTLE, TURN_END, TURN_START, Task},
};

const TURNS_WITHOUT_A_ROLL_TO_TIE: u8 = 100;

/// What the queued work, if any, belongs to.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    BeforeRoll,
    Moving,
    Settling,
    Ending,
}

#[derive(Serialize, Deserialize)]
pub struct Turn {
    phase: Phase,
    pub began: u16,
    /// Dice that a rule chose for this turn, instead of the level's.
    pub dice: Option<Dice>,
    /// Empty until the roll.
    pub thrown: Dice,
    pub sum: u16,
    pub backward: bool,
    pub choice: u8,
    pub again: bool,
    pub landings: u8,
}

impl Turn {
    #[inline(always)]
    pub fn new(began: u16) -> Self {
        Self {
            phase: Phase::BeforeRoll,
            began,
            dice: None,
            thrown: Dice::default(),
            sum: 0,
            backward: false,
            choice: 0,
            again: false,
            landings: 0,
        }
    }
}

impl Race {
    #[inline(always)]
    pub fn dice(&self, cx: &Cx) -> Dice {
        *self.turn.dice.as_ref().unwrap_or(&cx.board().dice)
    }

    #[inline(always)]
    fn might_matter(&self, event: Event, cx: &Cx) -> bool {
        cx.is_observed(event) && cx.might_matter(self, event, cx.board().rule_on(self.position(cx)), 0)
    }

    /// Queues an event for the level's rules and the square under the player, and says whether it did.
    #[inline(always)]
    pub fn raise(&self, event: Event, cx: &mut Cx) -> bool {
        let matters = self.might_matter(event, cx);
        if matters {
            cx.queue_event(event, cx.board().rule_on(self.position(cx)), 0);
        }
        matters
    }

    #[inline(always)]
    fn needs_a_move(&self) -> bool {
        self.turn.phase == Phase::BeforeRoll || !matches!(self.waiting, Waiting::Roll)
    }

    /// Plays on until somebody has to move, or the game ends.
    #[inline(always)]
    pub fn advance(&mut self, cx: &mut Cx) -> Result<(), Refusal> {
        loop {
            cx.run(self)?;
            if self.needs_a_move() || cx.outcome().is_some() {
                return Ok(());
            }
            if self.turn.phase == Phase::Moving {
                self.turn.phase = Phase::Settling;
                if self.raise(SETTLE, cx) {
                    continue;
                }
            }
            if self.turn.phase == Phase::Settling {
                self.turn.phase = Phase::Ending;
                if self.raise(TURN_END, cx) {
                    continue;
                }
            }
            self.pass_turn(cx);
            if self.turn.phase == Phase::BeforeRoll && !cx.has_queued() {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn pass_turn(&mut self, cx: &mut Cx) {
        self.turns_without_a_roll = if self.turn.sum == 0 { self.turns_without_a_roll + 1 } else { 0 };
        if self.turns_without_a_roll >= TURNS_WITHOUT_A_ROLL_TO_TIE {
            cx.say(|_| Text::message("nobody-can-move"));
            cx.end(Outcome::Draw);
            return;
        }
        if self.turn.again {
            cx.say(|cx| Text::message("goes-again").with("name", cx.name(cx.seat())));
        } else {
            cx.next_seat();
            self.round = self.round.wrapping_add(u32::from(cx.seat() == 0));
        }
        self.begin_turn(cx);
    }

    #[inline(always)]
    pub fn begin_turn(&mut self, cx: &mut Cx) {
        cx.count_turn();
        self.turn = Turn::new(self.position(cx));
        let skips = &mut self.skips[cx.seat() % MAX_PLAYERS];
        if *skips == 0 {
            self.raise(TURN_START, cx);
            return;
        }
        *skips -= 1;
        self.turn.phase = Phase::Ending;
        cx.say(|cx| Text::message("misses-turn").with("name", cx.name(cx.seat())));
        cx.beat(self, 700);
    }

    #[inline]
    pub fn end_turn(&mut self, cx: &mut Cx) {
        cx.drop_queued(|_| true);
        if self.turn.phase != Phase::Ending {
            self.turn.phase = Phase::Settling;
        }
    }

    pub fn end_game(&self, cx: &mut Cx) {
        let winner = match cx.board().winner {
            Winner::First => Some(cx.seat()),
            Winner::Points => self.sole_leader(cx),
        };
        match winner {
            Some(seat) => {
                cx.say(|cx| Text::message("wins").with("name", cx.name(seat)));
                cx.end(Outcome::Won { seat });
            }
            None => {
                cx.say(|_| Text::message("draw"));
                cx.end(Outcome::Draw);
            }
        }
    }

    /// By points, then by position.
    fn sole_leader(&self, cx: &Cx) -> Option<usize> {
        let standing = |seat: usize| (cx.points(seat), self.positions[seat]);
        let best = (0..cx.players()).map(standing).max()?;
        let mut leaders = (0..cx.players()).filter(|seat| standing(*seat) == best);
        let first = leaders.next();
        if leaders.next().is_some() { None } else { first }
    }

    pub fn change_dice(&mut self, dice: Dice) -> Result<(), Refusal> {
        if self.turn.phase != Phase::BeforeRoll {
            return Err(Refusal::new(
                "the dice of this turn are already thrown: call `change(\"dice\", …)` in `turn_start`",
            ));
        }
        self.turn.dice = Some(dice);
        Ok(())
    }

    #[inline(always)]
    pub fn roll(&mut self, given: Option<Dice>, cx: &mut Cx) -> Result<(), Refusal> {
        if !matches!(self.waiting, Waiting::Roll) {
            return Err(self.waiting.refusal());
        }
        let dice = self.dice(cx);
        let (faces, sum) = dice.throw(cx.rng());
        self.turn.thrown = faces;
        self.turn.sum = sum;
        if given.is_some() || self.rigged.is_some() {
            self.set_faces(given, dice, cx)?;
        }
        self.turn.phase = Phase::Moving;
        if cx.is_watched() {
            self.show_throw(dice, cx);
        }
        if self.might_matter(ROLL, cx) {
            cx.queue_task(Task::MoveByRoll);
            self.raise(ROLL, cx);
            return Ok(());
        }
        self.travel(self.turn.sum, false, cx)
    }

    #[cold]
    fn set_faces(&mut self, given: Option<Dice>, dice: Dice, cx: &mut Cx) -> Result<(), Refusal> {
        if given.is_some_and(|faces| !dice.can_show(faces)) {
            let highest = crate::Move::Throw(dice).to_string();
            return Err(Refusal::new(Text::message("wrong-dice").with("highest", highest)));
        }
        let rigged = self.rigged.take();
        let wanted = given.or(rigged).unwrap_or_default();
        for (die, (face, sides)) in wanted.iter().zip(dice.iter()).enumerate() {
            if (1..=*sides).contains(face) {
                self.turn.thrown[die] = *face;
            }
        }
        self.turn.sum = self.turn.thrown.iter().copied().map(u16::from).sum();
        cx.mark_rigged();
        Ok(())
    }

    #[inline(never)]
    fn show_throw(&mut self, dice: Dice, cx: &mut Cx) {
        cx.sound("dice");
        for ms in [70, 80, 100] {
            self.visuals.tumbles = self.visuals.tumbles.wrapping_add(1);
            // Any faces will do while they spin, so long as they take nothing from the real dice.
            let mut spin_rng = ludoteca_sdk::Rng::new(self.visuals.tumbles.into());
            self.visuals.faces = dice.map(|sides| spin_rng.below(sides.into()) as u8 + 1);
            cx.beat(self, ms);
        }
        self.visuals.tumbles = self.visuals.tumbles.wrapping_add(1);
        self.visuals.faces = self.turn.thrown;
        cx.beat(self, 160);
        cx.say(|cx| Text::message("rolled").with("name", cx.name(cx.seat())).with("roll", self.turn.sum));
        cx.beat(self, 220);
    }

    pub fn rig(&mut self, die: u16, face: u16, cx: &mut Cx) -> Result<(), Refusal> {
        let dice = self.dice(cx);
        let index = usize::from(die).wrapping_sub(1);
        if dice.get(index).is_none_or(|sides| face > u16::from(*sides)) {
            return Err(Refusal::new(Text::message("no-such-face")));
        }
        let mut faces = match self.rigged {
            Some(faces) if faces.len() == dice.len() => faces,
            _ => dice.map(|_| 0),
        };
        faces[index] = face as u8;
        self.rigged = Some(faces);
        cx.mark_rigged();
        Ok(())
    }
}
