//! The pack in a save, and the sources that it stands in for.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{SavedGame, packs};
use crate::{
    content::is_level_file,
    pack::Pack,
    platform::Files,
    play::{Session, Setup, Table},
    problem::Problem,
};

impl SavedGame {
    /// Goes on under this level, whatever has become of the one that it was saved with.
    pub fn relocate(&mut self, level: String) {
        self.record.setup.level = level;
        self.is_relocated = true;
    }

    pub(crate) fn has_pack(&self) -> bool {
        self.pack.is_some()
    }

    /// Whether any file that its level was loaded from is no longer where it was.
    pub fn misses_sources(&self, files: &dyn Files) -> bool {
        let Some(pack) = &self.pack else { return false };
        let Setup { level, overrides, .. } = &self.record.setup;
        let origins = pack.origins.files.values().chain(pack.origins.rules.values());
        let mut sources: Vec<&Path> = origins.filter_map(|origin| origin.file.as_deref()).map(Path::new).collect();
        sources.extend(overrides.questions.as_deref());
        sources.extend(overrides.pictures.as_deref());
        if is_level_file(level) {
            sources.push(Path::new(level));
        }
        // A level that was kept as a pack has no origins.
        sources.is_empty() || sources.iter().any(|source| !files.exists(source))
    }

    /// A file of its level that has gone, and that something else stands in for at today's table.
    pub(crate) fn lost_source(&self, today: &Table) -> Option<&Path> {
        if self.is_relocated {
            return None;
        }
        let saved = self.pack.as_ref()?;
        let todays = today.pack().ok()?;
        saved.origins.lost(&todays.index.origins, today.library.platform().files()).first().copied()
    }

    pub(crate) fn load_pack(&self, files: &dyn Files, data: &Path) -> Result<Pack, Problem> {
        let unusable = |why: &str| {
            Problem::in_file(self.file.display(), 1, format!("the level in this save was not opened: {why}"))
        };
        let index = self.pack.as_ref().ok_or_else(|| unusable("it holds none"))?;
        let Some(archive) = &self.archive else {
            // The save may be in another data folder than the one in use.
            let file = files.absolute(&self.file);
            let folders: Vec<_> = [data].into_iter().chain(file.ancestors().skip(2).take(2)).collect();
            return packs::load(files, &folders, index).map_err(|why| unusable(&why));
        };
        let archive = BASE64_STANDARD.decode(archive).map_err(|error| unusable(&format!("it is damaged ({error})")))?;
        let pack = Pack::from_archive(&archive).map_err(|why| unusable(&why))?;
        Pack::new(pack.index.manifest.clone(), pack.members, index.origins.clone()).map_err(|why| unusable(&why))
    }
}

/// A save with its pack inside. If the pack cannot be made, the game is saved without, and the result says why.
pub fn write_standalone_save(files: &dyn Files, path: &Path, session: &Session) -> Result<Option<Problem>, Problem> {
    let mut saved = SavedGame::of(session);
    let packed = session.table.pack().and_then(|pack| {
        saved.archive = Some(BASE64_STANDARD.encode(pack.to_archive().map_err(Problem::new)?));
        saved.pack = Some(pack.index.clone());
        Ok(())
    });
    saved.write(files, path)?;
    Ok(packed.err().map(|problem| problem.note(format!("{} was saved without its level", path.display()))))
}
