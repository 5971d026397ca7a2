//! Roll-and-move races. This crate knows dice, turns and movement; what a square does is a script.

mod board;
mod dice;
mod movement;
mod moves;
mod prompt;
mod turn;
mod view;
mod vocabulary;

use ludoteca_sdk::{
    Context, Deck, Game, Handle, MAX_PLAYERS, Manifest, Overrides, Question, Refusal, Rng, Rules, Text, scene::Scene,
};
use serde::{Deserialize, Serialize};

use crate::{
    board::{Board, Level},
    dice::Dice,
    moves::Move,
    prompt::Waiting,
    turn::Turn,
    vocabulary::Task,
};

ludoteca_sdk::export!(Race);

type Cx<'a> = Context<'a, Race>;

#[derive(Serialize, Deserialize)]
struct Race {
    positions: [u16; MAX_PLAYERS],
    /// Turns that each player has yet to miss.
    skips: [u16; MAX_PLAYERS],
    round: u32,
    turns_without_a_roll: u8,
    turn: Turn,
    /// The last squares landed on in a long turn, newest last, to show a loop.
    #[serde(rename = "trail")]
    recent_landings: [u16; 12],
    waiting: Waiting,
    deck: Deck,
    /// What the workshop has set each die to show next; 0 leaves it to chance.
    rigged: Option<Dice>,
    #[serde(rename = "show")]
    visuals: Visuals,
}

/// What is kept only to be looked at.
#[derive(Default, Serialize, Deserialize)]
struct Visuals {
    faces: Dice,
    /// Quarter turns that the dice have made, so that they always tumble onward.
    tumbles: u32,
    /// Whether the open question was answered right, while its card says so.
    verdict: Option<bool>,
    missed: Vec<Question>,
}

#[derive(Serialize)]
struct Report<'a> {
    seat: usize,
    waiting: Option<&'static str>,
    round: u32,
    turns: u32,
    players: Vec<PlayerReport<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<String>,
}

#[derive(Serialize)]
struct PlayerReport<'a> {
    name: &'a str,
    position: u16,
    points: i64,
    vars: Overrides,
}

impl Race {
    #[inline]
    fn position(&self, cx: &Cx) -> u16 {
        self.positions[cx.seat() % MAX_PLAYERS]
    }
}

impl Game for Race {
    type Level = Level;
    type Board = Board;
    type Move = Move;
    type Task = Task;

    fn manifest() -> Manifest<Self> {
        vocabulary::manifest()
    }

    fn board(level: Level, rules: &mut Rules) -> Result<Board, Refusal> {
        Board::new(level, rules)
    }

    #[inline]
    fn start(cx: &mut Cx) -> Result<Self, Refusal> {
        let mut race = Self {
            positions: [0; MAX_PLAYERS],
            skips: [0; MAX_PLAYERS],
            round: 1,
            turns_without_a_roll: 0,
            turn: Turn::new(0),
            recent_landings: [0; 12],
            waiting: Waiting::Roll,
            deck: cx.deck(),
            rigged: None,
            visuals: Visuals::default(),
        };
        race.begin_turn(cx);
        race.advance(cx)?;
        Ok(race)
    }

    #[inline(always)]
    fn apply(&mut self, mv: &Move, cx: &mut Cx) -> Result<(), Refusal> {
        match mv {
            Move::Roll => self.roll(None, cx)?,
            Move::Throw(faces) => self.roll(Some(*faces), cx)?,
            Move::Pick(number) => self.pick(*number, cx)?,
            Move::Answer(text) => self.answer(text, cx)?,
            Move::Judge { right } => self.judge(*right, cx)?,
            &Move::Place { seat, square } => self.place(seat, square, cx)?,
            &Move::Rig { die, face } => self.rig(die, face, cx)?,
        }
        self.advance(cx)
    }

    #[inline(always)]
    fn perform(&mut self, task: Task, cx: &mut Cx) -> Result<(), Refusal> {
        task.perform(self, cx)
    }

    fn scored(&self, seat: usize, points: i64, cx: &mut Cx) {
        if points != 0 && cx.is_watched() {
            let (message, sound) = if points > 0 { ("gains", "coin") } else { ("loses", "down") };
            cx.say(|cx| Text::message(message).with("name", cx.name(seat)).with("points", points.abs()));
            cx.sound(sound);
            cx.beat(self, 400);
        }
    }

    fn adopt(&mut self, cx: &mut Cx) -> Result<(), Refusal> {
        let length = cx.board().length;
        // One short of the goal, so that an edit never wins the game for anybody.
        let before_goal = length - 1;
        for seat in 0..cx.players() {
            if self.positions[seat] > length {
                self.positions[seat] = before_goal;
                cx.say(|cx| Text::message("board-shrank").with("name", cx.name(seat)).with("square", before_goal));
            }
        }
        self.turn.began = self.turn.began.min(length);
        self.translate_open_question(cx);
        self.advance(cx)
    }

    fn view(&self, cx: &Cx) -> Scene<Move> {
        view::scene(self, cx)
    }

    fn report(&self, cx: &Cx) -> impl Serialize {
        let player = |seat| PlayerReport {
            name: cx.name(seat),
            position: self.positions[seat],
            points: cx.points(seat),
            vars: cx.variables(Handle::Player { seat }),
        };
        let prompt = self.prompt(cx);
        let plain = |text: &Text| text.in_language(cx.language()).to_owned();
        Report {
            seat: cx.seat() + 1,
            waiting: cx.outcome().is_none().then(|| self.waiting.name()),
            round: self.round,
            turns: cx.turns(),
            players: (0..cx.players()).map(player).collect(),
            question: prompt.as_ref().map(|prompt| plain(&prompt.text)),
            options: prompt.iter().flat_map(|prompt| &prompt.choices).map(|choice| plain(&choice.text)).collect(),
        }
    }

    #[inline(always)]
    fn bot(&self, _: &Cx, skill: f64, rng: &mut Rng) -> Option<Move> {
        Some(match &self.waiting {
            Waiting::Roll => Move::Roll,
            Waiting::Answer(_) => Move::Judge { right: rng.chance(skill) },
            Waiting::Pick(menu) => Move::Pick(rng.below(menu.options.len()) as u16 + 1),
        })
    }

    fn places(board: &Board) -> u32 {
        board.length.into()
    }

    fn cards(board: &Board) -> Vec<Question> {
        if !board.has_answers {
            return Vec::new();
        }
        board.questions.iter().map(|question| (**question).clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn conforms_on_every_layout() {
        let boards = [
            ("trail", 43, json!([6])),
            ("grid", 100, json!([20])),
            ("spiral", 63, json!([6, 6])),
            ("spiral", 1, json!([1])),
        ];
        for (layout, length, dice) in boards {
            let mut level = json!({ "length": length, "layout": layout, "dice": dice, "overshoot": "bounce" });
            if length > 30 {
                level["squares"] = json!({ "link": [{ "at": 3, "to": 20 }, { "at": 22, "to": 2 }] });
            }
            ludoteca_sdk::conformance::check::<super::Race>(&level);
        }
    }
}
