//! A pack as a zip file. It may come from a stranger, and is only ever unpacked into memory.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    io::{Cursor, Read, Write},
    path::Path,
};

use serde::Deserialize;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use super::{CHOSEN, FORMAT, MAX_BYTES, Manifest, Member, Origins, Pack, SCRIPTS, check_size};
use crate::{assets, panics, platform::Files, problem::Problem};

const MANIFEST: &str = "pack.json";
const MAX_MANIFEST_BYTES: usize = 1 << 20;
/// Leaves room for the manifest and the zip's own records.
const MAX_ARCHIVE_BYTES: u64 = MAX_BYTES + (4 << 20);
const NATIVE_ENDINGS: [&str; 5] = ["so", "dll", "dylib", "exe", "wasm"];

impl Pack {
    pub fn read(files: &dyn Files, path: &Path) -> Result<Self, Problem> {
        let refused = |why| Problem::in_file(path.display(), 1, format!("this pack was not opened: {why}"));
        if files.metadata(path).is_ok_and(|facts| facts.bytes > MAX_ARCHIVE_BYTES) {
            return Err(refused(format!("it is larger than the limit of {} MB", MAX_BYTES >> 20)));
        }
        let archive = files.read_within(path, MAX_ARCHIVE_BYTES).map_err(refused)?;
        Self::from_archive(&archive).map_err(refused)
    }

    /// The error is the cause alone.
    pub fn from_archive(archive: &[u8]) -> Result<Self, String> {
        let mut files = panics::contain(|| unzip(archive)).map_err(|_| damaged("its records do not add up"))??;
        let Some(manifest) = files.remove(MANIFEST) else {
            return Err(format!("it has no {MANIFEST}: make packs with `ludoteca pack`"));
        };
        let manifest = parse_manifest(&manifest)?;
        if let Some(missing) = listed_paths(&manifest).find(|path| !files.contains_key(path)) {
            return Err(damaged(format!("{MANIFEST} lists {missing:?}, which is not in it")));
        }
        let members = files.into_iter().map(|(path, content)| (path, Member::in_memory(content.into()))).collect();
        Self::new(manifest, members, Origins::default())
    }

    /// The same pack always gives the same bytes.
    pub fn to_archive(&self) -> Result<Vec<u8>, String> {
        let unwritten = |error| format!("its archive could not be made: {error}");
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        let manifest = format!("{:#}\n", serde_json::json!(self.index.manifest));
        add(&mut writer, MANIFEST, manifest.as_bytes()).map_err(unwritten)?;
        for path in self.index.files.keys() {
            check_path(path)?;
            let member = self.members.get(path).ok_or_else(|| format!("{path} is no longer there"))?;
            let content = member.read().map_err(|why| format!("{path}: {why}"))?;
            add(&mut writer, path, &content).map_err(unwritten)?;
        }
        Ok(writer.finish().map_err(unwritten)?.into_inner())
    }
}

fn add(writer: &mut ZipWriter<Cursor<Vec<u8>>>, path: &str, content: &[u8]) -> ZipResult<()> {
    let is_photo = assets::is_picture_file(path) && !path.ends_with(".svg");
    let method = if is_photo { CompressionMethod::Stored } else { CompressionMethod::Deflated };
    let options = SimpleFileOptions::default().compression_method(method).last_modified_time(DateTime::default());
    writer.start_file(path, options)?;
    Ok(writer.write_all(content)?)
}

fn damaged(why: impl Display) -> String {
    format!("it is damaged, or is not a pack ({why})")
}

fn unzip(archive: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, String> {
    let mut archive = ZipArchive::new(Cursor::new(archive)).map_err(damaged)?;
    let count = archive.len();
    let mut paths = Vec::new();
    let mut total: u64 = 0;
    // Everything is judged before anything is unpacked.
    for index in 0..count {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let path = entry.name().map_err(damaged)?.into_owned();
        check_path(&path)?;
        if entry.is_symlink() {
            return Err(format!("{path:?} is a link, and a pack holds only files"));
        }
        if path != MANIFEST {
            total = total.saturating_add(entry.size());
        } else if entry.size() > MAX_MANIFEST_BYTES as u64 {
            return Err(format!("its {MANIFEST} is larger than the limit of {} MB", MAX_MANIFEST_BYTES >> 20));
        }
        check_size(count - 1, total)?;
        if !entry.is_dir() {
            paths.push((index, path));
        }
    }
    let mut files = BTreeMap::new();
    for (index, path) in paths {
        let entry = archive.by_index(index).map_err(damaged)?;
        let stated = entry.size();
        let mut content = Vec::new();
        entry.take(stated + 1).read_to_end(&mut content).map_err(|error| damaged(format!("{path:?}: {error}")))?;
        if content.len() as u64 != stated {
            return Err(damaged(format!("{path:?} has another size than it states")));
        }
        files.insert(path, content);
    }
    Ok(files)
}

fn check_path(path: &str) -> Result<(), String> {
    let steps: Vec<_> = path.split(['/', '\\']).collect();
    let is_absolute = steps[0].is_empty() || steps[0].contains(':');
    if is_absolute || steps.contains(&"..") {
        return Err(format!("the path {path:?} leads outside the pack"));
    }
    let ending = Path::new(path).extension().unwrap_or_default();
    if NATIVE_ENDINGS.iter().any(|native| ending.eq_ignore_ascii_case(native)) {
        return Err(format!("{path:?} is native code, which a pack never holds"));
    }
    Ok(())
}

fn parse_manifest(content: &[u8]) -> Result<Manifest, String> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let text = encoding_rs::UTF_8.decode(content).0;
    let unreadable = |error| damaged(format!("{MANIFEST}: {error}"));
    match serde_json::from_str::<Header>(&text).map_err(unreadable)?.format {
        FORMAT => {}
        0 => return Err(damaged("there is no format 0")),
        later => {
            return Err(format!(
                "it is in format {later}, from a later version of Ludoteca, and this one reads format {FORMAT}: \
                 update Ludoteca to open it"
            ));
        }
    }
    let manifest: Manifest = serde_json::from_str(&text).map_err(unreadable)?;
    // Each mention of a file would load it again.
    for list in [&manifest.rules, &manifest.pictures].into_iter().chain(manifest.folders.values()) {
        let mut seen = BTreeSet::new();
        for path in list {
            if !seen.insert(path) {
                return Err(damaged(format!("{MANIFEST} lists {path:?} twice")));
            }
        }
    }
    for path in listed_paths(&manifest) {
        check_path(&path)?;
    }
    Ok(manifest)
}

fn listed_paths(manifest: &Manifest) -> impl Iterator<Item = String> {
    let scripts = [&manifest.level].into_iter().chain(&manifest.rules).chain(manifest.folders.values().flatten());
    let chosen = manifest.questions.iter().chain(&manifest.pictures);
    scripts.map(|path| format!("{SCRIPTS}{path}")).chain(chosen.map(|name| format!("{CHOSEN}{name}")))
}
