use std::{borrow::Cow, collections::BTreeMap};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// Words for a person. The host puts them into the player's language when it shows them.
///
/// ```
/// use ludoteca_sdk::Text;
/// let line = Text::message("reached").with("name", "Ana").with("square", 12);
/// assert_ne!(line, Text::from("reached"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// The same in every language.
    Plain(String),
    /// A Fluent message of the game, or else of the host.
    Message {
        /// The message's id.
        message: String,
        /// The values of its variables.
        args: BTreeMap<String, Argument>,
    },
    /// One string for each language, as scripts write it.
    Translated(BTreeMap<String, String>),
}

/// The value of a variable in a [`Text::Message`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    /// A number, which can select a plural form.
    Number(i64),
    /// More text.
    Text(Text),
}

impl Text {
    /// The Fluent message with this id.
    pub fn message(id: &str) -> Self {
        Self::Message { message: id.to_owned(), args: BTreeMap::new() }
    }

    /// Gives a message's variable its value. Other kinds of text have no variables.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        if let Self::Message { args, .. } = &mut self {
            args.insert(name.to_owned(), value.into());
        }
        self
    }

    /// The string for `language`, else for its base language, else English, else any.
    /// A message gives its id, because only the host holds translations.
    pub fn in_language(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) | Self::Message { message: text, .. } => text,
            Self::Translated(strings) => {
                let find = |wanted: &str| strings.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(wanted));
                find(language)
                    .or_else(|| strings.iter().find(|(tag, _)| base(tag).eq_ignore_ascii_case(base(language))))
                    .or_else(|| find("en"))
                    .or_else(|| strings.iter().next())
                    .map_or("", |(_, text)| text)
            }
        }
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.in_language("en").is_empty()
    }
}

fn base(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

impl Default for Text {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.to_owned())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Plain(text)
    }
}

impl<T: Into<Text>> From<T> for Argument {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
number_arguments!(u8, u16, u32, u64, usize, i32, i64);

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "object"], "format": "text" })
    }
}
