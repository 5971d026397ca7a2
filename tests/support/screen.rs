//! The window's screens with no window, on a clock of their own.
#![allow(dead_code, reason = "each test program uses some of these")]

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use glam::Vec2;
use ludoteca::desktop;
use ludoteca_engine::{
    content::{Content, Folders},
    platform::{Files, InMemory},
    play::{Session, Setup},
};
use ludoteca_sdk::scene::Shape;
use ludoteca_ui::{
    app::{App, Opening, Widget},
    front_end::{Button, Frame, Input, Key, Modifiers, Ui},
};

use crate::support::Sandbox;

pub const SIZE: Vec2 = Vec2::new(800.0, 600.0);
pub const PHONE: Vec2 = Vec2::new(360.0, 640.0);

pub fn content(sandbox: &Sandbox, language: &'static str) -> Content {
    let scripts = vec![sandbox.path("scripts")];
    let folders = Folders { platform: desktop::platform(), data: sandbox.path("data"), scripts, plugins: Vec::new() };
    Content::new(folders, language)
}

pub fn start(content: &Content, game: &str, level: &str) -> Session {
    let library = content.library(game, Some(level)).unwrap();
    let setup = Setup { level: level.to_owned(), ..Setup::new(&library.plugin.description) };
    Session::deal(&library, setup).unwrap()
}

/// A computer in memory that holds these files.
pub fn in_memory(files: &[(&str, &str)]) -> Arc<InMemory> {
    let platform = Arc::new(InMemory::new(desktop::platform()));
    for (path, text) in files {
        platform.replace(Path::new(path), text.as_bytes()).unwrap();
    }
    platform
}

pub struct Screen {
    pub app: App,
    pub now: Duration,
    pub size: Vec2,
    pub reported: Arc<Mutex<Vec<String>>>,
    /// The platform whose jobs run only when told to, if it is on one.
    memory: Option<Arc<InMemory>>,
}

impl Screen {
    pub fn new(content: Content, opening: Opening) -> Self {
        Self::open(content, opening, None)
    }

    pub fn playing(sandbox: &Sandbox, game: &str, level: &str) -> Self {
        let content = content(sandbox, "en");
        let session = start(&content, game, level);
        Self::new(content, Opening::Game(Box::new(session)))
    }

    /// At the launcher.
    pub fn on(platform: &Arc<InMemory>) -> Self {
        let folders =
            Folders { platform: platform.clone(), data: "/data".into(), scripts: Vec::new(), plugins: Vec::new() };
        Self::open(Content::new(folders, "en"), Opening::Launcher, Some(platform.clone()))
    }

    fn open(content: Content, opening: Opening, memory: Option<Arc<InMemory>>) -> Self {
        let reported = Arc::new(Mutex::new(Vec::new()));
        let lines = reported.clone();
        let report = Box::new(move |line: &str| lines.lock().unwrap().push(line.to_owned()));
        let app = App::new(content, opening, Arc::new(|| ()), report);
        let mut screen = Self { app, now: Duration::ZERO, size: SIZE, reported, memory };
        screen.wait(0);
        screen.wait(20);
        screen
    }

    pub fn sized(mut self, size: Vec2) -> Self {
        self.size = size;
        self.wait(0);
        self
    }

    /// One frame, whatever is still being worked out.
    pub fn frame(&mut self, ms: u64) -> Frame {
        self.now += Duration::from_millis(ms);
        self.app.frame(self.size, self.now)
    }

    /// The frame after that, once the jobs that were under way have answered.
    pub fn wait(&mut self, ms: u64) -> Frame {
        let mut frame = self.frame(ms);
        while self.finish_jobs() {
            let effects = frame.effects;
            frame = self.frame(0);
            frame.effects.splice(0..0, effects);
        }
        frame
    }

    /// Says whether there were any.
    fn finish_jobs(&mut self) -> bool {
        let was_busy = self.app.is_busy();
        let deadline = Instant::now() + Duration::from_secs(120);
        while self.app.is_busy() {
            assert!(Instant::now() < deadline, "a job never answered");
            if !self.memory.as_ref().is_some_and(|platform| platform.run_jobs()) {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.app.advance(self.now);
        }
        was_busy
    }

    /// Lets a frame pass after another, until something that takes real time has happened.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !has_happened(self) {
            let is_in_time = Instant::now() < deadline;
            assert!(
                is_in_time,
                "it never happened; the screen says:\n{}\n{:?}",
                self.text(),
                self.reported.lock().unwrap()
            );
            std::thread::sleep(Duration::from_millis(2));
            self.wait(100);
        }
    }

    /// All the words on screen.
    pub fn text(&mut self) -> String {
        words(&self.wait(0))
    }

    pub fn send(&mut self, input: Input) {
        self.app.input(input, self.now);
        self.finish_jobs();
    }

    /// Presses a key and lets no job answer.
    pub fn press_at_once(&mut self, key: Key) {
        self.app.input(Input::KeyDown { key, modifiers: Modifiers::default(), repeat: false }, self.now);
        self.app.input(Input::KeyUp(key), self.now);
    }

    /// Clicks what the last frame placed, and lets no job answer.
    #[track_caller]
    pub fn click_at_once(&mut self, name: &str) {
        let widget = self.app.widgets().into_iter().find(|widget| widget.name == name);
        let at = widget.unwrap_or_else(|| panic!("no `{name}`")).area.centre();
        self.app.input(Input::PointerDown(Button::Left, at), self.now);
        self.app.input(Input::PointerUp(Button::Left, at), self.now);
    }

    /// From the first screen.
    #[track_caller]
    pub fn choose(&mut self, game: &str, level: &str) {
        self.click(&format!("ChooseGame({game:?})"));
        self.click(&format!("Play {{ level: {level:?} }}"));
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(key, Modifiers::default());
    }

    pub fn press_with(&mut self, key: Key, modifiers: Modifiers) {
        self.send(Input::KeyDown { key, modifiers, repeat: false });
        match key {
            Key::Letter(letter) if !modifiers.command => self.send(Input::Typed(letter)),
            Key::Space => self.send(Input::Typed(' ')),
            _ => {}
        }
        self.send(Input::KeyUp(key));
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.press(if letter == ' ' { Key::Space } else { Key::Letter(letter) });
        }
    }

    /// What can be pressed or dragged, in sight or not.
    pub fn controls(&mut self) -> Vec<Widget> {
        self.wait(0);
        self.app.widgets().into_iter().filter(|widget| widget.is_active).collect()
    }

    pub fn focused(&self) -> Option<String> {
        self.app.widgets().into_iter().find(|widget| widget.has_focus).map(|widget| widget.name)
    }

    /// The centre of the widget with this name, or with a name that starts so if it ends in `(`, if it is in sight.
    fn in_sight(&mut self, name: &str) -> Option<Vec2> {
        self.wait(0);
        let is_named = |widget: &Widget| widget.name == name || (name.ends_with('(') && widget.name.starts_with(name));
        let widget = self.app.widgets().into_iter().find(is_named)?;
        Some(widget.area.centre()).filter(|centre| widget.clip.contains(*centre))
    }

    /// Scrolls to it if need be.
    #[track_caller]
    pub fn find(&mut self, name: &str) -> Vec2 {
        for turn in 0..60 {
            if let Some(centre) = self.in_sight(name) {
                return centre;
            }
            self.send(Input::Wheel(if turn == 0 { 1000.0 } else { -1.5 }));
        }
        panic!("no `{name}` among {:?}", self.controls().iter().map(|widget| &widget.name).collect::<Vec<_>>());
    }

    pub fn offers(&mut self, name: &str) -> bool {
        self.controls().iter().any(|widget| widget.name == name)
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let at = self.find(name);
        self.drag(at, at);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.send(Input::PointerDown(Button::Left, from));
        self.send(Input::PointerMoved(to));
        self.send(Input::PointerUp(Button::Left, to));
    }

    pub fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    pub fn state(&self) -> serde_json::Value {
        self.session().standing().state
    }
}

pub fn words(frame: &Frame) -> String {
    let mut lines = Vec::new();
    for mark in &frame.drawing.marks {
        if let Shape::Text { text, .. } = &mark.shape {
            lines.push(text.in_language(""));
        }
    }
    lines.join("\n")
}
