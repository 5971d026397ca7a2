//! Carries out commands.

use serde_json::Value;

use super::{
    App, Effect,
    command::{Command, Setting},
    dialogs::{Browser, Dialog},
    game::Mover,
    own_files::{BANK_FIELDS, PICTURE_FIELDS, has_field},
    widgets::message,
};
use crate::{
    assets::{self, Translator},
    play::Setup,
    plugin::Plugin,
};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Back => self.back(),
            Command::Open(page) if !page.needs_game() || self.playing.is_some() => {
                self.set_dialog(Some(Dialog::Page { page, leaf: 0 }));
            }
            Command::ChoosePlayers => {
                self.set_dialog(self.launcher.game.clone().map(|game| Dialog::Players { game, renaming: None }));
            }
            Command::Close => self.set_dialog(None),
            Command::Leaf(to) => match &mut self.dialog {
                Some(Dialog::Page { leaf, .. } | Dialog::Browser(Browser { leaf, .. })) => *leaf = to,
                _ => self.launcher.page = to,
            },
            Command::Language(language) => self.speak(language),
            Command::Toggle(setting) => self.toggle(setting),
            Command::UseFile(path) => self.use_file(&path),
            Command::Browse(folder) => {
                let takes = |fields| self.current_plugin().is_none_or(|plugin| has_field(plugin, fields));
                self.dialog =
                    Some(Dialog::Browser(Browser::new(folder.clone(), takes(BANK_FIELDS), takes(PICTURE_FIELDS))));
                self.profile.browsing = folder;
            }
            Command::EditFile(path) => self.edit(&path),
            Command::DismissProblem if self.waiting.is_some() => self.waiting = None,
            Command::Continue => self.profile.unfinished().cloned().into_iter().for_each(|record| self.resume(record)),
            Command::ChooseGame(game) => self.show_levels(Some(game)),
            Command::Play { level } => {
                let setup = self
                    .session()
                    .map(|session| session.setup.clone())
                    .or_else(|| Some(self.profile.setup_for(&self.current_plugin()?.description)));
                if let Some(setup) = setup {
                    self.start(Setup { level, ..setup.redealt() });
                }
            }
            Command::ForgetFiles => {
                drop(self.launcher.game.as_ref().and_then(|game| self.profile.chosen_files.remove(game)))
            }
            Command::Seat(index, change) => self.change_seat(index, change),
            Command::AddSeat => self.add_seat(),
            Command::Paste => self.effects.push(Effect::Paste),
            in_game => self.obey_in_game(in_game),
        }
    }

    fn obey_in_game(&mut self, command: Command) {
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
            Command::EditLevel => self.edit_level(),
            Command::ShareDeal => self.set_dialog(Some(Dialog::Deal { typed: String::new() })),
            Command::CopyDeal => {
                self.effects.push(Effect::Copy(playing.deal()));
                playing.news.push(message("copied").with("deal", playing.deal()));
            }
            _ if playing.replay.is_some() => {}
            Command::WatchReplay => {
                let moves = playing.session.moves().to_vec();
                match self.deal(setup) {
                    Ok(session) => self.replay(session, moves),
                    Err(problem) => self.notices.refuse(&problem),
                }
            }
            Command::NewGame => self.start(setup.redealt()),
            Command::Restart => self.start(setup),
            Command::Undo => match playing.take_replaced() {
                Some(session) => self.bring_back(*session),
                None if playing.session.can_undo() => playing.undo_or_redo(true, self.now),
                None => {}
            },
            Command::Redo => playing.undo_or_redo(false, self.now),
            Command::SubmitText => match (&self.dialog, playing.prompt().and_then(|prompt| prompt.typed.clone())) {
                (Some(Dialog::Deal { typed }), _) => self.play_deal(&typed.clone()),
                (None, Some(verb)) if !playing.typed.trim().is_empty() => {
                    playing.play(Mover::Person(format!("{verb} {}", Value::from(playing.typed.trim()))), self.now)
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
                playing.play(Mover::Person(play), self.now);
            }
            Command::ShowMe => playing.hints.demonstrating ^= true,
            Command::Hint if playing.is_persons_turn() && !playing.description().real_time => {
                match playing.hints.shown.clone() {
                    // Asked for a second time, a hint plays itself.
                    Some(hint) => playing.play(Mover::Person(hint), self.now),
                    None => {
                        let is_offered = |play: &str| {
                            self.targets
                                .iter()
                                .flat_map(|target| &target.offers)
                                .any(|offer| matches!(&offer.play, Command::Move(offered) if offered == play))
                        };
                        let judged = self.profile.settings().classroom && playing.prompt().is_some();
                        playing
                            .news
                            .extend(playing.hints.ask(&mut playing.session, |play| is_offered(play) && !judged));
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn current_plugin(&self) -> Option<&Plugin> {
        let game = self.session().map(|session| &session.setup.game).or(self.launcher.game.as_ref())?;
        self.content.plugins.find(game).ok().map(|plugin| &**plugin)
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        self.dialog = dialog;
        self.focus.clear();
    }

    fn show_levels(&mut self, game: Option<String>) {
        (self.launcher.game, self.launcher.page) = (game, 0);
        self.set_dialog(None);
    }

    fn back(&mut self) {
        self.put_away();
        match (self.playing.take(), self.suspended.take()) {
            (_, Some(game)) => {
                self.playing = Some(game);
                self.look_again();
            }
            (left, None) => {
                self.launcher.forget_changed();
                self.show_levels(left.map(|playing| playing.session.setup.game));
                self.profile.reread(&self.content.plugins);
            }
        }
    }

    fn toggle(&mut self, setting: Setting) {
        self.profile.change_settings(|settings| {
            *match setting {
                Setting::Sound => &mut settings.muted,
                Setting::ReducedMotion => &mut settings.reduced_motion,
                Setting::FullScreen => &mut settings.full_screen,
                Setting::Classroom => &mut settings.classroom,
            } ^= true;
        });
        let settings = self.profile.settings();
        self.effects.push(Effect::FullScreen(settings.full_screen));
        if setting == Setting::Sound && self.dialog.is_none() {
            self.notices.toast(self.translator.message(if settings.muted { "sound-off" } else { "sound-on" }));
        }
    }

    fn speak(&mut self, language: &'static str) {
        let translator = Translator::new(language, &[]);
        if !assets::can_draw(&translator.message("menu")) {
            return self.notices.toast(self.translator.message("font-missing"));
        }
        (self.translator, self.content.language) = (translator, language);
        self.profile.change_settings(|settings| settings.language = Some(language));
        self.launcher.forget_all();
        self.reload_game(&[]);
    }
}
