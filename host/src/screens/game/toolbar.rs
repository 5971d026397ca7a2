//! The bar above a game: its title, turns and time, and the tools.

use std::time::Duration;

use ludoteca_sdk::scene::{Node, kit, palette};

use super::Playing;
use crate::{
    assets,
    screens::{
        canvas::{Canvas, Widget},
        command::{Command, Page},
        icons::Icon,
        widgets::{self, left_text, message, offering},
    },
};

pub const TOOLBAR: f32 = 58.0;
const NARROWEST_TOOL: f32 = 52.0;
const LABEL: f32 = 11.5;

fn tool(canvas: &Canvas, icon: Icon, name: &str, keys: &str, command: Command, enabled: bool) -> Widget {
    let width = (assets::line_width(&canvas.words(name), LABEL, true) + 9.0).max(NARROWEST_TOOL);
    let tool = Node::rect(width, 52.0, 10.0, palette::CLEAR)
        .with(icon.drawn(palette::WHITE).scaled(0.92).at(0.0, -8.0))
        .with(Node::text(message(name), LABEL, width, 17.0).bold().ink(palette::WHITE).at(0.0, 16.0));
    if enabled {
        offering(tool, command).labelled(message("tool-label").with("name", message(name)).with("keys", keys))
    } else {
        tool.faded(0.38)
    }
}

impl Playing {
    pub(super) fn draw_toolbar(&self, canvas: &mut Canvas) {
        let (session, width) = (&self.session, canvas.size.x);
        let (translator, wood) = (&session.table.library.translator, palette::WOOD.darker(0.28));
        canvas.add(
            &Node::rect(width + 40.0, TOOLBAR + 20.0, 0.0, kit::glossy(wood))
                .shadow(3.0)
                .at(width / 2.0, TOOLBAR / 2.0 - 10.0),
        );
        let (own, turn_based) = (self.replay.is_none(), !self.description().real_time);
        let tool = |icon, name, keys, command, enabled| tool(canvas, icon, name, keys, command, enabled);
        let back = tool(Icon::Left, "back", "Ctrl+L", Command::Back, true);
        let tools = [
            Some(tool(Icon::Plus, "new", "N", Command::NewGame, own)),
            Some(tool(Icon::Restart, "restart", "Ctrl+R", Command::Restart, own)),
            Some(tool(Icon::Undo, "undo", "U, Ctrl+Z", Command::Undo, own && self.can_undo())),
            turn_based.then(|| tool(Icon::Redo, "redo", "Ctrl+Y", Command::Redo, own && session.can_redo())),
            turn_based.then(|| tool(Icon::Bulb, "hint", "H", Command::Hint, self.is_persons_turn())),
            Some(tool(
                if self.paused { Icon::Play } else { Icon::Pause },
                if self.paused { "resume" } else { "pause" },
                "P",
                Command::Pause,
                !session.is_over(),
            )),
            Some(tool(Icon::Question, "help-short", "F2", Command::Open(Page::Help), true)),
            Some(tool(Icon::Menu, "menu", "Esc", Command::Open(Page::Menu), true)),
        ];
        let tools = widgets::row(tools.into_iter().flatten().collect(), 1.0);
        let left = back.size[0] + 14.0;
        let room = width - tools.size[0] - left - 12.0;
        canvas.add(&back.at(left / 2.0 - 3.0, TOOLBAR / 2.0));
        canvas.add(&tools.clone().at(width - tools.size[0] / 2.0 - 6.0, TOOLBAR / 2.0));
        let time = match self.time_left() {
            Some(left) => format!("⏳ {}", widgets::clock(left + Duration::from_millis(999))),
            None => format!("⏱️ {}", widgets::clock(session.time)),
        };
        let turns = turn_based.then(|| format!("{} {}", translator.message("turns"), session.status().turns));
        let par = self
            .hints
            .par(session)
            .filter(|_| session.setup.seats.len() == 1)
            .map(|par| canvas.translator.text(&message("par").with("par", par)));
        let facts = turns
            .into_iter()
            .chain(par)
            .chain([if own { time } else { canvas.words("replay") }])
            .collect::<Vec<_>>()
            .join("  ·  ");
        canvas.add(
            &left_text(translator.text(&session.table.level.title), 20.0, room, 28.0)
                .bold()
                .ink(palette::WHITE)
                .at(left + room / 2.0, 18.0),
        );
        canvas.add(&left_text(facts, 15.0, room, 22.0).ink(palette::CREAM).at(left + room / 2.0, 42.0));
    }
}
