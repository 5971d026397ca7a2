//! Shaping text, decoding pictures, and translations.

mod drawing;

pub use drawing::{Drawing, Mark, PictureFile, PictureSource};
