use ludoteca_sdk::scene::{Node, kit, palette};

use crate::{
    assets::LANGUAGES,
    screens::{
        App,
        canvas::Widget,
        command::{Command, Page, Setting},
        icons::Icon,
        widgets::{self, Card, PLAIN, button, left_text, message, offering},
    },
};

const WIDTH: f32 = 560.0;

fn switch(setting: Setting, name: &str, on: bool) -> Widget {
    let knob = Node::circle(24.0, palette::WHITE)
        .shadow(1.5)
        .with_all(on.then(|| Icon::Tick.drawn(palette::GREEN).scaled(0.62)))
        .at(if on { 12.0 } else { -12.0 }, 0.0);
    let track = Node::rect(54.0, 30.0, 15.0, if on { palette::GREEN } else { palette::SAND.darker(0.08) })
        .with(knob)
        .at(WIDTH / 2.0 - 40.0, 0.0);
    offering(
        Node::rect(WIDTH, 44.0, 12.0, palette::CREAM.faded(0.55))
            .with(left_text(message(name), 18.0, WIDTH - 100.0, 40.0).at(-36.0, 0.0))
            .with(track),
        Command::Toggle(setting),
    )
}

impl App {
    pub(super) fn menu_card(&self) -> Card {
        let mut card = Card::titled(message("menu"), WIDTH);
        if let Some(playing) = &self.playing {
            let half = |text, command| button(message(text), WIDTH / 2.0 - 5.0, PLAIN, command);
            let workshop = if playing.workshop.open { "workshop-close" } else { "workshop" };
            card.add(
                widgets::row(
                    vec![half("scores", Command::Open(Page::Scores)), half("watch-replay", Command::WatchReplay)],
                    10.0,
                ),
                8.0,
            );
            card.add(
                widgets::row(vec![half("deal", Command::ShareDeal), half(workshop, Command::Workshop)], 10.0),
                18.0,
            );
        }
        let language = |language: &crate::assets::Language| {
            let chosen = language.tag == self.content.language;
            // The menu must stay readable on a system with no Chinese font.
            let name = if crate::assets::can_draw(language.name) { language.name } else { language.tag };
            let button = kit::button(name, WIDTH / 4.0 - 6.0, 44.0, if chosen { palette::BLUE } else { PLAIN });
            let tick = Node::circle(22.0, palette::GREEN)
                .with(Icon::Tick.drawn(palette::WHITE).scaled(0.55))
                .at(WIDTH / 8.0 - 10.0, -18.0);
            offering(button.with_all(chosen.then_some(tick)), Command::Language(language.tag))
        };
        card.add(widgets::row(LANGUAGES.iter().map(language).collect(), 8.0), 14.0);
        let settings = self.profile.settings();
        card.add(switch(Setting::Sound, "setting-sound", !settings.muted), 6.0);
        card.add(switch(Setting::ReducedMotion, "setting-motion", settings.reduced_motion), 6.0);
        card.add(switch(Setting::FullScreen, "setting-full-screen", settings.full_screen), 6.0);
        card.add(switch(Setting::Classroom, "setting-classroom", settings.classroom), 10.0);
        card.add(Node::text(message("credits"), 12.0, WIDTH, 18.0).ink(palette::SOFT_INK), 0.0);
        card
    }
}
