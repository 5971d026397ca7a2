//! A wooden tray of tiles, with a card beside or below it that shows the goal.

mod card;
mod layout;
mod tiles;

use ludoteca_sdk::{
    Context, Outcome, Text,
    scene::{Key, Purpose, Scene, kit},
};

use self::{layout::Layout, tiles::Tiles};
use crate::{Position, game::Fifteen, moves::Slide, position::GAP};

/// An arrow names the way that a tile goes, so the tile is this many columns and rows from the gap.
const ARROWS: [(Key, i8, i8); 4] = [(Key::Up, 0, 1), (Key::Down, 0, -1), (Key::Left, 1, 0), (Key::Right, -1, 0)];

pub fn scene(position: &Position, cx: &Context<Fifteen>) -> Scene<Slide> {
    let grid = position.grid();
    let has_strip = kit::rule_strip(cx, 400.0, 40.0).is_some();
    let layout = match cx.purpose() {
        Purpose::Play | Purpose::Workshop => Layout::for_play(cx.room(), grid, has_strip),
        Purpose::Print => Layout::for_print(cx.aspect(), grid, has_strip),
        Purpose::Preview => Layout::for_preview(cx.aspect(), grid),
    };
    let playing = cx.outcome().is_none() && matches!(cx.purpose(), Purpose::Play | Purpose::Workshop);
    let won = matches!(cx.outcome(), Some(Outcome::Won { .. }));
    let picture = cx.board().picture.as_ref();
    let tiles =
        Tiles::fitting(grid, picture, layout.tray.width - 2.0 * layout.rim, layout.tray.height - 2.0 * layout.rim);

    let mut scene = Scene::new(layout.size[0], layout.size[1]);
    scene.add(layout.tray.place(tiles.tray(position, layout.rim, playing, won && position.is_solved())));
    if let Some(area) = layout.card {
        scene.add(area.place(card::goal(position, picture, area.width, area.height)));
    }
    if let Some(area) = layout.strip
        && let Some(strip) = kit::rule_strip(cx, area.width, area.height)
    {
        scene.add(area.place(strip));
    }
    if playing {
        for (key, columns, rows) in ARROWS {
            if let Some(cell) = grid.offset(position.gap(), columns, rows) {
                scene.bind(key, Slide(position.tile_in(cell)));
            }
        }
    }
    scene.status = Text::message(match cx.outcome() {
        None => "status",
        Some(Outcome::Won { .. }) => "status-won",
        Some(_) => "status-lost",
    });
    scene.sketch = position.tiles().chunks(grid.width.into()).map(sketch_row).collect();
    scene
}

fn sketch_row(tiles: &[u8]) -> Text {
    let cell = |tile: &u8| if *tile == GAP { "  .".to_owned() } else { format!("{tile:3}") };
    tiles.iter().map(cell).collect::<String>().into()
}
