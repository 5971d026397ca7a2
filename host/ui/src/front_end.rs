//! What a front end and the screens say to each other. Positions and sizes are in physical pixels.

use std::{path::PathBuf, time::Duration};

use glam::Vec2;
use ludoteca_engine::assets::{Drawing, PictureSource};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// F1 to F12.
    Function(u8),
    /// A lower-case letter or a digit.
    Letter(char),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    PointerMoved(Vec2),
    PointerDown(Button, Vec2),
    PointerUp(Button, Vec2),
    /// In notches, of which a trackpad gives fractions. Positive is away from the player.
    Wheel(f32),
    KeyDown {
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    },
    KeyUp(Key),
    /// A printable character, which follows its `KeyDown`.
    Typed(char),
    /// The answer to [`Effect::Paste`].
    Pasted(String),
    Dropped(PathBuf),
    /// How many pixels the display has to a point. It is 1 until this is said.
    DisplayScale(f32),
    /// The window was minimised or lost the keyboard.
    Hidden,
    /// Pictures being decoded in the background; `done == total` when they are all ready.
    Loading {
        done: usize,
        total: usize,
    },
    /// Something that the window could not show, for the player to read.
    Trouble(ludoteca_sdk::Text),
    /// The window is about to close.
    Closing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// One of `ludoteca_sdk::scene::SOUNDS`.
    Sound(String),
    Copy(String),
    Paste,
    FullScreen(bool),
    /// Whether the pointer is over something that can be clicked.
    Hand(bool),
    /// Pictures that will be shown soon, and should be decoded now.
    Preload(Vec<ludoteca_sdk::scene::Picture>),
    Quit,
}

pub struct Frame {
    pub drawing: Drawing,
    /// Chooses among fonts for the same character.
    pub language: String,
    pub effects: Vec<Effect>,
    /// How soon the picture changes by itself: zero while animating, `None` at rest.
    pub next: Option<Duration>,
}

/// What a front end shows. `now` is the time since it opened.
pub trait Ui: Send {
    fn input(&mut self, input: Input, now: Duration);
    fn frame(&mut self, size: Vec2, now: Duration) -> Frame;
    fn pictures(&self) -> PictureSource;
}
