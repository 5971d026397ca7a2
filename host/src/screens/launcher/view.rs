//! The launcher's looks.

use std::time::Duration;

use glam::Vec2;
use ludoteca_sdk::{
    Ranking, Text,
    scene::{Node, kit, palette},
};

use super::{Launcher, Tile, preview::Preview};
use crate::{
    assets,
    content::{Content, Library},
    screens::{
        canvas::{Area, Canvas, Staging, Widget},
        command::{Command, Page},
        icons::Icon,
        own_files::{BANK_FIELDS, PICTURE_FIELDS, has_field},
        profile::Profile,
        widgets::{self, PLAIN, button, left_text, message, offering, round_button},
    },
};

const HEADER: f32 = 84.0;
const FOOTER: f32 = 72.0;

impl Launcher {
    pub fn draw(&self, canvas: &mut Canvas, content: &Content, profile: &Profile, now: Duration) {
        let size = canvas.size;
        let tiles = self.tiles(content);
        let (columns, rows) = self.grid(tiles.len());
        let (shown, pager) = widgets::leaves(tiles.len(), columns * rows, self.page);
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
            let area = Area { centre: room.centre + offset * cell, size: cell - 16.0 };
            self.draw_tile(canvas, tile, area, content, profile, now);
        }
        let library = self.game.as_ref().and_then(|game| self.libraries.get(game));
        let footer = match library {
            Some(library) => level_footer(canvas, library, profile, pager),
            None => widgets::row(continue_button(canvas, profile).into_iter().chain(pager).collect(), 30.0),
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

    fn draw_tile(
        &self,
        canvas: &mut Canvas,
        tile: &Tile,
        area: Area,
        content: &Content,
        profile: &Profile,
        now: Duration,
    ) {
        let Ok(plugin) = content.plugins.find(&tile.game) else { return };
        let (library, preview) = (self.libraries.get(&tile.game), self.previews.get(&tile.id()));
        let ([width, height], is_level) = (area.size.to_array(), self.game.is_some());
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
                profile
                    .scores()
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
                    assets::line_width(&canvas.translator.text(&best), 14.0, false) + 4.0,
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
                    from: theatre.transition(now).filter(|_| !profile.settings().reduced_motion),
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

fn continue_button(canvas: &Canvas, profile: &Profile) -> Option<Widget> {
    let record = profile.unfinished()?;
    let title = record
        .level_fields
        .get("title")
        .and_then(|title| serde_json::from_value(title.clone()).ok())
        .unwrap_or_else(|| Text::from(record.setup.game.as_str()));
    let text = canvas.translator.text(&message("continue").with("title", title));
    Some(button(
        text.as_str(),
        (assets::line_width(&text, 20.0, true) + 60.0).clamp(240.0, 520.0),
        palette::GREEN,
        Command::Continue,
    ))
}

fn level_footer(canvas: &Canvas, library: &Library, profile: &Profile, pager: Option<Widget>) -> Widget {
    let description = &library.plugin.description;
    let setup = profile.setup_for(description);
    let tokens =
        setup.seats.iter().enumerate().map(|(index, seat)| kit::token(&seat.piece.as_str().into(), index, 34.0));
    let tokens = widgets::row(tokens.collect(), if setup.seats.len() > 4 { -14.0 } else { 2.0 });
    let who = widgets::row(vec![tokens, Node::text(message("who-is-playing"), 17.0, 140.0, 40.0).bold()], 6.0);
    let who = offering(
        Node::rect(who.size[0] + 20.0, 46.0, 15.0, kit::glossy(PLAIN))
            .border(1.5, PLAIN.darker(0.16))
            .shadow(2.5)
            .with(who),
        Command::ChoosePlayers,
    );
    let takes_files = [BANK_FIELDS, PICTURE_FIELDS].iter().any(|fields| has_field(&library.plugin, fields));
    let chosen = setup
        .overrides
        .questions
        .or(setup.overrides.pictures)
        .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    let files = match chosen {
        Some(name) => {
            button(format!("{name}  ×"), 220.0, palette::GOLD, Command::ForgetFiles).labelled(message("forget-files"))
        }
        None => {
            button(format!("📂 {}", canvas.words("own-files")), 220.0, PLAIN, Command::Browse(profile.browsing.clone()))
        }
    };
    widgets::row([who].into_iter().chain(takes_files.then_some(files)).chain(pager).collect(), 14.0)
}
