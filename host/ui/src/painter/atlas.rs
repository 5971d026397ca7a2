//! Where glyphs and pictures are kept between frames.

use std::collections::HashMap;

use etagere::AtlasAllocator;
use glam::{IVec2, UVec2, Vec2};
use ludoteca_sdk::scene::Picture;

use ludoteca_engine::assets::{Emoji, Letter, Raster};

const FIRST_SIDE: u32 = 512;
const LAST_SIDE: u32 = 4096;
/// Anything larger has a texture of its own for as long as it is shown.
const LARGEST_SHARED: u32 = 400;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKey {
    Letter(Letter),
    Emoji { emoji: Emoji, side: u32 },
    File { picture: Picture, size: UVec2 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtlasPage {
    Shared,
    Own(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    pub page: AtlasPage,
    /// In pixels.
    pub size: Vec2,
    /// From a glyph's origin to its top left corner.
    pub offset: Vec2,
    corner: Vec2,
    page_size: Vec2,
}

impl Sprite {
    /// The texture coordinates of a pixel. A clear margin, one pixel wide, surrounds the sprite.
    pub fn uv(&self, pixel: Vec2) -> Vec2 {
        (self.corner + pixel) / self.page_size
    }
}

/// Pixels on their way to a texture.
pub struct Upload {
    pub page: AtlasPage,
    pub at: UVec2,
    pub pixels: Raster,
}

pub struct Atlas {
    allocator: AtlasAllocator,
    /// `None` is something with no pixels, such as a space.
    sprites: HashMap<SpriteKey, Option<Sprite>>,
    shown: Vec<AtlasPage>,
    pages_made: u64,
    overflowed: bool,
    pub uploads: Vec<Upload>,
}

impl Atlas {
    pub(super) fn new() -> Self {
        Self::empty(FIRST_SIDE, 0)
    }

    fn empty(side: u32, pages_made: u64) -> Self {
        let mut allocator = AtlasAllocator::new(etagere::size2(side as i32, side as i32));
        let white = allocator.allocate(etagere::size2(2, 2)).map(|place| place.rectangle.min);
        debug_assert_eq!(white, Some(etagere::point2(0, 0)));
        let uploads = vec![Upload {
            page: AtlasPage::Shared,
            at: UVec2::ZERO,
            pixels: Raster::from_pixel(2, 2, [255; 4].into()),
        }];
        Self { allocator, sprites: HashMap::new(), shown: Vec::new(), pages_made, overflowed: false, uploads }
    }

    pub fn side(&self) -> u32 {
        self.allocator.size().width as u32
    }

    pub fn holds(&self, page: AtlasPage) -> bool {
        page == AtlasPage::Shared || self.shown.contains(&page)
    }

    /// Runs `paint`. If its sprites do not fit, the atlas is emptied, or else enlarged, and it runs again.
    /// Returns whether that happened, which moves every sprite.
    pub(super) fn frame(&mut self, mut paint: impl FnMut(&mut Self)) -> bool {
        self.shown.clear();
        paint(self);
        let emptied = self.overflowed;
        let mut side = self.side();
        while self.overflowed && side <= LAST_SIDE {
            *self = Self::empty(side, self.pages_made);
            paint(self);
            // One frame that nearly fills the page would have it emptied again and again.
            self.overflowed |= self.allocator.allocated_space() > self.allocator.free_space() * 2;
            side *= 2;
        }
        self.overflowed = false;
        let shown = &self.shown;
        self.sprites
            .retain(|_, sprite| sprite.is_none_or(|it| it.page == AtlasPage::Shared || shown.contains(&it.page)));
        emptied
    }

    /// Finds a sprite, or else makes it from pixels and their offset.
    pub(super) fn sprite(&mut self, key: SpriteKey, make: impl FnOnce() -> Option<(Raster, IVec2)>) -> Option<Sprite> {
        let sprite = match self.sprites.get(&key) {
            Some(&known) => known,
            None if self.overflowed => None,
            None => {
                let made = make().and_then(|(pixels, offset)| self.insert(&pixels, offset));
                if !self.overflowed {
                    self.sprites.insert(key, made);
                }
                made
            }
        }?;
        if !self.holds(sprite.page) {
            self.shown.push(sprite.page);
        }
        Some(sprite)
    }

    fn insert(&mut self, raster: &Raster, offset: IVec2) -> Option<Sprite> {
        let size = UVec2::from(raster.dimensions());
        let padded = size + 2;
        let (page, at, page_size) = if size.max_element() > LARGEST_SHARED {
            self.pages_made += 1;
            (AtlasPage::Own(self.pages_made), UVec2::ZERO, padded)
        } else {
            let place = self.allocator.allocate(etagere::size2(padded.x as i32, padded.y as i32));
            self.overflowed |= place.is_none();
            (AtlasPage::Shared, IVec2::from(place?.rectangle.min.to_array()).as_uvec2(), UVec2::splat(self.side()))
        };
        let mut pixels = Raster::new(padded.x, padded.y);
        let rows = pixels.chunks_exact_mut(padded.x as usize * 4).skip(1);
        for (row, source) in rows.zip(raster.chunks_exact(size.x as usize * 4)) {
            row[4..4 + source.len()].copy_from_slice(source);
        }
        self.uploads.push(Upload { page, at, pixels });
        let corner = (at + 1).as_vec2();
        let page_size = page_size.as_vec2();
        Some(Sprite { page, size: size.as_vec2(), offset: offset.as_vec2(), corner, page_size })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows `count` squares, and gives the sprites that there was room for.
    fn show(atlas: &mut Atlas, count: u32, side: u32) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        atlas.frame(|atlas| {
            let square = |index: u32| {
                let key = SpriteKey::File { picture: Picture(index.to_string()), size: UVec2::splat(side) };
                atlas.sprite(key, || Some((Raster::new(side, side), IVec2::ZERO)))
            };
            sprites = (0..count).filter_map(square).collect();
        });
        atlas.uploads.clear();
        sprites
    }

    #[test]
    fn resizing_for_ever_neither_grows_it_nor_loses_a_sprite() {
        let mut atlas = Atlas::new();
        for side in 10..60 {
            assert_eq!(show(&mut atlas, 20, side).len(), 20);
        }
        assert_eq!(atlas.side(), FIRST_SIDE);
        for side in 20..120 {
            assert_eq!(show(&mut atlas, 20, side).len(), 20);
        }
        assert_eq!(atlas.side(), 1024);
    }

    #[test]
    fn it_grows_for_a_frame_that_needs_more() {
        assert_eq!(show(&mut Atlas::new(), 40, 300).len(), 40);
    }

    #[test]
    fn a_large_picture_is_let_go_once_it_is_not_shown() {
        let mut atlas = Atlas::new();
        let page = show(&mut atlas, 1, 900)[0].page;
        assert_eq!(show(&mut atlas, 1, 900)[0].page, page);
        show(&mut atlas, 0, 900);
        assert!(!atlas.holds(page) && atlas.sprites.is_empty());
    }
}
