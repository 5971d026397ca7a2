//! The page's events as the app's input.

use std::time::Duration;

use glam::Vec2;
use ludoteca_ui::{
    app::App,
    front_end::{Button, Input, Key, Modifiers, Ui},
};
use serde::Deserialize;

/// Positions are in pixels of the canvas, and a `widget` is a place in the last description.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    PointerMoved { x: f32, y: f32 },
    PointerDown { x: f32, y: f32, right: bool },
    PointerUp { x: f32, y: f32, right: bool },
    Wheel { notches: f32 },
    KeyDown { key: String, shift: bool, command: bool, repeat: bool },
    KeyUp { key: String },
    Pasted { text: String },
    Dropped { path: String },
    Scale { scale: f32 },
    Hidden,
    Focus { widget: usize },
    FillIn { widget: usize, text: String },
    Back,
}

pub fn take(app: &mut App, event: Event, now: Duration) {
    let button = |right| if right { Button::Right } else { Button::Left };
    let input = match event {
        Event::PointerMoved { x, y } => Input::PointerMoved(Vec2::new(x, y)),
        Event::PointerDown { x, y, right } => Input::PointerDown(button(right), Vec2::new(x, y)),
        Event::PointerUp { x, y, right } => Input::PointerUp(button(right), Vec2::new(x, y)),
        Event::Wheel { notches } => Input::Wheel(notches),
        Event::KeyDown { key, shift, command, repeat } => {
            if let Some(key) = named(&key) {
                app.input(Input::KeyDown { key, modifiers: Modifiers { shift, command }, repeat }, now);
            }
            match key.parse() {
                Ok(character) if !command => Input::Typed(character),
                _ => return,
            }
        }
        Event::KeyUp { key } => match named(&key) {
            Some(key) => Input::KeyUp(key),
            None => return,
        },
        Event::Pasted { text } => Input::Pasted(text),
        Event::Dropped { path } => Input::Dropped(path.into()),
        Event::Scale { scale } => Input::DisplayScale(scale),
        Event::Hidden => {
            // The tab may never be heard of again.
            app.input(Input::Closing, now);
            Input::Hidden
        }
        Event::Focus { widget } => return app.focus(widget),
        Event::FillIn { widget, text } => return app.fill_in(widget, &text),
        Event::Back => return app.go_back(),
    };
    app.input(input, now);
}

/// By the name that a keyboard event gives it.
fn named(name: &str) -> Option<Key> {
    Some(match name {
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        " " => Key::Space,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        _ => match name.parse::<char>() {
            Ok(letter) if letter.is_ascii_alphanumeric() => Key::Letter(letter.to_ascii_lowercase()),
            Ok(_) => return None,
            Err(_) => Key::Function(name.strip_prefix('F')?.parse().ok()?),
        },
    })
}
