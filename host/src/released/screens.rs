use std::time::Duration;

use glam::Vec2;
pub use ludoteca_engine::platform::Wake;
pub use ludoteca_ui::front_end::{Button, Effect, Frame, Modifiers};

use super::assets::PictureSource;
pub use super::input::{Input, Key};

pub trait Stage: Send {
    fn input(&mut self, input: Input, now: Duration);
    fn frame(&mut self, size: Vec2, now: Duration) -> Frame;
    fn pictures(&self) -> PictureSource;
}
