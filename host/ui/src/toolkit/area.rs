//! Rectangles, and the size of the window.

use glam::Vec2;

/// The longer and the shorter side of the window past which everything is drawn larger.
const ROOMY: Vec2 = Vec2::new(800.0, 600.0);
/// The same for the window below which everything is drawn smaller.
const SMALLEST: Vec2 = Vec2::new(560.0, 320.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub low: Vec2,
    pub size: Vec2,
}

impl Area {
    pub fn high(self) -> Vec2 {
        self.low + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.low + self.size / 2.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.low).all() && point.cmple(self.high()).all()
    }

    pub fn within(self, other: Self) -> Self {
        let low = self.low.max(other.low);
        Self { low, size: (self.high().min(other.high()) - low).max(Vec2::ZERO) }
    }

    pub fn inset(self, margin: Vec2) -> Self {
        Self { low: self.low + margin, size: (self.size - 2.0 * margin).max(Vec2::ZERO) }
    }
}

/// The window as screens see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub pixels_per_point: f32,
}

impl Viewport {
    pub fn new(pixels: Vec2, display_scale: f32) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let sides = Vec2::new(pixels.max_element(), pixels.min_element()) / display_scale;
        // On a large screen the controls grow more slowly than the game.
        let growth = (sides / ROOMY).min_element().max(1.0).powf(0.75);
        let shrinkage = (sides / SMALLEST).min_element().min(1.0);
        let pixels_per_point = display_scale * growth * shrinkage;
        Self { size: pixels / pixels_per_point, pixels_per_point }
    }

    pub fn area(self) -> Area {
        Area { low: Vec2::ZERO, size: self.size }
    }

    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }

    /// A phone held upright.
    pub fn is_narrow(self) -> bool {
        self.size.x < 540.0
    }

    /// A phone on its side.
    pub fn is_short(self) -> bool {
        self.size.y < 440.0
    }

    pub fn is_small(self) -> bool {
        self.is_narrow() || self.is_short()
    }
}
