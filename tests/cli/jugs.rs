use serde_json::{Value, json};

use crate::support::{Sandbox, assert_mentions};

fn with_level(fields: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/jugs/levels/mine.rhai", format!("level(#{{\n{fields}\n}});"));
    sandbox
}

fn joined(solution: &Value) -> String {
    solution["moves"].as_array().unwrap().iter().map(|play| play.as_str().unwrap()).collect::<Vec<_>>().join(";")
}

#[test]
fn the_shipped_scripts_and_the_templates_pass_check() {
    let sandbox = Sandbox::new();
    let shipped = sandbox.json("check jugs")["tests"]["passed"].as_u64().unwrap();
    for kind in ["rule", "level"] {
        assert_eq!(sandbox.run(&format!("new {kind} jugs mine")).code, Some(0));
    }
    assert_eq!(sandbox.json("check jugs")["tests"], json!({ "passed": shipped + 2, "failed": 0 }));
}

#[test]
fn the_solution_of_a_deal_wins_it_at_par() {
    let sandbox = Sandbox::new();
    let solution = sandbox.json("solve jugs --level hard --seed 7");
    let game = sandbox.json(&format!("run jugs --level hard --seed 7 --moves '{}'", joined(&solution)));
    assert_eq!((&game["status"], &solution["optimal"]), (&json!("won"), &json!(true)));
    assert_eq!([&game["state"]["par"], &game["state"]["steps"]], [&solution["length"]; 2]);
}

#[test]
fn the_log_and_refusals_speak_the_players_language() {
    let sandbox = Sandbox::new();
    let game = sandbox.json("run jugs --level ladder-3 --lang es --moves 'fill 2; pour 2 1'");
    assert_eq!(game["log"][1], "Has vertido 3 litros de la jarra 2 en la jarra 1");
    assert_mentions(&sandbox.error("run jugs --lang tr --moves 'empty 1'"), &["1. sürahi boş"]);
}

#[test]
fn an_unwinnable_level_plays_is_an_answer_to_solve_and_fails_check() {
    let sandbox = with_level("jugs: [2, 6],\ngoal: #{ sum: 5 },");
    assert_eq!(sandbox.json("run jugs --level mine --moves 'fill 1'")["state"]["par"], Value::Null);
    assert_eq!(sandbox.json("solve jugs --level mine")["solvable"], false);
    assert_mentions(&sandbox.error("check jugs --level mine"), &["mine.rhai:3", "multiples of 2 litres"]);
}

#[test]
fn par_is_given_only_where_the_solution_wins_under_the_rules() {
    for (litres, par) in [(10, json!(6)), (9, Value::Null)] {
        let rule = format!("rules: [#{{ name: \"water-budget\", litres: {litres} }}]");
        let sandbox = with_level(&format!("jugs: [3, 5], goal: #{{ jug: 2, amount: 4 }}, {rule}"));
        assert_eq!(sandbox.json("run jugs --level mine --moves 'fill 1'")["state"]["par"], par);
    }
}

#[test]
fn a_harmless_rule_leaves_the_bot_on_a_long_solution() {
    let rules = r#"rules: [#{ name: "water-budget" }]"#;
    let sandbox =
        with_level(&format!("jugs: [96, 97, 199], start: [0, 0, 199], tap: false, goal: #{{ any: 62 }}, {rules}"));
    assert_eq!(sandbox.json("run jugs --level mine --bot")["state"]["steps"], 136);
}

#[test]
fn a_rule_that_overfills_a_jug_is_named() {
    let sandbox = with_level("jugs: [3, 5], goal: #{ any: 4 }, rules: [\"flood\"]");
    sandbox
        .write("scripts/jugs/rules/flood.rhai", r#"rule("flood", #{ fill: |turn| turn.change("contents", [9, 0]) });"#);
    assert_mentions(&sandbox.error("run jugs --level mine --moves 'fill 1'"), &["flood.rhai:1", "cannot hold 9"]);
}

#[test]
fn the_bot_always_finishes_even_with_a_leak() {
    for level in ["hard", "leaky"] {
        assert_eq!(Sandbox::new().json(&format!("balance jugs --level {level} --games 200"))["unfinished"], 0);
    }
}
