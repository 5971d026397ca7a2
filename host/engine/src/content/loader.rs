//! Banks and pictures, as scripts and the command line name them.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::layers::{self, Body, File, Layers};
use crate::{
    assets,
    platform::Platform,
    problem::Problem,
    questions::{self, Bank, Entry},
    script::Loader,
};

const MAX_PICTURES: usize = 500;

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The picture files that have been given a name for scenes.
#[derive(Default)]
pub struct PictureIndex(Mutex<BTreeMap<String, Body>>);

impl PictureIndex {
    pub fn find(&self, name: &str) -> Option<Body> {
        locked(&self.0).get(name).cloned()
    }
}

pub struct FileLoader {
    pub layers: Layers,
    pub language: &'static str,
    pub pictures: Arc<PictureIndex>,
    banks: Mutex<BTreeMap<String, Arc<[Entry]>>>,
    /// Entries and pictures that were passed over.
    warnings: Mutex<Vec<Problem>>,
}

fn parse_bank(file: &File) -> Result<Bank, Problem> {
    let bytes = file
        .body
        .read(questions::MAX_BYTES)
        .map_err(|why| Problem::in_file(file.name(), 1, format!("this bank was not loaded: {why}")))?;
    questions::read(file.file_name(), &bytes)
        .map_err(|fault| Problem::in_file(file.name(), fault.line.unwrap_or(1), fault.why))
}

fn outside(platform: &Arc<dyn Platform>, path: &Path) -> File {
    File::on_disk(platform, path.file_name().unwrap_or_default().to_string_lossy().into_owned(), path.to_owned())
}

/// A bank anywhere on disk.
pub fn read_bank(platform: &Arc<dyn Platform>, path: &Path) -> Result<Bank, Problem> {
    parse_bank(&outside(platform, path))
}

impl FileLoader {
    pub fn new(layers: Layers, language: &'static str, pictures: Arc<PictureIndex>) -> Self {
        Self { layers, language, pictures, banks: Mutex::default(), warnings: Mutex::default() }
    }

    pub fn warnings(&self) -> Vec<Problem> {
        locked(&self.warnings).clone()
    }

    fn bank(&self, file: &File) -> Result<Arc<[Entry]>, Problem> {
        const MOST_WARNINGS: usize = 50;
        if let Some(bank) = locked(&self.banks).get(&file.name()) {
            return Ok(bank.clone());
        }
        let Bank { questions, skipped } = parse_bank(file)?;
        let more = skipped.len().checked_sub(MOST_WARNINGS).filter(|more| *more > 0).map(|more| {
            Problem::in_file(
                file.name(),
                1,
                format!("{more} more entries were skipped: `ludoteca questions` lists them"),
            )
        });
        let named = skipped
            .iter()
            .take(MOST_WARNINGS)
            .map(|entry| Problem::in_file(file.name(), entry.line, format!("this entry was skipped: {}", entry.why)));
        locked(&self.warnings).extend(named.chain(more));
        Ok(locked(&self.banks).entry(file.name()).or_insert(questions.into()).clone())
    }

    pub fn bank_on_disk(&self, path: &Path) -> Result<Arc<[Entry]>, Problem> {
        self.layers.note(path);
        self.bank(&outside(&self.layers.platform, path))
    }

    /// The pictures in a folder anywhere on disk, or just the one file.
    pub fn pictures_on_disk(&self, path: &Path) -> Result<Vec<String>, String> {
        self.layers.note(path);
        let files = self.layers.platform.files();
        let paths = if files.is_file(path) {
            vec![path.to_owned()]
        } else {
            layers::visible_files(files, path)
                .iter()
                .filter(|name| assets::is_picture_file(name))
                .map(|name| path.join(name))
                .collect()
        };
        for path in &paths {
            self.layers.note(path);
        }
        self.deck(&paths.iter().map(|path| outside(&self.layers.platform, path)).collect::<Vec<_>>())
    }

    /// Returns its name for scenes, and the hash of its content.
    fn index_picture(&self, file: &File) -> Result<(String, u64), String> {
        let bytes = file.body.read(assets::MAX_PICTURE_BYTES as u64)?;
        assets::check_picture(file.file_name(), &bytes)?;
        let hash = xxhash_rust::xxh3::xxh3_64(&bytes);
        let name = format!("/{}?{hash:x}", file.path);
        locked(&self.pictures.0).insert(name.clone(), file.body.clone());
        Ok((name, hash))
    }

    /// Two copies of one picture would make look-alike cards that do not match, so one is kept.
    fn deck(&self, files: &[File]) -> Result<Vec<String>, String> {
        if files.len() > MAX_PICTURES {
            return Err(format!("it has {} pictures, and the limit is {MAX_PICTURES}", files.len()));
        }
        let (mut names, mut seen, mut first_fault) = (Vec::new(), HashSet::new(), None);
        for file in files {
            match self.index_picture(file) {
                Ok((name, hash)) => names.extend(seen.insert(hash).then_some(name)),
                Err(why) => {
                    Problem::in_file(file.name(), 1, format!("this picture was left out: {why}"))
                        .add_to(&mut locked(&self.warnings));
                    first_fault.get_or_insert_with(|| format!("{}: {why}", file.file_name()));
                }
            }
        }
        match first_fault {
            _ if !names.is_empty() => Ok(names),
            Some(fault) => Err(format!("it has no picture that can be shown ({fault})")),
            None => {
                Err("no such folder has pictures that can be shown: they are PNG, JPEG, WebP, GIF or SVG files"
                    .to_owned())
            }
        }
    }
}

fn not_found(path: &str, resolved: &str) -> String {
    format!(
        "there is no file \"{path}\" (looked for {resolved} in each scripts folder): a path starts from the script that gives it"
    )
}

impl Loader for FileLoader {
    fn questions(&self, from: &str, path: &str) -> Result<Arc<[Entry]>, Problem> {
        let plain = layers::resolve(from, path).map_err(Problem::new)?;
        let translated = plain
            .rsplit_once('.')
            .map_or_else(|| plain.clone(), |(stem, ending)| format!("{stem}.{}.{ending}", self.language));
        self.bank(&self.layers.find(&[&translated, &plain]).ok_or_else(|| Problem::new(not_found(path, &plain)))?)
    }

    fn pictures(&self, from: &str, folder: &str) -> Result<Vec<String>, String> {
        self.deck(&self.layers.pictures(&layers::resolve(from, folder)?))
            .map_err(|why| format!("the folder \"{folder}\" cannot be used: {why}"))
    }

    fn picture(&self, from: &str, name: &str) -> Result<String, String> {
        let has_ending = name.rsplit_once('.').is_some_and(|(stem, ending)| {
            !stem.is_empty() && (3..=4).contains(&ending.len()) && ending.chars().all(|c| c.is_ascii_alphabetic())
        });
        if self.pictures.find(name).is_some() || !(has_ending || name.starts_with('/')) {
            return if name.len() > 500 {
                Err("it is neither an emoji, a short word nor a picture's path".to_owned())
            } else {
                Ok(name.to_owned())
            };
        }
        let path = layers::resolve(from, name)?;
        let file = self.layers.find(&[&path]).ok_or_else(|| not_found(name, &path))?;
        self.index_picture(&file).map(|(name, _)| name).map_err(|why| format!("{}: {why}", file.name()))
    }
}
