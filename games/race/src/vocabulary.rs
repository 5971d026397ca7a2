//! What scripts can hear, read and do in a race.

use std::sync::Arc;

use ludoteca_sdk::{Event, Handle, Manifest, Outcome, Question, Ranking, Refusal, Text, VerbCall, scene::palette};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    Cx, Race,
    dice::{Dice, DiceField},
    prompt::Menu,
};

pub const TURN_START: Event = Event::new(0);
pub const ROLL: Event = Event::new(1);
pub const PASS: Event = Event::new(2);
pub const LAND: Event = Event::new(3);
pub const RIGHT: Event = Event::new(4);
pub const WRONG: Event = Event::new(5);
pub const CHOSEN: Event = Event::new(6);
pub const SETTLE: Event = Event::new(7);
pub const TURN_END: Event = Event::new(8);

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    MoveByRoll,
    /// The rest of a walk that a `pass` has paused.
    Walk {
        left: u16,
    },
    Forward(u16),
    Back(u16),
    Jump(u16),
    /// With no seat, the current player.
    Put {
        seat: Option<u8>,
        to: u16,
    },
    Skip {
        seat: Option<u8>,
        turns: u16,
    },
    Ask(Option<Arc<Question>>),
    Choose(Arc<Menu>),
    ChangeDice(Dice),
    EndTurn,
    Again,
    EndGame,
    Tie,
}

impl Task {
    #[inline(always)]
    pub fn perform(self, race: &mut Race, cx: &mut Cx) -> Result<(), Refusal> {
        let seat_or_current = |seat: Option<u8>| seat.map_or(cx.seat(), usize::from);
        match self {
            Self::MoveByRoll => return race.travel(race.turn.sum, false, cx),
            Self::Walk { left } => return race.walk(left, cx),
            Self::Forward(steps) => return race.travel(steps, false, cx),
            Self::Back(steps) => return race.travel(steps, true, cx),
            Self::Jump(to) => return race.jump(to, cx),
            Self::ChangeDice(dice) => return race.change_dice(dice),
            Self::Put { seat, to } => {
                let seat = seat_or_current(seat);
                race.put(seat, to, cx);
                cx.say(|cx| Text::message("was-put").with("name", cx.name(seat)).with("square", race.positions[seat]));
            }
            Self::Skip { seat, turns } => {
                let skips = &mut race.skips[seat_or_current(seat)];
                *skips = skips.saturating_add(turns);
            }
            Self::Ask(question) => race.ask(question, cx),
            Self::Choose(menu) => race.choose(menu, cx),
            Self::EndTurn => race.end_turn(cx),
            Self::Again => race.turn.again = true,
            Self::EndGame => race.end_game(cx),
            Self::Tie => cx.end(Outcome::Draw),
        }
        Ok(())
    }
}

#[derive(Deserialize, JsonSchema)]
struct Count(#[schemars(range(max = 10_000))] u16);

#[derive(Deserialize, JsonSchema)]
struct Options(#[schemars(length(min = 1, max = 12))] Vec<Text>);

fn seat_of(call: &VerbCall<Race>) -> Option<u8> {
    match call.on {
        Some(Handle::Player { seat }) => Some(seat as u8),
        _ => None,
    }
}

fn square(number: i64, call: &VerbCall<Race>) -> Result<u16, Refusal> {
    call.board.square(number).map_err(Refusal::new)
}

fn ask((question,): (Option<Question>,), call: &VerbCall<Race>) -> Result<Task, Refusal> {
    if question.is_none() && call.board.questions.is_empty() {
        return Err(Refusal::new(
            "`ask()` has nothing to ask, since the level's `questions` is empty: give it some, or call `ask(question)`",
        ));
    }
    Ok(Task::Ask(question.map(Arc::new)))
}

pub fn manifest() -> Manifest<Race> {
    let manifest = Manifest::new("race", "🎲", palette::ORANGE, "treasure")
        .players(1..=8, 2)
        .ranking(Ranking::MostPoints)
        .translation("en", include_str!("../locales/en.ftl"))
        .translation("es", include_str!("../locales/es.ftl"))
        .translation("tr", include_str!("../locales/tr.ftl"))
        .translation("zh-Hant", include_str!("../locales/zh-Hant.ftl"))
        .templates(include_str!("../templates/rule.rhai"), include_str!("../templates/level.rhai"))
        .describe_move("roll", "Throw the dice.")
        .describe_move("roll 4 5", "Throw these faces: for tests, and for real dice on a real table.")
        .describe_move("pick N", "Pick an option of a choice or a question, from 1.")
        .describe_move("answer TEXT", "Answer a question. Put it in double quotes if it holds a `;`.")
        .describe_move("judge right", "An adult accepts a spoken answer; `judge wrong` does not.")
        .describe_move("place SEAT SQUARE", "For the workshop: put a piece on a square, setting nothing off.")
        .describe_move("rig DIE FACE", "For the workshop: set what a die shows on the next roll.");
    verbs(reads(events(manifest)))
}

fn events(manifest: Manifest<Race>) -> Manifest<Race> {
    manifest
        .event(TURN_START, "turn_start", "Before the roll. The square under the player hears it.")
        .event(ROLL, "roll", "The dice are thrown and the piece has not moved. A movement verb here replaces the move.")
        .event(
            PASS,
            "pass",
            "The piece walks over a square, which is `position`. A question pauses the walk; a movement verb ends it.",
        )
        .event(LAND, "land", "A movement ends, the roll's or a verb's.")
        .event(RIGHT, "right", "The player answered right. Only the rule that asked hears it.")
        .event(WRONG, "wrong", "The player answered wrong. Only the rule that asked hears it.")
        .event(CHOSEN, "chosen", "The player picked option `choice`. Only the rule that asked hears it.")
        .event(SETTLE, "settle", "Nothing more is queued and the piece rests. Once a turn.")
        .event(TURN_END, "turn_end", "After `settle` and all that it set off.")
        .kind::<()>(
            "square",
            "A rule that a level places in `squares`, and that hears only what happens there.",
            &[TURN_START, ROLL, PASS, LAND, RIGHT, WRONG, CHOSEN, SETTLE, TURN_END],
        )
}

fn reads(manifest: Manifest<Race>) -> Manifest<Race> {
    manifest
        .player_read("position", "The square that the piece is on.", |race, _, seat| race.positions[seat])
        .player_read("square", "The name of the rule under the piece, or `\"\"`.", |race, cx, seat| {
            match cx.board().rule_on(race.positions[seat]) {
                Some(observer) => cx.rule(observer).name.clone(),
                None => String::new(),
            }
        })
        .read("began", "The square on which the turn began.", |race, _, _| race.turn.began)
        .read("roll", "The sum of the dice; 0 before the roll.", |race, _, _| race.turn.sum)
        .read("dice", "What each die shows, as an array; empty before the roll.", |race, _, _| {
            serde_json::Value::from(race.turn.thrown.to_vec())
        })
        .read(
            "backward",
            "Whether the last movement ended going backward, as after a bounce. \
             False at the start of a turn and after `jump`.",
            |race, _, _| race.turn.backward,
        )
        .read("round", "The round, from 1.", |race, _, _| race.round)
        .read("length", "The last square.", |_, cx, _| cx.board().length)
        .read("choice", "The option last picked in this turn, from 1.", |race, _, _| race.turn.choice)
        .read("company", "How many others share the square.", |race, cx, _| {
            let here = race.position(cx);
            race.positions[..cx.players()].iter().filter(|position| **position == here).count() - 1
        })
}

fn verbs(manifest: Manifest<Race>) -> Manifest<Race> {
    manifest
        .verb("forward(n)", "Walk on, as the level's `overshoot` allows, then land.", |(Count(steps),), _| {
            Ok(Task::Forward(steps))
        })
        .verb("back(n)", "Walk back, no further than 0, then land.", |(Count(steps),), _| Ok(Task::Back(steps)))
        .verb("jump(to)", "Go straight there, then land.", |(to,), call| square(to, call).map(Task::Jump))
        .player_verb("put(to)", "Go straight there. Nothing is set off, not even the goal.", |(to,), call| {
            Ok(Task::Put { seat: seat_of(call), to: square(to, call)? })
        })
        .verb(
            "ask(question)",
            "Wait for an answer to this question, or to the bank's next one. Then this rule hears `right` or `wrong`.",
            ask,
        )
        .verb(
            "choose(prompt, options)",
            "Wait for a pick; bots pick at random. Then this rule hears `chosen`.",
            |(prompt, Options(options)), _| Ok(Task::Choose(Arc::new(Menu { prompt, options }))),
        )
        .player_verb("skip(n)", "Miss the next `n` turns. Skips add up.", |(Count(turns),), call| {
            Ok(Task::Skip { seat: seat_of(call), turns })
        })
        .verb(
            "end_turn()",
            "Drop what is queued after it, and go to `turn_end`. In `turn_start` the player does not roll.",
            |(), _| Ok(Task::EndTurn),
        )
        .verb("again()", "One more turn after this one, in the same round. An owed skip uses it up.", |(), _| {
            Ok(Task::Again)
        })
        .verb("end_game()", "End the game at once; the level's `winner` says who wins.", |(), _| Ok(Task::EndGame))
        .verb("tie()", "End the game at once, with nobody winning.", |(), _| Ok(Task::Tie))
        .changeable("dice", "The faces of each die, for this turn. Call it before the roll.", |DiceField(dice), _| {
            Ok(Task::ChangeDice(dice))
        })
        .only_in(&[TURN_START, RIGHT, WRONG, CHOSEN])
}
