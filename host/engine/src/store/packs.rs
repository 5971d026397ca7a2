//! The files of the packs that saves refer to. Each is kept once, named by its hash, so that an edit of one rule does
//! not copy a level's photos again.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    pack::{self, Digest, Index, Member, Pack},
    platform::Files,
    problem::Problem,
};

pub fn folder(data: &Path) -> PathBuf {
    data.join("packs")
}

pub fn kept_file(data: &Path, digest: Digest) -> PathBuf {
    folder(data).join(digest.to_string())
}

/// Copies those that are not in the data folder yet.
pub fn keep_pack_files(files: &dyn Files, data: &Path, pack: &Pack) -> Result<(), Problem> {
    for member in pack.members.values() {
        let path = kept_file(data, member.digest);
        if files.metadata(&path).is_ok_and(|facts| facts.bytes == member.bytes) {
            continue;
        }
        let content = member
            .read()
            .map_err(|why| Problem::new(format!("a picture could not be saved with the game, because {why}")))?;
        files.replace(&path, &content).map_err(|error| Problem::unwritable(&path, &error))?;
    }
    Ok(())
}

/// From any of these data folders, and all into memory, since another window may clear the files away.
pub fn load(files: &dyn Files, data_folders: &[&Path], index: &Arc<Index>) -> Result<Pack, String> {
    let mut members = BTreeMap::new();
    let mut room = pack::MAX_BYTES;
    for (path, digest) in &index.files {
        let copies = data_folders.iter().filter_map(|data| files.read_within(&kept_file(data, *digest), room).ok());
        let Some(member) = copies.map(|copy| Member::in_memory(copy.into())).find(|copy| copy.digest == *digest) else {
            return Err(format!("its copy of {path} is damaged, or is not in the data folder's `packs`"));
        };
        room = room.saturating_sub(member.bytes);
        members.insert(path.clone(), member);
    }
    Pack::new(index.manifest.clone(), members, index.origins.clone())
}
