use std::time::Duration;

use glam::Vec2;
pub use ludoteca_engine::platform::Wake;
use ludoteca_engine::play::Session;
pub use ludoteca_ui::{
    app::Opening,
    front_end::{Button, Effect, Frame, Modifiers},
};
use ludoteca_ui::{
    app::{self, Report, Widget},
    front_end::Ui,
};

pub use super::input::{Input, Key};
use super::{
    assets::{PictureSource, released_source},
    content::Content,
};

pub trait Stage: Send {
    fn input(&mut self, input: Input, now: Duration);
    fn frame(&mut self, size: Vec2, now: Duration) -> Frame;
    fn pictures(&self) -> PictureSource;
}

/// How today's names of controls begin, and the keys that they were released under.
const RENAMED: [(&str, &str); 12] = [
    ("OpenMenu", "Open(Menu)"),
    ("Continue(", "Continue"),
    ("More(Count(", "AddSeat"),
    ("Game(Open(Deal))", "ShareDeal"),
    ("Game(Open(Scores))", "Open(Scores)"),
    ("Game(WatchReplay)", "WatchReplay"),
    ("Game(Workshop)", "Workshop"),
    ("Open(Review)", "review"),
    ("PlayAgain", "play-again"),
    ("NextLevel(", "next-level"),
    ("Resume", "resume"),
    ("Close", "close"),
];

fn released_key(name: String) -> String {
    if let Some(index) = name.strip_prefix("Choose(") {
        return format!("choice {}", index.trim_end_matches(')'));
    }
    match RENAMED.iter().find(|(start, _)| name.starts_with(start)) {
        Some((_, key)) => (*key).to_owned(),
        None => name,
    }
}

/// As released, it has loaded what an input asked for by the time that it returns.
pub struct App {
    current: app::App,
    widgets: Vec<Widget>,
}

impl App {
    pub fn new(content: Content, opening: Opening, wake: Wake, report: Report) -> Self {
        let mut app = Self { current: app::App::new(content.current(), opening, wake, report), widgets: Vec::new() };
        app.wait_for_jobs(Duration::ZERO);
        app
    }

    pub fn session(&self) -> Option<&Session> {
        self.current.session()
    }

    pub fn controls(&self) -> Vec<(&str, Vec2)> {
        let active = self.widgets.iter().filter(|widget| widget.is_active);
        active.map(|widget| (widget.name.as_str(), widget.area.centre())).collect()
    }

    pub fn position_of(&self, key: &str) -> Option<Vec2> {
        self.widgets.iter().find(|widget| widget.name == key).map(|widget| widget.area.centre())
    }

    pub fn focused(&self) -> Option<&str> {
        self.widgets.iter().find(|widget| widget.has_focus).map(|widget| widget.name.as_str())
    }

    /// Says whether there were any.
    fn wait_for_jobs(&mut self, now: Duration) -> bool {
        let was_busy = self.current.is_busy();
        while self.current.is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.current.advance(now);
        }
        self.widgets = self.current.widgets();
        for widget in self.widgets.iter_mut().filter(|widget| !widget.is_node) {
            widget.name = released_key(std::mem::take(&mut widget.name));
        }
        was_busy
    }
}

impl Stage for App {
    fn input(&mut self, input: Input, now: Duration) {
        self.current.input(input.current(), now);
        self.wait_for_jobs(now);
    }

    fn frame(&mut self, size: Vec2, now: Duration) -> Frame {
        let mut frame = self.current.frame(size, now);
        while self.wait_for_jobs(now) {
            let mut effects = frame.effects;
            frame = self.current.frame(size, now);
            effects.append(&mut frame.effects);
            frame.effects = effects;
        }
        frame
    }

    fn pictures(&self) -> PictureSource {
        released_source(self.current.pictures())
    }
}
