//! The race as a scene: the board on the left, players, dice and legend beside it.

mod controls;
mod layout;
mod legend;
mod links;
mod track;

use ludoteca_sdk::{
    Text,
    scene::{Key, Purpose, Scene, kit},
};

use crate::{Cx, Move, Race, prompt::Waiting};

type Node = ludoteca_sdk::scene::Node<Move>;

const HEIGHT: f32 = 600.0;
const GAP: f32 = 12.0;
const LEGEND_ROW: f32 = 46.0;
const MOST_LEGEND: f32 = 148.0;

fn standing(race: &Race, cx: &Cx, seat: usize) -> Text {
    Text::message("standing")
        .with("name", cx.name(seat))
        .with("square", race.positions[seat])
        .with("points", cx.points(seat))
}

pub fn scene(race: &Race, cx: &Cx) -> Scene<Move> {
    let playable = matches!(cx.purpose(), Purpose::Play | Purpose::Workshop);
    let width = HEIGHT * cx.aspect().clamp(1.25, 2.3);
    let mut scene = Scene::new(width, HEIGHT);
    let side_width = if playable { (width * 0.235).clamp(228.0, 300.0) } else { 0.0 };
    let board_width = width - side_width - GAP * if playable { 3.0 } else { 2.0 };
    let side_x = width - GAP - side_width / 2.0;

    let mut side_used = GAP;
    if playable {
        let row = (250.0 / cx.players() as f32).min(54.0);
        for seat in 0..cx.players() {
            scene.add(kit::player_row(cx, seat, side_width, row - 5.0).at(side_x, side_used + row / 2.0 - 2.0));
            side_used += row;
        }
        let can_roll = matches!(race.waiting, Waiting::Roll) && race.turn.thrown.is_empty() && cx.outcome().is_none();
        let height = controls::height(race, cx);
        scene.add(controls::controls(race, cx, side_width, can_roll).at(side_x, side_used + 6.0 + height / 2.0));
        side_used += height + 6.0 + GAP;
        if can_roll {
            scene.bind(Key::Space, Move::Roll);
        }
        scene.prompt = race.prompt(cx);
    }

    let entries = if cx.purpose() == Purpose::Preview { Vec::new() } else { legend::entries(cx) };
    let side_room = HEIGHT - GAP - side_used;
    let mut board_height = HEIGHT - 2.0 * GAP;
    if playable && !entries.is_empty() && entries.len() as f32 * 34.0 + 12.0 <= side_room {
        let height = (entries.len() as f32 * LEGEND_ROW + 12.0).min(side_room);
        scene.add(legend::legend(&entries, 1, side_width, height).at(side_x, side_used + height / 2.0));
    } else if !entries.is_empty() {
        // It runs under the side panel too, where that leaves room.
        let strip = if side_room > MOST_LEGEND + GAP { width - 2.0 * GAP } else { board_width };
        let columns = ((strip / 215.0).round() as usize).clamp(1, entries.len());
        let rows = entries.len().div_ceil(columns);
        let height = (rows as f32 * 40.0 + 12.0).min(MOST_LEGEND);
        board_height -= height + GAP;
        let legend = legend::legend(&entries, entries.len().div_ceil(rows), strip, height);
        scene.add(legend.at(GAP + strip / 2.0, HEIGHT - GAP - height / 2.0));
    }
    scene.add(track::track(race, cx, board_width, board_height).at(GAP + board_width / 2.0, GAP + board_height / 2.0));

    scene.sketch = (0..cx.players()).map(|seat| standing(race, cx, seat)).collect();
    match cx.outcome() {
        None => {
            scene.status = Text::message(&format!("status-{}", race.waiting.name())).with("name", cx.name(cx.seat()))
        }
        Some(_) => scene.review = race.show.missed.clone(),
    }
    scene
}
