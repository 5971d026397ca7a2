//! Which emoji there are, and their pictures. The desktop has them all built in. A front end without
//! the feature `bundled-emoji` names them, and supplies each picture once it is wanted.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Mutex, MutexGuard, PoisonError},
};

struct Supplied {
    /// A picture is empty until it has come.
    pictures: BTreeMap<&'static str, &'static str>,
    wanted: BTreeSet<&'static str>,
}

static SUPPLIED: Mutex<Supplied> = Mutex::new(Supplied { pictures: BTreeMap::new(), wanted: BTreeSet::new() });

fn supplied() -> MutexGuard<'static, Supplied> {
    SUPPLIED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With an empty `svg`, it is only named. They are kept until the program ends.
pub fn supply_emoji(emoji: &str, svg: String) {
    let mut supplied = supplied();
    match supplied.pictures.get_key_value(emoji) {
        Some((_, known)) if !known.is_empty() => None,
        Some((&name, _)) => supplied.pictures.insert(name, svg.leak()),
        None => supplied.pictures.insert(emoji.to_owned().leak(), svg.leak()),
    };
}

/// The emoji that were drawn without their pictures since the last call.
pub fn take_wanted_emoji() -> Vec<&'static str> {
    std::mem::take(&mut supplied().wanted).into_iter().collect()
}

/// The emoji that is spelled exactly so.
pub(super) fn find(name: &str) -> Option<&'static str> {
    #[cfg(feature = "bundled-emoji")]
    if let Some(asset) = twemoji_assets::svg::SvgTwemojiAsset::from_emoji(name) {
        return Some(asset.emoji);
    }
    supplied().pictures.get_key_value(name).map(|(name, _)| *name)
}

pub(super) fn svg(emoji: &'static str) -> &'static str {
    #[cfg(feature = "bundled-emoji")]
    if let Some(asset) = twemoji_assets::svg::SvgTwemojiAsset::from_emoji(emoji) {
        return asset.data.0;
    }
    let mut supplied = supplied();
    let svg = supplied.pictures.get(emoji).copied().unwrap_or_default();
    if svg.is_empty() {
        supplied.wanted.insert(emoji);
    }
    svg
}
