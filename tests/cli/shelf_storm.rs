//! Two windows play at random on one data folder, while sources move and break, and kills fall between writes.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use ludoteca_engine::{
    platform::InMemory,
    play::{Driver, Pace, Session, Start},
    store::{Profile, SavedGame},
};
use ludoteca_sdk::{Overrides, Rng};

use crate::{
    packs::{photo, red},
    shelf::{Window, content_on, machine, remove_folder, write},
    support::rounds,
};

/// A game, one of its levels, and the folder of that level's own files.
const LEVELS: [(&str, &str, &str); 3] = [
    ("race", "long", "/data/scripts"),
    ("race", "/home/quiz/quiz.rhai", "/home/quiz"),
    ("memory", "/home/photos/family.rhai", "/home/photos"),
];
/// Few enough that the shelf has no cause to drop one.
const GAMES_FOR_A_LEVEL: usize = 5;

fn write_sources(machine: &InMemory) {
    write(machine, "/data/scripts/race/rules/red.rhai", red(4));
    write(
        machine,
        "/data/scripts/race/levels/long.rhai",
        "level(#{ length: 900, squares: #{ red: [5] }, questions: [] });",
    );
    write(machine, "/home/quiz/bank.gift", "One?{=1}\n\nTwo?{=2}");
    let quiz = r#"level(#{ length: 900, squares: #{ blue: [1, 2, 3, 4, 5, 6] }, questions: questions("bank.gift") });"#;
    write(machine, "/home/quiz/quiz.rhai", quiz);
    write(machine, "/home/photos/family.rhai", r#"level(#{ pairs: 12, pictures: pictures("album") });"#);
    for shade in 0..12 {
        write(machine, &format!("/home/photos/album/{shade}.png"), photo(shade));
    }
}

/// A game as it stood when it was last saved without a kill.
struct Promised {
    seed: u64,
    moves: Vec<String>,
    scripts: u64,
    fields: Overrides,
}

impl Promised {
    fn of(session: &Session) -> Self {
        Self {
            seed: session.setup.seed,
            moves: session.moves().iter().map(|played| played.text.clone()).collect(),
            scripts: session.table.fingerprint(),
            fields: session.table.level.fields.clone(),
        }
    }

    fn is_kept_by(&self, found: &Self) -> bool {
        found.seed == self.seed
            && found.moves.starts_with(&self.moves)
            && found.scripts == self.scripts
            && found.fields == self.fields
    }
}

struct Storm {
    rng: Rng,
    machine: Arc<InMemory>,
    windows: [Window; 2],
    promised: Vec<Promised>,
}

impl Storm {
    fn step(&mut self) {
        let index = self.rng.below(2);
        let is_killed = self.rng.chance(0.15);
        match self.rng.below(12) {
            0 => self.disturb_sources(),
            1 => write_sources(&self.machine),
            action => {
                if is_killed {
                    self.machine.fail_writes_after(Some(self.rng.below(3) as u64));
                }
                match action {
                    2 | 3 => self.deal(index),
                    4 | 5 => self.resume(index),
                    _ => self.play(index, is_killed),
                }
                self.machine.fail_writes_after(None);
            }
        }
        if is_killed {
            self.windows[index] = Window::with(self.windows[index].content.clone());
        }
    }

    fn disturb_sources(&mut self) {
        let (_, level, folder) = LEVELS[self.rng.below(LEVELS.len())];
        match self.rng.below(4) {
            0 if level.starts_with('/') => write(&self.machine, level, "level("),
            1 => remove_folder(&self.machine, "/home/photos/album"),
            _ => remove_folder(&self.machine, folder),
        }
    }

    fn deal(&mut self, index: usize) {
        let (game, level, _) = LEVELS[self.rng.below(LEVELS.len())];
        let window = &mut self.windows[index];
        if let Ok(session) = Start::Deal(window.setup(game, level)).open(&window.content).unwrap().session {
            window.driver = Some(Driver::new(session, Pace::Modelled));
        }
    }

    fn resume(&mut self, index: usize) {
        let window = &mut self.windows[index];
        window.profile.reread(&window.content.plugins);
        if let Some(shelved) = self.rng.pick(window.profile.shelf()).cloned() {
            window.open(Start::Resume(shelved.file));
        }
    }

    fn play(&mut self, index: usize, is_killed: bool) {
        let Window { content, profile, driver: Some(driver) } = &mut self.windows[index] else { return };
        profile.reread(&content.plugins);
        let setup = driver.session().setup.clone();
        if profile.shelf().iter().filter(|shelved| shelved.level == setup.level).count() > GAMES_FOR_A_LEVEL {
            return;
        }
        driver.follow(content);
        let play = match driver.session().standing().state["waiting"].as_str() {
            Some("answer") => "judge right".to_owned(),
            Some(_) => format!("roll {}", 1 + self.rng.below(6)),
            None => format!("flip {}", 1 + self.rng.below(24)),
        };
        if driver.play_moves(&play).is_err() {
            return;
        }
        driver.keep_saved(profile, Duration::ZERO);
        if !is_killed {
            assert_eq!(profile.take_problems(), []);
            self.promised.push(Promised::of(driver.session()));
        }
    }

    /// A third window finds every move that was saved, under the level that it was played with.
    fn check(&self) {
        let content = &self.windows[0].content;
        let mut profile = Profile::open(content);
        assert_eq!(profile.take_problems(), []);
        let mut found = Vec::new();
        let mut current = BTreeMap::new();
        for shelved in profile.shelf() {
            let saved = SavedGame::read(content.platform().files(), &shelved.file).unwrap();
            found.push(Promised::of(&Session::resume_saved(content, saved).unwrap()));
            *current.entry(&shelved.level).or_insert(0) += usize::from(!shelved.replaced);
        }
        assert!(current.values().all(|count| *count == 1));
        for promised in &self.promised {
            assert!(found.iter().any(|found| promised.is_kept_by(found)), "{:?} is lost", promised.moves);
        }
    }
}

#[test]
fn no_storm_loses_a_move_that_was_saved() {
    let mut saved_moves = 0;
    for seed in 0..rounds(4) {
        println!("seed {seed}");
        let machine = machine();
        write_sources(&machine);
        let content = content_on(machine.clone(), "/data".into());
        let windows = [Window::with(content.clone()), Window::with(content)];
        let mut storm = Storm { rng: Rng::new(seed as u64), machine, windows, promised: Vec::new() };
        for _ in 0..8 {
            for _ in 0..20 {
                storm.step();
            }
            storm.check();
        }
        for (_, _, folder) in LEVELS {
            remove_folder(&storm.machine, folder);
        }
        storm.check();
        saved_moves += storm.promised.len();
    }
    assert!(saved_moves > 60, "only {saved_moves} moves were saved");
}
