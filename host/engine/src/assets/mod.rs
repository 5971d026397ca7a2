//! Shaping text, decoding pictures, and translations.

mod direction;
mod drawing;
mod emoji;
mod emoji_table;
mod fonts;
mod pictures;
mod translations;
mod typeset;

pub use direction::without_direction_marks;
pub use drawing::{Drawing, Mark, Shadow};
pub use emoji::Emoji;
pub use emoji_table::{supply_emoji, take_wanted_emoji};
pub use fonts::{
    FontDatabase, FontId, Letter, add_font, family_name, font_count, font_database, prefer_fonts_for, text_attributes,
    use_fonts_of, with_font_system,
};
pub use pictures::{
    Artwork, Framing, MAX_PICTURE_BYTES, PictureSource, Raster, check_picture, decode_picture, file_name,
    is_picture_file, render_svg,
};
pub use translations::{LANGUAGES, Language, Translator, in_every_language, language_for, system_language};
pub use typeset::{Form, Glyph, Line, Typeset, can_draw, is_lone_accent, line_width, wrapped_height};
