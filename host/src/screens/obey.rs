//! Carries out commands.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use ludoteca_sdk::scene::Picture;
use serde_json::Value;

use super::{
    App, Effect,
    app::Waiting,
    command::{Command, Page, Setting},
    dialogs::{Browser, Dialog},
    game::{Mover, Playing},
    widgets::message,
};
use crate::{
    assets::{self, Translator},
    content::{self, FieldOverrides},
    play::{Record, Session, Setup, Table, fresh_seed},
    plugin::Plugin,
    problem::Problem,
    questions,
    script::Schema,
    store,
};

fn has_field(plugin: &Plugin, fields: &[&str]) -> bool {
    fields.iter().any(|field| Schema(&plugin.description.level_schema).field(field).is_some())
}

const BANK_FIELDS: &[&str] = &["questions"];
const PICTURE_FIELDS: &[&str] = &["pictures", "picture"];

impl App {
    pub(super) fn obey(&mut self, command: Command, now: Duration) {
        match command {
            Command::Back => self.back(now),
            Command::Open(page) => self.open(page),
            Command::Close => self.set_dialog(None),
            Command::Leaf(to) => match &mut self.dialog {
                Some(Dialog::Page { leaf, .. } | Dialog::Browser(Browser { leaf, .. })) => *leaf = to,
                _ => self.launcher.page = to,
            },
            Command::Language(language) => self.speak(language, now),
            Command::Toggle(setting) => self.toggle(setting, now),
            Command::UseFile(path) => self.use_file(&path, now),
            Command::Browse(folder) => {
                let takes = |fields| self.current_plugin().is_none_or(|plugin| has_field(plugin, fields));
                self.dialog =
                    Some(Dialog::Browser(Browser::new(folder.clone(), takes(BANK_FIELDS), takes(PICTURE_FIELDS))));
                self.browsing = folder;
            }
            Command::EditFile(path) => self.edit(&path, now),
            Command::DismissProblem if self.waiting.is_some() => self.waiting = None,
            Command::Continue => self.resumable().cloned().into_iter().for_each(|record| self.resume(record, now)),
            Command::ChooseGame(game) => self.show_levels(Some(game)),
            Command::Play { level } => {
                let setup = self
                    .session()
                    .map(|session| session.setup.clone())
                    .or_else(|| Some(self.setup_for(&self.current_plugin()?.description)));
                setup.into_iter().for_each(|setup| {
                    self.start(
                        Setup {
                            level: level.clone(),
                            seed: fresh_seed(),
                            overrides: FieldOverrides { id: None, ..setup.overrides },
                            ..setup
                        },
                        now,
                    )
                });
            }
            Command::ForgetFiles => drop(self.launcher.game.as_ref().and_then(|game| self.chosen_files.remove(game))),
            Command::Seat(index, change) => self.change_seat(index, change),
            Command::AddSeat => self.add_seat(),
            Command::Paste => self.effects.push(Effect::Paste),
            in_game => self.obey_in_game(in_game, now),
        }
    }

    fn obey_in_game(&mut self, command: Command, now: Duration) {
        let Some(playing) = &mut self.playing else { return };
        let setup = playing.session.setup.clone();
        match command {
            Command::Pause => playing.paused = !playing.paused && !playing.session.is_over(),
            Command::HideResult => playing.result_hidden = true,
            Command::DismissProblem => playing.problems_dismissed = true,
            Command::HeatMap => playing.workshop.heat_hidden ^= true,
            Command::Workshop => {
                playing.workshop.open ^= true;
                playing.workshop.study.begin(&playing.session.table, &setup, &self.wake);
                (playing.problems_dismissed, self.dialog) = (false, None);
            }
            Command::EditLevel => return self.edit_level(now),
            Command::CopyDeal => {
                self.effects.push(Effect::Copy(playing.deal()));
                playing.news.push(message("copied").with("deal", playing.deal()));
            }
            _ if playing.replay.is_some() => {}
            Command::WatchReplay => {
                let record = playing.session.record();
                return self.replay(record, now);
            }
            Command::NewGame => {
                return self.start(
                    Setup { seed: fresh_seed(), overrides: FieldOverrides { id: None, ..setup.overrides }, ..setup },
                    now,
                );
            }
            Command::Restart => return self.start(setup, now),
            Command::Undo if !playing.session.can_undo() => {
                return playing.replaced.take().into_iter().for_each(|session| self.bring_back(*session, now));
            }
            Command::Undo | Command::Redo => playing.undo_or_redo(command == Command::Undo, now),
            Command::SubmitText => match (&self.dialog, playing.prompt().and_then(|prompt| prompt.typed.clone())) {
                (Some(Dialog::Deal { typed }), _) => return self.play_deal(&typed.clone(), now),
                (None, Some(verb)) if !playing.typed.trim().is_empty() => {
                    playing.play(Mover::Person(format!("{verb} {}", Value::from(playing.typed.trim()))), now)
                }
                _ => {}
            },
            Command::ShowAnswer => playing.answer_shown = true,
            Command::Move(play) => {
                if playing.prompt().is_some() {
                    self.focus.clear();
                }
                playing.hints.demonstrating = false;
                playing.theatre.skip(&playing.session);
                playing.play(Mover::Person(play), now);
            }
            Command::ShowMe => playing.hints.demonstrating ^= true,
            Command::Hint if playing.is_persons_turn() && !playing.description().real_time => {
                match playing.hints.shown.clone() {
                    // Asked for a second time, a hint plays itself.
                    Some(hint) => playing.play(Mover::Person(hint), now),
                    None => {
                        let is_offered = |play: &str| {
                            self.targets
                                .iter()
                                .flat_map(|target| &target.offers)
                                .any(|offer| matches!(&offer.play, Command::Move(offered) if offered == play))
                        };
                        let judged = self.settings.classroom && playing.prompt().is_some();
                        playing
                            .news
                            .extend(playing.hints.ask(&mut playing.session, |play| is_offered(play) && !judged));
                    }
                }
            }
            _ => {}
        }
    }

    fn current_plugin(&self) -> Option<&Plugin> {
        let game = self.session().map(|session| &session.setup.game).or(self.launcher.game.as_ref())?;
        self.content.plugins.find(game).ok().map(|plugin| &**plugin)
    }

    fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.focus.clear();
    }

    fn open(&mut self, page: Page) {
        let dialog = match (page, &self.launcher.game) {
            (Page::Players, Some(game)) => Dialog::Players { game: game.clone(), renaming: None },
            (Page::Deal, _) => Dialog::Deal { typed: String::new() },
            _ if page != Page::Menu && self.playing.is_none() => return,
            _ => Dialog::Page { page, leaf: 0 },
        };
        self.set_dialog(Some(dialog));
    }

    fn show_levels(&mut self, game: Option<String>) {
        (self.launcher.game, self.launcher.page) = (game, 0);
        self.set_dialog(None);
    }

    fn back(&mut self, now: Duration) {
        self.keep(true, now);
        match (self.playing.take(), self.suspended.take()) {
            (_, Some(game)) => {
                self.playing = Some(game);
                self.look_again(now);
            }
            (left, None) => {
                self.launcher.forget(false);
                self.show_levels(left.map(|playing| playing.session.setup.game));
                self.read_store();
            }
        }
    }

    fn toggle(&mut self, setting: Setting, now: Duration) {
        let settings = &mut self.settings;
        *match setting {
            Setting::Sound => &mut settings.muted,
            Setting::ReducedMotion => &mut settings.reduced_motion,
            Setting::FullScreen => &mut settings.full_screen,
            Setting::Classroom => &mut settings.classroom,
        } ^= true;
        self.effects.push(Effect::FullScreen(settings.full_screen));
        self.store.save_settings(settings);
        if setting == Setting::Sound && self.dialog.is_none() {
            self.notices.toast(self.translator.message(if settings.muted { "sound-off" } else { "sound-on" }), now);
        }
    }

    fn speak(&mut self, language: &'static str, now: Duration) {
        let translator = Translator::new(language, &[]);
        if !assets::can_draw(&translator.message("menu")) {
            return self.notices.toast(self.translator.message("font-missing"), now);
        }
        (self.translator, self.content.language, self.settings.language) = (translator, language, Some(language));
        self.store.save_settings(&self.settings);
        self.launcher.forget(true);
        self.reload_game(None, now);
    }

    /// Puts a session on screen. Undo brings back the one that it replaces.
    pub(super) fn enter(&mut self, session: Session, now: Duration) {
        self.keep(true, now);
        let files = session
            .table
            .level
            .fields
            .values()
            .flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
        self.effects.push(Effect::Preload(
            files.filter_map(Value::as_str).filter(|name| name.starts_with('/')).map(Picture::from).collect(),
        ));
        session.table.library.warnings().iter().take(3).for_each(|warning| self.notices.warn(warning, now));
        let mut playing = Playing::new(session, &self.wake);
        if let Some(before) = self
            .playing
            .take()
            .filter(|before| before.replay.is_none() && before.session.setup.game == playing.session.setup.game)
        {
            playing.workshop.open = before.workshop.open;
            playing.replaced = if before.session.moves().is_empty() {
                before.replaced
            } else {
                (!before.session.is_over()).then(|| Box::new(before.session))
            };
        }
        if playing.workshop.open {
            playing.workshop.study.begin(&playing.session.table, &playing.session.setup, &self.wake);
        }
        (self.playing, self.waiting) = (Some(playing), None);
        self.set_dialog(None);
        self.watch();
    }

    fn bring_back(&mut self, session: Session, now: Duration) {
        self.playing = None;
        self.enter(session, now);
        self.keep(true, now);
        self.look_again(now);
    }

    pub(super) fn start(&mut self, setup: Setup, now: Duration) {
        let library = self.content.library(&setup.game, Some(&setup.level));
        let started = library
            .clone()
            .and_then(|library| Table::open(&library, &setup))
            .and_then(|table| Session::start(table, setup.clone()));
        // While a script is broken, the last good rules serve a new game of the same level too.
        let same_level = self
            .playing
            .as_ref()
            .filter(|playing| Setup { seed: setup.seed, ..playing.session.setup.clone() } == setup);
        let fallback = same_level
            .filter(|_| started.is_err())
            .and_then(|playing| Session::start(playing.session.table.clone(), setup.clone()).ok());
        match (started, fallback) {
            (Ok(session), _) => self.enter(session, now),
            (Err(problem), Some(session)) => {
                self.enter(session, now);
                if let (Some(playing), Ok(library)) = (&mut self.playing, library) {
                    (playing.library, playing.script_problems) = (library, vec![problem]);
                }
            }
            (Err(problem), None) => {
                self.waiting = Some(Waiting { setup, problem, library: library.ok() });
                self.set_dialog(None);
                self.watch();
            }
        }
    }

    fn resume(&mut self, record: Record, now: Duration) {
        match self
            .content
            .library(&record.setup.game, Some(&record.setup.level))
            .and_then(|library| Session::resume(&library, record))
        {
            Ok(session) => self.enter(session, now),
            Err(problem) => self.notices.toast(format!("⚠️ {problem}"), now),
        }
    }

    pub(super) fn replay(&mut self, record: Record, now: Duration) {
        self.keep(true, now);
        let game = self.playing.take();
        self.start(record.setup, now);
        match &mut self.playing {
            Some(playing) => {
                (playing.replay, self.suspended) =
                    (Some(record.moves.into_iter().map(|played| played.text).collect()), game)
            }
            None => (self.playing, self.waiting) = (game, self.waiting.take()),
        }
    }

    /// A seed, or a deal's ID.
    pub(super) fn play_deal(&mut self, deal: &str, now: Duration) {
        let Some(mut setup) = self
            .playing
            .as_ref()
            .filter(|playing| playing.replay.is_none() && !deal.trim().is_empty())
            .map(|playing| playing.session.setup.clone())
        else {
            return;
        };
        match deal.trim().parse() {
            Ok(seed) => (setup.seed, setup.overrides.id) = (seed, None),
            Err(_) if self.current_plugin().is_some_and(|plugin| has_field(plugin, &["id"])) => {
                setup.overrides.id = Some(deal.trim().to_owned())
            }
            Err(_) => return self.notices.toast(self.translator.message("not-a-deal"), now),
        }
        self.try_start(setup, now);
    }

    /// Like `start`, for a setup whose fault no save would mend. Returns whether it started.
    fn try_start(&mut self, setup: Setup, now: Duration) -> bool {
        let table =
            self.content.library(&setup.game, Some(&setup.level)).and_then(|library| Table::open(&library, &setup));
        let session = table.and_then(|table| Session::start(table, setup));
        session
            .map(|session| self.enter(session, now))
            .inspect_err(|problem| self.notices.toast(format!("⚠️ {problem}"), now))
            .is_ok()
    }

    fn use_file(&mut self, path: &Path, now: Duration) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if let Ok(record) = store::read_save(path) {
            return self.resume(record, now);
        }
        let is_level = !path.is_dir() && content::is_level_file(&name);
        let fields = if path.is_dir() || assets::is_picture_file(&name) { PICTURE_FIELDS } else { BANK_FIELDS };
        if fields == BANK_FIELDS && !is_level && !questions::is_bank(&name) {
            return self.notices.toast(self.translator.text(&message("unknown-file").with("name", name)), now);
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
        let mut setup = same_game.unwrap_or_else(|| self.setup_for(&plugin.description));
        if is_level {
            return self.start(Setup { level, ..setup }, now);
        }
        let chosen = Some(path.to_owned());
        setup.overrides = if fields == BANK_FIELDS {
            FieldOverrides { questions: chosen, ..Default::default() }
        } else {
            FieldOverrides { pictures: chosen, ..Default::default() }
        };
        let picked = self.playing.is_none() && matches!(self.dialog, Some(Dialog::Browser(_)));
        if self.try_start(setup.clone(), now) {
            self.notices.toast(self.translator.text(&message("using-file").with("name", name)), now);
            self.chosen_files.insert(setup.game.clone(), setup.overrides);
            // Picked on the way to a level, it waits for that level to be chosen.
            if picked {
                self.playing = None;
            }
        }
    }

    /// A level that came with the game is first copied to the user's own folder.
    fn edit_level(&mut self, now: Duration) {
        let Some(unit) =
            self.session().and_then(|session| session.table.level.anchor.as_ref()).map(|anchor| anchor.unit.clone())
        else {
            return;
        };
        let copy = || self.content.folders.copy_to_own(&unit.path, &unit.source.text);
        match unit.source.on_disk.clone().map_or_else(copy, Ok::<PathBuf, Problem>) {
            Ok(path) => self.edit(&path, now),
            Err(problem) => self.notices.warn(&problem, now),
        }
    }

    fn edit(&mut self, path: &Path, now: Duration) {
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
        self.notices.toast(self.translator.text(&news), now);
    }
}
