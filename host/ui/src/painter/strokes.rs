//! Lines as one ribbon with round ends and bends, so that a translucent line does not darken at its joints.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use ludoteca_sdk::scene::Stroke;

use super::{
    mesh::{Mesh, Paint, paint},
    shapes::{quarter_steps, surface_for},
};
use ludoteca_engine::assets::Mark;

const SECTIONS_AT_ONCE: usize = 256;

/// A cut across the ribbon: its edges are half a width from the centre, along these two ways.
struct Section {
    centre: Vec2,
    left: Vec2,
    right: Vec2,
}

pub fn line(mesh: &mut Mesh, mark: &Mark, points: &[[f32; 2]], stroke: Stroke) {
    let width = stroke.width * mark.transform.matrix2.determinant().abs().sqrt();
    let mut path: Vec<Vec2> = points.iter().map(|&at| mark.transform.transform_point2(at.into())).collect();
    path.retain(|at| at.is_finite());
    path.dedup_by(|a, b| a.distance_squared(*b) < 0.01);
    if path.is_empty() || !(width > 0.0 && width.is_finite()) {
        return;
    }
    let half = width.max(1.0) / 2.0;
    let ink = paint(stroke.color, mark.opacity * width.min(1.0));
    let length: f32 = path.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let surface = surface_for(width * length);
    let sections = sections(&path, half);
    for start in (0..sections.len() - 1).step_by(SECTIONS_AT_ONCE) {
        let run = &sections[start..sections.len().min(start + SECTIONS_AT_ONCE + 1)];
        let mut figure = mesh.figure(surface, run.len() * 4);
        for (index, &Section { centre, left, right }) in run.iter().enumerate() {
            let first = figure.next();
            figure.vertex(centre + left * (half + 0.5), Vec2::ZERO, Paint::ZERO);
            figure.vertex(centre + left * (half - 0.5), Vec2::ZERO, ink);
            figure.vertex(centre + right * (half - 0.5), Vec2::ZERO, ink);
            figure.vertex(centre + right * (half + 0.5), Vec2::ZERO, Paint::ZERO);
            if index > 0 {
                for corner in first..first + 3 {
                    figure.quad(corner - 4, corner - 3, corner + 1, corner);
                }
            }
        }
    }
}

fn sections(path: &[Vec2], half: f32) -> Vec<Section> {
    // Lines are few, so their bends can be finer than a rectangle's corners.
    let steps = quarter_steps(half * 1.5);
    let heading = |segment: usize| path.get(segment + 1).map_or(Vec2::X, |&to| (to - path[segment]).normalize());
    // From the tip of a round end to its full width.
    let cap = |centre: Vec2, tip: Vec2, side: Vec2| {
        (0..=steps).map(move |step| {
            let (across, along) = (FRAC_PI_2 * f32::from(step) / f32::from(steps)).sin_cos();
            Section { centre, left: tip * along + side * across, right: tip * along - side * across }
        })
    };
    let mut sections: Vec<_> = cap(path[0], -heading(0), heading(0).perp()).collect();
    for (index, joint) in path.windows(3).enumerate() {
        let centre = joint[1];
        let before = heading(index).perp();
        let after = heading(index + 1).perp();
        let angle = before.perp_dot(after).atan2(before.dot(after));
        let mitre = (before + after) / (1.0 + before.dot(after));
        let pieces = (angle.abs() / FRAC_PI_2 * f32::from(steps)).ceil();
        // The inner edges meet at the mitre, unless the bend is so tight that they would meet past a segment's end.
        let meet = (angle / 2.0).tan().abs() * half <= centre.distance(joint[0]).min(centre.distance(joint[2]));
        if meet && pieces <= 1.0 {
            sections.push(Section { centre, left: mitre, right: -mitre });
            continue;
        }
        sections.extend((0..=pieces as u16).map(|piece| {
            let side = Vec2::from_angle(angle * f32::from(piece) / pieces).rotate(before);
            match (meet, angle > 0.0) {
                (true, true) => Section { centre, left: mitre, right: -side },
                (true, false) => Section { centre, left: side, right: -mitre },
                (false, _) => Section { centre, left: side, right: -side },
            }
        }));
    }
    let last = heading(path.len().saturating_sub(2));
    sections.extend(cap(path[path.len() - 1], last, last.perp()).rev());
    sections
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use glam::Affine2;
    use ludoteca_sdk::scene::{Shape, palette};

    use super::*;

    #[test]
    fn a_line_paints_no_pixel_twice() {
        let mark = Mark {
            shape: Shape::Group,
            size: Vec2::ZERO,
            transform: Affine2::IDENTITY,
            resting_scale: 1.0,
            opacity: 1.0,
        };
        let (ends, bend) = (PI * 400.0, PI * 100.0 - 400.0);
        let long: Vec<_> = (0..=1000).map(|step| [step as f32, 0.0]).collect();
        let zigzag = [[0.0, 0.0], [100.0, 0.0], [100.0, 100.0], [200.0, 100.0]];
        for (points, area) in
            [(&[[5.0, 5.0]][..], ends), (&zigzag, 12_000.0 + ends + 2.0 * bend), (&long, 40_000.0 + ends)]
        {
            let mut mesh = Mesh::default();
            line(&mut mesh, &mark, points, Stroke { width: 40.0, color: palette::INK });
            assert!((mesh.coverage() - area).abs() < 20.0, "{} is not {area}", mesh.coverage());
        }
    }
}
