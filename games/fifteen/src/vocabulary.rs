//! What scripts can hear, read and do.

use ludoteca_sdk::{Event, Manifest, scene::palette, serde_json::Value};

use crate::game::Fifteen;

pub const START: Event = Event::new(0);
pub const SLIDE: Event = Event::new(1);

pub fn manifest() -> Manifest<Fifteen> {
    Manifest::<Fifteen>::new("fifteen", "🧩", palette::ORANGE, "classic")
        .solver()
        .translation("en", include_str!("../locales/en.ftl"))
        .translation("es", include_str!("../locales/es.ftl"))
        .translation("tr", include_str!("../locales/tr.ftl"))
        .translation("zh-Hant", include_str!("../locales/zh-Hant.ftl"))
        .templates(include_str!("../templates/rule.rhai"), include_str!("../templates/level.rhai"))
        .describe_move("slide TILE", "Slide that tile towards the gap, with any tiles between. Each is a step.")
        .event(START, "start", "The tiles have been dealt.")
        .event(SLIDE, "slide", "One tile has moved one cell. If that solves the puzzle, the win comes after the rules.")
        .read("tile", "The tile that moved.", |_, _, tile| tile)
        .only_in(&[SLIDE])
        .read("home", "Whether that tile is now where it belongs.", |game, _, tile| game.position.is_home(tile as u8))
        .only_in(&[SLIDE])
        .read("steps", "The steps so far, this one included.", |_, cx, _| cx.turns())
        .read("placed", "How many tiles are where they belong.", |game, _, _| game.position.tiles_home())
        .read("solved", "Whether all of them are.", |game, _, _| game.position.is_solved())
        .read("tiles", "The tiles row by row, with 0 for the gap.", |game, _, _| Value::from(game.position.tiles()))
        .read("width", "The board's columns.", |game, _, _| game.position.grid().width)
        .read("height", "The board's rows.", |game, _, _| game.position.grid().height)
        .win_and_lose()
}
