//! Opens scripts in the user's editor.

use std::path::{Path, PathBuf};

use super::{App, widgets::message};
use crate::problem::Problem;

impl App {
    /// A level that came with the game is first copied to the user's own folder.
    pub(super) fn edit_level(&mut self) {
        let Some(unit) =
            self.session().and_then(|session| session.table.level.anchor.as_ref()).map(|anchor| anchor.unit.clone())
        else {
            return;
        };
        let copy = || self.content.folders.copy_to_own(&unit.path, &unit.source.text);
        match unit.source.on_disk.clone().map_or_else(copy, Ok::<PathBuf, Problem>) {
            Ok(path) => self.edit(&path),
            Err(problem) => self.notices.warn(&problem),
        }
    }

    pub(super) fn edit(&mut self, path: &Path) {
        // `EDITOR` is left out: it usually needs the terminal.
        let opened = match std::env::var("VISUAL").ok().and_then(|editor| shlex::split(&editor)).as_deref() {
            Some([editor, arguments @ ..]) => std::process::Command::new(editor)
                .args(arguments)
                .arg(path)
                .spawn()
                .map(|mut child| drop(std::thread::spawn(move || child.wait()))),
            _ => open::that_detached(path),
        };
        let news =
            message(if opened.is_ok() { "editing" } else { "no-editor" }).with("path", path.display().to_string());
        self.notices.toast(self.translator.text(&news));
    }
}
