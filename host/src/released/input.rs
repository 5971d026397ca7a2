//! Input as it was released, which has fewer keys and kinds than today's.

use std::path::PathBuf;

use glam::Vec2;
use ludoteca_ui::front_end::{self as current, Button, Modifiers};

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
    /// The answer to a request to paste.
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

impl Key {
    fn current(self) -> current::Key {
        match self {
            Self::Up => current::Key::Up,
            Self::Down => current::Key::Down,
            Self::Left => current::Key::Left,
            Self::Right => current::Key::Right,
            Self::Space => current::Key::Space,
            Self::Enter => current::Key::Enter,
            Self::Escape => current::Key::Escape,
            Self::Tab => current::Key::Tab,
            Self::Backspace => current::Key::Backspace,
            Self::PageUp => current::Key::PageUp,
            Self::PageDown => current::Key::PageDown,
            Self::Function(number) => current::Key::Function(number),
            Self::Letter(letter) => current::Key::Letter(letter),
        }
    }

    fn released(key: current::Key) -> Option<Self> {
        Some(match key {
            current::Key::Up => Self::Up,
            current::Key::Down => Self::Down,
            current::Key::Left => Self::Left,
            current::Key::Right => Self::Right,
            current::Key::Space => Self::Space,
            current::Key::Enter => Self::Enter,
            current::Key::Escape => Self::Escape,
            current::Key::Tab => Self::Tab,
            current::Key::Backspace => Self::Backspace,
            current::Key::PageUp => Self::PageUp,
            current::Key::PageDown => Self::PageDown,
            current::Key::Function(number) => Self::Function(number),
            current::Key::Letter(letter) => Self::Letter(letter),
            _ => return None,
        })
    }
}

impl Input {
    pub(super) fn current(self) -> current::Input {
        match self {
            Self::PointerMoved(at) => current::Input::PointerMoved(at),
            Self::PointerDown(button, at) => current::Input::PointerDown(button, at),
            Self::PointerUp(button, at) => current::Input::PointerUp(button, at),
            Self::Wheel(turn) => current::Input::Wheel(turn),
            Self::Typed(character) => current::Input::Typed(character),
            Self::Pasted(text) => current::Input::Pasted(text),
            Self::Dropped(path) => current::Input::Dropped(path),
            Self::Hidden => current::Input::Hidden,
            Self::Loading { done, total } => current::Input::Loading { done, total },
            Self::Trouble(text) => current::Input::Trouble(text),
            Self::Closing => current::Input::Closing,
            Self::KeyDown { key, modifiers, repeat } => {
                current::Input::KeyDown { key: key.current(), modifiers, repeat }
            }
            Self::KeyUp(key) => current::Input::KeyUp(key.current()),
        }
    }

    pub(super) fn released(input: current::Input) -> Option<Self> {
        Some(match input {
            current::Input::PointerMoved(at) => Self::PointerMoved(at),
            current::Input::PointerDown(button, at) => Self::PointerDown(button, at),
            current::Input::PointerUp(button, at) => Self::PointerUp(button, at),
            current::Input::Wheel(turn) => Self::Wheel(turn),
            current::Input::Typed(character) => Self::Typed(character),
            current::Input::Pasted(text) => Self::Pasted(text),
            current::Input::Dropped(path) => Self::Dropped(path),
            current::Input::Hidden => Self::Hidden,
            current::Input::Loading { done, total } => Self::Loading { done, total },
            current::Input::Trouble(text) => Self::Trouble(text),
            current::Input::Closing => Self::Closing,
            current::Input::KeyDown { key, modifiers, repeat } => {
                Self::KeyDown { key: Key::released(key)?, modifiers, repeat }
            }
            current::Input::KeyUp(key) => Self::KeyUp(Key::released(key)?),
            _ => return None,
        })
    }
}
