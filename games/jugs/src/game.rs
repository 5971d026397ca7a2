//! A game in progress.

use ludoteca_sdk::{Budget, Context, Game, Manifest, Outcome, Refusal, Rng, Rules, Solution, Text, scene::Scene};
use serde::{Deserialize, Serialize};

use crate::{
    level::{Board, Level, one_each},
    moves::Move,
    puzzle::{Goal, Litres, Puzzle, transfer},
    solver, view,
    vocabulary::{self, EMPTY, FILL, POUR, START, STEP},
};

const LIFT_MS: u32 = 300;
const STREAM_MS: u32 = 60;
const FLOW_MS: u32 = 520;
const RETURN_MS: u32 = 280;
/// How often a bot tries any move, once rules have spoilt its plan.
const BOT_WHIM: f64 = 0.8;

#[derive(Serialize, Deserialize)]
pub struct Jugs {
    /// Deals the puzzle again after an edit.
    seed: u64,
    pub puzzle: Puzzle,
    pub contents: Vec<Litres>,
    par: Option<u32>,
    /// Only in beats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pose: Option<Pose>,
    /// For rules to read while they hear of it.
    #[serde(skip)]
    pub latest: Option<(Move, Litres)>,
}

/// A move, caught while it happens.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Pose {
    pub play: Move,
    pub flowing: bool,
}

/// What `change("contents", …)` asks for.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewContents(pub Vec<i64>);

#[derive(Serialize)]
struct Report<'a> {
    jugs: &'a [Litres],
    contents: &'a [Litres],
    par: Option<u32>,
    steps: u32,
    points: i64,
    goal: &'a Goal,
    tap: bool,
}

impl Jugs {
    pub fn is_solved(&self) -> bool {
        self.puzzle.goal.is_met(&self.contents)
    }

    /// Sets par, and tells the designer if the puzzle is no puzzle.
    fn assess(&mut self, cx: &mut Context<Self>) {
        if !cx.is_watched() {
            return;
        }
        self.par = None;
        let flaw = match cx.board().solution(&self.puzzle) {
            Solution::Found { moves, .. } => {
                let wins = cx.level_rules().next().is_none() || cx.rehearse(&moves);
                self.par = wins.then_some(moves.len() as u32);
                moves.is_empty().then(|| Text::message("met-at-start"))
            }
            Solution::Impossible { why } => Some(Text::message("unwinnable").with("why", why)),
            Solution::Unknown { why } => Some(why),
        };
        if let Some(flaw) = flaw {
            cx.warn(Refusal::new(flaw).at("goal"));
        }
    }

    fn end_if_over(&self, cx: &mut Context<Self>) {
        if cx.outcome().is_some() {
            return;
        }
        if self.is_solved() {
            cx.say(|cx| Text::message("congratulations").with("steps", cx.turns()));
            cx.end(Outcome::Won { seat: 0 });
        } else if !self.puzzle.tap && cx.turns() > 0 && self.puzzle.legal_moves(&self.contents).is_empty() {
            cx.say(|_| Text::message("no-moves"));
            cx.end(Outcome::Lost);
        }
    }

    fn show(&mut self, pose: Pose, ms: u32, cx: &mut Context<Self>) {
        self.pose = Some(pose);
        cx.beat(self, ms);
        self.pose = None;
    }

    fn move_water(&mut self, play: Move, litres: Litres, cx: &mut Context<Self>) {
        if play.source().is_some() {
            self.show(Pose { play, flowing: false }, LIFT_MS, cx);
        }
        cx.sound(if play.target().is_some() { "pour" } else { "splash" });
        self.show(Pose { play, flowing: true }, STREAM_MS, cx);
        transfer(&mut self.contents, play, litres);
        self.show(Pose { play, flowing: true }, FLOW_MS, cx);
        self.show(Pose { play, flowing: false }, STREAM_MS, cx);
        cx.say(|_| {
            let line = match play {
                Move::Fill(jug) => Text::message("filled").with("jug", jug + 1),
                Move::Empty(jug) => Text::message("emptied").with("jug", jug + 1),
                Move::Pour(jug, into) => Text::message("poured").with("jug", jug + 1).with("into", into + 1),
            };
            line.with("litres", litres)
        });
        if play.source().is_some() {
            cx.beat(self, RETURN_MS);
        }
    }

    /// The rest of the board's own solution, if the water is somewhere along it.
    fn known_way(&self, board: &Board) -> Option<Solution<Move>> {
        let Board::Fixed { .. } = board else { return None };
        let mut contents = self.puzzle.start.clone();
        let mut solution = board.solution(&self.puzzle);
        if let Solution::Found { moves, .. } = &mut solution {
            let done = moves.iter().position(|mv| {
                let here = contents == self.contents;
                if !here {
                    let litres = self.puzzle.litres(&contents, *mv);
                    transfer(&mut contents, *mv, litres);
                }
                here
            })?;
            moves.drain(..done);
        }
        (contents == self.contents).then_some(solution)
    }

    fn way(&self, board: &Board, is_spent: &mut dyn FnMut() -> bool) -> Solution<Move> {
        self.known_way(board).unwrap_or_else(|| solver::solve(&self.puzzle, &self.contents, is_spent))
    }
}

impl Game for Jugs {
    type Level = Level;
    type Board = Board;
    type Move = Move;
    type Task = NewContents;

    fn manifest() -> Manifest<Self> {
        vocabulary::manifest()
    }

    fn board(level: Level, _: &mut Rules) -> Result<Board, Refusal> {
        Board::new(level)
    }

    fn start(cx: &mut Context<Self>) -> Result<Self, Refusal> {
        let seed = cx.rng().between(0, u32::MAX.into()) as u64;
        let puzzle = cx.board().puzzle(seed);
        let mut game = Self { seed, contents: puzzle.start.clone(), puzzle, par: None, pose: None, latest: None };
        game.assess(cx);
        cx.emit(&mut game, START, None, 0)?;
        game.end_if_over(cx);
        Ok(game)
    }

    fn apply(&mut self, &mv: &Move, cx: &mut Context<Self>) -> Result<(), Refusal> {
        let litres = self.puzzle.judge(&self.contents, mv)?;
        cx.count_turn();
        self.move_water(mv, litres, cx);
        self.latest = Some((mv, litres));
        let event = match mv {
            Move::Fill(_) => FILL,
            Move::Empty(_) => EMPTY,
            Move::Pour(..) => POUR,
        };
        cx.emit(self, event, None, 0)?;
        cx.emit(self, STEP, None, 0)?;
        self.end_if_over(cx);
        Ok(())
    }

    fn perform(&mut self, NewContents(amounts): NewContents, cx: &mut Context<Self>) -> Result<(), Refusal> {
        if amounts.len() != self.contents.len() {
            return Err(Refusal::new(one_each(amounts.len(), self.contents.len())));
        }
        let mut contents = Vec::new();
        for (jug, (litres, room)) in (1..).zip(amounts.into_iter().zip(&self.puzzle.capacities)) {
            contents.push(Litres::try_from(litres).ok().filter(|litres| litres <= room).ok_or_else(|| {
                Refusal::new(format!(
                    "jug {jug} cannot hold {litres} litres: keep it from 0 to {room}, with `min` and `max`"
                ))
            })?);
        }
        if contents != self.contents {
            self.contents = contents;
            cx.beat(self, FLOW_MS);
        }
        Ok(())
    }

    fn view(&self, cx: &Context<Self>) -> Scene<Move> {
        view::scene(self, cx)
    }

    fn report(&self, cx: &Context<Self>) -> impl Serialize {
        let Puzzle { capacities: jugs, goal, tap, .. } = &self.puzzle;
        Report {
            jugs,
            contents: &self.contents,
            par: self.par,
            steps: cx.turns(),
            points: cx.points(0),
            goal,
            tap: *tap,
        }
    }

    fn bot(&self, cx: &Context<Self>, _skill: f64, rng: &mut Rng) -> Option<Move> {
        let plan_failed = cx.level_rules().next().is_some()
            && matches!(cx.board().solution(&self.puzzle), Solution::Found { moves, .. } if moves.len() <= cx.turns() as usize);
        if plan_failed && rng.chance(BOT_WHIM) {
            return rng.pick(&self.puzzle.legal_moves(&self.contents)).copied();
        }
        match self.way(cx.board(), &mut || false) {
            Solution::Found { moves, .. } => moves.first().copied(),
            _ => None,
        }
    }

    fn adopt(&mut self, cx: &mut Context<Self>) -> Result<(), Refusal> {
        let capacities = &self.puzzle.capacities;
        let fits = self.contents.len() == capacities.len()
            && self.contents.iter().zip(capacities).all(|(litres, room)| litres <= room);
        if !fits || self.pose.is_some() {
            return Err(Refusal::new(Text::message("state-is-damaged")));
        }
        let puzzle = cx.board().puzzle(self.seed);
        if puzzle != self.puzzle {
            if cx.turns() == 0 && cx.outcome().is_none() {
                *self = Self { contents: puzzle.start.clone(), puzzle, ..*self };
                cx.emit(self, START, None, 0)?;
            } else if puzzle.capacities.len() == self.contents.len() && matches!(cx.board(), Board::Fixed { .. }) {
                self.contents.iter_mut().zip(&puzzle.capacities).for_each(|(litres, room)| *litres = *room.min(litres));
                self.puzzle = puzzle;
            } else {
                return Err(Refusal::new(Text::message("other-jugs")));
            }
            self.end_if_over(cx);
        }
        self.assess(cx);
        Ok(())
    }

    fn solve(&self, cx: &Context<Self>, budget: &mut Budget) -> Solution<Move> {
        self.way(cx.board(), &mut || budget.is_spent())
    }

    fn par(&self, _: &Context<Self>) -> Option<u32> {
        self.par
    }
}
