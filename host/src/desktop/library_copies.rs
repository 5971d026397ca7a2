//! Private copies of plugins. Loading a path again would give the old code, and overwriting a loaded file would crash.
//!
//! A copy is deleted as soon as it is loaded. Windows refuses that, so there a later run deletes it.

use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use tempfile::TempDir;

const FOLDER_PREFIX: &str = "ludoteca-";
/// A younger copy may belong to another run that is about to load it.
const OLD: Duration = Duration::from_secs(60);

/// The folders to put copies in, the better one first.
pub fn parents() -> [PathBuf; 2] {
    let temporary = std::env::temp_dir();
    let cache = match directories::BaseDirs::new() {
        Some(folders) => folders.cache_dir().join("ludoteca-libraries"),
        None => temporary.clone(),
    };
    if cfg!(windows) { [cache, temporary] } else { [temporary, cache] }
}

/// Gives the copy's folder, which is deleted when dropped, and its path.
pub fn write(parent: &Path, bytes: &[u8], hash: u128) -> io::Result<(TempDir, PathBuf)> {
    fs::create_dir_all(parent)?;
    let folder = tempfile::Builder::new().prefix(FOLDER_PREFIX).tempdir_in(parent)?;
    let path = folder.path().join(format!("{DLL_PREFIX}{hash:032x}{DLL_SUFFIX}"));
    fs::write(&path, bytes)?;
    Ok((folder, path))
}

/// Those that a running program has loaded cannot be deleted, and stay.
pub fn remove_old_copies() {
    for parent in parents() {
        remove_copies_before(&parent, SystemTime::now() - OLD);
    }
}

fn remove_copies_before(parent: &Path, moment: SystemTime) {
    for folder in entries(parent) {
        let is_folder = folder.file_type().is_ok_and(|kind| kind.is_dir());
        if !is_folder || !folder.file_name().to_string_lossy().starts_with(FOLDER_PREFIX) {
            continue;
        }
        for file in entries(&folder.path()) {
            let modified = file.metadata().and_then(|facts| facts.modified());
            let is_old = modified.is_ok_and(|modified| modified < moment);
            if is_old && is_copy(&file.file_name().to_string_lossy()) && fs::remove_file(file.path()).is_ok() {
                fs::remove_dir(folder.path()).ok();
            }
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn is_copy(name: &str) -> bool {
    let hash = name.strip_prefix(DLL_PREFIX).and_then(|rest| rest.strip_suffix(DLL_SUFFIX));
    hash.is_some_and(|hash| hash.len() == 32 && hash.chars().all(|digit| digit.is_ascii_hexdigit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_copies_are_removed_and_nothing_else() {
        let parent = tempfile::tempdir().unwrap();
        let (folder, copy) = write(parent.path(), b"code", 7).unwrap();
        let (other_folder, _) = write(parent.path(), b"code", 8).unwrap();
        let stranger = other_folder.path().join(format!("{DLL_PREFIX}game{DLL_SUFFIX}"));
        fs::write(&stranger, "").unwrap();

        remove_copies_before(parent.path(), SystemTime::now() - OLD);
        assert!(copy.exists());
        remove_copies_before(parent.path(), SystemTime::now() + OLD);
        assert!(!folder.path().exists());
        assert!(stranger.exists());
    }
}
