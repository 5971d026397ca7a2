//! Which part of the window differs from the last frame. Without a graphics card, drawing all of it is dear.

use glam::Vec2;
use ludoteca_engine::assets::Mark;

use super::mesh::{Mesh, Piece};

/// In whole pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub low: Vec2,
    pub high: Vec2,
}

impl Region {
    pub const NOTHING: Self = Self { low: Vec2::INFINITY, high: Vec2::NEG_INFINITY };
    pub const EVERYTHING: Self = Self { low: Vec2::NEG_INFINITY, high: Vec2::INFINITY };

    /// The box of a mark that is not turned.
    pub(super) fn of_mark(mark: &Mark) -> Self {
        let [low, high] = [-0.5, 0.5].map(|half| mark.transform.transform_point2(mark.size * half).round());
        Self { low, high }
    }

    pub fn whole(size: Vec2) -> Self {
        Self { low: Vec2::ZERO, high: size }
    }

    pub(super) fn around(piece: &Piece) -> Self {
        let places = piece.vertices.iter().map(|vertex| vertex.position);
        let tight = places.fold(Self::NOTHING, |region, at| region.joined(Self { low: at, high: at }));
        Self { low: tight.low.floor(), high: tight.high.ceil() }
    }

    /// Outside it, the two look the same.
    pub(super) fn between(old: &Mesh, new: &Mesh) -> Self {
        let [old, new] = [old, new].map(|mesh| mesh.pieces().collect::<Vec<_>>());
        let mut old = &old[..];
        let mut new = &new[..];
        // From both ends, so that a word that has grown by a letter leaves what follows it alone.
        while let ([before @ .., last_old], [after @ .., last_new]) = (old, new)
            && looks_alike(last_old, last_new)
        {
            old = before;
            new = after;
        }
        let changed = old.iter().zip(new).filter(|(old, new)| !looks_alike(old, new)).flat_map(|(old, new)| [old, new]);
        let shared = old.len().min(new.len());
        changed.chain(&old[shared..]).chain(&new[shared..]).map(Self::around).fold(Self::NOTHING, Self::joined)
    }

    fn joined(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn within(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn area(self) -> f32 {
        (self.high - self.low).max(Vec2::ZERO).element_product()
    }
}

fn looks_alike(old: &Piece, new: &Piece) -> bool {
    old.surface == new.surface && old.clip == new.clip && old.vertices == new.vertices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::painter::mesh::{Paint, Surface};

    /// Squares of ten pixels in a row.
    fn squares(places: &[f32]) -> Mesh {
        let mut mesh = Mesh::default();
        for &x in places {
            let mut figure = mesh.figure(Surface::Plain, 2);
            figure.vertex(Vec2::new(x, 0.0), Vec2::ZERO, Paint::ONE);
            figure.vertex(Vec2::new(x + 10.0, 10.0), Vec2::ZERO, Paint::ONE);
        }
        mesh
    }

    #[test]
    fn it_covers_what_moved_came_went_or_changed_places_and_no_more() {
        let from = |places: &[f32]| Region::between(&squares(&[0.0, 20.0, 40.0, 90.0]), &squares(places));
        let span = |low, high| Region { low: Vec2::new(low, 0.0), high: Vec2::new(high, 10.0) };
        assert_eq!(from(&[0.0, 20.0, 40.0, 90.0]).area(), 0.0);
        assert_eq!(from(&[0.0, 24.5, 40.0, 90.0]), span(20.0, 35.0));
        assert_eq!(from(&[0.0, 20.0, 60.0, 40.0, 90.0]), span(60.0, 70.0));
        assert_eq!(from(&[0.0, 40.0, 90.0]), span(20.0, 30.0));
        assert_eq!(from(&[0.0, 40.0, 20.0, 90.0]), span(20.0, 50.0));
    }
}
