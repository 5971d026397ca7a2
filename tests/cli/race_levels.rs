//! The bundled races against figures and rules from outside the project.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};

use crate::support::{Sandbox, repository};

const GAMES: f64 = 100_000.0;
/// How many standard errors an estimate may be off. The seed is fixed, so a pass is repeatable.
const ALLOWED: f64 = 4.0;
/// No report gives the spread of total points. It is about 2.5; this is a safe bound.
const POINTS_DEVIATION: f64 = 3.0;

#[test]
fn bot_games_agree_with_the_exact_figures() {
    let table = fs::read_to_string(repository("tests/fixtures/races.tsv")).unwrap();
    let mut reports = BTreeMap::new();
    for row in table.lines().skip(1) {
        let [level, players, figure, exact] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let exact: f64 = exact.parse().unwrap();
        let report = reports.entry((level, players)).or_insert_with(|| {
            Sandbox::new().json(&format!("balance race --level {level} --players {players} --games {GAMES} --seed 1"))
        });
        let number = |pointer: &str| report.pointer(pointer).and_then(Value::as_f64).unwrap();
        let share = |pointer: &str| (number(pointer), (exact * (1.0 - exact) / GAMES).sqrt());
        let (estimate, standard_error) = match figure {
            "mean_turns" => (number("/turns/mean"), number("/turns/error") / 1.96),
            "shortest_turns" => (number("/turns/min"), 0.0),
            "seat1" => share("/seats/0/wins"),
            "seat2" => share("/seats/1/wins"),
            "draw" => share("/draws"),
            "mean_points" => {
                let seats = report["seats"].as_array().unwrap();
                (seats.iter().map(|seat| seat["points"].as_f64().unwrap()).sum(), POINTS_DEVIATION / GAMES.sqrt())
            }
            _ => panic!("{row}"),
        };
        assert_eq!(report["unfinished"], 0, "{row}");
        assert!(standard_error < exact / 100.0, "{row}: an error of {standard_error} proves nothing");
        assert!((estimate - exact).abs() <= ALLOWED * standard_error, "{row}: got {estimate} ± {standard_error}");
    }
    assert_eq!(reports.len(), 5);
}

/// Plays the goose from the squares in `start`. The throws are separated by commas.
fn goose(start: &[u8], throws: &str) -> Value {
    let places = start.iter().zip(1..).map(|(square, seat)| format!("place {seat} {square}"));
    let moves: Vec<_> = places.chain(throws.split(", ").map(|dice| format!("roll {dice}"))).collect();
    Sandbox::new().json(&format!("run race --level goose --players {} --moves '{}'", start.len(), moves.join("; ")))
}

/// Asserts where the pieces end up, and whose turn it then is.
#[track_caller]
fn leads(start: &[u8], throws: &str, end: &[u8], seat: usize) {
    let state = &goose(start, throws)["state"];
    let positions: Vec<_> = state["players"].as_array().unwrap().iter().map(|player| &player["position"]).collect();
    assert_eq!(json!([positions, state["seat"]]), json!([end, seat]));
}

#[test]
fn only_the_target_blocks() {
    leads(&[1, 3], "1 2", &[4, 3], 2);
    for (from, on_the_way, target) in [(2, 5, 8), (3, 6, 12), (39, 42, 30), (55, 58, 0)] {
        leads(&[from, on_the_way], "1 2", &[target, on_the_way], 2);
        leads(&[from, target], "1 2", &[from, target], 2);
    }
}

#[test]
fn the_openings_apply_to_every_throw_from_the_start() {
    leads(&[0, 0, 0], "4 5, 6 3, 5 4", &[53, 26, 0], 1);
    leads(&[55, 1], "1 2, 1 1, 3 6", &[26, 3], 2);
    leads(&[0, 26], "3 6, 1 1, 5 4", &[53, 28], 2);
    leads(&[1, 0], "4 5", &[10, 0], 2);
}

#[test]
fn a_second_arrival_frees_the_first_and_is_held() {
    leads(&[28, 31], "1 2, 1 1, 1 1", &[31, 35], 2);
    leads(&[49, 52], "1 2, 1 2, 1 1", &[52, 57], 2);
}

#[test]
fn an_arrival_in_the_well_frees_nobody_in_prison() {
    leads(&[28, 52, 1], "1 2, 1 1", &[31, 52, 3], 3);
}

#[test]
fn a_blocked_escape_leaves_both_free_to_throw() {
    leads(&[31, 31, 33], "1 1, 1 2", &[31, 34, 33], 3);
}

#[test]
fn the_game_is_a_draw_only_when_everybody_is_held() {
    assert_eq!(goose(&[28, 52], "1 2")["status"], "draw");
    assert_eq!(goose(&[28], "1 2")["status"], "draw");
    assert_eq!(goose(&[28, 52, 52], "1 2")["status"], "playing");
}

#[test]
fn the_inn_costs_one_turn_and_only_to_who_gets_in() {
    leads(&[16, 1], "1 2, 1 1", &[19, 3], 2);
    // Blocked before the sleeper's missed turn and after it, and missing nothing.
    leads(&[16, 17], "1 2, 1 1, 1 1", &[19, 17], 1);
    // Having paid, the sleeper is blocked from 21 and owes nothing more.
    leads(&[16, 13], "1 2, 2 2, 2 2, 1 1, 1 2", &[19, 24], 1);
}

#[test]
fn a_bounce_runs_backwards_for_the_rest_of_the_turn() {
    leads(&[60, 1], "3 4", &[52, 1], 2);
    leads(&[51, 1], "4 4", &[51, 1], 2);
    leads(&[62, 1], "3 3", &[0, 1], 2);
    leads(&[51, 1], "4 4, 1 1, 1 2", &[57, 3], 2);
}

#[test]
fn a_goose_can_win_the_game() {
    let game = goose(&[55, 1], "2 2");
    assert_eq!(json!([game["status"], game["winner"]]), json!(["won", 1]));
}

#[test]
fn the_goose_always_has_a_winner_from_three_players_up() {
    for players in [3, 8] {
        let report =
            Sandbox::new().json(&format!("balance race --level goose --players {players} --games 500 --seed 1"));
        assert_eq!([report["unfinished"].as_f64(), report["draws"].as_f64()], [Some(0.0); 2], "{players} players");
    }
}
