//! Banks and packs, picked or dropped.

use std::{path::Path, sync::Arc};

use ludoteca_engine::platform::{Files, InMemory};
use ludoteca_ui::front_end::{Input, Key};

use crate::{
    screen::{Screen, in_memory},
    support::{Sandbox, assert_mentions},
};

const PACK: &str = "/home/island.ludoteca";
const BANK: &str = "question;answer\nOurs?;yes\n";

/// The pack's red square pays, which the bundled one does not.
fn with_a_pack() -> Arc<InMemory> {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/levels/island.rhai", "level(#{ length: 9, dice: [1], squares: #{ red: [1] } });");
    sandbox.write("scripts/race/rules/red.rhai", "square(\"red\", #{ land: |turn| turn.score(100) });");
    sandbox.json("pack race --level island -o island.ludoteca");
    let platform = in_memory(&[]);
    platform.replace(Path::new(PACK), &std::fs::read(sandbox.path("island.ludoteca")).unwrap()).unwrap();
    platform
}

#[track_caller]
fn assert_red_pays(screen: &mut Screen) {
    screen.press(Key::Space);
    assert_eq!(screen.state()["players"][0]["points"], 100);
}

#[test]
fn a_picked_pack_plays_and_is_among_the_levels_only_once_it_is_kept() {
    let platform = with_a_pack();
    let mut screen = Screen::on(&platform);
    screen.click("Browse");
    screen.click(&format!("UseFile({PACK:?})"));
    assert_red_pays(&mut screen);
    assert!(!platform.exists(Path::new("/data/scripts")) && !platform.exists(Path::new("/data/settings.json")));
    screen.click("Open(Menu)");
    screen.click("Game(KeepPack)");
    platform.remove(Path::new(PACK)).unwrap();
    let mut screen = Screen::on(&platform);
    screen.choose("race", "island");
    assert_red_pays(&mut screen);
}

#[test]
fn a_pack_dropped_on_another_game_plays_and_both_can_be_gone_on_with() {
    let platform = with_a_pack();
    let mut screen = Screen::on(&platform);
    screen.choose("memory", "small");
    screen.click("card 1");
    screen.send(Input::Dropped(PACK.into()));
    assert_mentions(&screen.text(), &["Keep this game"]);
    assert_red_pays(&mut screen);
    assert!(!platform.exists(Path::new("/data/scripts")));
    platform.remove(Path::new(PACK)).unwrap();
    let mut screen = Screen::on(&platform);
    screen.click("Continue(");
    screen.press(Key::Space);
    assert_eq!(screen.state()["players"][1]["points"], 100);
    let mut screen = Screen::on(&platform);
    screen.choose("memory", "small");
    assert_eq!(screen.session().moves().len(), 1);
}

#[test]
fn a_chosen_bank_is_remembered_after_a_restart_until_it_is_put_away() {
    let platform = in_memory(&[("/home/class.csv", BANK)]);
    let mut screen = Screen::on(&platform);
    for control in ["ChooseGame(\"race\")", "Browse", "UseFile(\"/home/class.csv\")"] {
        screen.click(control);
    }
    let mut screen = Screen::on(&platform);
    screen.choose("race", "treasure");
    assert_eq!(screen.session().table.cards().unwrap()[0].text, "Ours?".into());
    screen.click("Back");
    screen.click("ForgetFiles");
    let mut screen = Screen::on(&platform);
    screen.choose("race", "treasure");
    assert_eq!(screen.session().setup.overrides.questions, None);
}

#[test]
fn above_the_top_folder_the_picker_lists_the_drives() {
    let mut screen = Screen::on(&in_memory(&[("/usb/class.csv", BANK)]));
    for control in ["Browse", "Up", "Up"] {
        screen.click(control);
    }
    assert!(!screen.offers("Up"));
    for control in ["Browse(\"/\")", "Browse(\"/usb\")", "UseFile(\"/usb/class.csv\")"] {
        screen.click(control);
    }
    assert_eq!(screen.session().setup.overrides.questions, Some("/usb/class.csv".into()));
}
