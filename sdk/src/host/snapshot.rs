//! A game's state as the JSON that the host keeps for undo and saves.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{protocol::Snapshot, table::Table};
use crate::{Context, Game, Outcome, Refusal, context::Core, dispatch::ObserverNames};

#[derive(Serialize, Deserialize)]
struct Stored<State, Common> {
    version: u32,
    game: State,
    core: Common,
    observers: ObserverNames,
}

pub(crate) fn write<G: Game>(game: &G, cx: &Context<G>) -> Result<Snapshot, Refusal> {
    let observers = cx.core.queue.observer_names(&cx.table.roster);
    let stored = Stored { version: cx.table.manifest.description.state_version, game, core: &cx.core, observers };
    serde_json::to_string(&stored)
        .map_err(|error| Refusal::new(format!("the game's state cannot be written as JSON: {error}")))
}

pub(crate) fn read<G: Game>(snapshot: &str, table: &Table<G>) -> Result<(G, Core<G>), Refusal> {
    let unfit =
        |why: &dyn std::fmt::Display| Refusal::new(format!("the state does not fit this version of the game: {why}"));
    let Stored::<&RawValue, Core<G>> { version, game, mut core, observers } =
        serde_json::from_str(snapshot).map_err(|error| unfit(&error))?;
    let current = table.manifest.description.state_version;
    let game = match version.cmp(&current) {
        std::cmp::Ordering::Greater => return Err(unfit(&"it was saved by a later one")),
        std::cmp::Ordering::Equal => serde_json::from_str(game.get()),
        std::cmp::Ordering::Less => {
            let old = serde_json::from_str(game.get()).map_err(|error| unfit(&error))?;
            serde_json::from_value(G::upgrade(version, old)?)
        }
    };
    let winner = if let Some(Outcome::Won { seat }) = core.outcome { seat } else { 0 };
    if core.seat.max(winner) >= table.players.len() {
        return Err(unfit(&"it has more players"));
    }
    core.queue.rebind(&observers, &table.roster);
    Ok((game.map_err(|error| unfit(&error))?, core))
}
