//! The looks of one square.

use ludoteca_sdk::{
    Rule, Text,
    scene::{Fill, kit, palette},
};

use super::{
    Node,
    geometry::{Geometry, Point},
    legend,
};
use crate::{Cx, board::Layout};

pub struct Square<'a> {
    number: u16,
    rule: Option<&'a Rule>,
    centre: Point,
    cell: Point,
    side: f32,
    is_on_grid: bool,
    is_last: bool,
}

impl<'a> Square<'a> {
    pub fn new(number: u16, geometry: &Geometry, cx: &Cx<'a>) -> Self {
        let board = cx.board();
        Self {
            number,
            rule: board.rule_on(number).map(|observer| cx.rule(observer)),
            centre: geometry.centre(number),
            cell: geometry.cell,
            side: geometry.side(),
            is_on_grid: board.layout == Layout::Grid,
            is_last: number == board.length,
        }
    }

    pub fn base(&self) -> Node {
        let [x, y] = self.centre;
        let shape = if self.is_on_grid { self.tile() } else { self.disc() };
        let node = shape.at(x, y).key(format!("square {}", self.number)).place(self.number.into());
        let Some(rule) = self.rule else { return node };
        node.labelled(Text::message("square-label").with("square", self.number).with("help", legend::help(rule)))
    }

    fn tile(&self) -> Node {
        let gap = (self.side * 0.08).min(3.0);
        let [width, height] = self.cell.map(|side| side - gap);
        let radius = self.side * 0.16;
        match self.rule.map(legend::color) {
            Some(color) => Node::rect(width, height, radius, color.lighter(0.6)).border(self.side * 0.05, color),
            None if self.number.is_multiple_of(2) => Node::rect(width, height, radius, palette::CREAM),
            None => Node::rect(width, height, radius, palette::PAPER),
        }
    }

    fn disc(&self) -> Node {
        let side = self.side;
        let Some(color) = self.rule.map(legend::color) else {
            let paper = Fill { top: palette::WHITE, bottom: palette::PAPER.darker(0.03) };
            return Node::circle(side * 0.94, paper).shadow(side * 0.03);
        };
        let diameter = if self.is_last { side * 1.2 } else { side * 1.04 };
        Node::circle(diameter, kit::glossy(color)).border(side * 0.03, color.darker(0.18)).shadow(side * 0.04)
    }

    /// Drawn over the links, so that every number can be read.
    pub fn markings(&self) -> Vec<Node> {
        let [x, y] = self.centre;
        if self.number == 0 {
            return vec![Node::picture("🚩", self.side * 0.58, self.side * 0.58).at(x, y)];
        }
        match self.rule {
            _ if self.is_on_grid => self.tile_markings(),
            Some(rule) => self.disc_markings(rule),
            None => vec![self.numeral(self.font_size(0.42)).ink(palette::SOFT_INK).at(x, y)],
        }
    }

    fn tile_markings(&self) -> Vec<Node> {
        let [x, y] = self.centre;
        let [width, height] = self.cell;
        let mut markings = Vec::new();
        if let Some(rule) = self.rule {
            let icon = legend::icon(rule, self.side * 0.46);
            markings.push(icon.at(x + width * 0.5 - self.side * 0.33, y + height * 0.16));
        }
        let font_size = self.font_size(0.32);
        let inset = (font_size * 1.125).min(width * 0.5);
        markings.push(self.numeral(font_size).at(x - width * 0.5 + inset, y - height * 0.22));
        markings
    }

    fn disc_markings(&self, rule: &Rule) -> Vec<Node> {
        let [x, y] = self.centre;
        let color = legend::color(rule);
        let growth = if self.is_last { 1.15 } else { 1.0 };
        let side = self.side * growth;
        let icon = Node::circle(side * 0.76, color.lighter(0.68)).with(legend::icon(rule, side * 0.52));

        let font_size = self.font_size(0.28 * growth);
        // Where the number is large for its square, the badge is tighter and lower, to leave the icon in sight.
        let height = (side * 0.36).max(font_size * 1.12);
        let width = (side * 0.52).max(font_size * 1.6) * if self.number > 99 { 1.35 } else { 1.0 };
        let badge = Node::rect(width, height, height / 2.0, color.darker(0.4));
        let badge = badge.with(self.numeral(font_size).ink(palette::WHITE));
        vec![icon.at(x, y), badge.at(x, y + side * 0.26 + height / 2.0)]
    }

    /// A share of the side, raised to a size that can be read as far as the square holds it.
    fn font_size(&self, share: f32) -> f32 {
        let legible = (self.side * 0.34).clamp(8.0, 10.0).min(self.side * 0.46);
        (self.side * share).max(legible)
    }

    fn numeral(&self, font_size: f32) -> Node {
        Node::text(self.number.to_string(), font_size, font_size * 2.4, font_size * 1.5).bold()
    }
}
