use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::{
    Host,
    protocol::{Bound, Player},
};
use crate::{Game, Manifest, Refusal, Rules, dispatch::Memo, rules::Roster};

/// A level made ready for some players: all that no move changes.
pub(crate) struct Table<G: Game> {
    pub manifest: Arc<Manifest<G>>,
    pub board: G::Board,
    pub roster: Roster,
    pub players: Vec<Player>,
    pub language: String,
    /// What earlier batches of playouts learned; each running batch takes one.
    pub memos: Mutex<Vec<Memo<G>>>,
}

impl<G: Game> Table<G> {
    pub(crate) fn open(
        manifest: Arc<Manifest<G>>,
        level: Value,
        level_rules: Vec<Bound>,
        players: Vec<Player>,
        language: String,
        host: &dyn Host,
    ) -> Result<Self, Refusal> {
        let fewest = manifest.description.min_players;
        let most = manifest.description.max_players;
        if !(fewest..=most).contains(&players.len()) {
            return Err(Refusal::new(format!("this game is for {fewest} to {most} players")));
        }
        let level = serde_json::from_value(level).map_err(|error| Refusal::new(error.to_string()))?;
        let mut rules = Rules { host, players: &players, roster: Roster::default() };
        for bound in level_rules {
            rules.roster.add(bound, None);
        }
        let board = G::board(level, &mut rules)?;
        Ok(Self { manifest, board, roster: rules.roster, players, language, memos: Mutex::default() })
    }
}
