//! Puts text into the player's language.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use ludoteca_sdk::{Argument, Text, host::protocol::File};

use super::direction::isolated;
use crate::platform::Platform;

pub struct Language {
    pub tag: &'static str,
    /// In the language itself.
    pub name: &'static str,
    messages: &'static str,
}

pub const LANGUAGES: [Language; 4] = [
    Language { tag: "en", name: "English", messages: include_str!("../../locales/en.ftl") },
    Language { tag: "es", name: "Español", messages: include_str!("../../locales/es.ftl") },
    Language { tag: "tr", name: "Türkçe", messages: include_str!("../../locales/tr.ftl") },
    Language { tag: "zh-Hant", name: "繁體中文", messages: include_str!("../../locales/zh-Hant.ftl") },
];

/// The language that serves a tag such as `es_MX.UTF-8` or `zh-TW`, if any does.
pub fn language_for(tag: &str) -> Option<&'static str> {
    let base = |tag: &str| tag.split(['-', '_', '.']).next().map(str::to_lowercase);
    LANGUAGES.iter().map(|language| language.tag).find(|known| base(known) == base(tag))
}

pub fn system_language(platform: &dyn Platform) -> &'static str {
    platform.languages().iter().find_map(|tag| language_for(tag)).unwrap_or("en")
}

/// One of the host's messages as a text that serves every language.
pub fn in_every_language(id: &str) -> Text {
    let strings: BTreeMap<_, _> = LANGUAGES
        .iter()
        .map(|language| (language.tag.to_owned(), Translator::new(language.tag, &[]).message(id)))
        .collect();
    Text::Translated(strings)
}

pub struct Translator {
    language: &'static str,
    /// Searched in order.
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Translator {
    /// A game's own `translations` come before the host's, and English comes last.
    pub fn new(language: &'static str, translations: &[File]) -> Self {
        let mut tags = vec![language, "en"];
        tags.dedup();
        Self { language, bundles: tags.into_iter().map(|tag| bundle(tag, translations)).collect() }
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    pub fn message(&self, id: &str) -> String {
        self.text(&Text::message(id))
    }

    pub fn text(&self, text: &Text) -> String {
        let Text::Message { message, args } = text else { return text.in_language(self.language).to_owned() };
        let mut values = FluentArgs::new();
        for (name, argument) in args {
            match argument {
                Argument::Number(number) => values.set(name, *number),
                Argument::Text(text) => values.set(name, isolated(self.text(text))),
            }
        }
        for bundle in &self.bundles {
            if let Some(pattern) = bundle.get_message(message).and_then(|found| found.value()) {
                return bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned();
            }
        }
        message.clone()
    }
}

fn bundle(tag: &str, translations: &[File]) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Fluent would put marks around every value, and they would show up in logs.
    bundle.set_use_isolating(false);
    let of_host = LANGUAGES.iter().filter(|known| known.tag == tag).map(|known| known.messages);
    let of_game = translations.iter().filter(|file| file.name == tag).map(|file| file.text.as_str());
    for messages in of_host.chain(of_game) {
        // A plugin's slip costs it that message, not the rest.
        let resource = FluentResource::try_new(messages.to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}
