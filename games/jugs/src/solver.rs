//! Shortest solutions, by breadth-first search.

use ludoteca_sdk::{Solution, Text};
use rustc_hash::FxHashSet;

use crate::{
    moves::Move,
    puzzle::{Goal, Litres, MAX_JUGS, Puzzle, total, transfer},
};

/// The most positions that one search looks at.
pub const MAX_POSITIONS: usize = 1_000_000;
const POSITIONS_PER_BUDGET_CHECK: usize = 1024;

pub fn solve(puzzle: &Puzzle, contents: &[Litres], is_spent: &mut dyn FnMut() -> bool) -> Solution<Move> {
    if let Some(why) = obvious_impossibility(puzzle, contents) {
        return Solution::Impossible { why };
    }
    let mut search = Search::new(puzzle, contents);
    let mut looked_at = 0;
    while let Some(reached) = search.next() {
        if puzzle.goal.is_met(&reached.contents[..contents.len()]) {
            return Solution::Found { moves: search.path(reached), optimal: true };
        }
        looked_at += 1;
        if looked_at == MAX_POSITIONS {
            return Solution::Unknown { why: Text::message("search-limit").with("limit", MAX_POSITIONS) };
        }
        if looked_at.is_multiple_of(POSITIONS_PER_BUDGET_CHECK) && is_spent() {
            return Solution::Unknown { why: Text::message("search-stopped") };
        }
    }
    Solution::Impossible { why: Text::message("never-reached").with("positions", looked_at) }
}

/// A reason that needs no search, and tells a designer what to change.
fn obvious_impossibility(puzzle: &Puzzle, contents: &[Litres]) -> Option<Text> {
    let capacities = &puzzle.capacities;
    // Each amount that is asked for, and the most that fits there.
    let asked: Vec<(u32, u32)> = match &puzzle.goal {
        &Goal::Jug { jug, amount } => vec![(amount.into(), capacities[jug - 1].into())],
        &Goal::Any { any } => vec![(any.into(), capacities.iter().copied().max()?.into())],
        &Goal::Sum { sum } => vec![(sum, total(capacities))],
        Goal::All { all } => all.iter().zip(capacities).map(|(&amount, &room)| (amount.into(), room.into())).collect(),
    };
    if let Some(&(amount, room)) = asked.iter().find(|(amount, room)| amount > room) {
        return Some(Text::message("too-much").with("litres", amount).with("room", room));
    }
    let needed: u32 = asked.iter().map(|(amount, _)| amount).sum();
    let water = total(contents);
    let counts_all_water = matches!(puzzle.goal, Goal::Sum { .. } | Goal::All { .. });
    let is_wrong_amount = if counts_all_water { needed != water } else { needed > water };
    if !puzzle.tap && is_wrong_amount {
        return Some(Text::message("fixed-water").with("litres", needed).with("water", water));
    }
    let unit = capacities.iter().chain(contents).fold(0, |unit, litres| gcd(unit, (*litres).into()));
    let &(amount, _) = asked.iter().find(|(amount, _)| !amount.is_multiple_of(unit))?;
    Some(Text::message("not-a-multiple").with("litres", amount).with("unit", unit))
}

fn gcd(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { gcd(other, one % other) }
}

#[derive(Clone, Copy)]
pub struct Reached {
    /// With 0 for jugs that the puzzle lacks.
    pub contents: [Litres; MAX_JUGS],
    pub steps: u32,
    parent: u32,
    by: Option<Move>,
}

/// Gives each position that can be reached, nearest first.
pub struct Search<'a> {
    puzzle: &'a Puzzle,
    moves: Vec<Move>,
    found: Vec<Reached>,
    seen: FxHashSet<[Litres; MAX_JUGS]>,
    given: usize,
    expanded: usize,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle, from: &[Litres]) -> Self {
        let contents = std::array::from_fn(|jug| from.get(jug).copied().unwrap_or(0));
        let found = vec![Reached { contents, steps: 0, parent: 0, by: None }];
        Self { puzzle, moves: puzzle.moves(), found, seen: FxHashSet::from_iter([contents]), given: 0, expanded: 0 }
    }

    fn path(&self, end: Reached) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut reached = end;
        while let Some(mv) = reached.by {
            moves.push(mv);
            reached = self.found[reached.parent as usize];
        }
        moves.reverse();
        moves
    }
}

impl Iterator for Search<'_> {
    type Item = Reached;

    fn next(&mut self) -> Option<Reached> {
        while self.given == self.found.len() {
            let from = *self.found.get(self.expanded)?;
            for &mv in &self.moves {
                let mut contents = from.contents;
                let litres = self.puzzle.litres(&contents, mv);
                transfer(&mut contents, mv, litres);
                if litres > 0 && self.seen.insert(contents) {
                    let parent = self.expanded as u32;
                    self.found.push(Reached { contents, steps: from.steps + 1, parent, by: Some(mv) });
                }
            }
            self.expanded += 1;
        }
        self.given += 1;
        Some(self.found[self.given - 1])
    }
}
