//! What the window and the screens say to each other. Positions and sizes are in physical pixels.

use std::{path::PathBuf, sync::Arc, time::Duration};

use glam::Vec2;

use crate::assets::{Drawing, PictureSource};

/// Asks for a frame, from any thread.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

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
    /// Positive is away from the player.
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

/// What the window shows. `now` is the time since the window opened.
pub trait Stage: Send {
    fn input(&mut self, input: Input, now: Duration);
    fn frame(&mut self, size: Vec2, now: Duration) -> Frame;
    fn pictures(&self) -> PictureSource;
}
