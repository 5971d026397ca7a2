//! Keeps a right-to-left name from reversing the sentence that it stands in.
//!
//! Text with no right-to-left letter passes through all of this unchanged.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, bidi_class};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

fn is_left_to_right(character: char) -> bool {
    bidi_class(character) == BidiClass::L
}

/// A value for a message's variable, marked so that its direction stays its own affair.
pub(super) fn isolated(value: String) -> String {
    if !value.contains(is_right_to_left) {
        return value;
    }
    format!("{ISOLATE}{}{END_OF_ISOLATE}", with_direction_of_most_words(&value))
}

/// Unicode lets the first letter decide, which is wrong for a script's `${turn.name} wins`.
pub(super) fn with_direction_of_most_words(sentence: &str) -> Cow<'_, str> {
    let Some(first_left_to_right) = sentence.find(is_left_to_right) else { return sentence.into() };
    let opening = &sentence[..first_left_to_right];
    if opening.contains(ISOLATE) || !opening.contains(is_right_to_left) {
        return sentence.into();
    }
    let words_with = |is_wanted: fn(char) -> bool| sentence.split(' ').filter(|word| word.contains(is_wanted)).count();
    if words_with(is_left_to_right) < words_with(is_right_to_left) {
        return sentence.into();
    }
    // The second mark keeps a number that follows the name from joining it.
    let is_in_name = |character| is_right_to_left(character) || bidi_class(character) == BidiClass::NSM;
    let name = opening.trim_end_matches(|character| !is_in_name(character));
    let rest = &sentence[name.len()..];
    format!("{LEFT_TO_RIGHT_MARK}{name}{LEFT_TO_RIGHT_MARK}{rest}").into()
}

/// For text that is compared, or whose parts have their places already.
pub fn without_direction_marks(text: &str) -> String {
    text.replace([LEFT_TO_RIGHT_MARK, ISOLATE, END_OF_ISOLATE], "")
}

#[cfg(test)]
mod tests {
    use glam::Vec2;
    use ludoteca_sdk::{Text, host::protocol::File, scene::Align};

    use super::*;
    use crate::assets::{Translator, Typeset};

    /// The characters from left to right, as they are drawn.
    fn drawn(text: &str) -> String {
        let typeset = Typeset::new(text, 10.0, false, Align::Left, Vec2::new(900.0, 20.0));
        let line = &typeset.lines[0];
        let mut glyphs: Vec<_> = line.glyphs.iter().collect();
        glyphs.sort_by(|one, other| one.at.x.total_cmp(&other.at.x));
        let visible = glyphs.iter().filter(|glyph| glyph.advance > 0.0);
        visible.map(|glyph| &line.text[glyph.source.clone()]).collect()
    }

    fn score_of(name: &str) -> String {
        let messages = File { name: "en".to_owned(), text: "score = { $name }: { $points } points!".to_owned() };
        Translator::new("en", &[messages]).text(&Text::message("score").with("name", name).with("points", 12))
    }

    #[test]
    fn a_name_in_a_message_keeps_its_place() {
        assert_eq!(drawn(&score_of("אב גד הו")), "וה דג בא: 12 points!");
        assert_eq!(without_direction_marks(&score_of("אב")), "אב: 12 points!");
        assert_eq!(score_of("Çağla 李"), "Çağla 李: 12 points!");
    }

    #[test]
    fn a_sentence_from_a_script_runs_the_way_of_most_of_its_words() {
        assert_eq!(drawn("אב: 12 points!"), "בא: 12 points!");
        assert_eq!(drawn("אב גד HTML?"), "?HTML דג בא");
    }
}
