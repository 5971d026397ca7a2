use std::{io, time::Duration};

use glam::Vec2;
use ludoteca_engine::assets::{self as current_assets, Drawing};
use ludoteca_sdk::scene::Picture;
use ludoteca_ui::{
    front_end::{self, Frame, Ui},
    painter::{self, Region},
};

use super::{
    assets::{PictureSource, current_source},
    screens::{Input, Stage, Wake},
};
pub use crate::desktop::window::check_display;
use crate::desktop::{self, window};

struct StageAsUi(Box<dyn Stage>);

impl Ui for StageAsUi {
    fn input(&mut self, input: front_end::Input, now: Duration) {
        if let Some(input) = Input::released(input) {
            self.0.input(input, now);
        }
    }

    fn frame(&mut self, size: Vec2, now: Duration) -> Frame {
        self.0.frame(size, now)
    }

    fn pictures(&self) -> current_assets::PictureSource {
        current_source(&self.0.pictures())
    }
}

pub fn run(make: impl FnOnce(Wake) -> Result<Box<dyn Stage>, u8> + Send + 'static, size: [u32; 2]) -> io::Result<()> {
    window::run(move |wake| Ok(Box::new(StageAsUi(make(wake)?))), size)
}

pub struct Painter(painter::Painter);

impl Painter {
    pub fn new(wake: Wake) -> Self {
        Self(painter::Painter::new(desktop::platform(), wake))
    }

    pub fn news(&mut self) -> Vec<Input> {
        self.0.news().into_iter().filter_map(Input::released).collect()
    }

    pub fn preload(&mut self, pictures: &[Picture], source: &PictureSource) {
        self.0.preload(pictures, &current_source(source));
    }

    pub fn paint(&mut self, drawing: &Drawing, window: Vec2, language: &str, source: &PictureSource) -> Region {
        self.0.paint(drawing, window, language, &current_source(source))
    }
}
