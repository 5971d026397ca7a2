//! Triangles in painting order, in as few batches as their textures allow.

use glam::{Vec2, Vec4};
use ludoteca_sdk::scene::Color;

use super::{atlas::AtlasPage, damage::Region};

/// A front end keeps buffers of this size for every batch.
pub const MAX_VERTICES: usize = 2048;
pub const MAX_INDICES: usize = MAX_VERTICES * 6;

/// Red, green and blue multiplied by alpha, and alpha, from 0 to 255.
pub type Paint = Vec4;

pub fn paint(color: Color, opacity: f32) -> Paint {
    let [red, green, blue, alpha] = color.channels().map(f32::from);
    Vec4::new(red, green, blue, 255.0) * (alpha / 255.0 * opacity.clamp(0.0, 1.0))
}

/// What the vertices' paint is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    /// Nothing. Without a graphics card, large areas are much quicker so.
    Plain,
    /// Texel (0, 0) of the shared page is white, so small shapes share a batch with text.
    Textured(AtlasPage),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Vertex {
    /// In pixels.
    pub position: Vec2,
    pub uv: Vec2,
    /// Multiplied by its alpha.
    pub color: [u8; 4],
}

#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

pub struct DrawBatch {
    pub clip: Region,
    pub surface: Surface,
    pub triangles: Triangles,
    /// Each figure's first vertex and first index.
    starts: Vec<(usize, usize)>,
}

/// A figure once it is made.
pub struct Piece<'a> {
    pub clip: Region,
    pub surface: Surface,
    pub vertices: &'a [Vertex],
    indices: &'a [u16],
    /// What the indices count from.
    first: u16,
}

pub struct Mesh {
    /// Figures that are added show only within this.
    pub clip: Region,
    /// Those past `used` only keep their allocations.
    batches: Vec<DrawBatch>,
    used: usize,
}

impl Default for Mesh {
    fn default() -> Self {
        Self { clip: Region::EVERYTHING, batches: Vec::new(), used: 0 }
    }
}

impl Mesh {
    pub fn clear(&mut self) {
        self.clip = Region::EVERYTHING;
        self.batches.truncate(self.used);
        self.used = 0;
    }

    pub fn batches(&self) -> &[DrawBatch] {
        &self.batches[..self.used]
    }

    /// Makes room for a figure of at most this many vertices, and six times as many indices.
    pub fn figure(&mut self, surface: Surface, vertices: usize) -> Figure<'_> {
        let fits = |batch: &DrawBatch| {
            let has_room = batch.triangles.vertices.len() + vertices <= MAX_VERTICES;
            has_room && batch.surface == surface && batch.clip == self.clip
        };
        if !self.batches().last().is_some_and(fits) {
            if self.used == self.batches.len() {
                let triangles = Triangles::default();
                self.batches.push(DrawBatch { clip: self.clip, surface, triangles, starts: Vec::new() });
            }
            let batch = &mut self.batches[self.used];
            batch.clip = self.clip;
            batch.surface = surface;
            batch.triangles.vertices.clear();
            batch.triangles.indices.clear();
            batch.starts.clear();
            self.used += 1;
        }
        let DrawBatch { triangles, starts, .. } = &mut self.batches[self.used - 1];
        starts.push((triangles.vertices.len(), triangles.indices.len()));
        Figure(triangles)
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.batches().iter().flat_map(|DrawBatch { clip, surface, triangles, starts }| {
            let ends = starts[1..].iter().copied().chain([(triangles.vertices.len(), triangles.indices.len())]);
            starts.iter().zip(ends).map(|(start, end)| Piece {
                clip: *clip,
                surface: *surface,
                vertices: &triangles.vertices[start.0..end.0],
                indices: &triangles.indices[start.1..end.1],
                first: start.0 as u16,
            })
        })
    }

    /// Becomes the part of `whole` that reaches into `region`.
    pub fn copy_within(&mut self, whole: &Self, region: Region) {
        self.clear();
        for piece in whole.pieces().filter(|piece| Region::around(piece).within(region).area() > 0.0) {
            self.copy(&piece);
        }
    }

    fn copy(&mut self, piece: &Piece) {
        self.clip = piece.clip;
        let figure = self.figure(piece.surface, piece.vertices.len());
        let first = figure.next();
        figure.0.vertices.extend_from_slice(piece.vertices);
        figure.0.indices.extend(piece.indices.iter().map(|index| index - piece.first + first));
    }
}

pub struct Figure<'a>(&'a mut Triangles);

impl Figure<'_> {
    /// The index that the next vertex will have.
    pub fn next(&self) -> u16 {
        self.0.vertices.len() as u16
    }

    pub fn vertex(&mut self, at: Vec2, uv: Vec2, paint: Paint) {
        let [red, green, blue, alpha] = paint.to_array();
        let color = [(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8, (alpha + 0.5) as u8];
        self.0.vertices.push(Vertex { position: at, uv, color });
    }

    pub fn quad(&mut self, a: u16, b: u16, c: u16, d: u16) {
        self.0.indices.extend_from_slice(&[a, b, c, a, c, d]);
    }

    /// Fills the gap between two closed rings of `count` vertices, which start at `first` and follow each other.
    pub fn band(&mut self, first: u16, count: u16) {
        let mut previous = first + count - 1;
        for current in first..first + count {
            self.quad(previous, current, current + count, previous + count);
            previous = current;
        }
    }

    /// Fills a convex ring in slices, which a software renderer draws faster than a fan's long slivers.
    pub fn fill(&mut self, first: u16, count: u16) {
        let mut low = first;
        let mut high = first + count - 1;
        while low + 1 < high {
            self.quad(low, low + 1, high - 1, high);
            low += 1;
            high -= 1;
        }
    }
}

#[cfg(test)]
impl Mesh {
    /// The area that it covers, weighted by alpha. What is painted twice counts twice.
    pub fn coverage(&self) -> f32 {
        let of_batch = |batch: &DrawBatch| -> f32 {
            let areas = batch.triangles.indices.chunks(3).map(|corners| {
                let [a, b, c] = [0, 1, 2].map(|corner| batch.triangles.vertices[usize::from(corners[corner])]);
                let alpha = [a, b, c].iter().map(|vertex| f32::from(vertex.color[3])).sum::<f32>() / 765.0;
                (b.position - a.position).perp_dot(c.position - a.position).abs() / 2.0 * alpha
            });
            areas.sum()
        };
        self.batches().iter().map(of_batch).sum()
    }
}
