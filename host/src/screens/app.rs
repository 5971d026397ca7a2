//! All that the window shows, and the frame that it makes of it.

use std::{sync::Arc, time::Duration};

use glam::Vec2;

use super::{
    Effect, Frame, Input, Stage, Wake,
    canvas::{Area, Canvas, Target},
    command::Command,
    dialogs::Dialog,
    focus::Focus,
    game::Playing,
    launcher::Launcher,
    notices::{Notices, Reporter},
    problem_panel,
    profile::Profile,
    widgets,
};
use crate::{
    assets::{self, Drawing, PictureSource, Translator},
    content::{Content, Library, Watcher},
    play::{Played, Session, Setup},
    problem::Problem,
    script,
};

/// What the window opens on.
pub enum Opening {
    Launcher,
    Game(Box<Session>),
    /// A game to start once its scripts are mended.
    Broken(Setup),
    /// A game just dealt, and the moves to show in it.
    Replay(Box<Session>, Vec<Played>),
}

/// A game that cannot start until a script is mended.
pub(super) struct Waiting {
    pub setup: Setup,
    pub problem: Problem,
    pub library: Option<Arc<Library>>,
}

pub struct App {
    pub(super) content: Content,
    pub(super) watcher: Option<Watcher>,
    pub(super) translator: Translator,
    pub(super) profile: Profile,

    // From the back of the screen to the front.
    pub(super) launcher: Launcher,
    /// The game to go back to after its replay.
    pub(super) suspended: Option<Playing>,
    pub(super) playing: Option<Playing>,
    pub(super) waiting: Option<Waiting>,
    pub(super) dialog: Option<Dialog>,
    pub(super) notices: Notices,

    pub(super) focus: Focus,
    /// What the last composition placed, and what Enter does in it.
    pub(super) targets: Vec<Target>,
    pub(super) default: Option<Command>,

    /// Of the input or the frame in hand.
    pub(super) now: Duration,
    pub(super) effects: Vec<Effect>,
    pub(super) wake: Wake,
    pixels: Vec2,
    hand: bool,
}

impl App {
    /// `report` is given the lines for standard error.
    pub fn new(content: Content, opening: Opening, wake: Wake, report: Reporter) -> Self {
        let mut notices = Notices::new(report);
        let alarm = wake.clone();
        let watcher = Watcher::new(move || alarm()).inspect_err(|why| notices.warn(&Problem::new(why))).ok();
        content.plugins.problems.iter().for_each(|problem| notices.warn(problem));
        let profile = Profile::open(content.folders.data.clone(), &content.plugins);
        let mut app = Self {
            translator: Translator::new(content.language, &[]),
            effects: vec![Effect::FullScreen(profile.settings().full_screen)],
            content,
            watcher,
            profile,
            launcher: Launcher::default(),
            suspended: None,
            playing: None,
            waiting: None,
            dialog: None,
            notices,
            focus: Focus::default(),
            targets: Vec::new(),
            default: None,
            now: Duration::ZERO,
            wake,
            pixels: Vec2::new(800.0, 600.0),
            hand: false,
        };
        match opening {
            Opening::Launcher => {}
            Opening::Broken(setup) => app.start(setup),
            Opening::Game(session) => app.enter(*session),
            Opening::Replay(session, moves) => app.replay(*session, moves),
        }
        if !assets::can_draw(&app.translator.message("menu")) {
            // English for now, rather than boxes; the setting stays for when the font is there.
            (app.translator, app.content.language) = (Translator::new("en", &[]), "en");
            app.notices.warn(&Problem::new(app.translator.message("font-missing")));
            app.reload_game(&[]);
        }
        app.watch();
        app
    }

    /// The game on screen, if there is one.
    pub fn session(&self) -> Option<&Session> {
        self.playing.as_ref().map(|playing| &playing.session)
    }

    /// The keys of all that can be clicked or dragged, and where each is, as of the last frame.
    pub fn controls(&self) -> Vec<(&str, Vec2)> {
        self.targets
            .iter()
            .filter(|target| !target.offers.is_empty())
            .map(|target| (target.key.as_str(), target.centre()))
            .collect()
    }

    /// Where a keyed node was in the last frame.
    pub fn position_of(&self, key: &str) -> Option<Vec2> {
        self.targets.iter().find(|target| target.key == key).map(Target::centre)
    }

    /// The key of the node that has the keyboard focus.
    pub fn focused(&self) -> Option<&str> {
        self.focus.key()
    }

    /// Saves the game on screen, which is about to be left.
    pub(super) fn put_away(&mut self) {
        self.playing.iter_mut().for_each(|playing| self.profile.put_away(playing, self.now));
    }

    /// Lays out the screen as it is now.
    pub(super) fn compose(&mut self) -> Drawing {
        let mut canvas = Canvas::new(self.pixels, &self.translator, &self.focus);
        widgets::tabletop(&mut canvas);
        match &mut self.playing {
            Some(playing) => {
                playing.look(canvas.size, self.now);
                playing.draw(&mut canvas, &self.profile, self.dialog.is_some(), self.now);
            }
            None => self.launcher.draw(&mut canvas, &self.content, &self.profile, self.now),
        }
        if let Some(waiting) = &self.waiting {
            let (area, footnote) = (Area::between(Vec2::ZERO, canvas.size), canvas.words("starts-when-mended"));
            let upper = Area { centre: area.centre * Vec2::new(1.0, 0.4), ..area };
            canvas.veil(0.3);
            problem_panel::draw(&mut canvas, upper, &[&waiting.problem], &footnote);
        }
        self.dialog.iter().for_each(|dialog| self.draw_dialog(&mut canvas, dialog));
        self.notices.draw(&mut canvas);
        let drawing;
        (drawing, self.targets, self.default) = canvas.finish();
        drawing
    }

    /// Lets time pass, and says when something will next change by itself.
    pub(super) fn update(&mut self) -> Option<Duration> {
        if self.playing.is_some() { self.update_game() } else { self.update_launcher() }
    }

    fn update_launcher(&mut self) -> Option<Duration> {
        let pointed_at = self.focus.key().or(self.focus.hovered()).filter(|_| !self.profile.settings().reduced_motion);
        let libraries = self.launcher.libraries.len();
        let next = self.launcher.update(&self.content, pointed_at, self.now);
        if libraries != self.launcher.libraries.len() {
            self.watch();
        }
        next
    }

    fn update_game(&mut self) -> Option<Duration> {
        let (playing, settings) = (self.playing.as_mut()?, self.profile.settings());
        let covered = self.dialog.is_some() || self.waiting.is_some();
        let next = [
            playing.update(covered, self.now),
            playing.workshop.study.update(),
            playing.confetti_left(settings, self.now).map(|_| Duration::ZERO),
        ];
        self.effects.extend(playing.theatre.take_sounds().into_iter().filter(|_| !settings.muted).map(Effect::Sound));
        let open = playing.workshop.open;
        if let Some(summary) = playing.workshop.study.take_summary(!open) {
            self.notices.report(&self.translator.text(&summary));
            playing.news.extend((!open).then_some(summary));
        }
        for news in std::mem::take(&mut playing.news) {
            self.notices.toast(playing.session.table.library.translator.text(&news));
        }
        self.profile.keep_up(playing, self.now);
        next.into_iter().flatten().min()
    }

    /// Passes on what went wrong, and what scripts printed, since the last frame.
    fn report(&mut self) {
        let unwatched = self.watcher.iter().flat_map(Watcher::take_problems);
        unwatched.chain(self.profile.take_problems()).for_each(|problem| self.notices.warn(&problem));
        script::take_printed().iter().for_each(|line| self.notices.report(line));
        let waiting = self.waiting.iter().map(|waiting| &waiting.problem);
        if self.notices.report_new(self.playing.iter().flat_map(Playing::problems).chain(waiting)) {
            self.playing.iter_mut().for_each(|playing| playing.problems_dismissed = false);
        }
    }
}

impl Stage for App {
    fn input(&mut self, input: Input, now: Duration) {
        self.now = now;
        self.take_input(input);
        self.playing.iter_mut().for_each(|playing| self.profile.keep_up(playing, now));
    }

    fn frame(&mut self, size: Vec2, now: Duration) -> Frame {
        (self.pixels, self.now) = (size, now);
        if self.watcher.as_ref().is_some_and(Watcher::take_stale) {
            self.look_again();
        }
        let changing = self.update();
        self.report();
        let fading = self.notices.expire(now);
        let drawing = self.compose();
        let hovering = self.focus.refresh(&self.targets).then_some(Duration::ZERO);
        let hand = self.focus.is_over_offer(&self.targets);
        if std::mem::replace(&mut self.hand, hand) != hand {
            self.effects.push(Effect::Hand(hand));
        }
        Frame {
            drawing,
            language: self.content.language.to_owned(),
            effects: std::mem::take(&mut self.effects),
            next: [changing, fading, hovering].into_iter().flatten().min(),
        }
    }

    fn pictures(&self) -> PictureSource {
        self.content.pictures()
    }
}
