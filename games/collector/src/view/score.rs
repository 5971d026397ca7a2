//! Lives, counters and points, in a row above the field.

use ludoteca_sdk::{
    Context, Text,
    scene::{Align, Node, Picture, kit, palette},
};

use crate::{moves::Move, play::Collector};

/// At its full size.
pub const HEIGHT: f32 = 54.0;
const PILL_HEIGHT: f32 = 44.0;
const PILL_PADDING: f32 = 12.0;
const GAP: f32 = 10.0;
const ICON: f32 = 28.0;
const CAPTION_WIDTH: f32 = 80.0;
/// A row that is narrower than this, at its full size, has icons and no captions.
const WIDTH_FOR_CAPTIONS: f32 = 620.0;
const MOST_HEARTS: u32 = 6;

/// It shrinks to fit its box.
pub fn row(game: &Collector, cx: &Context<Collector>, width: f32, height: f32) -> Node<Move> {
    let has_captions = width * HEIGHT / height >= WIDTH_FOR_CAPTIONS;
    let caption = |message| has_captions.then_some(message);
    let mut pills = vec![pill(caption("lives"), lives(game, cx))];
    for (icon, value) in cx.shown(0).into_iter().take(3) {
        pills.push(pill(None, counter(icon, value, 44.0)));
    }
    if game.protected_ms > 0 {
        let seconds = game.protected_ms.div_ceil(1000);
        pills.push(pill(None, counter(&"🛡️".into(), seconds.to_string(), 44.0)));
    }
    let points = pill(caption("points"), counter(&"⭐".into(), cx.points(0).to_string(), 70.0));

    let needed = points.size[0] + pills.iter().map(|pill| pill.size[0] + GAP).sum::<f32>();
    let scale = (height / HEIGHT).min(width / needed);
    let full_width = width / scale;
    let points_x = (full_width - points.size[0]) / 2.0;
    Node::group(full_width, HEIGHT)
        .scaled(scale)
        .with_all(side_by_side(pills, -full_width / 2.0, GAP))
        .with(points.at(points_x, 0.0))
}

fn lives(game: &Collector, cx: &Context<Collector>) -> Vec<Node<Move>> {
    let hearts = game.lives.max(cx.board().lives);
    if hearts > MOST_HEARTS {
        return counter(&"❤️".into(), game.lives.to_string(), 56.0);
    }
    let heart = |index| {
        let heart = Node::picture("❤️", ICON, ICON).key(format!("heart {index}"));
        if index < game.lives { heart } else { heart.scaled(0.7).faded(0.2) }
    };
    (0..hearts).map(heart).collect()
}

fn counter(icon: &Picture, value: String, width: f32) -> Vec<Node<Move>> {
    let number = Node::text(value, 27.0, width, PILL_HEIGHT - 4.0).bold().align(Align::Left);
    vec![Node::picture(icon, ICON, ICON), number]
}

fn pill(caption: Option<&str>, mut parts: Vec<Node<Move>>) -> Node<Move> {
    let gap = 5.0;
    if let Some(message) = caption {
        parts.insert(0, Node::text(Text::message(message), 20.0, CAPTION_WIDTH, 34.0).ink(palette::SOFT_INK));
    }
    let inside = parts.iter().map(|part| part.size[0] + gap).sum::<f32>() - gap;
    kit::panel(inside + 2.0 * PILL_PADDING, PILL_HEIGHT).shadow(2.5).with_all(side_by_side(parts, -inside / 2.0, gap))
}

fn side_by_side(nodes: Vec<Node<Move>>, mut left: f32, gap: f32) -> Vec<Node<Move>> {
    let mut placed = Vec::new();
    for node in nodes {
        let width = node.size[0];
        placed.push(node.at(left + width / 2.0, 0.0));
        left += width + gap;
    }
    placed
}
