//! A level's fields, and the board that is built from them.

use std::{collections::BTreeMap, sync::Arc};

use ludoteca_sdk::{
    Observer, Overrides, Question, Refusal, Rules,
    scene::{Color, Picture},
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    dice::{Dice, DiceField},
    vocabulary::{RIGHT, WRONG},
};

pub const MAX_LENGTH: u16 = 1000;

#[derive(Deserialize, JsonSchema)]
pub struct Level {
    /// The last square. Pieces start on 0.
    #[schemars(range(min = 1, max = MAX_LENGTH))]
    length: u16,
    /// For each rule, where it stands: `red: [5, #{ at: 12, steps: 3 }]`. One rule to a square. A `to` param is drawn as a link.
    #[serde(default)]
    squares: BTreeMap<String, Vec<Placement>>,
    /// The rule on the last square, or `""`. `"treasure"` unless given.
    goal: Option<String>,
    /// The faces of each die. `[6]` unless given.
    dice: Option<DiceField>,
    /// A move past the end: `"stop"` on it (the default), `"stay"` put, `"bounce"` back, or `"wrap"` round to 1.
    #[serde(default)]
    overshoot: Overshoot,
    /// Who wins at `end_game()`: the player who called it (`"first"`, the default), or the most `"points"`, ties to the one further on.
    #[serde(default)]
    winner: Winner,
    /// The bank that `ask()` draws from. The bundled one unless given.
    #[serde(default)]
    #[schemars(extend("default_bank" = "questions/general.gift"))]
    questions: Vec<Question>,
    /// `"trail"` (the default), `"grid"` (rows that turn) or `"spiral"`.
    #[serde(default)]
    layout: Layout,
    /// How many squares wide a grid is.
    #[schemars(range(min = 1, max = 100))]
    columns: Option<u16>,
    /// The colour of the land around the squares.
    ground: Option<Color>,
    /// Pictures to scatter on that land.
    #[schemars(length(max = 20))]
    scenery: Option<Vec<Picture>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum Placement {
    At(i64),
    Detailed {
        at: i64,
        #[serde(flatten)]
        overrides: Overrides,
    },
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Overshoot {
    #[default]
    Stop,
    Stay,
    Bounce,
    Wrap,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Winner {
    #[default]
    First,
    Points,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    #[default]
    Trail,
    Grid,
    Spiral,
}

pub struct Board {
    pub length: u16,
    /// The rule on each square, from 0 to `length`.
    squares: Vec<Option<Observer>>,
    /// From a square to its `to`.
    pub links: Vec<(u16, u16)>,
    pub dice: Dice,
    pub overshoot: Overshoot,
    pub winner: Winner,
    pub questions: Vec<Arc<Question>>,
    /// Whether any rule listens for an answer, without which question cards are waste paper.
    pub has_answers: bool,
    pub layout: Layout,
    pub columns: u16,
    pub ground: Color,
    pub scenery: Vec<Picture>,
}

impl Board {
    pub fn new(level: Level, rules: &mut Rules) -> Result<Self, Refusal> {
        let length = level.length;
        if level.columns.is_some() && level.layout != Layout::Grid {
            let why = "`columns` is the width of a grid: add `layout: \"grid\"`, or take `columns` out";
            return Err(Refusal::new(why).at("columns"));
        }
        let mut board = Self {
            length,
            squares: vec![None; usize::from(length) + 1],
            links: Vec::new(),
            dice: level.dice.map_or(Dice::ONE_SIX_SIDED, |dice| dice.0),
            overshoot: level.overshoot,
            winner: level.winner,
            questions: level.questions.into_iter().map(Arc::new).collect(),
            has_answers: false,
            layout: level.layout,
            columns: level.columns.unwrap_or_else(|| f32::from(length).sqrt().ceil() as u16),
            ground: level.ground.unwrap_or(Color::rgb(0xbfdf9a)),
            scenery: level.scenery.unwrap_or_else(|| ["🌳", "🌼", "🌲", "🍄", "🌷"].map(Picture::from).to_vec()),
        };
        let goal = level.goal.as_deref().unwrap_or("treasure");
        if !goal.is_empty() {
            let observer = rules.place("square", goal, &Overrides::new(), length.into(), &["goal"])?;
            board.squares[usize::from(length)] = Some(observer);
        }
        for (name, placements) in &level.squares {
            for (index, placement) in placements.iter().enumerate() {
                board.place(name, index, placement, rules)?;
            }
        }
        board.has_answers = rules.is_observed(RIGHT) || rules.is_observed(WRONG);
        Ok(board)
    }

    fn place(&mut self, name: &str, index: usize, placement: &Placement, rules: &mut Rules) -> Result<(), Refusal> {
        let length = self.length;
        let refuse = |why: String| Refusal::new(why).at("squares").at(name).at(index);
        let (at, overrides) = match placement {
            Placement::At(at) => (*at, &Overrides::new()),
            Placement::Detailed { at, overrides } => (*at, overrides),
        };
        if !(1..=i64::from(length)).contains(&at) {
            let why = format!(
                "square {at} is off the board: put `{name}` on a square from 1 to {length}, or change `length`"
            );
            return Err(refuse(why).at("at"));
        }
        let square = at as u16;
        if let Some(other) = self.rule_on(square) {
            let other = &rules.rule(other).name;
            let advice = if square == length {
                "move it, or free the last square with `goal: \"\"`"
            } else {
                "a square holds one rule, so move one of them"
            };
            let why = format!("square {square} is taken twice, by `{other}` and by `{name}`: {advice}");
            return Err(refuse(why).at("at"));
        }
        let observer = rules.place("square", name, overrides, square.into(), &["squares", name, &index.to_string()])?;
        self.squares[usize::from(square)] = Some(observer);
        if let Some(to) = rules.rule(observer).params.get("to").and_then(|to| to.as_i64()) {
            let to = self.square(to).map_err(|why| refuse(why).at("to"))?;
            self.links.push((square, to));
        }
        Ok(())
    }

    #[inline]
    pub fn rule_on(&self, square: u16) -> Option<Observer> {
        self.squares.get(usize::from(square)).copied().flatten()
    }

    /// A number from a script as a square that a piece can stand on.
    pub fn square(&self, number: i64) -> Result<u16, String> {
        match u16::try_from(number) {
            Ok(square) if square <= self.length => Ok(square),
            _ => Err(format!("square {number} is off the board: use a square from 0 to {}", self.length)),
        }
    }
}
