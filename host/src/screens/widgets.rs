//! The pieces that the host's own screens are made of.

use std::time::Duration;

use ludoteca_sdk::{
    Text,
    scene::{Align, Color, Fill, Node, kit, palette},
};

use super::{
    canvas::{Area, Canvas, Widget},
    command::Command,
    icons::Icon,
};
use crate::assets;

pub const PLAIN: Color = Color::rgb(0xf3e3c3);

pub fn message(id: &str) -> Text {
    Text::message(id)
}

pub fn left_text(text: impl Into<Text>, size: f32, width: f32, height: f32) -> Widget {
    Node::text(text, size, width, height).align(Align::Left)
}

/// A command names its own button.
pub fn offering(widget: Widget, command: Command) -> Widget {
    widget.key(command.key()).on_click(command)
}

pub fn button(text: impl Into<Text>, width: f32, color: Color, command: Command) -> Widget {
    offering(kit::button(text, width, 46.0, color), command)
}

pub fn round_button(icon: Icon, label: &str, command: Command) -> Widget {
    offering(
        Node::circle(40.0, kit::glossy(PLAIN)).border(1.5, palette::SAND).with(icon.drawn(palette::INK).scaled(0.85)),
        command,
    )
    .labelled(message(label))
}

pub fn tabletop(canvas: &mut Canvas) {
    let size = canvas.size;
    canvas.add(
        &Node::rect(
            size.x + 4.0,
            size.y + 4.0,
            0.0,
            Fill { top: palette::CREAM.lighter(0.35), bottom: palette::CREAM.darker(0.03) },
        )
        .at(size.x / 2.0, size.y / 2.0),
    );
}

pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Stars not earned are small as well as pale.
pub fn stars(earned: u8, size: f32) -> Widget {
    let star = |index: u8| {
        let star =
            if index < earned { Node::picture("⭐", size, size) } else { Node::circle(size * 0.45, palette::SAND) };
        star.at((f32::from(index) - 1.0) * size * 1.1, 0.0)
    };
    Node::group(size * 3.3, size).with_all((0..3).map(star))
}

/// Side by side, centred.
pub fn row(widgets: Vec<Widget>, gap: f32) -> Widget {
    let width = widgets.iter().map(|widget| widget.size[0] + gap).sum::<f32>() - gap;
    let height = widgets.iter().map(|widget| widget.size[1]).fold(0.0, f32::max);
    let mut left = -width / 2.0;
    let place = |widget: Widget| {
        let x = left + widget.size[0] / 2.0;
        left += widget.size[0] + gap;
        widget.at(x, 0.0)
    };
    Node::group(width.max(0.0), height).with_all(widgets.into_iter().map(place))
}

pub fn text_field(typed: &str, placeholder: impl Into<Text>, width: f32, height: f32, active: bool) -> Widget {
    let (size, room) = (height * 0.48, width - 28.0);
    let text = if typed.is_empty() {
        left_text(placeholder, size, room, height - 6.0).ink(palette::SOFT_INK.faded(0.7))
    } else {
        left_text(typed, size, room, height - 6.0)
    };
    let caret = Node::rect(2.0, height * 0.6, 1.0, palette::BLUE).at(
        assets::line_width(typed, size, false).min(room) - room / 2.0 + if typed.is_empty() { -2.0 } else { 2.0 },
        0.0,
    );
    Node::rect(width, height, 10.0, palette::WHITE)
        .border(2.0, if active { palette::BLUE } else { palette::SAND })
        .with(text)
        .with_all(active.then_some(caret))
}

/// Splits `count` things into pages, and gives those on `page` with the buttons to leaf through them.
pub fn leaves(count: usize, per_page: usize, page: usize) -> (std::ops::Range<usize>, Option<Widget>) {
    let pages = count.div_ceil(per_page).max(1);
    let page = page.min(pages - 1);
    let turn = |icon, label: &str, to: usize| round_button(icon, label, Command::Leaf(to % pages)).key(label);
    let buttons = || {
        row(
            vec![
                turn(Icon::Left, "previous-page", page + pages - 1),
                Node::text(format!("{} / {pages}", page + 1), 17.0, 64.0, 30.0).bold(),
                turn(Icon::Right, "next-page", page + 1),
            ],
            2.0,
        )
    };
    (page * per_page..count.min((page + 1) * per_page), (pages > 1).then(buttons))
}

/// Widgets stacked on a sheet of paper.
pub struct Card {
    pub width: f32,
    height: f32,
    widgets: Vec<Widget>,
}

impl Card {
    const MARGIN: f32 = 24.0;

    /// `width` is that of the content.
    pub fn new(width: f32) -> Self {
        Self { width, height: 0.0, widgets: Vec::new() }
    }

    pub fn titled(title: impl Into<Text>, width: f32) -> Self {
        let mut card = Self::new(width);
        card.add(Node::text(title, 28.0, width - 90.0, 40.0).bold(), 12.0);
        card
    }

    pub fn height(&self) -> f32 {
        self.height
    }

    pub fn add(&mut self, widget: Widget, gap: f32) {
        let (x, height) = (widget.at[0], widget.size[1]);
        self.widgets.push(widget.at(x, self.height + height / 2.0));
        self.height += height + gap;
    }

    /// As tall as it needs, up to `most`.
    pub fn paragraph(&mut self, text: &str, size: f32, most: f32, gap: f32) {
        if !text.is_empty() {
            self.add(
                left_text(
                    text,
                    size,
                    self.width,
                    assets::wrapped_height(text, size, false, self.width).min(most) + 2.0,
                ),
                gap,
            );
        }
    }

    /// The stack alone, with its top at y = 0.
    pub fn content(self) -> Widget {
        Node::group(0.0, 0.0).with_all(self.widgets)
    }

    /// Centred in `area`, and shrunk if it must be. `close` is what the cross in its corner does.
    pub fn sheet(self, area: Area, close: Option<Command>) -> Widget {
        let (width, height) = (self.width + 2.0 * Self::MARGIN, self.height + 2.0 * Self::MARGIN);
        let fit = ((area.size.x - 16.0) / width).min((area.size.y - 16.0) / height).min(1.0);
        let cross = close.map(|close| {
            round_button(Icon::Cross, "close", close).key("close").at(width / 2.0 - 32.0, 32.0 - height / 2.0)
        });
        let content = self.content().at(0.0, Self::MARGIN - height / 2.0);
        Node::rect(width, height, 24.0, palette::PAPER)
            .shadow(10.0)
            .key("sheet")
            .with(content)
            .with_all(cross)
            .scaled(fit)
            .at(area.centre.x, area.centre.y)
    }
}
