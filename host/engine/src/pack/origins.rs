//! Tells a source that was edited from one that has gone.
//!
//! When a mod goes, the rule or bank that it replaced shows through, and the level still opens.

use std::{collections::BTreeMap, path::Path};

use serde::{Deserialize, Serialize};

use super::Digest;
use crate::platform::Files;

/// Where a pack's content came from. A pack that is sent to somebody does not tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origins {
    /// By name.
    pub rules: BTreeMap<String, Origin>,
    /// The level, banks and pictures, by their paths within the layers.
    pub files: BTreeMap<String, Origin>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// Absolute. With none, it came with the game.
    pub file: Option<String>,
    pub digest: Digest,
}

impl Origins {
    /// The files that have gone, and that something else stands in for `today`.
    pub fn lost(&self, today: &Self, files: &dyn Files) -> Vec<&Path> {
        let mut lost = Vec::new();
        for (before, now) in [(&self.rules, &today.rules), (&self.files, &today.files)] {
            for (name, origin) in before {
                if let Some(successor) = now.get(name) {
                    lost.extend(origin.lost_to(successor, files));
                }
            }
        }
        lost
    }
}

impl Origin {
    fn lost_to(&self, successor: &Self, files: &dyn Files) -> Option<&Path> {
        let file = Path::new(self.file.as_ref()?);
        if successor.digest == self.digest {
            return None;
        }
        let Some(other) = &successor.file else { return Some(file) };
        let is_edited_or_renamed = Path::new(other).parent() == file.parent();
        if is_edited_or_renamed || files.exists(file) { None } else { Some(file) }
    }
}
