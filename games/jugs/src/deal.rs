//! Random puzzles of a chosen difficulty. The goal is picked from what a search reached, so it can be won.

use std::ops::RangeInclusive;

use ludoteca_sdk::Rng;

use crate::{
    puzzle::{Goal, Litres, Puzzle},
    solver::Search,
};

const SMALLEST_JUG: Litres = 3;

pub struct Difficulty {
    largest_jug: Litres,
    /// The length of the shortest solution.
    steps: RangeInclusive<u32>,
}

/// Difficulties 1 to 3.
pub const DIFFICULTIES: [Difficulty; 3] = [
    Difficulty { largest_jug: 10, steps: 3..=4 },
    Difficulty { largest_jug: 14, steps: 5..=7 },
    Difficulty { largest_jug: 20, steps: 8..=u32::MAX },
];

impl Difficulty {
    pub fn deal(&self, rng: &mut Rng) -> Puzzle {
        let mut sizes: Vec<_> = (SMALLEST_JUG..=self.largest_jug).collect();
        loop {
            rng.shuffle(&mut sizes);
            let count = 3 + rng.below(2);
            let mut capacities = sizes[..count].to_vec();
            capacities.sort_unstable();
            let puzzle = Puzzle { start: vec![0; capacities.len()], capacities, tap: true, goal: Goal::Sum { sum: 0 } };
            if let Some(goal) = rng.pick(&self.goals(&puzzle)).cloned() {
                return Puzzle { goal, ..puzzle };
            }
        }
    }

    /// Every amount in every jug that takes this difficulty's steps to measure.
    fn goals(&self, puzzle: &Puzzle) -> Vec<Goal> {
        // For each jug, a bit for each amount between empty and full that it has not held yet.
        let mut unseen: Vec<u32> = puzzle.capacities.iter().map(|capacity| (1 << capacity) - 2).collect();
        let mut goals = Vec::new();
        for reached in Search::new(puzzle, &puzzle.start) {
            if reached.steps > *self.steps.end() {
                break;
            }
            for (index, amounts) in unseen.iter_mut().enumerate() {
                let amount = reached.contents[index];
                let bit = 1 << amount;
                if *amounts & bit != 0 && self.steps.contains(&reached.steps) {
                    goals.push(Goal::Jug { jug: index + 1, amount });
                }
                *amounts &= !bit;
            }
            if unseen.iter().all(|amounts| *amounts == 0) {
                break;
            }
        }
        goals
    }
}
