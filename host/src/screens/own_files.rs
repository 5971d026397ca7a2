//! Plays with a file that was dropped or picked.

use std::path::Path;

use super::{App, dialogs::Dialog, widgets::message};
use crate::{
    assets,
    content::{self, FieldOverrides},
    play::{Session, Setup},
    plugin::Plugin,
    problem::Problem,
    questions,
    script::Schema,
    store,
};

pub fn has_field(plugin: &Plugin, fields: &[&str]) -> bool {
    fields.iter().any(|field| Schema(&plugin.description.level_schema).field(field).is_some())
}

pub const BANK_FIELDS: &[&str] = &["questions"];
pub const PICTURE_FIELDS: &[&str] = &["pictures", "picture"];

impl App {
    pub(super) fn use_file(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if let Ok(record) = store::read_save(path) {
            return self.resume(record);
        }
        let is_level = !path.is_dir() && content::is_level_file(&name);
        let fields = if path.is_dir() || assets::is_picture_file(&name) { PICTURE_FIELDS } else { BANK_FIELDS };
        if fields == BANK_FIELDS && !is_level && !questions::is_bank(&name) {
            return self.notices.toast(self.translator.text(&message("unknown-file").with("name", name)));
        }
        let level = path.to_string_lossy().into_owned();
        let suits = |plugin: &&Plugin| {
            if is_level {
                self.content.library(plugin.id(), Some(&level)).is_ok_and(|library| library.level(&level).is_ok())
            } else {
                has_field(plugin, fields)
            }
        };
        let candidates =
            || self.current_plugin().into_iter().chain(self.content.plugins.games.iter().map(|plugin| &**plugin));
        let Some(plugin) = candidates().find(suits).or_else(|| candidates().next()) else { return };
        let same_game = self.session().map(|session| session.setup.clone()).filter(|setup| setup.game == plugin.id());
        let mut setup = same_game.unwrap_or_else(|| self.profile.setup_for(&plugin.description));
        if is_level {
            return self.start(Setup { level, ..setup });
        }
        let chosen = Some(path.to_owned());
        setup.overrides = if fields == BANK_FIELDS {
            FieldOverrides { questions: chosen, ..Default::default() }
        } else {
            FieldOverrides { pictures: chosen, ..Default::default() }
        };
        let session = match self.deal_where_it_fits(&setup) {
            Ok(session) => session,
            Err(problem) => return self.notices.refuse(&problem),
        };
        self.notices.toast(self.translator.text(&message("using-file").with("name", name)));
        self.profile.chosen_files.insert(setup.game, setup.overrides);
        // Picked on the way to a level, it waits for that level to be chosen, unless it suits only some.
        let picked = self.playing.is_none()
            && session.setup.level == setup.level
            && matches!(self.dialog, Some(Dialog::Browser(_)));
        self.enter(session);
        if picked {
            self.playing = None;
        }
    }

    /// A few photos or questions may be too few for one level, and enough for another.
    fn deal_where_it_fits(&self, setup: &Setup) -> Result<Session, Problem> {
        let library = self.content.library(&setup.game, Some(&setup.level))?;
        let deal = |level| Session::deal(&library, Setup { level, ..setup.clone() });
        deal(setup.level.clone())
            .or_else(|problem| library.level_names().into_iter().find_map(|level| deal(level).ok()).ok_or(problem))
    }
}
