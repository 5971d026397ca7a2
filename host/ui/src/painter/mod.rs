//! Turns a drawing into triangles and sprites. A front end hands them to its graphics library.

mod atlas;
mod damage;
mod mesh;
mod photos;
mod shapes;
mod strokes;

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use glam::{Affine2, IVec2, Mat2, UVec2, Vec2};
use image::imageops::FilterType;
use ludoteca_sdk::{
    Text,
    scene::{Picture, Shape, Stroke, Tile, palette},
};

pub use self::{
    atlas::{Atlas, AtlasPage, Upload},
    damage::Region,
    mesh::{MAX_INDICES, MAX_VERTICES, Mesh, Surface, Vertex},
};
use self::{
    atlas::{Sprite, SpriteKey},
    mesh::{Paint, paint},
    photos::{Photo, Photos},
    shapes::Outline,
};
use crate::front_end::Input;
use ludoteca_engine::{
    assets::{
        Artwork, Drawing, Emoji, Form, Framing, Letter, Mark, PictureSource, Shadow, Typeset, prefer_fonts_for,
        render_svg,
    },
    platform::{Platform, Wake},
};

// In pixels. Anything larger is stretched.
const LARGEST_GLYPH: f32 = 512.0;
const LARGEST_EMOJI: f32 = 2048.0;
/// Layouts that the last frame did not use are dropped once there are this many.
const SPARE_LAYOUTS: usize = 256;

pub struct Painter {
    mesh: Mesh,
    earlier_mesh: Mesh,
    atlas: Atlas,
    photos: Photos,
    layouts: Layouts,
    language: String,
    wake: Wake,
    /// The languages in which the player has been told of a missing font.
    warned_languages: Vec<String>,
    troubles: Vec<Input>,
}

#[derive(Default)]
struct Layouts {
    /// By a hash of the text and its box, with whether this frame used it.
    known: HashMap<u64, (Arc<Typeset>, bool)>,
    font_missing: bool,
}

impl Layouts {
    fn get(&mut self, key: impl Hash, size: Vec2, make: impl FnOnce() -> Typeset) -> Arc<Typeset> {
        let mut hasher = DefaultHasher::new();
        (key, size.x.to_bits(), size.y.to_bits()).hash(&mut hasher);
        let (typeset, used) = self.known.entry(hasher.finish()).or_insert_with(|| {
            let typeset = make();
            self.font_missing |= !typeset.is_complete();
            (Arc::new(typeset), true)
        });
        *used = true;
        typeset.clone()
    }

    fn end_frame(&mut self) {
        let crowded = self.known.values().filter(|(_, used)| !used).count() > SPARE_LAYOUTS;
        if crowded {
            self.known.retain(|_, (_, used)| *used);
        }
        for (_, used) in self.known.values_mut() {
            *used = false;
        }
    }
}

impl Painter {
    pub fn new(platform: Arc<dyn Platform>, wake: Wake) -> Self {
        Self {
            mesh: Mesh::default(),
            earlier_mesh: Mesh::default(),
            atlas: Atlas::new(),
            photos: Photos::new(platform, wake.clone()),
            layouts: Layouts::default(),
            language: String::new(),
            wake,
            warned_languages: Vec::new(),
            troubles: Vec::new(),
        }
    }

    /// The triangles of the last painting.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// Their textures.
    pub fn atlas(&mut self) -> &mut Atlas {
        &mut self.atlas
    }

    /// For when fonts or emoji have come, or the textures were lost.
    pub fn forget_sprites(&mut self) {
        self.atlas = Atlas::new();
        self.layouts.known.clear();
        self.mesh.clear();
    }

    /// What the screens should hear before the next frame.
    pub fn news(&mut self) -> Vec<Input> {
        let mut news = self.photos.news();
        news.append(&mut self.troubles);
        news
    }

    pub fn preload(&mut self, pictures: &[Picture], source: &PictureSource) {
        self.photos.preload(pictures.iter().filter(|picture| Artwork::of(picture) == Artwork::File), source);
    }

    /// Returns what differs from the last time.
    pub fn paint(&mut self, drawing: &Drawing, window: Vec2, language: &str, source: &PictureSource) -> Region {
        if self.language != language {
            language.clone_into(&mut self.language);
            prefer_fonts_for(language);
            self.layouts.known.clear();
        }
        std::mem::swap(&mut self.mesh, &mut self.earlier_mesh);
        let sprites_moved = self.atlas.frame(|atlas| {
            self.mesh.clear();
            let mut brush =
                Brush { mesh: &mut self.mesh, atlas, photos: &mut self.photos, layouts: &mut self.layouts, source };
            for mark in &drawing.marks {
                if mark.shape == Shape::Group {
                    brush.mesh.clip = Region::of_mark(mark);
                } else if is_visible(mark, window) {
                    brush.mark(mark);
                }
            }
        });
        self.layouts.end_frame();
        if std::mem::take(&mut self.layouts.font_missing) && !self.warned_languages.contains(&self.language) {
            self.warned_languages.push(self.language.clone());
            self.troubles.push(Input::Trouble(Text::message("font-missing")));
            (self.wake)();
        }
        if sprites_moved { Region::whole(window) } else { Region::between(&self.earlier_mesh, &self.mesh) }
    }
}

fn is_visible(mark: &Mark, window: Vec2) -> bool {
    let Affine2 { matrix2, translation } = mark.transform;
    let is_valid = mark.transform.is_finite() && mark.size.is_finite() && mark.resting_scale > 0.0;
    let half = match mark.shape {
        Shape::Line { .. } | Shape::Polygon { .. } => return is_valid,
        Shape::Rect { shadow, .. } => mark.size / 2.0 + Shadow::new(shadow.max(0.0)).blur * 2.0,
        _ => mark.size,
    };
    let reach = matrix2.x_axis.abs() * half.x + matrix2.y_axis.abs() * half.y;
    let reaches_window = (translation - window / 2.0).abs().cmple(window / 2.0 + reach).all();
    is_valid && matrix2.determinant() != 0.0 && reaches_window
}

/// Whether the mark is upright and at the scale that it was rasterised for, so that pixels can match exactly.
fn is_at_rest(mark: &Mark) -> bool {
    mark.transform.matrix2.abs_diff_eq(Mat2::IDENTITY * mark.resting_scale, mark.resting_scale * 1e-3)
}

struct Brush<'a> {
    mesh: &'a mut Mesh,
    atlas: &'a mut Atlas,
    photos: &'a mut Photos,
    layouts: &'a mut Layouts,
    source: &'a PictureSource,
}

impl Brush<'_> {
    fn mark(&mut self, mark: &Mark) {
        match &mark.shape {
            &Shape::Rect { radius, fill, border, shadow } => {
                shapes::rect(self.mesh, mark, radius, fill, border, shadow)
            }
            Shape::Line { points, stroke } => strokes::line(self.mesh, mark, points, *stroke),
            Shape::Polygon { points, fill } => shapes::polygon(self.mesh, mark, points, *fill),
            &Shape::Text { ref text, font_size, color, bold, align } => {
                let text = text.in_language("en");
                let make = || Typeset::new(text, font_size, bold, align, mark.size);
                let typeset = self.layouts.get((text, font_size.to_bits(), bold, align), mark.size, make);
                self.text(mark, &typeset, bold, paint(color, mark.opacity));
            }
            Shape::Picture { picture, tile } if mark.size.min_element() > 0.0 => self.picture(mark, picture, *tile),
            Shape::Picture { .. } | Shape::Group => {}
        }
    }

    fn text(&mut self, mark: &Mark, typeset: &Typeset, bold: bool, ink: Paint) {
        let wanted = typeset.font_size * mark.resting_scale;
        let pixels = ((wanted * 4.0).round() / 4.0).clamp(1.0, LARGEST_GLYPH);
        let snapped = is_at_rest(mark) && wanted <= LARGEST_GLYPH;
        let scale = if snapped { mark.resting_scale } else { pixels / typeset.font_size };
        let to_window = if snapped {
            Affine2::from_translation(mark.transform.translation.round())
        } else {
            mark.transform * Affine2::from_scale(Vec2::splat(scale.recip()))
        };
        for line in &typeset.lines {
            for glyph in &line.glyphs {
                match glyph.form {
                    Form::Letter { font, id } => {
                        let at = Vec2::new(glyph.at.x * scale, ((line.baseline + glyph.at.y) * scale).round());
                        let (letter, origin) = Letter::placed(font, id, bold, pixels, at);
                        if let Some(sprite) = self.atlas.sprite(SpriteKey::Letter(letter), || letter.rasterise()) {
                            self.stamp(sprite, to_window, origin + sprite.offset, ink);
                        }
                    }
                    Form::Emoji(emoji) => {
                        let (centre, side) = typeset.emoji_square(line, glyph);
                        self.emoji(mark, emoji, centre, side, Paint::splat(ink.w));
                    }
                }
            }
        }
    }

    fn stamp(&mut self, sprite: Sprite, to_window: Affine2, corner: Vec2, tint: Paint) {
        let mut figure = self.mesh.figure(Surface::Textured(sprite.page), 4);
        let first = figure.next();
        // Half of the clear margin is included, which smooths the edges of a turned sprite.
        let low = Vec2::splat(-0.5);
        let high = sprite.size + 0.5;
        for pixel in [low, Vec2::new(high.x, low.y), high, Vec2::new(low.x, high.y)] {
            figure.vertex(to_window.transform_point2(corner + pixel), sprite.uv(pixel), tint);
        }
        figure.quad(first, first + 1, first + 2, first + 3);
    }

    fn emoji_sprite(&mut self, emoji: Emoji, pixels: f32) -> Option<Sprite> {
        let side = pixels.round().clamp(1.0, LARGEST_EMOJI) as u32;
        self.atlas.sprite(SpriteKey::Emoji { emoji, side }, || {
            Some((render_svg(emoji.svg().as_bytes(), side).ok()?, IVec2::ZERO))
        })
    }

    fn emoji(&mut self, mark: &Mark, emoji: Emoji, centre: Vec2, side: f32, tint: Paint) {
        let pixels = side * mark.resting_scale;
        let Some(sprite) = self.emoji_sprite(emoji, pixels) else { return };
        let half = sprite.size / 2.0;
        let to_window = if is_at_rest(mark) && pixels <= LARGEST_EMOJI {
            Affine2::from_translation((mark.transform.transform_point2(centre) - half).round() + half)
        } else {
            mark.transform * Affine2::from_scale_angle_translation(Vec2::splat(side / sprite.size.x), 0.0, centre)
        };
        self.stamp(sprite, to_window, -half, tint);
    }

    fn picture(&mut self, mark: &Mark, picture: &Picture, tile: Option<Tile>) {
        let square = Framing::new(Vec2::ONE, mark.size, tile);
        match Artwork::of(picture) {
            Artwork::Word(word) => {
                let typeset = self.layouts.get(word, mark.size, || Typeset::word(word, mark.size));
                self.text(mark, &typeset, true, paint(palette::INK, mark.opacity));
            }
            Artwork::Emoji(emoji) if tile.is_none() => {
                self.emoji(mark, emoji, Vec2::ZERO, square.whole.x, paint(palette::WHITE, mark.opacity));
            }
            Artwork::Emoji(emoji) => {
                if let Some(sprite) = self.emoji_sprite(emoji, square.whole.x * mark.resting_scale) {
                    self.framed(mark, sprite, square);
                }
            }
            Artwork::File => self.file(mark, picture, tile, square.whole.x),
        }
    }

    fn file(&mut self, mark: &Mark, picture: &Picture, tile: Option<Tile>, least_side: f32) {
        let image = match self.photos.get(picture, least_side * mark.resting_scale, self.source) {
            Photo::Ready(image) => image,
            Photo::Coming => {
                let radius = mark.size.min_element() * 0.1;
                let sand = palette::SAND.faded(0.5);
                return shapes::rect(self.mesh, mark, radius, sand.into(), Stroke::default(), 0.0);
            }
            Photo::Broken => return self.picture(mark, &"🖼".into(), None),
        };
        let natural = UVec2::new(image.width(), image.height());
        let framing = Framing::new(natural.as_vec2(), mark.size, tile);
        let wanted = framing.whole * mark.resting_scale;
        // Close to its own size, the graphics card scales it well enough.
        let size = if wanted.x * 1.4 > natural.x as f32 { natural } else { wanted.round().as_uvec2().max(UVec2::ONE) };
        let make = || Some((image.resize_exact(size.x, size.y, FilterType::Triangle).into_rgba8(), IVec2::ZERO));
        let sprite = self.atlas.sprite(SpriteKey::File { picture: picture.clone(), size }, make);
        self.photos.get(picture, wanted.max_element(), self.source);
        if let Some(sprite) = sprite {
            self.framed(mark, sprite, framing);
        }
    }

    fn framed(&mut self, mark: &Mark, sprite: Sprite, framing: Framing) {
        let outline = Outline::new(mark.transform, framing.visible, framing.corner_radius());
        outline.picture(self.mesh, sprite.page, paint(palette::WHITE, mark.opacity), |at| {
            let pixel = ((at - framing.centre) / framing.whole + 0.5) * sprite.size;
            sprite.uv(pixel.max(Vec2::splat(0.5)).min(sprite.size - 0.5))
        });
    }
}
