//! The shelf of saves, through drivers and profiles as a window uses them.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use ludoteca::desktop;
use ludoteca_engine::{
    content::{Content, FieldOverrides, Folders},
    platform::{Files, InMemory, Platform},
    play::{Driver, Pace, Seat, Session, Setup, Start},
    store::{Profile, Shelved, read_save},
};
use serde_json::{Value, json};

use crate::{
    commands::GAMES,
    packs::{photo, red},
    support::{Sandbox, assert_mentions, repository},
};

/// A running copy of the program.
pub struct Window {
    pub content: Content,
    pub profile: Profile,
    pub driver: Option<Driver>,
}

pub fn machine() -> Arc<InMemory> {
    Arc::new(InMemory::new(desktop::platform()))
}

pub fn write(machine: &InMemory, path: &str, content: impl AsRef<[u8]>) {
    machine.replace(Path::new(path), content.as_ref()).unwrap();
}

pub fn files_under(machine: &InMemory, folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| if machine.is_file(&path) { vec![path] } else { files_under(machine, &path) };
    machine.list(folder).into_iter().flat_map(inside).collect()
}

pub fn remove_folder(machine: &InMemory, folder: &str) {
    for file in files_under(machine, Path::new(folder)) {
        machine.remove(&file).unwrap();
    }
}

pub fn content_on(platform: Arc<dyn Platform>, data: PathBuf) -> Content {
    Content::new(Folders { platform, data, scripts: Vec::new(), plugins: Vec::new() }, "en")
}

impl Window {
    pub fn with(content: Content) -> Self {
        Self { profile: Profile::open(&content), content, driver: None }
    }

    fn on(machine: &Arc<InMemory>) -> Self {
        Self::with(content_on(machine.clone(), "/data".into()))
    }

    fn restarted(&self) -> Self {
        Self::with(self.content.clone())
    }

    pub fn setup(&self, game: &str, level: &str) -> Setup {
        let usual = self.profile.setup_for(&self.content.plugins.find(game).unwrap().description);
        Setup { level: level.to_owned(), ..usual }
    }

    pub fn open(&mut self, start: Start) {
        let session = start.open(&self.content).unwrap().session.unwrap();
        self.driver = Some(Driver::new(session, Pace::Modelled));
    }

    fn deal(&mut self, game: &str, level: &str) {
        self.open(Start::Deal(self.setup(game, level)));
    }

    fn resume(&mut self, place: usize) {
        self.profile.reread(&self.content.plugins);
        self.open(Start::Resume(self.profile.shelf()[place].file.clone()));
    }

    fn play(&mut self, moves: &str) {
        let driver = self.driver.as_mut().unwrap();
        driver.play_moves(moves).unwrap();
        driver.keep_saved(&mut self.profile, Duration::ZERO);
    }

    fn leave(&mut self) {
        self.driver.take().unwrap().save(&mut self.profile, Duration::ZERO);
    }

    pub fn session(&self) -> &Session {
        self.driver.as_ref().unwrap().session()
    }

    fn position(&self, seat: usize) -> Value {
        self.session().standing().state["players"][seat]["position"].clone()
    }

    /// Each game as its level and how many moves it has, in brackets if it was replaced.
    fn shelf(&self) -> Vec<String> {
        let describe = |Shelved { level, replaced, file, .. }: &Shelved| {
            let moves = read_save(self.content.platform().files(), file).unwrap().moves.len();
            if *replaced { format!("({level} {moves})") } else { format!("{level} {moves}") }
        };
        self.profile.shelf().iter().map(describe).collect()
    }
}

#[test]
fn each_level_keeps_its_game_and_starting_afresh_can_be_taken_back_after_a_restart() {
    let mut window = Window::on(&machine());
    window.deal("race", "chutes");
    window.play("roll 2; roll 2; roll 1");
    window.deal("jugs", "easy");
    window.play("fill 1");
    let first = window.profile.shelf()[1].file.clone();
    let seats = Seat::parse_list("bot,Ana").unwrap();
    window.open(Start::Deal(Setup { seats, ..window.setup("race", "chutes") }));
    assert_eq!(window.profile.replaced_by(window.session()).unwrap().file, first);
    window.play("");
    assert_eq!(window.shelf(), ["chutes 1", "easy 1", "(chutes 3)"]);

    let mut window = window.restarted();
    window.resume(0);
    assert_eq!(window.profile.replaced_by(window.session()).unwrap().file, first);
    window.open(Start::Resume(first));
    window.play("roll 1");
    assert_eq!(window.shelf(), ["chutes 4", "(chutes 1)", "easy 1"]);
    assert!(window.profile.replaced_by(window.session()).is_none());
    assert!(window.profile.take_problems().is_empty());
}

#[test]
fn a_level_keeps_its_last_five_replaced_games_and_the_longest() {
    let mut window = Window::on(&machine());
    for moves in ["roll 2; roll 2"].into_iter().chain(["roll 2"; 9]) {
        window.deal("race", "chutes");
        window.play(moves);
    }
    assert_eq!(window.shelf()[0], "chutes 1");
    assert_eq!(window.shelf()[1..6], ["(chutes 1)"; 5]);
    assert_eq!(window.shelf()[6..], ["(chutes 2)"]);
    window.play("place 2 99; roll 1");
    assert!(window.session().is_over());
    assert!(window.restarted().profile.shelf().iter().all(|shelved| shelved.replaced));
}

#[test]
fn two_windows_that_play_on_from_one_save_both_keep_their_moves() {
    let mut one = Window::on(&machine());
    one.deal("race", "chutes");
    one.play("roll 2");
    let mut other = one.restarted();
    other.resume(0);
    one.play("roll 2");
    other.leave();
    assert_eq!(other.shelf(), ["chutes 2"]);
    other.resume(0);
    one.play("roll 1");
    other.play("roll 3; roll 3");
    one.play("roll 1; roll 2");
    assert_eq!(one.shelf(), ["chutes 5", "(chutes 4)"]);
}

#[test]
fn an_undo_in_one_window_takes_nothing_from_the_other() {
    let mut one = Window::on(&machine());
    one.deal("race", "chutes");
    one.play("roll 2; roll 2");
    let mut other = one.restarted();
    other.resume(0);
    other.driver.as_mut().unwrap().undo(Duration::ZERO).unwrap();
    other.leave();
    one.leave();
    assert_eq!(one.shelf(), ["chutes 2", "(chutes 1)"]);
}

#[test]
fn two_windows_keep_each_others_settings_and_chosen_files() {
    let machine = machine();
    write(&machine, "/home/class.gift", "Class?{=yes}");
    let mut one = Window::on(&machine);
    let mut other = one.restarted();
    let chosen = FieldOverrides { questions: Some("/home/class.gift".into()), ..FieldOverrides::default() };
    one.profile.change_settings(|settings| settings.muted = true);
    other.profile.choose_files("race", chosen.clone());
    other.profile.change_settings(|settings| settings.language = Some("tr"));
    one.profile.change_settings(|settings| settings.classroom = true);
    let third = one.restarted();
    let settings = third.profile.settings();
    assert_eq!((settings.muted, settings.language, settings.classroom), (true, Some("tr"), true));
    assert_eq!(third.setup("race", "treasure").overrides, chosen);
    remove_folder(&machine, "/home");
    assert_eq!(third.setup("race", "treasure").overrides, FieldOverrides::default());
}

#[test]
fn windows_that_write_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    let content = content_on(desktop::platform(), sandbox.path("data"));
    std::thread::scope(|scope| {
        for name in ["one", "other"] {
            let mut window = Window::with(content.clone());
            scope.spawn(move || {
                window.deal("race", "chutes");
                for round in 0..10 {
                    window.play("roll 2");
                    window.profile.change_settings(|settings| {
                        settings.seats.insert(format!("{name} {round}"), vec![Seat::numbered(0)]);
                    });
                }
            });
        }
    });
    let window = Window::with(content);
    assert_eq!(window.shelf(), ["chutes 10", "(chutes 10)"]);
    assert_eq!(window.profile.settings().seats.len(), 20);
}

#[test]
fn a_full_disk_is_one_warning_and_the_game_is_saved_once_there_is_room() {
    let machine = machine();
    let mut window = Window::on(&machine);
    machine.fail_writes_after(Some(0));
    for level in ["chutes", "treasure"] {
        window.deal("race", level);
        window.play("roll 2");
        window.play("roll 2");
        window.profile.change_settings(|settings| settings.muted = true);
    }
    assert_eq!(window.profile.take_problems().len(), 1);
    machine.fail_writes_after(None);
    window.leave();
    assert_eq!(window.restarted().shelf(), ["treasure 2"]);
}

#[test]
fn a_mod_that_is_moved_away_stays_in_force_until_it_is_back_and_edited() {
    const RULE: &str = "/data/scripts/race/rules/red.rhai";
    let machine = machine();
    write(&machine, RULE, red(4));
    let mut window = Window::on(&machine);
    window.deal("race", "treasure");
    window.play("roll 1");
    remove_folder(&machine, "/data/scripts");
    window.driver.as_mut().unwrap().follow(&window.content);
    window.play("roll 5");
    assert_eq!(window.position(1), 1);
    window.resume(0);
    window.play("roll 4");
    assert_eq!(window.position(0), 1);
    write(&machine, RULE, red(1));
    window.driver.as_mut().unwrap().follow(&window.content);
    window.play("roll 4");
    assert_eq!(window.position(1), 4);
}

#[test]
fn a_packs_files_are_kept_once_and_cleared_when_no_save_needs_them() {
    let machine = machine();
    let kept = || machine.list(Path::new("/data/packs")).len();
    for shade in 0..4 {
        write(&machine, &format!("/home/album/{shade}.png"), photo(shade));
    }
    let level = |pairs| format!("level(#{{ pairs: {pairs}, pictures: pictures(\"album\") }});");
    write(&machine, "/home/one.rhai", level(4));
    write(&machine, "/home/two.rhai", level(3));
    let mut window = Window::on(&machine);
    for level in ["/home/one.rhai", "/home/one.rhai", "/home/two.rhai"] {
        window.deal("memory", level);
        window.play("flip 1");
    }
    assert_eq!(kept(), 4 + 2);
    write(&machine, "/home/two.rhai", level(3) + "// Edited.");
    window.driver.as_mut().unwrap().follow(&window.content);
    window.leave();
    assert_eq!(kept(), 4 + 2);

    remove_folder(&machine, "/home");
    let mut window = Window::on(&machine);
    window.resume(0);
    let names = window.session().table.level.fields["pictures"].clone();
    assert_eq!(*window.content.pictures()(&names[3].as_str().unwrap().into()).unwrap(), photo(3));

    remove_folder(&machine, "/data/saves");
    // Each write is a second on this machine's clock.
    for _ in 0..4000 {
        write(&machine, "/home/clock", "");
    }
    write(&machine, "/home/plain.rhai", "level(#{ pairs: 2 });");
    window.deal("memory", "/home/plain.rhai");
    window.restarted();
    assert_eq!(kept(), 1);
}

#[test]
fn a_dropped_pack_opens_in_its_own_game_and_is_kept_under_a_free_name() {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/rules/red.rhai", red(4)).json("pack race -o gift.ludoteca");
    let machine = machine();
    write(&machine, "/home/gift.ludoteca", fs::read(sandbox.path("gift.ludoteca")).unwrap());
    let mut window = Window::on(&machine);
    window.open(Start::File("/home/gift.ludoteca".into(), vec![window.setup("jugs", "easy")]));
    window.play("roll 5");
    assert!(window.session().table.library.is_pack() && window.session().marks.changed_rules);
    assert!(!machine.exists(Path::new("/data/scripts")));
    remove_folder(&machine, "/home");
    window.resume(0);
    for _ in 0..2 {
        assert_eq!(window.content.keep_pack(&window.session().table).unwrap(), "treasure-2");
    }
    for (level, position) in [("treasure-2", 1), ("treasure", 3)] {
        window.deal("race", level);
        window.play("roll 5");
        assert_eq!(window.position(0), position);
    }
}

fn copy_folder(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from) {
        let path = entry.unwrap().into_path();
        let copy = to.join(path.strip_prefix(from).unwrap());
        if path.is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else {
            fs::copy(&path, copy).unwrap();
        }
    }
}

fn resumed(sandbox: &Sandbox, save: &Value) -> Value {
    sandbox.json(&format!("run --resume {} --moves ''", shlex::try_quote(save["file"].as_str().unwrap()).unwrap()))
}

#[test]
fn a_released_data_folder_keeps_every_game_when_new_ones_are_played_over_it() {
    let sandbox = Sandbox::new();
    copy_folder(&repository("tests/fixtures/format-1"), &sandbox.path("data"));
    let expected: Value = serde_json::from_str(&sandbox.read("data/expected.json")).unwrap();
    let listed = sandbox.json("saves")["saves"].clone();
    assert_eq!(listed.as_array().unwrap().len(), GAMES.len());

    let mut window = Window::with(content_on(desktop::platform(), sandbox.path("data")));
    assert_eq!(window.profile.settings().language, Some("tr"));
    assert_eq!(window.profile.scores().len(), 2);
    window.open(Start::Resume(sandbox.path("data/saves/jugs.json")));
    window.leave();
    for (game, level, play) in [("race", "treasure", "roll 1"), ("memory", "large", "flip 1")] {
        window.deal(game, level);
        window.play(play);
        assert_eq!(sandbox.json(&format!("run --resume data/saves/{game}.json --moves ''"))["moves"][0], play);
    }
    let listed = sandbox.json("saves")["saves"].clone();
    let (new, old) = listed.as_array().unwrap().split_at(2);
    assert_eq!([&new[0]["level"], &new[1]["level"]], ["large", "treasure"]);
    assert_eq!(old.len(), GAMES.len());
    for save in old {
        let game = save["game"].as_str().unwrap();
        let ran =
            sandbox.run(&format!("run --resume '{}' --moves '' --lang en --json", save["file"].as_str().unwrap()));
        assert_eq!(json!({ "moves": ran.json()["moves"], "state": ran.json()["state"] }), expected[game]);
        assert_eq!(save["replaced"], game == "race");
    }
}

#[test]
fn the_sample_shelf_opens_whole_without_its_sources() {
    let sandbox = Sandbox::new();
    copy_folder(&repository("tests/fixtures/format-1-shelf"), &sandbox.path("data"));
    let listed = sandbox.json("saves");
    let [current, replaced] = &listed["saves"].as_array().unwrap()[..] else { panic!("{listed}") };
    assert_eq!([&current["turns"], &replaced["turns"], &replaced["replaced"]], [&json!(2), &json!(2), &json!(true)]);
    assert_eq!(resumed(&sandbox, current)["state"]["question"], "Mine?");
    let ran = sandbox.json("run --resume data/standalone.json --moves 'roll 5'");
    assert_eq!(ran["state"]["players"][1]["position"], 1);
}

#[test]
fn damaged_saves_on_the_shelf_are_named_and_left() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("saves"), json!({ "saves": [] }));
    sandbox.write("data/saves/race.json", "{ \"format\": 9 }").write("data/saves/race/torn.json", "{ \"form");
    let mut window = Window::with(content_on(desktop::platform(), sandbox.path("data")));
    window.deal("race", "chutes");
    window.play("roll 2");
    window.play("roll 2");
    assert_eq!(window.profile.take_problems().len(), 2);
    let ran = sandbox.run("saves --json");
    assert_mentions(&ran.stderr, &["race.json", "later version", "torn.json", "damaged"]);
    assert_eq!(resumed(&sandbox, &ran.json()["saves"][0])["moves"], json!(["roll 2", "roll 2"]));
    assert_eq!(sandbox.read("data/saves/race.json"), "{ \"format\": 9 }");
}
