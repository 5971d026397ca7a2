//! Rectangles, shadows and polygons as triangles. Every edge fades over one pixel, so none is jagged.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Vec2};
use ludoteca_sdk::scene::{Fill, Stroke};

use super::{
    atlas::AtlasPage,
    mesh::{Figure, MAX_VERTICES, Mesh, Paint, Surface, paint},
};
use ludoteca_engine::assets::{Mark, Shadow};

/// In pixels: above this, a draw call of its own costs less than reading a texture.
const LARGE_AREA: f32 = 30_000.0;

pub fn surface_for(area: f32) -> Surface {
    if area > LARGE_AREA { Surface::Plain } else { Surface::Textured(AtlasPage::Shared) }
}

/// How many straight steps make a quarter circle of this many pixels look round.
pub fn quarter_steps(radius: f32) -> u16 {
    (radius.max(0.0).sqrt() * 1.15).ceil().clamp(1.0, 48.0) as u16
}

/// The edge of a rectangle with round corners, from which rings inside and outside it are made.
pub struct Outline {
    transform: Affine2,
    half: Vec2,
    radius: f32,
    /// A pixel's size in the mark's units. The two differ while a card turns over.
    pixel: Vec2,
    /// For each point, clockwise from the top: the signs of its corner, and the way out.
    points: Vec<(Vec2, Vec2)>,
}

impl Outline {
    pub fn new(transform: Affine2, size: Vec2, radius: f32) -> Self {
        let scale = Vec2::new(transform.matrix2.x_axis.length(), transform.matrix2.y_axis.length());
        let radius = radius.max(0.0).min(size.min_element() / 2.0);
        Self { transform, half: size / 2.0, radius, pixel: scale.recip(), points: Vec::new() }
            .with_steps(quarter_steps(radius * scale.max_element()))
    }

    fn with_steps(mut self, steps: u16) -> Self {
        let turn = Vec2::from_angle(FRAC_PI_2 / f32::from(steps));
        let mut corner = Vec2::new(1.0, -1.0);
        let mut start = Vec2::NEG_Y;
        self.points = Vec::with_capacity(4 * usize::from(steps + 1));
        for _ in 0..4 {
            let mut outward = start;
            for _ in 0..=steps {
                self.points.push((corner, outward));
                outward = turn.rotate(outward);
            }
            corner = corner.perp();
            start = start.perp();
        }
        self
    }

    fn count(&self) -> u16 {
        self.points.len() as u16
    }

    /// Calls `each` with the place and the way out of every point, `inset` inside the edge.
    fn ring(&self, inset: Vec2, mut each: impl FnMut(Vec2, Vec2)) {
        let radius = (self.radius - inset).max(Vec2::ZERO);
        let centre = (self.half - inset - radius).max(Vec2::ZERO);
        for &(corner, outward) in &self.points {
            let x = corner.x * centre.x + outward.x * radius.x;
            each(Vec2 { x, y: corner.y * centre.y + outward.y * radius.y }, outward);
        }
    }

    /// Shows part of a texture, given where each place of the mark is in it.
    pub fn picture(&self, mesh: &mut Mesh, page: AtlasPage, tint: Paint, uv: impl Fn(Vec2) -> Vec2) {
        let count = self.count();
        let mut figure = mesh.figure(Surface::Textured(page), usize::from(count) * 2);
        let first = figure.next();
        for (inset, tint) in [(-0.5, Paint::ZERO), (0.5, tint)] {
            self.ring(self.pixel * inset, |at, _| figure.vertex(self.transform.transform_point2(at), uv(at), tint));
        }
        figure.band(first, count);
        figure.fill(first + count, count);
    }

    /// Only what lies outside the shape, so that nothing shows through a faded one.
    fn shadow(&self, mesh: &mut Mesh, shadow: Shadow, opacity: f32) {
        let steps = quarter_steps((self.radius + shadow.blur) / self.pixel.y).div_ceil(2).max(self.count() / 6);
        let outline = Self { points: Vec::new(), ..*self }.with_steps(steps);
        let count = outline.count();
        let bands = (shadow.blur / self.pixel.y / 2.5).ceil().clamp(1.0, 3.0) as u16;
        let mut figure = mesh.figure(Surface::Textured(AtlasPage::Shared), usize::from(count * (bands + 1)));
        let darkest = paint(Shadow::COLOR, opacity);
        for band in 0..=bands {
            let share = f32::from(band) / f32::from(bands);
            if band > 0 {
                let previous = figure.next() - count;
                figure.band(previous, count);
            }
            let tucked = if band == 0 { self.pixel * 0.5 } else { Vec2::ZERO };
            outline.ring(tucked - share * shadow.blur, |at, outward| {
                let distance = share * shadow.blur - (1.0 - share) * shadow.drop * outward.y;
                let at = self.transform.transform_point2(Vec2 { x: at.x, y: at.y + share * shadow.drop });
                figure.vertex(at, Vec2::ZERO, darkest * shadow.strength(distance));
            });
        }
    }

    /// A ring whose paint runs from `top` to `bottom` over the shape's height.
    fn shaded_ring(&self, figure: &mut Figure, inset: Vec2, [top, bottom]: [Paint; 2]) {
        let middle = (top + bottom) / 2.0;
        let slope = (bottom - top) / (self.half.y * 2.0);
        self.ring(inset, |at, _| figure.vertex(self.transform.transform_point2(at), Vec2::ZERO, middle + slope * at.y));
    }
}

pub fn rect(mesh: &mut Mesh, mark: &Mark, radius: f32, fill: Fill, border: Stroke, shadow: f32) {
    if mark.size.min_element() <= 0.0 {
        return;
    }
    let outline = Outline::new(mark.transform, mark.size, radius);
    if shadow > 0.0 {
        outline.shadow(mesh, Shadow::new(shadow), mark.opacity);
    }
    let pixels = mark.size / outline.pixel;
    // What is thinner than a pixel is drawn fainter instead.
    let opacity = mark.opacity * pixels.min_element().min(1.0);
    let inside = [fill.top, fill.bottom].map(|color| paint(color, 1.0));
    let half_pixel = outline.pixel / 2.0;
    let mut rings = vec![(-half_pixel, [Paint::ZERO; 2])];
    if border.width > 0.0 {
        let ink = paint(border.color, border.width / outline.pixel.y);
        let edge = inside.map(|under| ink + under * (1.0 - ink.w / 255.0));
        let width = outline.pixel.max(Vec2::splat(border.width.min(outline.half.min_element())));
        rings.extend([(half_pixel, edge), (width - half_pixel, edge), (width + half_pixel, inside)]);
    } else {
        rings.push((half_pixel, inside));
    }
    let filled = inside != [Paint::ZERO; 2];
    let count = outline.count();
    let area = if filled { pixels.x * pixels.y } else { 0.0 };
    let mut figure = mesh.figure(surface_for(area), usize::from(count) * rings.len());
    for (index, (inset, paints)) in rings.into_iter().enumerate() {
        if index > 0 {
            let previous = figure.next() - count;
            figure.band(previous, count);
        }
        outline.shaded_ring(&mut figure, inset, paints.map(|paint| paint * opacity));
    }
    if filled {
        let innermost = figure.next() - count;
        figure.fill(innermost, count);
    }
}

pub fn polygon(mesh: &mut Mesh, mark: &Mark, points: &[[f32; 2]], fill: Fill) {
    let kept = points.iter().step_by(points.len().div_ceil(MAX_VERTICES / 2).max(1));
    let mut corners: Vec<(Vec2, f32)> = kept.map(|&at| (mark.transform.transform_point2(at.into()), at[1])).collect();
    corners.dedup_by(|a, b| a.0.distance_squared(b.0) < 0.01);
    while corners.len() > 1 && corners[0].0.distance_squared(corners[corners.len() - 1].0) < 0.01 {
        corners.pop();
    }
    let count = corners.len();
    let corner = |index: usize| corners[index % count].0;
    let area = (0..count).map(|i| (corner(i) - corner(0)).perp_dot(corner(i + 1) - corner(0))).sum::<f32>() / 2.0;
    if !(area.is_finite() && area.abs() > 0.1) {
        return;
    }
    let inward = |edge: usize| (corner(edge + 1) - corner(edge)).normalize().perp() * area.signum();
    let heights = || corners.iter().map(|&(_, y)| y);
    let highest = heights().fold(f32::MAX, f32::min);
    let lowest = heights().fold(f32::MIN, f32::max);
    let [top, bottom] = [fill.top, fill.bottom].map(|color| paint(color, mark.opacity));
    let mut figure = mesh.figure(surface_for(area.abs()), count * 2);
    let first = figure.next();
    for (inset, opacity) in [(-0.5, 0.0), (0.5, 1.0)] {
        for (index, &(at, y)) in corners.iter().enumerate() {
            let between = (inward(index + count - 1) + inward(index)) / 2.0;
            let mitre = between / between.length_squared().max(0.1);
            let paint = top.lerp(bottom, (y - highest) / (lowest - highest));
            figure.vertex(at + mitre * inset, Vec2::ZERO, paint * opacity);
        }
    }
    figure.band(first, count as u16);
    figure.fill(first + count as u16, count as u16);
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use ludoteca_sdk::scene::{Shape, palette};

    use super::*;

    fn coverage(size: Vec2, draw: impl FnOnce(&mut Mesh, &Mark)) -> f32 {
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(2.0), 0.3, Vec2::splat(300.0));
        let mut mesh = Mesh::default();
        draw(&mut mesh, &Mark { shape: Shape::Group, size, transform, resting_scale: 2.0, opacity: 1.0 });
        mesh.coverage() / 4.0
    }

    #[track_caller]
    fn assert_near(found: f32, expected: f32) {
        assert!((found / expected - 1.0).abs() < 0.01, "{found} is not {expected}");
    }

    #[test]
    fn shapes_cover_their_area_exactly_once() {
        let (red, border) = (Fill::from(palette::RED), Stroke { width: 5.0, color: palette::INK });
        let rect =
            |size, radius, fill, border| coverage(size, |mesh, mark| rect(mesh, mark, radius, fill, border, 0.0));
        assert_near(rect(Vec2::new(100.0, 40.0), 0.0, red, Stroke::default()), 4000.0);
        assert_near(rect(Vec2::splat(100.0), 999.0, red, border), PI * 2500.0);
        assert_near(rect(Vec2::splat(100.0), 50.0, palette::CLEAR.into(), border), PI * (2500.0 - 2025.0));
        let mut triangle = [[0.0, 0.0], [90.0, 0.0], [90.0, 0.0], [0.0, 60.0], [0.0, 0.0]];
        for _ in 0..2 {
            assert_near(coverage(Vec2::ZERO, |mesh, mark| polygon(mesh, mark, &triangle, red)), 2700.0);
            triangle.reverse();
        }
    }
}
