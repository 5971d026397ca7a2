use serde_json::json;

use crate::support::{Sandbox, assert_mentions};

fn red(steps: u8) -> String {
    format!("square(\"red\", #{{\n    land: |turn| turn.back({steps}),\n}});\n")
}

fn after_a_five(sandbox: &Sandbox, options: &str) -> u64 {
    sandbox.json(&format!("run race {options} --moves 'roll 5'"))["state"]["players"][0]["position"].as_u64().unwrap()
}

#[test]
fn each_layer_replaces_the_one_before() {
    let sandbox = Sandbox::new();
    assert_eq!(after_a_five(&sandbox, ""), 3);
    assert_eq!(after_a_five(sandbox.write("data/scripts/race/rules/red.rhai", red(1)), ""), 4);
    assert_eq!(after_a_five(sandbox.write("scripts/race/rules/mine.rhai", red(3)), ""), 2);
    sandbox.write("a/race/rules/red.rhai", red(5)).write("b/race/rules/red.rhai", red(4));
    assert_eq!(
        [after_a_five(&sandbox, "--scripts b --scripts a"), after_a_five(&sandbox, "--scripts a --scripts b")],
        [0, 1]
    );
    assert_eq!(sandbox.json("check race --scripts a")["problems"], json!([]));
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let utf16: Vec<u8> = format!("\u{feff}{}", red(4)).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}", red(4)).into_bytes(), red(4).replace('\n', "\r\n").into_bytes(), utf16] {
        let sandbox = Sandbox::new();
        sandbox.write("scripts/race/rules/Rojo ñ.RHAI", bytes);
        for litter in ["4913", ".red.rhai.swp", "red.rhai~", ".#red.rhai", "._red.rhai"] {
            sandbox.write(&format!("scripts/race/rules/{litter}"), "not Rhai (");
        }
        assert_eq!(after_a_five(&sandbox, ""), 1);
    }
    assert_mentions(
        &Sandbox::new().write("scripts/race/rules/red.rhai", b"// a\xf1o\n").error("run race --moves ''"),
        &["red.rhai:1:5", "UTF-8"],
    );
}

#[test]
fn two_rules_of_one_name_in_one_layer_name_both_files() {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/rules/one.rhai", red(1)).write("scripts/race/rules/two.rhai", red(2));
    assert_mentions(&sandbox.error("run race --moves ''"), &["one.rhai", "two.rhai"]);
}

#[test]
fn a_broken_file_hides_its_name_and_stops_only_the_levels_that_need_it() {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/rules/red.rhai", "square(").write("scripts/race/levels/goose.rhai", "level(");
    assert_mentions(&sandbox.error("run race --moves ''"), &["red.rhai"]);
    assert_mentions(&sandbox.error("run race --level goose --moves ''"), &["goose.rhai"]);
    assert_eq!(sandbox.json("run race --level chutes --moves 'roll 1'")["state"]["players"][0]["position"], 38);
}

#[test]
fn a_level_file_keeps_its_rules_to_itself_and_brings_its_folder() {
    let sandbox = Sandbox::new();
    sandbox
        .write("secret.gift", "Hidden?{=yes}")
        .write("away/own.gift", "Mine?{=yes}")
        .write("away/own.es.gift", "¿Mía?{=sí}");
    sandbox.write(
        "away/own.rhai",
        red(4) + "level(#{ length: 9, squares: #{ red: [5], blue: [1] }, questions: questions(\"own.gift\") });",
    );
    assert_eq!(after_a_five(&sandbox, "--level away/own.rhai"), 1);
    assert_eq!(sandbox.json("run race --level away/own.rhai --lang es --moves 'roll 1'")["state"]["question"], "¿Mía?");
    assert_eq!(after_a_five(&sandbox, ""), 3);
    sandbox.write("away/out.rhai", "level(#{ length: 9, questions: questions(\"../secret.gift\") });");
    assert_mentions(&sandbox.error("run race --level away/out.rhai --moves ''"), &["secret.gift"]);
}

#[test]
fn a_script_in_the_wrong_folder_is_not_passed_over_in_silence() {
    let ran = Sandbox::new().write("scripts/race/red.rhai", red(1)).run("check race --level treasure");
    assert_mentions(&ran.stderr, &["red.rhai", "GAME/rules"]);
}

#[test]
fn five_hundred_rule_files_load() {
    let sandbox = Sandbox::new();
    for n in 1..=500 {
        sandbox.write(
            &format!("scripts/race/rules/r{n}.rhai"),
            format!("square(\"r{n}\", #{{ land: |turn| turn.score({n}) }});"),
        );
    }
    sandbox.write(
        "big.rhai",
        "let squares = #{}; for n in 1..=500 { squares[`r${n}`] = [n]; } level(#{ length: 501, squares: squares });",
    );
    assert_eq!(
        sandbox.json("run race --level big.rhai --players 1 --moves 'place 1 495; roll 5'")["state"]["players"][0]["points"],
        500
    );
}

#[test]
fn a_rule_that_its_own_level_forgot_is_pointed_out() {
    let sandbox = Sandbox::new();
    let report = sandbox
        .write("mine.rhai", "rule(\"bonus\", #{});\nlevel(#{ length: 9 });")
        .json("check race --level mine.rhai");
    assert_mentions(report["warnings"][0]["message"].as_str().unwrap(), &["`bonus` never runs", "`rules`"]);
}

#[test]
fn a_level_file_in_the_manuals_layout_brings_its_games_folder_and_no_more() {
    let sandbox = Sandbox::new();
    let level = |bank| {
        format!("level(#{{ length: 9, squares: #{{ red: [5], blue: [1] }}, questions: questions(\"{bank}\") }});")
    };
    sandbox.write("d/race/questions/a.csv", "question,answer\nMine?,yes\n").write("d/race/rules/red.rhai", red(4));
    sandbox.write("d/race/levels/x.rhai", level("../questions/a.csv"));
    assert_eq!(sandbox.json("run race --level d/race/levels/x.rhai --moves 'roll 1'")["state"]["question"], "Mine?");
    assert_eq!(after_a_five(&sandbox, "--level d/race/levels/x.rhai"), 1);
    sandbox.write("d/secret.gift", "Hidden?{=yes}").write("d/race/levels/x.rhai", level("../../secret.gift"));
    assert_mentions(&sandbox.error("run race --level d/race/levels/x.rhai"), &["there is no file"]);
}
