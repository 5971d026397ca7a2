//! A player that knows items only by their traits.

use ludoteca_sdk::Rng;

use crate::{
    grid::{Cell, Cells, Direction},
    item::Item,
    level::{Board, Kind},
    play::Collector,
};

/// How often a bot that is not paying attention takes a wrong step.
const STUMBLE: f64 = 0.15;
/// Travelling items further off than this will be elsewhere when the bot gets there.
const SIGHT: u32 = 12;

/// Heads for the nearest item to collect. `skill` is how often it watches what moves.
pub fn steer(game: &Collector, board: &Board, skill: f64, rng: &mut Rng) -> Option<Direction> {
    let attentive = rng.chance(skill);
    if !attentive && rng.chance(STUMBLE) {
        return rng.pick(&Direction::ALL).copied();
    }
    let field = &game.field;
    let wanted = field.cells_of(board, |kind| kind.traits.collect);
    let blocked = field.cells_of(board, Kind::blocks);
    let danger = if attentive { danger(game, board) } else { Vec::new() };
    let mut avoided = blocked.clone();
    danger.iter().for_each(|cell| avoided.insert(*cell));
    let planned =
        first_step(game.at, &wanted, &avoided).or_else(|| first_step(game.at, &wanted, &blocked)).or_else(|| {
            // With nothing in reach, try what else answers to a touch: it may be a key or a door.
            let is_new = |item: &&Item| {
                let kind = board.kind(item);
                kind.hears_touch && !kind.traits.harmful && !game.tried.contains(&item.id)
            };
            first_step(game.at, &Cells::new(board.size, field.items().filter(is_new).map(Item::cell)), &blocked)
        });
    let end = |step: Option<Direction>| step.map_or(game.at, |way| game.at.toward(way));
    if !danger.contains(&end(planned)) {
        return planned;
    }
    let mut escapes = [None].into_iter().chain(Direction::ALL.map(Some));
    escapes.find(|step| avoided.leaves_open(end(*step))).unwrap_or(planned)
}

/// The cells that harmful items near the player are in, or will enter within two ticks.
fn danger(game: &Collector, board: &Board) -> Vec<Cell> {
    let mut cells = Vec::new();
    let walls = game.field.walls(board);
    for item in game.field.items().filter(|item| item.cell().steps_to(game.at) <= SIGHT) {
        let (kind, pace) = (board.kind(item), board.pace(item));
        if kind.traits.harmful && pace > 0 {
            cells.push(item.cell());
            { *item }.travel(2 * pace, &walls, |cell| cells.push(cell));
            if kind.hears_tick {
                cells.extend(Direction::ALL.map(|way| item.cell().toward(way)));
            }
        }
    }
    cells
}

/// The first step of a shortest way to any of `goals`, which may themselves be walls.
fn first_step(from: Cell, goals: &Cells, walls: &Cells) -> Option<Direction> {
    let mut steps = Vec::new();
    let (mut next, mut before) = walls.flood(from).find_map(|step @ (cell, _)| {
        steps.push(step);
        let goal = Direction::ALL.map(|way| cell.toward(way)).into_iter().find(|beside| goals.contains(*beside))?;
        Some((goal, cell))
    })?;
    for step in steps.into_iter().rev() {
        if before != from && step.0 == before {
            (next, before) = step;
        }
    }
    Direction::ALL.into_iter().find(|way| from.toward(*way) == next)
}
