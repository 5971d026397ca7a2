//! The window's screens with no window, on a clock of their own.
#![allow(dead_code, reason = "each test program uses some of these")]

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use glam::Vec2;
use ludoteca::{
    content::{Content, Folders},
    play::{Session, Setup},
    screens::{App, Button, Frame, Input, Key, Modifiers, Opening, Stage},
};
use ludoteca_sdk::scene::Shape;

use crate::support::Sandbox;

pub const SIZE: Vec2 = Vec2::new(800.0, 600.0);

pub fn content(sandbox: &Sandbox, language: &'static str) -> Content {
    Content::new(
        Folders { data: sandbox.path("data"), scripts: vec![sandbox.path("scripts")], plugins: Vec::new() },
        language,
    )
}

pub fn start(content: &Content, game: &str, level: &str) -> Session {
    let library = content.library(game, Some(level)).unwrap();
    let setup = Setup { level: level.to_owned(), ..Setup::new(&library.plugin.description) };
    Session::deal(&library, setup).unwrap()
}

pub struct Screen {
    pub app: App,
    pub now: Duration,
    pub reported: Arc<Mutex<Vec<String>>>,
}

impl Screen {
    pub fn new(content: Content, opening: Opening) -> Self {
        let reported = Arc::new(Mutex::new(Vec::new()));
        let lines = reported.clone();
        let app = App::new(
            content,
            opening,
            Arc::new(|| ()),
            Box::new(move |line| lines.lock().unwrap().push(line.to_owned())),
        );
        let mut screen = Self { app, now: Duration::ZERO, reported };
        screen.wait(0);
        screen.wait(20);
        screen
    }

    pub fn playing(sandbox: &Sandbox, game: &str, level: &str) -> Self {
        let content = content(sandbox, "en");
        let session = start(&content, game, level);
        Self::new(content, Opening::Game(Box::new(session)))
    }

    pub fn wait(&mut self, ms: u64) -> Frame {
        self.now += Duration::from_millis(ms);
        self.app.frame(SIZE, self.now)
    }

    /// Lets a frame pass after another, until something that takes real time has happened.
    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&mut Self) -> bool) {
        let deadline = std::time::Instant::now() + Duration::from_secs(60);
        while !has_happened(self) {
            assert!(
                std::time::Instant::now() < deadline,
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
        let words = |mark: ludoteca::assets::Mark| {
            if let Shape::Text { text, .. } = mark.shape { Some(text.in_language("").to_owned()) } else { None }
        };
        self.wait(0).drawing.marks.into_iter().filter_map(words).collect::<Vec<_>>().join("\n")
    }

    pub fn send(&mut self, input: Input) {
        self.app.input(input, self.now);
    }

    pub fn press(&mut self, key: Key) {
        self.send(Input::KeyDown { key, modifiers: Modifiers::default(), repeat: false });
        if let Key::Letter(letter) = key {
            self.send(Input::Typed(letter));
        }
        self.send(Input::KeyUp(key));
    }

    #[track_caller]
    pub fn find(&mut self, key: &str) -> Vec2 {
        self.wait(0);
        let controls = self.app.controls();
        controls.iter().find(|(name, _)| *name == key).unwrap_or_else(|| panic!("no `{key}` among {controls:?}")).1
    }

    pub fn offers(&mut self, key: &str) -> bool {
        self.wait(0);
        self.app.controls().iter().any(|(name, _)| *name == key)
    }

    #[track_caller]
    pub fn click(&mut self, key: &str) {
        let at = self.find(key);
        self.send(Input::PointerDown(Button::Left, at));
        self.send(Input::PointerUp(Button::Left, at));
    }

    pub fn session(&self) -> &Session {
        self.app.session().unwrap()
    }

    pub fn state(&self) -> serde_json::Value {
        self.session().standing().state
    }
}
