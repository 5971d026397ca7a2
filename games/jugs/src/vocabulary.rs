//! What scripts can hear, read and do.

use ludoteca_sdk::{Event, Manifest, scene::palette, serde_json::Value};

use crate::{
    game::{Jugs, NewContents},
    moves::Move,
};

pub const START: Event = Event::new(0);
pub const FILL: Event = Event::new(1);
pub const EMPTY: Event = Event::new(2);
pub const POUR: Event = Event::new(3);
pub const STEP: Event = Event::new(4);
const MOVES: &[Event] = &[FILL, EMPTY, POUR, STEP];

pub fn manifest() -> Manifest<Jugs> {
    Manifest::<Jugs>::new("jugs", "💧", palette::BLUE, "easy")
        .solver()
        .translation("en", include_str!("../locales/en.ftl"))
        .translation("es", include_str!("../locales/es.ftl"))
        .translation("tr", include_str!("../locales/tr.ftl"))
        .translation("zh-Hant", include_str!("../locales/zh-Hant.ftl"))
        .templates(include_str!("../templates/rule.rhai"), include_str!("../templates/level.rhai"))
        .describe_move("fill N", "Fill jug N from the tap. Jugs count from 1.")
        .describe_move("empty N", "Empty jug N down the drain.")
        .describe_move("pour A B", "Pour jug A into jug B, until A is empty or B is full.")
        .event(START, "start", "The jugs have been set out.")
        .event(FILL, "fill", "A jug has been filled from the tap.")
        .event(EMPTY, "empty", "A jug has been emptied down the drain.")
        .event(POUR, "pour", "A jug has been poured into another.")
        .event(STEP, "step", "Follows each of those three. The goal is looked at after it.")
        .read("jug", "The jug that was filled, emptied or poured from, counting from 1.", |game, _, _| {
            match game.latest {
                Some((Move::Fill(jug) | Move::Empty(jug) | Move::Pour(jug, _), _)) => jug + 1,
                None => 0,
            }
        })
        .only_in(MOVES)
        .read("into", "The jug that gained the water, or 0 for the drain.", |game, _, _| {
            game.latest.and_then(|(mv, _)| mv.target()).map_or(0, |jug| jug + 1)
        })
        .only_in(MOVES)
        .read("litres", "How much water moved.", |game, _, _| game.latest.map_or(0, |(_, litres)| litres))
        .only_in(MOVES)
        .read("jugs", "The capacities, as an array: jug 1 is `jugs[0]`.", |game, _, _| {
            Value::from(&game.puzzle.capacities[..])
        })
        .read("contents", "The litres in each jug, as an array.", |game, _, _| Value::from(&game.contents[..]))
        .read("steps", "The steps so far, this one included.", |_, cx, _| cx.turns())
        .read("solved", "Whether the goal is met.", |game, _, _| game.is_solved())
        .changeable("contents", "Set the litres in each jug, from an array.", |amounts, _| Ok(NewContents(amounts)))
        .win_and_lose()
}
