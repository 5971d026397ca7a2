//! The bundled fonts, and the system's once a character needs them.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Fallback, Family, FontSystem, PlatformFallback, ShapeGlyph, ShapeLine,
    Shaping, SwashCache, SwashContent, Weight,
    fontdb::{Database, ID, Source},
};
use glam::{IVec2, Vec2};
use unicode_script::Script;

use super::Raster;
use crate::platform::Platform;

pub const FAMILY: &str = "Noto Sans";
const TRADITIONAL: &str = "zh-TW";
const TAB_WIDTH: u16 = 4;

static FONTS: LazyLock<Mutex<Fonts>> = LazyLock::new(|| {
    let mut database = Database::new();
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        database.load_font_source(Source::Binary(Arc::new(font)));
    }
    Mutex::new(Fonts { system: font_system(TRADITIONAL, database), scanned: false, swash: SwashCache::new() })
});

/// Fonts are loaded once for the whole program, so one platform serves for all of it.
static PLATFORM: OnceLock<Arc<dyn Platform>> = OnceLock::new();

pub type FontDatabase = Database;

/// Until this is called, there are only the bundled fonts.
pub fn use_fonts_of(platform: &Arc<dyn Platform>) {
    PLATFORM.get_or_init(|| platform.clone());
}

/// For a platform whose fonts come late. Text that was set before has to be set again.
pub fn add_font(bytes: Vec<u8>) {
    fonts().system.db_mut().load_font_data(bytes);
}

/// It grows when fonts are added.
pub fn font_count() -> usize {
    fonts().system.db().len()
}

pub fn text_attributes(bold: bool) -> Attrs<'static> {
    Attrs::new().family(Family::Name(FAMILY)).weight(weight(bold))
}

/// `work` must set no text by other means, since it holds the fonts.
pub fn with_font_system<T>(work: impl FnOnce(&mut FontSystem) -> T) -> T {
    work(&mut fonts().system)
}

pub(super) struct Fonts {
    system: FontSystem,
    scanned: bool,
    swash: SwashCache,
}

pub(super) fn fonts() -> MutexGuard<'static, Fonts> {
    FONTS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Fonts {
    /// Scanning the system's fonts is slow, so it waits for a character that the bundled ones lack.
    pub fn shape(&mut self, paragraph: &str, attributes: &AttrsList) -> ShapeLine {
        let line = ShapeLine::new(&mut self.system, paragraph, attributes, Shaping::Advanced, TAB_WIDTH);
        if self.scanned || !glyphs(&line).any(|glyph| glyph.glyph_id == 0) {
            return line;
        }
        let Some(platform) = PLATFORM.get() else { return line };
        self.scanned = true;
        let database = self.system.db_mut();
        platform.add_fonts(database);
        // Emoji come from Twemoji, and fonts of bitmaps cannot be printed.
        let unwanted = database.faces().filter(|face| face.post_script_name.contains("Emoji")).map(|face| face.id);
        for face in unwanted.collect::<Vec<_>>() {
            database.remove_face(face);
        }
        self.shape(paragraph, attributes)
    }

    /// In ems, before shaping had its say.
    pub fn own_advance(&mut self, glyph: &ShapeGlyph) -> f32 {
        let font = self.system.get_font(glyph.font_id, glyph.font_weight);
        font.map_or(0.0, |font| font.as_swash().glyph_metrics(&[]).scale(1.0).advance_width(glyph.glyph_id))
    }
}

fn glyphs(line: &ShapeLine) -> impl Iterator<Item = &ShapeGlyph> {
    line.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs)
}

/// Chooses among the regional forms of Chinese characters: the system's own, unless `language` is Chinese.
pub fn prefer_fonts_for(language: &str) {
    let system = match PLATFORM.get() {
        Some(platform) if !language.starts_with("zh") => platform.languages().into_iter().next().unwrap_or_default(),
        _ => String::new(),
    };
    let region = ["ja", "ko", "zh-CN", "zh-HK"].into_iter().find(|region| system.starts_with(region));
    let region = region.unwrap_or(TRADITIONAL);
    let mut fonts = fonts();
    if fonts.system.locale() != region {
        fonts.system = font_system(region, fonts.system.db().clone());
    }
}

/// The fonts that text has been set in so far.
pub fn font_database() -> Database {
    fonts().system.db().clone()
}

pub fn family_name(font: FontId) -> Option<String> {
    Some(fonts().system.db().face(font)?.families.first()?.0.clone())
}

pub type FontId = ID;

/// A letter at one size, and one offset within a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Letter(CacheKey);

impl Letter {
    /// Also gives the whole pixels of `at`.
    pub fn placed(font: FontId, id: u16, bold: bool, pixels: f32, at: Vec2) -> (Self, Vec2) {
        let (key, x, y) = CacheKey::new(font, id, pixels, at.into(), weight(bold), CacheKeyFlags::DISABLE_HINTING);
        (Self(key), IVec2::new(x, y).as_vec2())
    }

    /// In white, and where its top left corner is from its origin.
    pub fn rasterise(self) -> Option<(Raster, IVec2)> {
        let fonts = &mut *fonts();
        let image = fonts.swash.get_image_uncached(&mut fonts.system, self.0)?;
        let place = image.placement;
        let pixels: Vec<[u8; 4]> = match image.content {
            SwashContent::Mask => image.data.iter().map(|&cover| [cover; 4]).collect(),
            _ => image.data.chunks_exact(4).map(|pixel| [pixel[3]; 4]).collect(),
        };
        let raster = Raster::from_raw(place.width, place.height, pixels.into_flattened())?;
        (!raster.is_empty()).then_some((raster, IVec2::new(place.left, -place.top)))
    }
}

fn weight(bold: bool) -> Weight {
    if bold { Weight::BOLD } else { Weight::NORMAL }
}

fn font_system(region: &str, database: Database) -> FontSystem {
    let common = [PlatformFallback.script_fallback(Script::Han, region), PlatformFallback.common_fallback()].concat();
    FontSystem::new_with_locale_and_db_and_fallback(region.to_owned(), database, WithChinesePunctuation { common })
}

/// Full-width punctuation belongs to no script, but must come from the same font as the words around it.
struct WithChinesePunctuation {
    common: Vec<&'static str>,
}

impl Fallback for WithChinesePunctuation {
    fn common_fallback(&self) -> &[&'static str] {
        &self.common
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        PlatformFallback.forbidden_fallback()
    }

    fn script_fallback(&self, script: Script, locale: &str) -> &[&'static str] {
        PlatformFallback.script_fallback(script, locale)
    }
}
