//! Every game is played to its end by the left button alone, at a phone's size and at the usual one.

use glam::Vec2;
use serde_json::json;

use crate::{
    desk::Desk,
    screen::{PHONE, Screen},
};

const SIZES: [Vec2; 2] = [PHONE, Vec2::new(1180.0, 760.0)];

/// The window, and its twin at the same size.
fn launch(mut desk: Desk, game: &str, level: &str, size: Vec2) -> (Desk, Screen) {
    desk.launch_at_size(&format!("play {game} --level {level} --seed 1"), &format!("{}x{}", size.x, size.y));
    let twin = desk.twin_of(game, level).sized(size);
    (desk, twin)
}

/// `choose` names the control to press next.
fn win_by_taps(game: &str, level: &str, choose: impl Fn(&mut Screen) -> String) {
    for size in SIZES {
        let (desk, mut twin) = launch(Desk::with_screen("1180x760"), game, level, size);
        while !twin.session().is_over() {
            let control = choose(&mut twin);
            desk.click(twin.find(&control), "1");
            twin.click(&control);
            // A tap beside the board skips the animation, so that the next control is where the twin has it.
            let margin = Vec2::new(1.0, size.y / 2.0);
            desk.click(margin, "1");
            twin.drag(margin, margin);
        }
        desk.settle();
        let saved = desk.saved(game);
        assert_eq!(json!([saved["status"], saved["moves"]]), json!(["won", twin.session().standing().moves]));
    }
}

fn solvers_move(twin: &Screen) -> String {
    let session = twin.session();
    session.table.plan(session.state(), false, &|| false).unwrap().moves.remove(0)
}

#[test]
fn the_race() {
    win_by_taps("race", "treasure", |twin| {
        let controls = ["Choose(0)", "Move(\"judge wrong\")", "roll"];
        controls.into_iter().find(|control| twin.offers(control)).unwrap().to_owned()
    });
}

#[test]
fn memory() {
    win_by_taps("memory", "classic", |twin| {
        let state = twin.state();
        let pair_of = |card: usize| state["cards"][card - 1].as_u64();
        let mut cards: Vec<_> = (1..=16).collect();
        cards.sort_by_key(|card| pair_of(*card));
        format!("card {}", cards[twin.session().moves().len()])
    });
}

#[test]
fn jugs() {
    win_by_taps("jugs", "medium", |twin| solvers_move(twin));
}

#[test]
fn fifteen() {
    win_by_taps("fifteen", "eight", |twin| solvers_move(twin).replace("slide", "tile"));
}

#[test]
fn the_collector() {
    let level = r##"level(#{ map: ["@#....", ".#....", "......", ".....p"], legend: #{ p: "prize", "#": "wall" } });"##;
    for size in SIZES {
        let desk = Desk::with_screen("1180x760");
        desk.sandbox.write("scripts/collector/levels/corner.rhai", level);
        let (desk, mut twin) = launch(desk, "collector", "corner", size);
        // An item's key is its number.
        twin.wait(0);
        let prize = twin.app.widgets().into_iter().find(|widget| widget.name.parse::<u32>().is_ok()).unwrap();
        let at = prize.area.centre();
        desk.send(&format!("mousemove {:.0} {:.0} mousedown 1", at.x, at.y));
        desk.wait_for("the prize", |desk| desk.saved("collector")["status"] == "won");
    }
}
