use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// An sRGB colour as `0xRRGGBBAA`. In a level, scripts write it as in CSS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Color(pub u32);

impl Color {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self(hex << 8 | 0xff)
    }

    /// Red, green, blue and alpha.
    pub const fn channels(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    /// The same colour with its alpha multiplied by `opacity`.
    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0 & !0xff | (f32::from(self.channels()[3]) * opacity.clamp(0.0, 1.0)).round() as u32)
    }

    /// `share` of the way to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        let from = self.channels().map(f32::from);
        let to = other.channels().map(f32::from);
        Self(u32::from_be_bytes(std::array::from_fn(|i| (from[i] + (to[i] - from[i]) * share).round() as u8)))
    }

    /// `share` of the way to white.
    #[must_use]
    pub fn lighter(self, share: f32) -> Self {
        self.mix(palette::WHITE, share)
    }

    /// `share` of the way to a warm black.
    #[must_use]
    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::rgb(0x1c1008), share)
    }

    /// Ink or white, whichever reads better on this colour.
    #[must_use]
    pub fn legible(self) -> Self {
        let [red, green, blue, _] = self.channels().map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue > 160.0 { palette::INK } else { palette::WHITE }
    }
}

impl JsonSchema for Color {
    fn schema_name() -> Cow<'static, str> {
        "Color".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "format": "color" })
    }
}

/// The colours of the tabletop, so that every game looks part of one box.
pub mod palette {
    use super::Color;

    /// Nothing at all.
    pub const CLEAR: Color = Color(0);
    /// White.
    pub const WHITE: Color = Color::rgb(0xffffff);
    /// Cards and panels.
    pub const PAPER: Color = Color::rgb(0xfffaf0);
    /// The table, which the host paints behind every scene.
    pub const CREAM: Color = Color::rgb(0xf6e8cc);
    /// Edges and empty slots.
    pub const SAND: Color = Color::rgb(0xe6cfa3);
    /// Frames and trays.
    pub const WOOD: Color = Color::rgb(0xb9814a);
    /// Text.
    pub const INK: Color = Color::rgb(0x40291a);
    /// Lesser text.
    pub const SOFT_INK: Color = Color::rgb(0x7d6248);
    /// Red.
    pub const RED: Color = Color::rgb(0xd6453d);
    /// Orange.
    pub const ORANGE: Color = Color::rgb(0xdd6b20);
    /// Gold.
    pub const GOLD: Color = Color::rgb(0xf5b921);
    /// Green.
    pub const GREEN: Color = Color::rgb(0x38925a);
    /// Teal.
    pub const TEAL: Color = Color::rgb(0x168f9c);
    /// Blue.
    pub const BLUE: Color = Color::rgb(0x2f6fde);
    /// Purple.
    pub const PURPLE: Color = Color::rgb(0x8456c9);
    /// Pink.
    pub const PINK: Color = Color::rgb(0xd9529b);
    /// A colour for each seat.
    pub const SEATS: [Color; crate::MAX_PLAYERS] = [ORANGE, GREEN, PURPLE, TEAL, PINK, BLUE, GOLD, RED];
}
