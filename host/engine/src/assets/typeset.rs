//! Fitting text into a box: it wraps, then shrinks, then breaks words, and only then is cut short.

use std::ops::Range;

use cosmic_text::{Attrs, AttrsList, Hinting, LayoutLine, ShapeLine, Wrap};
use glam::Vec2;
use ludoteca_sdk::scene::Align;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Emoji,
    direction::with_direction_of_most_words,
    fonts::{FontId, fonts, text_attributes},
};

// In ems.
const LINE_HEIGHT: f32 = 1.25;
const CAPITAL_HEIGHT: f32 = 0.714;
/// The empty part of the first and last lines, which may stick out of the box.
const LEADING: f32 = 0.2;
const EMOJI_SIDE: f32 = 1.1;
const EMOJI_ADVANCE: f32 = 1.25;

const LEGIBLE_SIZE: f32 = 8.0;
/// No box shows more than this legibly.
const MAX_CHARACTERS: usize = 6000;
/// Holds an emoji's place while shaping. Like an emoji, it has no direction and allows a break on both sides.
const STAND_IN: char = '—';

/// Text laid out around the centre of its box.
#[derive(Clone, Debug, Default)]
pub struct Typeset {
    pub font_size: f32,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub baseline: f32,
    /// What the glyphs' `source` points into.
    pub text: String,
    pub glyphs: Vec<Glyph>,
    /// Whether the line was broken at a space, which has no glyph.
    pub space_follows: bool,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub form: Form,
    /// The left end of its advance, and its drop from the baseline.
    pub at: Vec2,
    pub advance: f32,
    pub right_to_left: bool,
    pub source: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// `id` is 0 when no font has it.
    Letter {
        font: FontId,
        id: u16,
    },
    Emoji(Emoji),
}

impl Typeset {
    pub fn new(text: &str, font_size: f32, bold: bool, align: Align, size: Vec2) -> Self {
        if !(font_size > 0.0 && font_size.is_finite() && size.is_finite() && size.min_element() > 0.0) {
            return Self::default();
        }
        let shaped = Shaped::new(text, bold);
        let smallest = LEGIBLE_SIZE.min(font_size * 0.6).min(size.y / LINE_HEIGHT);
        for wrap in [Wrap::Word, Wrap::WordOrGlyph] {
            if let Some(fitted) = largest(smallest, font_size, |candidate| shaped.fits(candidate, size, wrap)) {
                return shaped.place(fitted, size.x, wrap, align);
            }
        }
        let ends: Vec<usize> = text.grapheme_indices(true).map(|(index, _)| index).take(MAX_CHARACTERS).collect();
        let cut = |end: usize| Shaped::new(&format!("{}…", text[..end].trim_end()), bold);
        let kept = ends.partition_point(|&end| cut(end).fits(smallest, size, Wrap::WordOrGlyph));
        match ends[..kept].last() {
            Some(&end) => cut(end).place(smallest, size.x, Wrap::WordOrGlyph, align),
            None => Self::default(),
        }
    }

    /// A word or letter that stands for a picture.
    pub fn word(word: &str, size: Vec2) -> Self {
        Self::new(word, size.min_element() * 0.8, true, Align::Center, size)
    }

    /// The centre and side of the square that an emoji fills.
    pub fn emoji_square(&self, line: &Line, glyph: &Glyph) -> (Vec2, f32) {
        let middle = line.baseline - CAPITAL_HEIGHT / 2.0 * self.font_size;
        (Vec2::new(glyph.at.x + glyph.advance / 2.0, middle), EMOJI_SIDE * self.font_size)
    }

    /// Whether every character has a font.
    pub fn is_complete(&self) -> bool {
        !self.lines.iter().flat_map(|line| &line.glyphs).any(|glyph| matches!(glyph.form, Form::Letter { id: 0, .. }))
    }
}

/// The width of the longest line, without wrapping.
pub fn line_width(text: &str, font_size: f32, bold: bool) -> f32 {
    Shaped::new(text, bold).lines(font_size, None, Wrap::None).map(|(_, line)| line.w).fold(0.0, f32::max)
}

/// The height of a box of this width in which the text need not shrink.
pub fn wrapped_height(text: &str, font_size: f32, bold: bool, width: f32) -> f32 {
    Shaped::new(text, bold).lines(font_size, Some(width), Wrap::WordOrGlyph).count() as f32 * LINE_HEIGHT * font_size
}

/// Whether this computer has a font for every character.
pub fn can_draw(text: &str) -> bool {
    Shaped::new(text, false).place(1.0, 1.0, Wrap::None, Align::Left).is_complete()
}

/// Signs such as `` ` `` and `´`, which the bundled font wrongly puts over a neighbouring letter.
pub fn is_lone_accent(text: &str) -> bool {
    matches!(text.parse(), Ok('`' | '¨' | '´' | '¸' | '\u{2b9}'..='\u{2ee}' | '\u{384}' | '\u{385}'))
}

fn largest(mut low: f32, mut high: f32, fits: impl Fn(f32) -> bool) -> Option<f32> {
    if fits(high) {
        return Some(high);
    }
    if !fits(low) {
        return None;
    }
    while high > low * 1.02 {
        let middle = (low * high).sqrt();
        if fits(middle) {
            low = middle;
        } else {
            high = middle;
        }
    }
    Some(low)
}

/// Glyphs of no particular size.
struct Shaped(Vec<Paragraph>);

struct Paragraph {
    text: String,
    line: ShapeLine,
    /// A glyph's metadata is its place here, from 1.
    emoji: Vec<Emoji>,
}

impl Shaped {
    fn new(text: &str, bold: bool) -> Self {
        let end = text.char_indices().nth(MAX_CHARACTERS).map_or(text.len(), |(index, _)| index);
        let attributes = text_attributes(bold);
        Self(text[..end].split(['\n', '\u{2028}', '\u{2029}']).map(|part| Paragraph::new(part, &attributes)).collect())
    }

    fn lines(&self, font_size: f32, width: Option<f32>, wrap: Wrap) -> impl Iterator<Item = (&Paragraph, LayoutLine)> {
        // A box that was measured with `line_width` must hold its line in spite of rounding.
        let width = width.map(|width| width * 1.001);
        self.0.iter().flat_map(move |paragraph| {
            let lines =
                paragraph.line.layout(font_size, width, wrap, Some(cosmic_text::Align::Left), None, Hinting::Disabled);
            lines.into_iter().map(move |line| (paragraph, line))
        })
    }

    fn fits(&self, font_size: f32, size: Vec2, wrap: Wrap) -> bool {
        self.lines(font_size, Some(size.x), wrap).zip(1u16..).all(|((_, line), count)| {
            line.w <= size.x * 1.002 && (f32::from(count) * LINE_HEIGHT - LEADING) * font_size <= size.y
        })
    }

    fn place(&self, font_size: f32, width: f32, wrap: Wrap, align: Align) -> Typeset {
        let lines: Vec<_> = self.lines(font_size, Some(width), wrap).collect();
        let middle = (lines.len() as f32 - 1.0) / 2.0;
        let lines = lines.iter().enumerate().map(|(row, (paragraph, line))| {
            let baseline = ((row as f32 - middle) * LINE_HEIGHT + CAPITAL_HEIGHT / 2.0) * font_size;
            let left = match align {
                Align::Left => -width / 2.0,
                Align::Center => -line.w / 2.0,
                Align::Right => width / 2.0 - line.w,
            };
            paragraph.place(line, left, baseline)
        });
        Typeset { font_size, lines: lines.collect() }
    }
}

impl Paragraph {
    fn new(source: &str, attributes: &Attrs) -> Self {
        let mut text = String::new();
        let mut emoji = Vec::new();
        let mut spans = AttrsList::new(attributes);
        for grapheme in with_direction_of_most_words(source).graphemes(true) {
            if let Some(found) = Emoji::in_text(grapheme) {
                if text.ends_with(STAND_IN) {
                    text.push('\u{200b}');
                }
                emoji.push(found);
                spans.add_span(text.len()..text.len() + STAND_IN.len_utf8(), &attributes.clone().metadata(emoji.len()));
                text.push(STAND_IN);
            } else if grapheme == "\t" {
                text.push(' ');
            } else {
                let is_printable = |letter: &char| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}');
                text.extend(grapheme.chars().filter(is_printable));
            }
        }
        let mut line = fonts().shape(&text, &spans);
        for glyph in line.spans.iter_mut().flat_map(|span| &mut span.words).flat_map(|word| &mut word.glyphs) {
            if glyph.metadata > 0 {
                glyph.x_advance = EMOJI_ADVANCE;
            } else if glyph.x_advance == 0.0 && is_lone_accent(&text[glyph.start..glyph.end]) {
                glyph.x_advance = fonts().own_advance(glyph);
                glyph.x_offset = 0.0;
                glyph.y_offset = 0.0;
            }
        }
        Self { text, line, emoji }
    }

    fn place(&self, line: &LayoutLine, left: f32, baseline: f32) -> Line {
        let start = line.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
        let end = line.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
        let shift = left - line.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let glyphs = line.glyphs.iter().map(|glyph| Glyph {
            form: match glyph.metadata {
                0 => Form::Letter { font: glyph.font_id, id: glyph.glyph_id },
                place => Form::Emoji(self.emoji[place - 1]),
            },
            at: Vec2::new(glyph.x + shift, glyph.y) + Vec2::new(glyph.x_offset, -glyph.y_offset) * glyph.font_size,
            advance: glyph.w,
            right_to_left: glyph.level.is_rtl(),
            source: glyph.start - start..glyph.end - start,
        });
        let space_follows = self.text[end..].starts_with(' ');
        Line { baseline, text: self.text[start..end].to_owned(), glyphs: glyphs.collect(), space_follows }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn fit(text: &str, width: f32, height: f32) -> (f32, Vec<String>) {
        let typeset = Typeset::new(text, 20.0, false, Align::Center, Vec2::new(width, height));
        (typeset.font_size, typeset.lines.into_iter().map(|line| line.text).collect())
    }

    #[test]
    fn text_wraps_then_shrinks_then_breaks_a_word_then_is_cut() {
        assert_eq!(fit("one two\n\nthree", 60.0, 200.0), (20.0, ["one", "two", "", "three"].map(String::from).into()));
        let (size, lines) = fit("caterpillar", 60.0, 200.0);
        assert!((10.0..14.0).contains(&size) && lines == ["caterpillar"], "{size} {lines:?}");
        let (_, lines) = fit("caterpillar", 30.0, 200.0);
        assert!(lines.len() > 1 && lines.concat() == "caterpillar", "{lines:?}");
        let (size, lines) = fit(&"caterpillar ".repeat(5000), 100.0, 20.0);
        assert!(size == LEGIBLE_SIZE && lines.len() == 2 && lines[1].ends_with('…'), "{size} {lines:?}");
    }

    #[test]
    fn a_measured_box_holds_its_text_at_full_size() {
        let text = "¿Qué tal, Çağla? 🐸";
        assert_eq!(fit(text, line_width(text, 20.0, false), 25.0).0, 20.0);
        assert_eq!(fit(text, 70.0, wrapped_height(text, 20.0, false, 70.0)).0, 20.0);
        assert_eq!(wrapped_height("a\nb", 20.0, false, 70.0), 50.0);
    }

    #[test]
    fn a_row_of_emoji_wraps_but_signs_stay_letters() {
        assert_eq!(line_width("🍎👨‍👩‍👧❤", 20.0, false), 75.0);
        let (size, lines) = fit("🍎🍎🍎🍎", 55.0, 60.0);
        assert_eq!((size, lines.len()), (20.0, 2));
        assert!(line_width("©", 20.0, false) < 20.0);
    }

    #[test]
    fn an_accent_typed_by_itself_takes_room_and_a_combining_one_does_not() {
        let width = |text: &str| line_width(text, 20.0, false);
        for accent in ['`', '´', '¨', 'ʼ'] {
            assert!(width(&format!("l{accent}a")) > width("la") + 3.0, "{accent}");
        }
        assert_eq!(width("x\u{301}a"), width("xa"));
    }

    #[test]
    fn a_character_that_no_font_has_is_noticed() {
        assert!(can_draw("Ñandú İğ 🐸\t\n"));
        assert!(!can_draw("a\u{10fffd}"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_text_stays_in_its_box(
            text in "[a-zW \\n\\r\\t\\x00\\x1c\u{85}é\u{301}中，אب\u{202e}\u{2067}\u{200d}\u{fe0f}🐸—]{0,60}",
            width in 1.0f32..300.0,
            height in 1.0f32..120.0,
        ) {
            let typeset = Typeset::new(&text, 20.0, true, Align::Right, Vec2::new(width, height));
            // Accents are placed outside their letter's advance.
            let slack = typeset.font_size * 0.2 + 1.0;
            for line in &typeset.lines {
                prop_assert!(line.baseline.abs() <= height / 2.0);
                for glyph in line.glyphs.iter().filter(|glyph| glyph.advance > 0.0) {
                    prop_assert!(line.text.get(glyph.source.clone()).is_some());
                    prop_assert!(glyph.at.x.abs().max(glyph.at.x + glyph.advance) <= width / 2.0 + slack, "{line:?}");
                }
            }
        }
    }
}
