//! All that the window shows, and the frame that it makes of it.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use glam::Vec2;
use ludoteca_sdk::host::protocol::Description;

use super::{
    Effect, Frame, Input, Stage, Wake,
    canvas::{Area, Canvas, Target},
    command::Command,
    dialogs::Dialog,
    focus::Focus,
    game::Playing,
    launcher::Launcher,
    notices::{self, Notices, Reporter},
    widgets::{self, message},
};
use crate::{
    assets::{Drawing, PictureSource, Translator},
    content::{Content, FieldOverrides, Library, Watcher},
    play::{Record, Session, Setup, fresh_seed},
    problem::Problem,
    script,
    store::{Score, Settings, Store},
};

/// How often a game in real time is saved.
const AUTOSAVE_EVERY: Duration = Duration::from_secs(2);

/// What the window opens on.
pub enum Opening {
    Launcher,
    Game(Box<Session>),
    /// A game to start once its scripts are mended.
    Broken(Setup),
    Replay(Box<Record>),
}

/// A game that cannot start until a script is mended.
pub(super) struct Waiting {
    pub setup: Setup,
    pub problem: Problem,
    pub library: Option<Arc<Library>>,
}

pub struct App {
    pub(super) content: Content,
    pub(super) translator: Translator,
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) scores: Vec<Score>,
    /// The last game of each kind, latest first.
    pub(super) autosaves: Vec<Record>,
    pub(super) launcher: Launcher,
    pub(super) playing: Option<Playing>,
    /// The game to go back to after its replay.
    pub(super) suspended: Option<Playing>,
    pub(super) waiting: Option<Waiting>,
    pub(super) dialog: Option<Dialog>,
    /// Banks and pictures chosen for each game, until the window closes.
    pub(super) chosen_files: BTreeMap<String, FieldOverrides>,
    pub(super) browsing: PathBuf,
    pub(super) notices: Notices,
    pub(super) focus: Focus,
    pub(super) effects: Vec<Effect>,
    pub(super) wake: Wake,
    pub(super) watcher: Option<Watcher>,
    /// What the last composition placed.
    pub(super) targets: Vec<Target>,
    pub(super) default: Option<Command>,
    pub(super) loading: Option<(usize, usize)>,
    files_changed: Arc<AtomicBool>,
    pixels: Vec2,
    saved_at: Duration,
    hand: bool,
    is_first_frame: bool,
}

impl App {
    /// `report` is given the lines for standard error.
    pub fn new(content: Content, opening: Opening, wake: Wake, report: Reporter) -> Self {
        let mut store = Store::new(content.folders.data.clone());
        let mut app = Self {
            translator: Translator::new(content.language, &[]),
            settings: store.settings(),
            store,
            content,
            scores: Vec::new(),
            autosaves: Vec::new(),
            launcher: Launcher::default(),
            playing: None,
            suspended: None,
            waiting: None,
            dialog: None,
            chosen_files: BTreeMap::new(),
            browsing: directories::UserDirs::new()
                .map_or_else(|| std::env::current_dir().unwrap_or_default(), |folders| folders.home_dir().to_owned()),
            notices: Notices::new(report),
            focus: Focus::default(),
            effects: Vec::new(),
            wake,
            watcher: None,
            targets: Vec::new(),
            default: None,
            loading: None,
            files_changed: Arc::default(),
            pixels: Vec2::new(800.0, 600.0),
            saved_at: Duration::ZERO,
            hand: false,
            is_first_frame: true,
        };
        let (changed, wake) = (app.files_changed.clone(), app.wake.clone());
        let watcher = Watcher::new(move || {
            changed.store(true, Ordering::Release);
            wake();
        });
        app.watcher = watcher.inspect_err(|why| app.notices.warn(&Problem::new(why), Duration::ZERO)).ok();
        app.content.plugins.problems.iter().for_each(|problem| app.notices.warn(problem, Duration::ZERO));
        app.read_store();
        match opening {
            Opening::Launcher => {}
            Opening::Broken(setup) => app.start(setup, Duration::ZERO),
            Opening::Game(session) => app.enter(*session, Duration::ZERO),
            Opening::Replay(record) => app.replay(*record, Duration::ZERO),
        }
        if !crate::assets::can_draw(&app.translator.message("menu")) {
            // English for now, rather than boxes; the setting stays for when the font is there.
            (app.translator, app.content.language) = (Translator::new("en", &[]), "en");
            app.notices.warn(&Problem::new(app.translator.message("font-missing")), Duration::ZERO);
            app.reload_game(None, Duration::ZERO);
        }
        app.watch();
        app
    }

    pub fn wants_full_screen(content: &Content) -> bool {
        Store::new(content.folders.data.clone()).settings().full_screen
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

    /// Another running copy may have added to it.
    pub(super) fn read_store(&mut self) {
        self.scores = self.store.scores();
        self.autosaves = self.store.autosaves(self.content.plugins.games.iter().map(|game| game.id()));
    }

    pub(super) fn resumable(&self) -> Option<&Record> {
        self.autosaves.iter().find(|record| !record.finished && self.content.plugins.find(&record.setup.game).is_ok())
    }

    /// A new deal for whoever played this game last.
    pub(super) fn setup_for(&self, description: &Description) -> Setup {
        let usual = Setup {
            seed: fresh_seed(),
            overrides: self.chosen_files.get(&description.id).cloned().unwrap_or_default(),
            ..Setup::new(description)
        };
        let remembered =
            self.settings.seats.get(&description.id).map(|seats| Setup { seats: seats.clone(), ..usual.clone() });
        remembered.filter(|setup| setup.check_seats(description).is_ok()).unwrap_or(usual)
    }

    /// Saves the game and its result, if they are due.
    pub(super) fn keep(&mut self, at_once: bool, now: Duration) {
        let Some(playing) = self.playing.as_mut().filter(|playing| playing.replay.is_none()) else { return };
        let may_wait = playing.description().real_time
            && !playing.paused
            && !playing.session.is_over()
            && now < self.saved_at + AUTOSAVE_EVERY;
        // An untouched deal does not push out the game before it.
        let is_worth_it = !playing.session.moves().is_empty() || playing.session.can_redo();
        if is_worth_it && (at_once || (playing.unsaved && !may_wait)) {
            self.store.autosave(&playing.session.record());
            (playing.unsaved, self.saved_at) = (false, now);
        }
        if playing.session.is_over() && playing.results.is_none() {
            let results = playing.scores();
            results.iter().for_each(|score| self.store.add_score(score));
            self.scores = self.store.scores();
            self.scores
                .extend(results.iter().filter(|score| !self.scores.contains(score)).cloned().collect::<Vec<_>>());
            playing.results = Some(results);
        }
    }

    /// Lays out the screen as it is now.
    pub(super) fn compose(&mut self, now: Duration) -> Drawing {
        let mut canvas = Canvas::new(self.pixels, &self.translator, &self.focus);
        self.playing.iter_mut().for_each(|playing| playing.look(canvas.size, now));
        widgets::tabletop(&mut canvas);
        match &self.playing {
            Some(playing) => playing.draw(&mut canvas, &self.settings, &self.scores, now),
            None => self.draw_launcher(&mut canvas, now),
        }
        if let Some(waiting) = &self.waiting {
            let (area, footnote) = (Area::between(Vec2::ZERO, canvas.size), canvas.words("starts-when-mended"));
            canvas.veil(0.3);
            notices::problem_panel(
                &mut canvas,
                Area { centre: area.centre * Vec2::new(1.0, 0.4), ..area },
                &[&waiting.problem],
                &footnote,
            );
        }
        self.dialog.iter().for_each(|dialog| self.draw_dialog(&mut canvas, dialog));
        let loading = self.loading.map(|(done, total)| {
            self.translator.text(&message("loading-pictures").with("done", done).with("total", total))
        });
        self.notices.draw(&mut canvas, loading.as_deref());
        let drawing;
        (drawing, self.targets, self.default) = canvas.finish();
        drawing
    }

    /// Lets time pass, and says when something will next change by itself.
    pub(super) fn update(&mut self, now: Duration) -> Option<Duration> {
        let Some(playing) = &mut self.playing else {
            // The first frame does not wait for the launcher's pictures.
            let pointed_at = self.focus.key().or(self.focus.hovered()).filter(|_| !self.settings.reduced_motion);
            let libraries = self.launcher.libraries.len();
            let next = if self.is_first_frame {
                Some(Duration::ZERO)
            } else {
                self.launcher.update(&self.content, pointed_at, now)
            };
            if libraries != self.launcher.libraries.len() {
                self.watch();
            }
            return next;
        };
        let had_ended = playing.ended.is_some();
        let mut next =
            vec![playing.update(self.dialog.is_some() || self.waiting.is_some(), now), playing.workshop.study.update()];
        next.push(
            playing
                .confetti_left(now)
                .filter(|_| !self.settings.reduced_motion && playing.shows_result())
                .map(|_| Duration::ZERO),
        );
        let mut sounds = playing.theatre.take_sounds();
        sounds.extend(
            (playing.ended.is_some() && !had_ended).then(|| if playing.is_won() { "win" } else { "lose" }.to_owned()),
        );
        self.effects.extend(sounds.into_iter().filter(|_| !self.settings.muted).map(Effect::Sound));
        let open = playing.workshop.open;
        if let Some(summary) = playing.workshop.study.take_summary(!open).map(|summary| self.translator.text(&summary))
        {
            self.notices.report(&summary);
            if !open {
                self.notices.toast(summary, now);
            }
        }
        for news in std::mem::take(&mut playing.news) {
            self.notices.toast(playing.session.table.library.translator.text(&news), now);
        }
        self.keep(false, now);
        next.into_iter().flatten().min()
    }
}

impl Stage for App {
    fn input(&mut self, input: Input, now: Duration) {
        self.take_input(input, now);
        self.keep(false, now);
    }

    fn frame(&mut self, size: Vec2, now: Duration) -> Frame {
        self.pixels = size;
        if self.files_changed.swap(false, Ordering::Acquire) {
            self.look_again(now);
        }
        let mut next = vec![self.update(now)];
        self.store.take_problems().iter().for_each(|problem| self.notices.warn(problem, now));
        script::take_printed().iter().for_each(|line| self.notices.report(line));
        let waiting = self.waiting.iter().map(|waiting| &waiting.problem);
        if self.notices.report_new(self.playing.iter().flat_map(Playing::problems).chain(waiting)) {
            self.playing.iter_mut().for_each(|playing| playing.problems_dismissed = false);
        }
        next.push(self.notices.expire(now));
        let drawing = self.compose(now);
        next.push(self.focus.refresh(&self.targets).then_some(Duration::ZERO));
        let hand = self.focus.is_over_offer(&self.targets);
        if std::mem::replace(&mut self.hand, hand) != hand {
            self.effects.push(Effect::Hand(hand));
        }
        self.is_first_frame = false;
        Frame {
            drawing,
            language: self.content.language.to_owned(),
            effects: std::mem::take(&mut self.effects),
            next: next.into_iter().flatten().min(),
        }
    }

    fn pictures(&self) -> PictureSource {
        self.content.pictures()
    }
}
