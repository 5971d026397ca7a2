//! More ways to make and cut an [`Area`].

use ludoteca_sdk::scene::kit::Area;

pub fn centred([x, y]: [f32; 2], width: f32, height: f32) -> Area {
    Area::new(x - width / 2.0, y - height / 2.0, width, height)
}

pub fn inset(area: Area, margin: f32) -> Area {
    centred(area.centre(), area.width - 2.0 * margin, area.height - 2.0 * margin)
}

/// Cuts a strip off the left, and a gap after it.
pub fn cut_left(area: &mut Area, width: f32, gap: f32) -> Area {
    let strip = Area::new(area.left, area.top, width, area.height);
    area.left += width + gap;
    area.width -= width + gap;
    strip
}
