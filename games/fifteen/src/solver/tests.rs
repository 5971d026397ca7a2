use std::collections::{HashMap, VecDeque};

use ludoteca_sdk::Rng;

use super::*;
use crate::grid::{Grid, SIDES};

fn grid(width: u8, height: u8) -> Grid {
    Grid { width, height }
}

fn unhurried(position: &Position) -> (Route, u64) {
    solve(position, &mut Budget::new(false, &mut || false))
}

fn assert_wins(position: &Position, tiles: &[u8]) {
    let mut now = position.clone();
    for &tile in tiles {
        assert_eq!(now.grid().distance(now.cell_of(tile), now.gap()), 1, "tile {tile} jumps in {position}");
        now.step(tile);
    }
    assert!(now.is_solved(), "{position} ended as {now}");
}

/// Every position that can be reached from the solved one, with its distance.
fn distances(grid: Grid) -> HashMap<Position, usize> {
    let neighbours = grid.neighbours();
    let mut found = HashMap::from([(Position::solved(grid), 0)]);
    let mut queue = VecDeque::from([(Position::solved(grid), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for &cell in &neighbours[usize::from(position.gap())] {
            let mut next = position.clone();
            next.step(position.tile_in(cell));
            if !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

/// One test, because the solver keeps the tables of one size at a time.
#[test]
fn solutions_are_shortest_on_korfs_deals_and_on_every_shape_of_up_to_16_cells() {
    let mut nodes = 0;
    for row in include_str!("../../../../tests/fixtures/korf100.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let position = fields[1].parse().unwrap();
        let (route, generated) = unhurried(&position);
        assert_wins(&position, &route.tiles);
        assert_eq!((route.tiles.len(), route.optimal), (fields[2].parse().unwrap(), true), "deal {}", fields[0]);
        nodes += generated;
    }
    assert!(nodes / 100 < 700_000, "{} nodes a deal", nodes / 100);

    for grid in [grid(2, 2), grid(3, 4), grid(6, 2), grid(2, 7), grid(3, 5), grid(8, 2)] {
        let position = Position::deal(grid, &mut Rng::new(1));
        let (route, _) = unhurried(&position);
        assert_wins(&position, &route.tiles);
        assert!(route.optimal, "{position}");
    }
}

#[test]
fn tables_and_method_agree_with_breadth_first_search() {
    for grid in [grid(2, 2), grid(3, 2), grid(2, 3), grid(4, 2), grid(2, 4), grid(3, 3)] {
        let mut never = || false;
        let budget = &mut Budget::new(true, &mut never);
        let tables = Tables::within(grid, budget).unwrap();
        let mut all: Vec<_> = distances(grid).into_iter().collect();
        assert_eq!(all.len(), (3..=usize::from(grid.cells())).product::<usize>());
        all.sort_by(|(one, _), (other, _)| one.tiles().cmp(other.tiles()));
        for (index, (position, distance)) in all.iter().enumerate() {
            assert!(position.is_solvable(), "{position}");
            let long_way = method::finish(position.clone());
            assert_wins(position, &long_way);
            if index % (all.len() / 1000 + 1) == 0 {
                let shortest = shortest::search(position, &long_way, &tables, budget).tiles.unwrap();
                assert_wins(position, &shortest);
                assert_eq!(shortest.len(), *distance, "{position}");
            }
        }
    }
}

#[test]
fn the_method_wins_at_every_size() {
    for grid in SIDES.flat_map(|width| SIDES.map(move |height| grid(width, height))) {
        for seed in 0..40 {
            let position = Position::deal(grid, &mut Rng::new(seed));
            assert_wins(&position, &method::finish(position.clone()));
        }
    }
}

#[test]
fn a_spent_budget_ends_the_search_at_once_with_a_win_not_called_optimal() {
    for (grid, hurried) in [(grid(5, 3), true), (grid(5, 5), true), (grid(10, 10), true), (grid(10, 10), false)] {
        let position = Position::deal(grid, &mut Rng::new(3));
        let mut asked = 0;
        let (route, _) = solve(
            &position,
            &mut Budget::new(hurried, &mut || {
                asked += 1;
                true
            }),
        );
        assert_wins(&position, &route.tiles);
        assert!(!route.optimal && (1..=2).contains(&asked), "{position} asked {asked} times");
    }
}

#[test]
fn a_hurried_solve_builds_only_small_tables() {
    let tables = Tables::within(grid(5, 3), &mut Budget::new(true, &mut || false)).unwrap();
    assert!(tables.patterns.iter().all(|pattern| pattern.tiles().len() <= 4));
}

#[test]
fn large_boards_get_much_shorter_solutions_than_the_method_gives() {
    for side in [5, 7] {
        let position = Position::deal(grid(side, side), &mut Rng::new(0));
        let (route, _) = unhurried(&position);
        assert_wins(&position, &route.tiles);
        assert!(!route.optimal && route.tiles.len() * 10 < method::finish(position).len() * 8);
    }
}

#[test]
fn a_large_board_that_is_nearly_solved_is_solved_optimally() {
    let mut position = Position::solved(grid(10, 10));
    for tile in [99, 89, 90, 99, 89, 98] {
        position.step(tile);
    }
    let (route, _) = unhurried(&position);
    assert_eq!((route.tiles, route.optimal), (vec![98, 89, 99, 90, 89, 99], true));
}
