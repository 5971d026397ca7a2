use std::{path::PathBuf, sync::Arc};

use glam::Vec2;
use ludoteca_engine::assets as current;
pub use ludoteca_engine::assets::{
    Artwork, Drawing, Emoji, FontId, Form, Framing, Glyph, LANGUAGES, Language, Letter, Line, MAX_PICTURE_BYTES, Mark,
    Raster, Shadow, Translator, family_name, file_name, font_database, in_every_language, is_lone_accent,
    is_picture_file, language_for,
};
use ludoteca_sdk::scene::{Align, Picture};

use crate::desktop;

#[derive(Clone, Debug)]
pub enum PictureFile {
    Disk(PathBuf),
    Memory(Arc<[u8]>),
}

pub type PictureSource = Arc<dyn Fn(&Picture) -> Option<PictureFile> + Send + Sync>;

pub(super) fn current_source(source: &PictureSource) -> current::PictureSource {
    let source = source.clone();
    Arc::new(move |picture| match source(picture).ok_or("the file is no longer there")? {
        PictureFile::Memory(bytes) => Ok(bytes),
        PictureFile::Disk(path) => desktop::files().read_within(&path, MAX_PICTURE_BYTES as u64).map(Arc::from),
    })
}

pub(super) fn released_source(source: current::PictureSource) -> PictureSource {
    Arc::new(move |picture| source(picture).ok().map(PictureFile::Memory))
}

/// The system's fonts come with the platform, which a released program never asked for.
pub(super) fn with_fonts<T>(work: impl FnOnce() -> T) -> T {
    desktop::platform();
    work()
}

pub fn system_language() -> &'static str {
    current::system_language(&*desktop::platform())
}

pub fn prefer_fonts_for(language: &str) {
    with_fonts(|| current::prefer_fonts_for(language));
}

pub fn check_picture(name: &str, bytes: &[u8]) -> Result<(), String> {
    with_fonts(|| current::check_picture(name, bytes))
}

pub fn decode_picture(picture: &Picture, source: &PictureSource, side: u32) -> Result<Raster, String> {
    with_fonts(|| current::decode_picture(picture, &current_source(source), side))
}

pub fn render_svg(bytes: &[u8], side: u32) -> Result<Raster, String> {
    with_fonts(|| current::render_svg(bytes, side))
}

pub fn can_draw(text: &str) -> bool {
    with_fonts(|| current::can_draw(text))
}

pub fn line_width(text: &str, font_size: f32, bold: bool) -> f32 {
    with_fonts(|| current::line_width(text, font_size, bold))
}

pub fn wrapped_height(text: &str, font_size: f32, bold: bool, width: f32) -> f32 {
    with_fonts(|| current::wrapped_height(text, font_size, bold, width))
}

#[derive(Clone, Debug, Default)]
pub struct Typeset {
    pub font_size: f32,
    pub lines: Vec<Line>,
}

impl Typeset {
    pub fn new(text: &str, font_size: f32, bold: bool, align: Align, size: Vec2) -> Self {
        Self::released(with_fonts(|| current::Typeset::new(text, font_size, bold, align, size)))
    }

    pub fn word(word: &str, size: Vec2) -> Self {
        Self::released(with_fonts(|| current::Typeset::word(word, size)))
    }

    pub fn emoji_square(&self, line: &Line, glyph: &Glyph) -> (Vec2, f32) {
        current::Typeset { font_size: self.font_size, lines: Vec::new() }.emoji_square(line, glyph)
    }

    pub fn is_complete(&self) -> bool {
        current::Typeset { font_size: self.font_size, lines: self.lines.clone() }.is_complete()
    }

    fn released(current::Typeset { font_size, lines }: current::Typeset) -> Self {
        Self { font_size, lines }
    }
}
