//! The scripts of the level in play, as the editor reads and writes them. An edit of a script that came with
//! the game goes into the player's own folder, and an edit of a pack's into that pack.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use ludoteca_engine::{
    assets::Emoji,
    content::Library,
    pack::{Pack, is_pack_file},
    platform::Files,
    play::{Setup, Table},
    problem::{Problem, Source},
};
use ludoteca_ui::app::App;
use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use super::vocabulary::{self, Word};
use crate::platform::BROWSER;

const OWN_SCRIPTS: &str = "/data/scripts";
/// Holds each edited pack as it came, under its own path.
const ORIGINALS: &str = "/originals";

#[derive(Serialize)]
pub struct Level {
    game: String,
    name: String,
    title: String,
    scripts: Vec<Script>,
    problems: Vec<Marker>,
    words: Vec<Word>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Script {
    path: String,
    text: String,
    is_edited: bool,
}

#[derive(Serialize)]
struct Marker {
    path: Option<String>,
    line: usize,
    column: usize,
    length: usize,
    message: String,
}

/// Each script's path and its text as it was loaded: those in play, and then any that is broken.
fn sources(app: &App) -> Vec<(String, Arc<Source>)> {
    let mut sources: Vec<(String, Arc<Source>)> = Vec::new();
    let Some((setup, _, problems)) = app.level() else { return sources };
    let session = app.session().filter(|session| session.setup.level == setup.level);
    for unit in session.iter().flat_map(|session| session.table.units()) {
        if sources.iter().all(|(path, _)| *path != unit.path) {
            sources.push((unit.path.clone(), unit.source.clone()));
        }
    }
    for source in problems.iter().filter_map(|problem| Some(&problem.place.as_ref()?.source)) {
        let path = source.name.rsplit_once("scripts/").map_or(source.name.as_str(), |(_, path)| path);
        if path.ends_with(".rhai") && path_among(&sources, source).is_none() {
            sources.push((path.to_owned(), source.clone()));
        }
    }
    sources
}

fn path_among(sources: &[(String, Arc<Source>)], wanted: &Source) -> Option<String> {
    let found = sources.iter().find(|(path, source)| wanted.name.ends_with(path) || wanted.name == source.name);
    found.map(|(path, _)| path.clone())
}

pub fn path_of(app: &App, file: &Path) -> Option<String> {
    path_among(&sources(app), &Source { name: file.display().to_string(), text: String::new(), on_disk: None })
}

/// The file of the pack that the level is, if it is one.
fn pack_file(setup: &Setup, library: &Library) -> Option<PathBuf> {
    if is_pack_file(&setup.level) {
        return Some(PathBuf::from(&setup.level));
    }
    let kept = library.level_files().get(&setup.level)?.disk_path()?;
    is_pack_file(&kept.to_string_lossy()).then(|| kept.to_owned())
}

fn original_of(pack_file: &Path) -> PathBuf {
    Path::new(ORIGINALS).join(pack_file.strip_prefix("/").unwrap_or(pack_file))
}

/// The file that a script's edits go into, outside a pack.
fn own_file(path: &str, source: &Source) -> PathBuf {
    source.on_disk.clone().unwrap_or_else(|| Path::new(OWN_SCRIPTS).join(path))
}

fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

pub fn level(app: &App) -> Option<Level> {
    let (setup, library, problems) = app.level()?;
    let files = &BROWSER.files;
    let sources = sources(app);
    let pack_file = pack_file(setup, library);
    let pack = pack_file.as_ref().and_then(|file| Pack::read(files, file).ok());
    let original = pack_file.as_ref().and_then(|file| Pack::read(files, &original_of(file)).ok());
    let mut scripts = Vec::new();
    for (path, source) in &sources {
        let (now, is_edited) = if pack_file.is_some() {
            let now = pack.as_ref().and_then(|pack| pack.script(path));
            (now.as_deref().map(text_of), original.as_ref().is_some_and(|original| original.script(path) != now))
        } else {
            let now = files.read(&own_file(path, source)).ok().as_deref().map(text_of);
            let shipped = library.shipped_text(path).map(text_of);
            let is_edited = now.is_some() && shipped.is_some() && now != shipped;
            (now.or(shipped), is_edited)
        };
        scripts.push(Script { path: path.clone(), text: now.unwrap_or_else(|| source.text.clone()), is_edited });
    }
    let level = app.session().map(|session| &session.table.level);
    Some(Level {
        game: setup.game.clone(),
        name: level.map_or_else(|| setup.level.clone(), |level| level.name.clone()),
        title: level.map_or_else(|| setup.level.clone(), |level| library.translator.text(&level.title)),
        scripts,
        problems: problems.iter().map(|problem| marker(problem, &sources)).collect(),
        words: vocabulary::words(library),
    })
}

fn marker(problem: &Problem, sources: &[(String, Arc<Source>)]) -> Marker {
    let message = problem.message.clone();
    let Some(place) = &problem.place else { return Marker { path: None, line: 1, column: 1, length: 0, message } };
    let length = place.line_text()[place.span()].chars().count();
    Marker { path: path_among(sources, &place.source), line: place.line, column: place.column, length, message }
}

pub fn edit(app: &App, path: &str, text: &str) -> Result<(), String> {
    let files = &BROWSER.files;
    let (setup, library, _) = app.level().ok_or("no level is open")?;
    let Some(file) = pack_file(setup, library) else {
        let (_, source) = sources(app).into_iter().find(|(known, _)| known == path).ok_or("there is no such script")?;
        return files.replace(&own_file(path, &source), text.as_bytes()).map_err(|error| error.to_string());
    };
    // A game that goes on from its save may have outlived the link that it came in.
    let archive = match (files.read(&file), app.session()) {
        (Ok(archive), _) => archive,
        (Err(_), Some(session)) => BROWSER.jobs.archive_of(&session.table).map_err(|problem| problem.message)?,
        (Err(error), None) => return Err(error.to_string()),
    };
    let edited = Pack::from_archive(&archive)?.with_script(path, text)?.to_archive()?;
    // It fails if the original is there already, which is as it should be.
    files.create(&original_of(&file), &archive).ok();
    files.replace(&file, &edited).map_err(|error| error.to_string())
}

pub fn revert(app: &App, path: &str) -> Result<(), String> {
    let files = &BROWSER.files;
    let (setup, library, _) = app.level().ok_or("no level is open")?;
    if let Some(file) = pack_file(setup, library) {
        let original = Pack::read(files, &original_of(&file)).ok().and_then(|original| original.script(path));
        return original.map_or(Ok(()), |original| edit(app, path, &String::from_utf8_lossy(&original)));
    }
    let own = Path::new(OWN_SCRIPTS).join(path);
    if library.was_shipped(path) && files.exists(&own) {
        files.remove(&own).map_err(|error| error.to_string())?;
    }
    Ok(())
}

pub fn emoji_in(table: &Table) -> Vec<String> {
    let mut texts: Vec<_> = table.units().map(|unit| unit.source.text.clone()).collect();
    texts.push(serde_json::json!(table.level.fields).to_string());
    let found: BTreeSet<_> =
        texts.iter().flat_map(|text| text.graphemes(true)).filter_map(Emoji::new).map(Emoji::text).collect();
    found.into_iter().map(str::to_owned).collect()
}
