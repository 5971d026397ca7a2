//! The shelf of games, and each game's levels.

mod preview;
mod view;

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use self::preview::Preview;
use super::{command::Command, widgets};
use crate::{
    content::{Content, Library},
    play::{Session, Setup},
    problem::Problem,
};

/// A picture plays by itself for this long when it is pointed at.
const DEMO: Duration = Duration::from_secs(8);

#[derive(Default)]
pub struct Launcher {
    /// With none, the shelf is shown.
    pub game: Option<String>,
    pub page: usize,
    pub libraries: BTreeMap<String, Arc<Library>>,
    /// By game and level.
    previews: BTreeMap<(String, String), Result<Preview, Problem>>,
    /// The card that is pointed at, and since when.
    demo: Option<((String, String), Duration)>,
    /// The first frame does not wait for the pictures.
    has_been_shown: bool,
}

/// One picture in the grid.
struct Tile {
    game: String,
    level: String,
    command: Command,
}

impl Tile {
    fn id(&self) -> (String, String) {
        (self.game.clone(), self.level.clone())
    }
}

impl Launcher {
    pub fn forget_all(&mut self) {
        self.libraries.clear();
        self.previews.clear();
    }

    /// Drops what was made from files that have changed, and gives those games with their changes.
    pub fn forget_changed(&mut self) -> BTreeMap<String, Vec<PathBuf>> {
        let changes = self.libraries.iter().map(|(game, library)| (game.clone(), library.changes()));
        let changed: BTreeMap<_, _> = changes.filter(|(_, changes)| !changes.is_empty()).collect();
        self.libraries.retain(|game, _| !changed.contains_key(game));
        self.previews.retain(|(game, _), _| !changed.contains_key(game));
        changed
    }

    pub fn library(&mut self, content: &Content, game: &str) -> Option<Arc<Library>> {
        let plugin = content.plugins.find(game).ok()?;
        Some(self.libraries.entry(game.to_owned()).or_insert_with(|| content.library_of(plugin, None)).clone())
    }

    fn tiles(&self, content: &Content) -> Vec<Tile> {
        match self.game.as_ref() {
            Some(game) => {
                let levels = self.libraries.get(game).map(|library| library.level_names()).unwrap_or_default();
                levels
                    .into_iter()
                    .map(|level| Tile { game: game.clone(), command: Command::Play { level: level.clone() }, level })
                    .collect()
            }
            None => content
                .plugins
                .games
                .iter()
                .map(|game| Tile {
                    game: game.id().to_owned(),
                    level: game.description.default_level.clone(),
                    command: Command::ChooseGame(game.id().to_owned()),
                })
                .collect(),
        }
    }

    /// Columns and rows.
    fn grid(&self, count: usize) -> (usize, usize) {
        if self.game.is_none() || count <= 6 { (3, 2) } else { (4, 2) }
    }

    /// Makes pictures for a few milliseconds, and plays the one that is pointed at. Says when to come back.
    pub fn update(&mut self, content: &Content, pointed_at: Option<&str>, now: Duration) -> Option<Duration> {
        if !std::mem::replace(&mut self.has_been_shown, true) {
            return Some(Duration::ZERO);
        }
        if self.game.clone().is_some_and(|game| self.library(content, &game).is_none()) {
            self.game = None;
        }
        let tiles = self.tiles(content);
        let (columns, rows) = self.grid(tiles.len());
        let tiles = &tiles[widgets::leaves(tiles.len(), columns * rows, self.page).0];
        let began = Instant::now();
        for tile in tiles {
            if self.previews.contains_key(&tile.id()) {
                continue;
            }
            if began.elapsed() > Duration::from_millis(30) {
                return Some(Duration::ZERO);
            }
            let library = self.library(content, &tile.game)?;
            let setup = Setup { level: tile.level.clone(), ..Setup::new(&library.plugin.description) };
            let preview = Session::deal(&library, setup).map(|session| Preview::new(session, now));
            self.previews.insert(tile.id(), preview);
        }
        let pointed = tiles.iter().find(|tile| Some(tile.command.key().as_str()) == pointed_at).map(Tile::id);
        if self.demo.as_ref().map(|(id, _)| id) != pointed.as_ref() {
            self.demo = pointed.map(|id| (id, now));
        }
        let mut moving = false;
        for tile in tiles {
            let playing = self.demo.as_ref().is_some_and(|(id, since)| *id == tile.id() && now < *since + DEMO);
            if let Some(Ok(preview)) = self.previews.get_mut(&tile.id()) {
                moving |= preview.update(playing, now);
            }
        }
        moving.then_some(Duration::ZERO)
    }
}
