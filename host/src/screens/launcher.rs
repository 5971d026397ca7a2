//! The shelf of games, and each game's levels.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use glam::Vec2;
use ludoteca_sdk::{
    Ranking, Text,
    host::protocol::{Purpose, Viewing},
    scene::{Node, kit, palette},
};

use super::{
    App,
    canvas::{Area, Canvas, Staging, Widget},
    command::{Command, Page},
    icons::Icon,
    own_files::{BANK_FIELDS, PICTURE_FIELDS, has_field},
    theatre::Theatre,
    widgets::{self, PLAIN, button, left_text, message, offering, round_button},
};
use crate::{
    content::{Content, Library},
    play::{Session, Setup, Table},
    problem::Problem,
};

const HEADER: f32 = 84.0;
const FOOTER: f32 = 72.0;
const VIEWING: Viewing = Viewing { aspect: 1.5, purpose: Purpose::Preview };
/// A picture plays by itself for this long when it is pointed at.
const DEMO: Duration = Duration::from_secs(8);

struct Preview {
    session: Session,
    theatre: Theatre,
}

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
    /// Drops what was made from files that have changed, or from all of them.
    pub fn forget(&mut self, everything: bool) {
        self.libraries.retain(|_, library| !everything && library.changes().is_empty());
        self.previews.retain(|(game, _), _| self.libraries.contains_key(game));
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
            let preview = Table::open(&library, &setup)
                .and_then(|table| Session::start(table, setup))
                .map(|session| Preview::new(session, now));
            self.previews.insert(tile.id(), preview);
        }
        let pointed =
            tiles.iter().find(|tile| Some(format!("{:?}", tile.command).as_str()) == pointed_at).map(Tile::id);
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

impl Preview {
    fn new(mut session: Session, now: Duration) -> Self {
        (session.animated, session.setup.skill) = (true, 1.0);
        let mut preview = Self { session, theatre: Theatre::default() };
        preview.update(false, now);
        preview
    }

    /// Returns whether it is moving.
    fn update(&mut self, playing: bool, now: Duration) -> bool {
        self.theatre.advance(&self.session, now);
        let in_a_hurry = self.session.table.library.plugin.description.real_time && self.theatre.lines_to_come() == 0;
        if playing && (in_a_hurry || !self.theatre.is_busy(&self.session, now)) && self.session.play_bot().is_ok() {
            if in_a_hurry {
                self.theatre.skip(&self.session);
                self.session.take_beats();
            }
            self.theatre.queue(&mut self.session, now);
            self.session.take_trace();
        }
        self.theatre.take_sounds();
        self.theatre.look(&self.session, VIEWING, now);
        self.theatre.is_busy(&self.session, now) || (playing && !self.session.is_over())
    }
}

impl App {
    pub(super) fn draw_launcher(&self, canvas: &mut Canvas, now: Duration) {
        let (launcher, size) = (&self.launcher, canvas.size);
        let tiles = launcher.tiles(&self.content);
        let (columns, rows) = launcher.grid(tiles.len());
        let (shown, pager) = widgets::leaves(tiles.len(), columns * rows, launcher.page);
        let room = Area::between(Vec2::new(14.0, HEADER), Vec2::new(size.x - 14.0, size.y - FOOTER));
        let cell = room.size / Vec2::new(columns as f32, rows as f32);
        let cell = cell.min(Vec2::new(cell.y * 1.45, cell.x * 1.05));
        let count = shown.len();
        for (index, tile) in tiles[shown].iter().enumerate() {
            let in_row = (count - index / columns * columns).min(columns);
            let offset = Vec2::new(
                (index % columns) as f32 - (in_row - 1) as f32 / 2.0,
                (index / columns) as f32 - (count.div_ceil(columns) - 1) as f32 / 2.0,
            );
            self.draw_tile(canvas, tile, Area { centre: room.centre + offset * cell, size: cell - 16.0 }, now);
        }
        let library = launcher.game.as_ref().and_then(|game| launcher.libraries.get(game));
        let footer = match library {
            Some(library) => self.level_footer(canvas, library, pager),
            None => widgets::row(self.continue_button(canvas).into_iter().chain(pager).collect(), 30.0),
        };
        canvas.add(&footer.at(size.x / 2.0, size.y - FOOTER / 2.0 - 4.0));
        let title = library.map_or_else(|| "Ludoteca".to_owned(), |library| library.translator.message("title"));
        let color = library.map_or(palette::ORANGE, |library| library.plugin.description.accent).darker(0.22);
        canvas.add(&Node::text(title, 38.0, size.x - 240.0, 50.0).bold().ink(color).at(size.x / 2.0, 34.0));
        canvas.add(
            &Node::text(
                message(if library.is_some() { "choose-level" } else { "tagline" }),
                17.0,
                size.x - 240.0,
                24.0,
            )
            .ink(palette::SOFT_INK)
            .at(size.x / 2.0, 70.0),
        );
        if library.is_some() {
            canvas.add(&round_button(Icon::Left, "all-games", Command::Back).at(42.0, 42.0));
        }
        canvas.add(&round_button(Icon::Menu, "menu", Command::Open(Page::Menu)).at(size.x - 42.0, 42.0));
    }

    fn continue_button(&self, canvas: &Canvas) -> Option<Widget> {
        let record = self.resumable()?;
        let title = record
            .level_fields
            .get("title")
            .and_then(|title| serde_json::from_value(title.clone()).ok())
            .unwrap_or_else(|| Text::from(record.setup.game.as_str()));
        let text = canvas.translator.text(&message("continue").with("title", title));
        Some(button(
            text.as_str(),
            (crate::assets::line_width(&text, 20.0, true) + 60.0).clamp(240.0, 520.0),
            palette::GREEN,
            Command::Continue,
        ))
    }

    fn level_footer(&self, canvas: &Canvas, library: &Library, pager: Option<Widget>) -> Widget {
        let description = &library.plugin.description;
        let setup = self.setup_for(description);
        let tokens =
            setup.seats.iter().enumerate().map(|(index, seat)| kit::token(&seat.piece.as_str().into(), index, 34.0));
        let tokens = widgets::row(tokens.collect(), if setup.seats.len() > 4 { -14.0 } else { 2.0 });
        let who = widgets::row(vec![tokens, Node::text(message("who-is-playing"), 17.0, 140.0, 40.0).bold()], 6.0);
        let who = offering(
            Node::rect(who.size[0] + 20.0, 46.0, 15.0, kit::glossy(PLAIN))
                .border(1.5, PLAIN.darker(0.16))
                .shadow(2.5)
                .with(who),
            Command::Open(Page::Players),
        );
        let takes_files = [BANK_FIELDS, PICTURE_FIELDS].iter().any(|fields| has_field(&library.plugin, fields));
        let chosen = setup
            .overrides
            .questions
            .or(setup.overrides.pictures)
            .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        let files = match chosen {
            Some(name) => button(format!("{name}  ×"), 220.0, palette::GOLD, Command::ForgetFiles)
                .labelled(message("forget-files")),
            None => button(
                format!("📂 {}", canvas.words("own-files")),
                220.0,
                PLAIN,
                Command::Browse(self.browsing.clone()),
            ),
        };
        widgets::row([who].into_iter().chain(takes_files.then_some(files)).chain(pager).collect(), 14.0)
    }

    fn draw_tile(&self, canvas: &mut Canvas, tile: &Tile, area: Area, now: Duration) {
        let Ok(plugin) = self.content.plugins.find(&tile.game) else { return };
        let (library, preview) = (self.launcher.libraries.get(&tile.game), self.launcher.previews.get(&tile.id()));
        let ([width, height], is_level) = (area.size.to_array(), self.launcher.game.is_some());
        let caption = if is_level { 72.0 } else { 48.0 };
        let picture = Area {
            centre: area.centre - Vec2::new(0.0, caption / 2.0 - 4.0),
            size: area.size - Vec2::new(16.0, caption + 8.0),
        };
        let title = library.map_or_else(String::new, |library| match library.level(&tile.level) {
            _ if !is_level => library.translator.message("title"),
            Ok(level) => library.translator.text(&level.title),
            Err(_) => tile.level.clone(),
        });
        let title_y = height / 2.0 - caption + 24.0;
        let mut card = kit::panel(width, height)
            .with(
                Node::rect(picture.size.x, picture.size.y, 12.0, plugin.description.accent.lighter(0.84))
                    .at(0.0, picture.centre.y - area.centre.y),
            )
            .with(Node::text(title, if is_level { 18.0 } else { 22.0 }, width - 16.0, 38.0).bold().at(0.0, title_y));
        if is_level {
            let results = || {
                self.scores
                    .iter()
                    .filter(|score| score.game == tile.game && score.level == tile.level && score.is_fair())
            };
            let ranking = plugin.description.ranking;
            let best = results().min_by_key(|score| score.rank(ranking)).map(|score| {
                message("best")
                    .with("result", if ranking == Ranking::MostPoints { score.points } else { score.turns.into() })
            });
            let stars = widgets::stars(results().map(|score| score.stars).max().unwrap_or(0), 19.0);
            let best = best.map(|best| {
                left_text(
                    best.clone(),
                    14.0,
                    crate::assets::line_width(&canvas.translator.text(&best), 14.0, false) + 4.0,
                    22.0,
                )
                .ink(palette::SOFT_INK)
            });
            card = card.with(widgets::row([stars].into_iter().chain(best).collect(), 8.0).at(0.0, height / 2.0 - 18.0));
        }
        canvas.add(&offering(card, tile.command.clone()).at(area.centre.x, area.centre.y));
        let icon = |name| Node::picture(name, 56.0, 56.0).at(picture.centre.x, picture.centre.y);
        match preview {
            Some(Ok(Preview { session, theatre })) => {
                let staging = Staging {
                    from: theatre.transition(now).filter(|_| !self.settings.reduced_motion),
                    ..Staging::default()
                };
                theatre.scene().into_iter().for_each(|scene| {
                    canvas.add_scene(
                        scene,
                        Area { size: picture.size - 6.0, ..picture },
                        &session.table.library.translator,
                        staging,
                    )
                });
            }
            Some(Err(_)) => canvas.add(&icon("🚧".into())),
            None => canvas.add(&icon(plugin.description.icon.clone())),
        }
    }
}
