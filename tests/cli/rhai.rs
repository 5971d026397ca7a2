//! Sound scripts that Rhai by itself would refuse, or get wrong.

use crate::support::Sandbox;

/// What a handler with this body says, after `top` has run.
fn said(top: &str, body: &str) -> String {
    let level =
        format!("{top} rule(\"r\", #{{ land: |turn| {{ {body} }} }}); level(#{{ length: 9, rules: [\"r\"] }});");
    let game =
        Sandbox::new().write("level.rhai", level).json("run race --level level.rhai --players 3 --moves 'roll 1'");
    game["log"].as_array().unwrap().last().unwrap().as_str().unwrap().to_owned()
}

#[test]
fn sorting_is_stable_and_takes_decimals_and_flags() {
    let sorted = |items: &str, comparer: &str| {
        said("", &format!("let all = {items}; all.sort({comparer}); turn.say(`${{all}}`);"))
    };
    assert_eq!(sorted("[3.5, 1.5, 2.5]", "|a, b| a - b"), "[1.5, 2.5, 3.5]");
    assert_eq!(sorted("[1, 3, 2]", "|a, b| a > b"), "[3, 2, 1]");
    assert_eq!(sorted("[3, 1, 2, 1]", "|a, b| if a < b { -1 } else if a > b { 1 }"), "[1, 1, 2, 3]");
    let mut numbers: Vec<_> = (0..90).map(|number| number * 37 % 90).collect();
    let shuffled = format!("{numbers:?}");
    numbers.sort_by_key(|number| number % 7);
    assert_eq!(sorted(&shuffled, "|a, b| a % 7 - b % 7"), format!("{numbers:?}"));
    assert_eq!(sorted(&shuffled, "|a, b| turn.random(-1, 1)").len(), shuffled.len());
}

#[test]
fn what_a_handler_captures_can_be_read_in_every_way() {
    let reads = "turn.say(`${[all.get(-1), all.get(9), all.order(), ZONE.contains(4)]}`);";
    assert_eq!(said("let all = [3, 1, 2]; const ZONE = 3..6;", reads), "[2, (), [1, 2, 3], true]");
}

#[test]
fn a_variable_that_holds_a_player_can_be_captured_and_changed() {
    let body = "let best = turn.others[0];
        for other in turn.others { if turn.others.some(|any| any.seat > best.seat) { best = other; } }
        turn.say(best.name);";
    assert_eq!(said("", body), "Player 3");
    let body = r#"let best = turn.others[0];
        for other in turn.others { if other.seat > best.seat { best = other; } }
        turn.say(`${best.get("bag", [1, 2, 3]).filter(|n| n < best.seat)}`);"#;
    assert_eq!(said("", body), "[1, 2]");
}

#[test]
fn exit_ends_a_handler_and_keeps_its_verbs() {
    assert_eq!(said("", r#"turn.say("before"); exit(); turn.say("after");"#), "before");
}

#[test]
fn replacing_within_the_limit_works_as_in_rhai() {
    assert_eq!(said(r#"let line = "a-b"; line.replace("-", "++"); line.replace('a', "A");"#, "turn.say(line)"), "A++b");
}
