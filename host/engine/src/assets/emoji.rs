//! Emoji, which look the same on every computer because they come from Twemoji.

use super::emoji_table;

const AS_PICTURE: char = '\u{fe0f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Emoji(&'static str);

impl Emoji {
    /// Keyboards differ in where they put U+FE0F, so it is optional everywhere.
    pub fn new(name: &str) -> Option<Self> {
        if name.is_ascii() {
            return None;
        }
        let bare = name.replace(AS_PICTURE, "");
        let parts: Vec<&str> = bare.split('\u{200d}').collect();
        // The longest emoji, a family or a kiss, joins four.
        if parts.len() > 4 {
            return None;
        }
        if let Some(found) = emoji_table::find(name) {
            return Some(Self(found));
        }
        // Each bit says whether one part has the mark.
        let spelling = |marked: u32| {
            let mut parts: Vec<String> = parts.iter().map(|part| part.to_string()).collect();
            for (index, part) in parts.iter_mut().enumerate() {
                if marked >> index & 1 == 1 {
                    part.push(AS_PICTURE);
                }
            }
            parts.join("\u{200d}")
        };
        (0..1 << parts.len()).find_map(|marked| emoji_table::find(&spelling(marked))).map(Self)
    }

    /// In a sentence, signs such as © and ™ stay letters unless they ask to be pictures.
    pub(super) fn in_text(grapheme: &str) -> Option<Self> {
        let mut letters = grapheme.chars();
        match (letters.next()?, letters.next()) {
            (..'\u{2300}' | '\u{3400}'..='\u{ffff}', None) => None,
            _ => Self::new(grapheme),
        }
    }

    pub fn text(self) -> &'static str {
        self.0
    }

    pub fn svg(self) -> &'static str {
        emoji_table::svg(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variation_selector_is_optional() {
        for name in ["❤️", "⭐\u{fe0f}", "1️⃣", "🏳️‍🌈", "🏴‍☠️", "⛹️‍♀️", "👩‍❤️‍💋‍👨", "🕵️", "🇹🇷", "👍🏽"]
        {
            assert!(Emoji::new(name).is_some(), "{name}");
            assert_eq!(Emoji::new(name), Emoji::new(&name.replace(AS_PICTURE, "")), "{name}");
        }
        assert_eq!(["", "1", "é", "🐸🐸"].map(Emoji::new), [None; 4]);
    }
}
