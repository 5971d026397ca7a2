//! Reading within a limit, and writing whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

fn too_large(limit: u64) -> String {
    format!("it is larger than the limit of {} MB", limit >> 20)
}

/// The error is the cause alone; the caller names the file.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("it cannot be read: {error}");
    match fs::metadata(path).map_err(unreadable)? {
        facts if !facts.is_file() => Err("it is not a file".to_owned()),
        facts if facts.len() > limit => Err(too_large(limit)),
        _ => fs::read(path).map_err(unreadable),
    }
}

/// Whoever reads the path, even after a crash, finds the old content or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|facts| !facts.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    draft_beside(path, bytes)?.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Like [`replace`], but fails with `AlreadyExists` rather than overwrite.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, bytes)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}

fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    draft.write_all(bytes)?;
    Ok(draft)
}
