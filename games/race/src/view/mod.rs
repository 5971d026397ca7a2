//! The race as a scene: the board, with the players, dice and legend beside or under it.

mod geometry;
mod legend;
mod links;
mod panels;
mod rig;
mod square;
#[cfg(test)]
mod tests;
mod throw;
mod track;

use ludoteca_sdk::{
    Text,
    scene::{
        Key, Purpose, Scene,
        kit::{self, Page},
    },
};

use self::panels::{Contents, Panels};
use crate::{Cx, Move, Race, prompt::Waiting};

type Node = ludoteca_sdk::scene::Node<Move>;

const PICTURE_HEIGHT: f32 = 600.0;

pub fn scene(race: &Race, cx: &Cx) -> Scene<Move> {
    let mut scene = match cx.purpose() {
        Purpose::Play | Purpose::Workshop => playable(race, cx),
        Purpose::Print | Purpose::Preview => picture(race, cx),
    };
    scene.sketch = (0..cx.players()).map(|seat| standing(race, cx, seat)).collect();
    if cx.outcome().is_some() {
        scene.review = race.visuals.missed.clone();
    } else {
        let message = format!("status-{}", race.waiting.name());
        scene.status = Text::message(&message).with("name", cx.name(cx.seat()));
    }
    scene
}

fn playable(race: &Race, cx: &Cx) -> Scene<Move> {
    let page = Page::new(cx.room());
    let entries = legend::entries(cx);
    let goes_on = cx.outcome().is_none();
    let can_rig = goes_on && cx.purpose() == Purpose::Workshop;
    let can_roll = goes_on && matches!(race.waiting, Waiting::Roll) && race.turn.thrown.is_empty();
    let contents =
        Contents { players: cx.players(), legend_entries: entries.len(), dice_to_rig: can_rig.then(|| race.dice(cx)) };
    let panels = Panels::new(&page, &contents);

    let mut scene = Scene::new(page.width, page.height);
    scene.nodes = kit::player_grid(cx, panels.players.area, panels.players.columns);
    scene.add(throw::panel(race, cx, panels.throw, can_roll));
    if let Some(area) = panels.rig {
        scene.add(rig::panel(race, cx, &page, area));
    }
    if let Some(table) = panels.legend {
        scene.add(legend::panel(&entries, table));
    }
    scene.add(track::track(race, cx, &page, panels.board));
    if can_roll {
        scene.bind(Key::Space, Move::Roll);
    }
    scene.prompt = race.prompt(cx);
    scene
}

/// The board with nothing to press, and on paper its legend.
fn picture(race: &Race, cx: &Cx) -> Scene<Move> {
    let page = Page::new([PICTURE_HEIGHT * cx.aspect().clamp(1.25, 2.3), PICTURE_HEIGHT]);
    let mut scene = Scene::new(page.width, page.height);
    let mut board = page.content();
    let entries = legend::entries(cx);
    if cx.purpose() == Purpose::Print && !entries.is_empty() {
        let table = panels::cut_legend(&mut board, entries.len(), page.gap);
        scene.add(legend::panel(&entries, table));
    }
    scene.add(track::track(race, cx, &page, board));
    scene
}

fn standing(race: &Race, cx: &Cx, seat: usize) -> Text {
    Text::message("standing")
        .with("name", cx.name(seat))
        .with("square", race.positions[seat])
        .with("points", cx.points(seat))
}
