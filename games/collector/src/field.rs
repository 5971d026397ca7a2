//! The items in play, and how they follow the level.

use ludoteca_sdk::{Refusal, Rng};
use serde::{Deserialize, Serialize, Serializer};

use crate::{
    grid::{Cell, Cells, Direction},
    item::Item,
    level::{Board, Kind, MAX_ITEMS},
    scatter::Scatter,
};

/// What was dealt of one kind, so that an edit can be told from play.
#[derive(PartialEq, Serialize, Deserialize)]
struct Dealt {
    rule: String,
    sign: Option<char>,
    count: usize,
    /// A hash of its cells on the map.
    drawing: u32,
}

impl From<&Kind> for Dealt {
    fn from(kind: &Kind) -> Self {
        let parts = kind.cells.iter().flat_map(|cell| [cell.x, cell.y]);
        let drawing = parts.fold(1, |hash: u32, part| (hash ^ part as u32).wrapping_mul(0x0100_0193));
        Self { rule: kind.rule.clone(), sign: kind.sign, count: kind.count, drawing }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Field {
    /// In order of id.
    #[serde(serialize_with = "only_present")]
    pub all: Vec<Item>,
    /// Ids count from 1.
    last_id: u32,
    dealt: Vec<Dealt>,
}

/// A beat is taken in the middle of a tick, before the items that are gone have been dropped.
fn only_present<S: Serializer>(items: &[Item], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(items.iter().filter(|item| !item.gone))
}

impl Field {
    pub fn items(&self) -> impl Iterator<Item = &Item> + Clone {
        self.all.iter().filter(|item| !item.gone)
    }

    pub fn get(&self, id: u32) -> Option<&Item> {
        self.all.binary_search_by_key(&id, |item| item.id).ok().map(|index| &self.all[index])
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut Item> {
        self.all.binary_search_by_key(&id, |item| item.id).ok().map(|index| &mut self.all[index])
    }

    pub fn cells_of(&self, board: &Board, wanted: impl Fn(&Kind) -> bool) -> Cells {
        Cells::new(board.size, self.items().filter(|item| wanted(board.kind(item))).map(Item::cell))
    }

    /// Where travelling items turn back.
    pub fn walls(&self, board: &Board) -> Cells {
        Cells::new(board.size, self.items().filter(|item| board.is_wall(item)).map(Item::cell))
    }

    /// The items that `cleared` waits for.
    pub fn remaining(&self, board: &Board) -> usize {
        self.items().filter(|item| board.kind(item).traits.collect).count()
    }

    pub fn add(&mut self, board: &Board, kind: usize, at: Cell, heading: Direction) -> Result<(), Refusal> {
        if self.all.len() >= MAX_ITEMS && self.items().count() >= MAX_ITEMS {
            return Err(Refusal::new(format!(
                "the field holds at most {MAX_ITEMS} items: remove some before adding more"
            )));
        }
        self.last_id = self.last_id.saturating_add(1);
        self.all.push(Item::new(self.last_id, kind, at, board.kinds[kind].traits.heading.unwrap_or(heading)));
        Ok(())
    }

    /// Adds items on free cells, and returns how many found no room.
    pub fn scatter(
        &mut self,
        board: &Board,
        kind: usize,
        count: usize,
        player: Cell,
        rng: &mut Rng,
    ) -> Result<usize, Refusal> {
        if count == 0 {
            return Ok(0);
        }
        let mut scatter = Scatter::new(self, board, player);
        for placed in 0..count {
            let Some(cell) = scatter.take(&board.kinds[kind], rng) else { return Ok(count - placed) };
            self.add(board, kind, cell, [Direction::Left, Direction::Right][rng.below(2)])?;
        }
        Ok(0)
    }

    /// Brings back every item to collect: those of the map in their places, the others somewhere new.
    pub fn refill(&mut self, board: &Board, player: Cell, rng: &mut Rng) -> Result<(), Refusal> {
        for (index, kind) in board.kinds.iter().enumerate().filter(|(_, kind)| kind.traits.collect) {
            if kind.sign.is_some() {
                self.redraw(board, index)?;
            }
            let present = self.items().filter(|item| usize::from(item.kind) == index).count();
            self.scatter(board, index, kind.count.saturating_sub(present), player, rng)?;
        }
        Ok(())
    }

    fn of_kind(&mut self, kind: usize) -> impl DoubleEndedIterator<Item = &mut Item> {
        self.all.iter_mut().filter(move |item| usize::from(item.kind) == kind && !item.gone)
    }

    fn redraw(&mut self, board: &Board, kind: usize) -> Result<(), Refusal> {
        self.of_kind(kind).for_each(|item| item.gone = true);
        board.kinds[kind].cells.iter().try_for_each(|cell| self.add(board, kind, *cell, Direction::Right))
    }

    pub fn is_dealt_from(&self, board: &Board) -> bool {
        board.kinds.iter().map(Dealt::from).collect::<Vec<_>>() == self.dealt
    }

    /// Deals what the level has gained since it was last followed, and takes away what it has lost.
    pub fn follow(&mut self, board: &Board, player: Cell, rng: &mut Rng) -> Result<(), Refusal> {
        let before = std::mem::replace(&mut self.dealt, board.kinds.iter().map(Dealt::from).collect());
        let is_heir = |kind: &Kind, old: &Dealt| kind.rule == old.rule && kind.sign == old.sign;
        let heirs: Vec<_> = before.iter().map(|old| board.kinds.iter().position(|kind| is_heir(kind, old))).collect();
        for item in &mut self.all {
            match heirs.get(usize::from(item.kind)).copied().flatten() {
                Some(heir) => item.kind = heir as u16,
                None => item.gone = true,
            }
        }
        let mut wanted = Vec::new();
        let mut redrawn = Vec::new();
        for (index, kind) in board.kinds.iter().enumerate() {
            let old = before.iter().find(|old| is_heir(kind, old));
            if old.is_none_or(|old| old.drawing != self.dealt[index].drawing) {
                self.redraw(board, index)?;
                redrawn.extend(&kind.cells);
            }
            let had = old.map_or(0, |old| old.count);
            self.of_kind(index).rev().take(had.saturating_sub(kind.count)).for_each(|item| item.gone = true);
            wanted.push(kind.count.saturating_sub(had));
        }
        let redrawn = Cells::new(board.size, redrawn);
        for item in self.all.iter_mut().filter(|item| !item.gone) {
            if !item.is_within(board.size) || board.kind(item).sign.is_none() && redrawn.contains(item.cell()) {
                item.gone = true;
                wanted[usize::from(item.kind)] += 1;
            }
        }
        // What blocks goes first, while it can still be kept out of the way.
        let mut order: Vec<_> = (0..wanted.len()).collect();
        order.sort_by_key(|index| !board.kinds[*index].blocks());
        for index in order {
            let (left_over, rule) = (self.scatter(board, index, wanted[index], player, rng)?, &board.kinds[index].rule);
            if left_over > 0 {
                let why = format!(
                    "there is no room for {left_over} of the `{rule}` items where the player can reach them: ask for fewer, or open up the field"
                );
                return Err(Refusal::new(why).at("items").at(rule));
            }
        }
        Ok(())
    }

    /// Says which item to collect cannot be reached from the start, if any.
    pub fn walled_in(&self, board: &Board) -> Option<Refusal> {
        let walls = self.cells_of(board, Kind::walls_in);
        let reached = Cells::new(board.size, walls.flood(board.start).map(|(cell, _)| cell));
        let mut lost = self.items().filter(|item| {
            let kind = board.kind(item);
            kind.traits.collect && !kind.hears_tick && !reached.contains(item.cell())
        });
        let item = lost.next()?;
        let (kind, cell) = (board.kind(item), item.cell());
        let others = match lost.count() {
            0 => String::new(),
            more => format!(" (and so are {more} more)"),
        };
        let refusal = Refusal::new(format!(
            "the `{}` at {cell} is walled in{others}, so the field cannot be cleared: open a way to it from the start at {}",
            kind.rule, board.start
        ));
        Some(if kind.sign.is_some() { refusal.at("map").at(cell.y) } else { refusal.at("items").at(&kind.rule) })
    }
}
