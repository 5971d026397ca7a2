//! The dice and the button that throws them.

use std::f32::consts::FRAC_PI_2;

use ludoteca_sdk::{
    Text,
    scene::{
        Fill, Motion,
        kit::{self, Area, FINGER, Page},
        palette,
    },
};

use super::Node;
use crate::{Cx, Move, Race};

const LEAST_PADDING: f32 = 6.0;
/// With the dice beside the button.
pub const ROW_HEIGHT: f32 = FINGER + 2.0 * LEAST_PADDING;
pub const LEAST_ROW_WIDTH: f32 = 170.0;
/// With the dice above the button.
const STACK_HEIGHT: f32 = 2.0 * (FINGER + LEAST_PADDING);
const ROOMY_STACK_HEIGHT: f32 = 150.0;
const ROOMY_BUTTON_HEIGHT: f32 = 56.0;
const LARGEST_PITCH: f32 = 132.0;

pub fn least_height(page: &Page, width: f32) -> f32 {
    if !page.is_phone {
        ROOMY_STACK_HEIGHT
    } else if width >= LEAST_ROW_WIDTH {
        ROW_HEIGHT
    } else {
        STACK_HEIGHT
    }
}

pub fn panel(race: &Race, cx: &Cx, area: Area, can_roll: bool) -> Node {
    let faces = if race.visuals.faces.len() == race.dice(cx).len() { race.visuals.faces } else { race.dice(cx) };
    let (dice_area, button_area) = split(area, faces.len());
    let mut dice = dice_area.place(tumbling_dice(&faces, race.visuals.tumbles, dice_area)).key("dice");
    let button = kit::button(Text::message("roll"), button_area.width, button_area.height, palette::SEATS[cx.seat()]);
    let mut button = button_area.place(button).key("roll");
    if can_roll {
        dice = dice.on_click(Move::Roll);
        button = button.on_click(Move::Roll);
    } else {
        button = button.faded(0.4);
    }
    area.place(kit::panel(area.width, area.height)).with(button).with(dice)
}

/// The areas of the dice and of the button, from the panel's centre.
fn split(panel: Area, dice: usize) -> (Area, Area) {
    let is_roomy = panel.height.round() >= ROOMY_STACK_HEIGHT && panel.width >= LEAST_ROW_WIDTH;
    let padding = if is_roomy { 12.0 } else { LEAST_PADDING };
    let width = panel.width - 2.0 * padding;
    let height = panel.height - 2.0 * padding;
    let mut inside = Area::new(-width / 2.0, -height / 2.0, width, height);

    let is_row = panel.width >= LEAST_ROW_WIDTH && panel.height < 120.0;
    if !is_row {
        let button = inside.cut_bottom(if is_roomy { ROOMY_BUTTON_HEIGHT } else { FINGER }, 0.0);
        return (inside, button);
    }
    let dice_width = (height * (dice as f32 + 0.2)).min(width * 0.5);
    let mut button = inside.cut_right(width - dice_width - padding, padding);
    button.height = height.min(72.0);
    button.top = -button.height / 2.0;
    (inside, button)
}

/// In one row, or in two if that makes them larger.
fn tumbling_dice(faces: &[u8], tumbles: u32, area: Area) -> Node {
    let pitch_in = |rows: usize| {
        let columns = faces.len().div_ceil(rows);
        (area.width / columns as f32).min(area.height / rows as f32).min(LARGEST_PITCH)
    };
    let rows = if faces.len() > 2 && pitch_in(2) > pitch_in(1) { 2 } else { 1 };
    let columns = faces.len().div_ceil(rows);
    let pitch = pitch_in(rows);
    let in_the_air = !tumbles.is_multiple_of(4);

    let [width, height] = [columns, rows].map(|count| (count as f32 * pitch).max(FINGER));
    let mut group = Node::group(width, height);
    for (index, face) in faces.iter().enumerate() {
        let x = ((index % columns) as f32 + 0.5 - columns as f32 / 2.0) * pitch;
        let y = ((index / columns) as f32 + 0.5 - rows as f32 / 2.0) * pitch;
        let direction = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let node = die(*face, pitch * 0.82).key(format!("die {index}")).turned(tumbles as f32 * FRAC_PI_2 * direction);
        if in_the_air {
            group = group.with(node.at(x, y - pitch * 0.09).scaled(1.14).moving(Motion::Linear));
        } else {
            group = group.with(node.at(x, y));
        }
    }
    group
}

pub fn blank_die(side: f32) -> Node {
    let ivory = Fill { top: palette::WHITE, bottom: palette::WHITE.darker(0.03) };
    Node::rect(side, side, side * 0.22, ivory).border(side * 0.035, palette::SAND.darker(0.15)).shadow(side * 0.04)
}

pub fn die(face: u8, side: f32) -> Node {
    let pips: &[(i8, i8)] = match face {
        1 => &[(0, 0)],
        2 => &[(-1, 1), (1, -1)],
        3 => &[(-1, 1), (0, 0), (1, -1)],
        4 => &[(-1, -1), (1, -1), (-1, 1), (1, 1)],
        5 => &[(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
        6 => &[(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
        _ => return blank_die(side).with(Node::text(face.to_string(), side * 0.5, side * 0.86, side * 0.8).bold()),
    };
    let pip = if face == 1 { Node::circle(side * 0.26, palette::RED) } else { Node::circle(side * 0.18, palette::INK) };
    let spacing = side * 0.25;
    let pips = pips.iter().map(|&(x, y)| pip.clone().at(f32::from(x) * spacing, f32::from(y) * spacing));
    blank_die(side).with_all(pips)
}
