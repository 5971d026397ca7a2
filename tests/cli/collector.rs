use serde_json::{Value, json};

use crate::support::{Sandbox, assert_mentions};

/// Plays a level given as its source.
fn play(source: &str, moves: &str) -> Value {
    Sandbox::new().write("level.rhai", source).json(&format!("run collector --level level.rhai --moves '{moves}'"))
}

#[test]
fn every_rule_and_level_passes_check_and_so_do_the_templates() {
    let sandbox = Sandbox::new();
    for kind in ["rule", "level"] {
        assert_eq!(sandbox.run(&format!("new {kind} collector mine")).code, Some(0));
    }
    let checked = sandbox.json("check collector");
    assert_eq!((&checked["problems"], &checked["tests"]["failed"]), (&json!([]), &json!(0)));
}

#[test]
fn the_classic_field_is_as_described() {
    let state = Sandbox::new().json("run collector --seed 3")["state"].clone();
    assert_eq!(["x", "y", "lives", "points"].map(|field| state[field].clone()), [40, 12, 3, 0]);
    let count = |rule| state["items"].as_array().unwrap().iter().filter(|item| item["rule"] == rule).count();
    assert_eq!(["prize", "obstacle", "enemy"].map(count), [10, 20, 10]);
}

#[test]
fn player_and_enemy_never_pass_through_each_other() {
    let mut tests = String::new();
    for speed in ["0.3", "0.5", "1", "2.5", "10"] {
        for gap in 3..7 {
            let row = format!("@{}e", ".".repeat(gap));
            tests += &format!(
                r#"test("{speed} from {gap}", |game| {{
                    game.start(#{{ lives: 1, map: ["{row}"], legend: #{{ e: #{{ rule: "enemy", speed: {speed} }} }} }});
                    game.play("right*{gap}");
                    game.expect(game.status, "lost");
                }});"#
            );
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write("scripts/collector/levels/duel.rhai", format!("level(#{{ items: #{{ prize: 1 }} }}); {tests}"));
    assert_eq!(sandbox.json("check collector --level duel")["tests"], json!({ "passed": 20, "failed": 0 }));
}

#[test]
fn a_crowd_that_crosses_the_start_takes_one_life() {
    let game = play(r#"level(#{ map: ["eeee.@" ], width: 60, legend: #{ e: "enemy" } });"#, "tick*60");
    assert_eq!(game["state"]["lives"], 2);
}

#[test]
fn touch_is_heard_once_a_contact_solid_or_not() {
    let source = r#"item("bell", #{ touch: |turn| turn.score(1) });
        level(#{ map: ["B@b"], legend: #{ b: "bell", B: #{ rule: "bell", solid: true } } });"#;
    assert_eq!(play(source, "right; tick*5; right*3")["state"]["points"], 1);
    assert_eq!(play(source, "right; left; right")["state"]["points"], 2);
    assert_eq!(play(source, "left*9")["state"]["points"], 1);
}

#[test]
fn each_item_has_its_own_tick_and_variables_and_the_level_hears_one_tick() {
    let source = r#"item("egg", #{ tick: |turn| turn.item.set("age", turn.item.get("age") + turn.item.x) });
        rule("clock", #{ tick: |turn| turn.score(1) });
        level(#{ map: ["@ee"], legend: #{ e: "egg" }, rules: ["clock"] });"#;
    let state = play(source, "tick*5")["state"].clone();
    assert_eq!([&state["points"], &state["items"][0]["vars"]["age"], &state["items"][1]["vars"]["age"]], [5, 5, 10]);
}

#[test]
fn verbs_place_move_and_change() {
    let source = r#"item("portal", #{ touch: |turn| {
            turn.put(3, 0);
            turn.item.put(0, 0);
            turn.place("prize", 4, 0);
            turn.change("lives", turn.lives + 1);
            turn.change("tick_ms", 460);
        } });
        rule("timer", #{ game_end: |turn| turn.say(`${turn.seconds}`) });
        level(#{ map: ["@p..."], legend: #{ p: "portal" }, items: #{ prize: 0 }, rules: ["timer"] });"#;
    let game = play(source, "right*2");
    assert_eq!((&game["status"], &game["state"]["lives"]), (&json!("won"), &json!(4)));
    assert_eq!(game["state"]["items"], json!([{ "rule": "portal", "x": 0, "y": 0 }]));
    assert_mentions(&game["log"].to_string(), &["\"0.5\""]);
}

#[test]
fn a_verb_that_leaves_the_field_points_at_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("far.rhai", "rule(\"far\", #{\n tick: |turn| turn.put(80, 0) });\nlevel(#{ rules: [\"far\"] });");
    assert_mentions(&sandbox.error("run collector --level far.rhai --moves tick"), &["far.rhai:2", "off the field"]);
}

#[test]
fn check_reports_a_walled_in_prize_at_its_row() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "scripts/collector/levels/shut.rhai",
        "level(#{ map: [\n\"@.o#\",\n\"..#*\",\n], legend: #{ \"#\": \"wall\", o: \"obstacle\", \"*\": \"prize\" } });",
    );
    let report = sandbox.error("check collector --level shut");
    assert_mentions(&report, &["shut.rhai:3", "`prize` at (3, 1) is walled in"]);
}

#[test]
fn a_good_bot_clears_every_level_that_ends() {
    let sandbox = Sandbox::new();
    for level in ["classic", "faster", "haunted", "maze"] {
        let games = sandbox.json(&format!("balance collector --level {level} --games 20 --skill 1 --seed 1"));
        assert!(games["seats"][0]["wins"].as_f64().unwrap() >= 0.8, "{level}: {games}");
    }
}
