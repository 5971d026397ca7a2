//! A level's `time_limit` where no real clock runs: a move takes a second, and a tick its own time.

use serde_json::json;

use crate::support::Sandbox;

fn with_level(game: &str, level: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("scripts/{game}/levels/timed.rhai"), level);
    sandbox
}

const JUGS: &str = "jugs: [3, 5], goal: #{ jug: 2, amount: 4 }";

#[test]
fn the_move_that_would_use_up_the_time_is_not_played() {
    let sandbox = with_level("jugs", &format!("level(#{{ {JUGS}, time_limit: 2.5 }});"));
    let game = sandbox.json("run jugs --level timed --moves 'fill 1; fill 2; empty 1'");
    assert_eq!(json!([game["status"], game["moves"]]), json!(["lost", ["fill 1", "fill 2", "timeout"]]));
}

#[test]
fn a_refused_move_takes_no_time_and_a_save_keeps_what_was_used() {
    let sandbox = with_level("jugs", &format!("level(#{{ {JUGS}, time_limit: 2.5 }});"));
    sandbox.error("run jugs --level timed --moves 'fill 1; fill 9' --save game.json");
    let game = sandbox.json("run --resume game.json --moves 'fill 2; empty 1' --save game.json");
    assert_eq!(game["moves"], json!(["fill 1", "fill 2", "timeout"]));
    assert_eq!(sandbox.json("replay game.json")["same"], true);
}

#[test]
fn in_real_time_the_clock_starts_with_the_first_tick_and_can_end_a_run_of_them() {
    let sandbox = with_level("collector", "level(#{ items: #{ prize: 1 }, tick_ms: 100, time_limit: 1 });");
    let game = sandbox.json("run collector --level timed --moves 'tick*50'");
    let moves = game["moves"].as_array().unwrap();
    assert_eq!(json!([game["status"], moves.len(), moves.last()]), json!(["lost", 11, "timeout"]));
}

#[test]
fn a_script_test_sees_the_countdown() {
    let level = r#"level(#{ length: 99, time_limit: 3 });
        test("time runs out", |game| {
            game.start("timed");
            game.play("roll 1; roll 4");
            game.expect(game.status, "playing");
            game.play("roll 6");
            game.expect(game.status, "won");
            game.expect(game.state.players[0].position, 1);
        });"#;
    let level = level.replace("length: 99", r#"length: 99, squares: #{ coin: [4] }"#);
    let checked = with_level("race", &level).json("check race --level timed");
    assert_eq!(json!([checked["problems"], checked["tests"]]), json!([[], { "passed": 1, "failed": 0 }]));
}

#[test]
fn balance_and_a_bot_in_the_terminal_run_out_of_time_at_the_same_move() {
    // The shortest way has six steps.
    for (seconds, status, losses) in [(6.0, "lost", 1.0), (6.1, "won", 0.0)] {
        let sandbox = with_level("jugs", &format!("level(#{{ {JUGS}, time_limit: {seconds:.1} }});"));
        assert_eq!(sandbox.json("run jugs --level timed --bot")["status"], status);
        assert_eq!(sandbox.json("balance jugs --level timed --games 20")["losses"], losses);
    }
}
