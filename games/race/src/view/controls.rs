//! The dice and the button that throws them.

use std::f32::consts::FRAC_PI_2;

use ludoteca_sdk::{
    Text,
    scene::{Fill, Motion, Purpose, kit, palette},
};

use super::Node;
use crate::{Cx, Move, Race};

const DICE_HEIGHT: f32 = 96.0;
const BUTTON_HEIGHT: f32 = 54.0;
const RIG_ROW: f32 = 32.0;
const RIG_FACES_A_ROW: usize = 6;

/// In the workshop: a row of faces for each die, as far as they fit.
fn rig_rows(race: &Race, cx: &Cx) -> Vec<(usize, Vec<u8>)> {
    if cx.purpose() != Purpose::Workshop || cx.outcome().is_some() {
        return Vec::new();
    }
    let rows_of = |(die, sides): (usize, &u8)| {
        (1..=*sides).collect::<Vec<_>>().chunks(RIG_FACES_A_ROW).map(|faces| (die, faces.to_vec())).collect::<Vec<_>>()
    };
    race.dice(cx).iter().enumerate().flat_map(rows_of).take(4).collect()
}

pub fn height(race: &Race, cx: &Cx) -> f32 {
    let rows = rig_rows(race, cx).len() as f32;
    DICE_HEIGHT + BUTTON_HEIGHT + 14.0 + if rows > 0.0 { 22.0 + rows * RIG_ROW } else { 0.0 }
}

fn die(face: u8, side: f32) -> Node {
    let body = Node::rect(side, side, side * 0.22, Fill { top: palette::WHITE, bottom: palette::WHITE.darker(0.03) })
        .border(side * 0.035, palette::SAND.darker(0.15))
        .shadow(side * 0.04);
    let pips: &[(i8, i8)] = match face {
        1 => &[(0, 0)],
        2 => &[(-1, 1), (1, -1)],
        3 => &[(-1, 1), (0, 0), (1, -1)],
        4 => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        5 => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        6 => &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
        _ => return body.with(Node::text(face.to_string(), side * 0.5, side * 0.86, side * 0.8).bold()),
    };
    let (size, color) = if face == 1 { (0.26, palette::RED) } else { (0.18, palette::INK) };
    body.with_all(
        pips.iter().map(|(x, y)| {
            Node::circle(side * size, color).at(f32::from(*x) * side * 0.25, f32::from(*y) * side * 0.25)
        }),
    )
}

pub fn controls(race: &Race, cx: &Cx, width: f32, can_roll: bool) -> Node {
    let (height, dice) = (height(race, cx), race.dice(cx));
    let top = -height / 2.0;
    let faces = if race.show.faces.len() == dice.len() { race.show.faces } else { dice };
    let pitch = ((width - 16.0) / faces.len() as f32).min(88.0);
    let in_the_air = !race.show.tumbles.is_multiple_of(4);
    let tumbling = faces.iter().enumerate().map(|(index, face)| {
        let spin = race.show.tumbles as f32 * FRAC_PI_2 * if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let node = die(*face, pitch * 0.8).key(format!("die {index}")).turned(spin).scaled(if in_the_air {
            1.14
        } else {
            1.0
        });
        node.moving(if in_the_air { Motion::Linear } else { Motion::Glide })
            .at((index as f32 + 0.5 - faces.len() as f32 / 2.0) * pitch, if in_the_air { -8.0 } else { 0.0 })
    });
    let mut cup = Node::group(pitch * faces.len() as f32, DICE_HEIGHT - 10.0)
        .key("dice")
        .at(0.0, top + DICE_HEIGHT / 2.0 + 2.0)
        .with_all(tumbling);
    let mut button = kit::button(Text::message("roll"), width - 28.0, BUTTON_HEIGHT, palette::SEATS[cx.seat()])
        .key("roll")
        .at(0.0, top + DICE_HEIGHT + BUTTON_HEIGHT / 2.0);
    if can_roll {
        (cup, button) = (cup.on_click(Move::Roll), button.on_click(Move::Roll));
    } else {
        button = button.faded(0.4);
    }
    let rows = rig_rows(race, cx);
    let rig_top = top + DICE_HEIGHT + BUTTON_HEIGHT + 6.0;
    let caption = rows.first().map(|_| {
        Node::text(Text::message("next-throw"), 15.0, width - 20.0, 22.0).ink(palette::SOFT_INK).at(0.0, rig_top + 11.0)
    });
    let rigs = rows.into_iter().enumerate().flat_map(|(row, (index, faces))| {
        faces.into_iter().enumerate().map(move |(column, face)| {
            let set = race.rigged.is_some_and(|rigged| rigged.get(index) == Some(&face));
            let node = if set {
                die(face, RIG_ROW - 4.0).border(3.0, palette::BLUE).scaled(1.15)
            } else {
                die(face, RIG_ROW - 4.0)
            };
            node.key(format!("rig {index} {face}"))
                .at((column as f32 - 2.5) * (RIG_ROW + 2.0), rig_top + 22.0 + (row as f32 + 0.5) * RIG_ROW)
                .on_click(Move::Rig { die: index as u16 + 1, face: if set { 0 } else { face.into() } })
        })
    });
    kit::panel(width, height).with(button).with(cup).with_all(caption).with_all(rigs)
}
