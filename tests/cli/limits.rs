//! Past each limit in the manual comes a clear refusal, under caps on memory and CPU time.
#![cfg(target_os = "linux")]

use std::{fs::File, process::Command};

use crate::support::{BINARY, Sandbox, assert_mentions, repository};

/// What the command said, if it was refused without passing 1.5 GB of address space or 30 s of CPU.
#[track_caller]
fn capped(sandbox: &Sandbox, line: &str, code: i32) -> String {
    let script = format!("ulimit -v 1500000 && ulimit -t 30 && exec \"$0\" --data data --lang en {line}");
    let output = Command::new("sh").args(["-c", &script, BINARY]).current_dir(sandbox.path("")).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert_eq!(output.status.code(), Some(code), "{line}: {said}");
    said
}

#[track_caller]
fn assert_refused(game: &str, cases: &[(&str, &str)]) {
    let sandbox = Sandbox::new();
    for (script, refusal) in cases {
        let said = capped(sandbox.write("big.rhai", script), &format!("run {game} --level big.rhai --bot --seed 1"), 1);
        assert_mentions(&said, &["big.rhai", refusal]);
    }
}

fn on_landing(body: &str) -> String {
    format!("rule(\"r\", #{{ land: |turn| {{ {body} }} }}); level(#{{ length: 99, rules: [\"r\"] }});")
}

#[test]
fn scripts() {
    let cases = [
        (&*"// padding\n".repeat(200_000), "limit of 1 MB"),
        ("for n in 0..9999 { square(`s${n}`, #{}); }", "at most 2000"),
        (&"[".repeat(500_000), "nested too deeply"),
        ("fn down(n) { down(n + 1) } down(0);", "64 calls deep"),
        ("loop {}", "without end"),
        ("let all = []; all.pad(2000000000, 0);", "has passed its limit"),
        ("let bytes = blob(9000000000);", "has passed its limit"),
        (r#"let text = "a"; text.pad(1000000, "a"); text.replace("a", text);"#, "has passed its limit"),
        (r#"let text = "a"; text.pad(1000000, "a"); text.replace('a', text);"#, "has passed its limit"),
        ("let chain = || 0; loop { let link = chain; chain = || link; }", "without end"),
        (r#"let text = "a"; text.pad(10001, "a"); level(#{ length: 9, title: text });"#, "10000"),
    ];
    assert_refused("race", &cases);
}

#[test]
fn scripts_that_read_a_bank() {
    let cases = [
        ("let all = []; all.pad(2000000000, 0);", "has passed its limit"),
        ("let bytes = blob(9000000000);", "has passed its limit"),
        ("let bytes = blob(1); bytes.pad(9000000000, 0);", "has passed its limit"),
        (r#"let text = "a"; text.pad(9000000000, 'a');"#, "has passed its limit"),
        (r#"let text = "ab"; loop { text += text; }"#, "has passed its limit"),
        ("let all = [1]; loop { all += all; }", "has passed its limit"),
        ("let all = [1]; loop { all = [all, all]; }", "without end"),
        (r#"let all = []; all.pad(2, 7); let text = "a"; text.pad(3, 'b'); throw `${all} ${text}`;"#, "[7, 7] abb"),
    ];
    for (script, refusal) in cases {
        assert_refused("race", &[(&format!("if false {{ questions(\"bank.csv\"); }} {script}"), refusal)]);
    }
}

/// The square of these sizes would be far past the limits on time.
#[test]
fn large_files_within_the_limits_are_played() {
    let sandbox = Sandbox::new();
    let rows: String = (0..20_000).map(|n| format!("What follows {n}?,{},{n},none\n", n + 1)).collect();
    sandbox.write("large.csv", format!("question,answer,wrong,wrong\n{rows}"));
    sandbox.write("filter.rhai", std::fs::read(repository("tests/fixtures/scripts/filter-a-bank.rhai")).unwrap());
    capped(&sandbox, "run race --level filter.rhai --bot --seed 1", 0);

    let rules: String =
        (0..1999).map(|n| format!("square(\"s{n}\", #{{\n land: |turn| turn.score({n}),\n}});\n")).collect();
    sandbox.write("rules.rhai", rules + "level(#{ length: 9, squares: #{ s1998: [2] } });");
    let said = capped(&sandbox, "check race --level rules.rhai", 0);
    assert_mentions(&said, &["`s0` never runs", "rules.rhai:151:1", "this rule and 1947 more never run"]);
}

#[test]
fn handlers() {
    let cases = [
        ("loop {}", "without end"),
        ("let all = [2, 1]; all.sort(|a, b| { loop {} });", "without end"),
        (r#"let deep = []; for n in 0..30 { deep = [deep]; } turn.set("a", deep);"#, "24 deep"),
        ("for n in 0..400 { turn.set(`${n} at ${turn.position}`, 1); }", "1000 names"),
        (r#"let text = "a"; text.pad(1500000, "a"); turn.set("a", text);"#, "limit of 1 MB"),
        ("for n in 0..2000 { turn.score(1); }", "at most 1000"),
        ("turn.jump(5);", "100"),
        (r#"let all = []; all.pad(13, "a"); turn.choose("?", all);"#, "from 1 to 12"),
    ];
    for (body, refusal) in cases {
        assert_refused("race", &[(&on_landing(body), refusal)]);
    }
}

#[test]
fn boards() {
    assert_refused(
        "race",
        &[
            ("level(#{ length: 1001 });", "from 1 to 1000"),
            ("level(#{ length: 9, dice: [6, 6, 6, 6, 6, 6, 6] });", "from 1 to 6 entries"),
            ("level(#{ length: 9, dice: [101] });", "from 1 to 100"),
        ],
    );
    assert_refused("memory", &[("level(#{ pairs: 1000000 });", "from 1 to 100")]);
    assert_refused(
        "jugs",
        &[
            ("level(#{ jugs: [99999999999, 3], goal: #{ any: 2 } });", "from 1 to 65535"),
            ("level(#{ jugs: [1, 2, 3, 4, 5, 6, 7, 8, 9], goal: #{ any: 2 } });", "to 8"),
        ],
    );
    assert_refused("fifteen", &[("level(#{ width: 1000 });", "from 2 to 10")]);
    assert_refused(
        "collector",
        &[
            ("level(#{ items: #{ prize: 100000000 } });", "to 5000"),
            ("level(#{ width: 30000 });", "to 200"),
            ("level(#{ height: 101 });", "to 100"),
            ("level(#{ lives: 1000 });", "to 999"),
        ],
    );
}

#[test]
fn files_and_players() {
    let sandbox = Sandbox::new();
    for name in ["save.json", "bank.csv", "photo.png"] {
        File::create(sandbox.path(name)).unwrap().set_len(3 << 30).unwrap();
    }
    for photo in 0..501 {
        sandbox.write(&format!("album/{photo}.png"), "");
    }
    let name = "a".repeat(41);
    for (line, code, refusal) in [
        ("run --resume save.json", 1, "limit of 64 MB"),
        ("questions bank.csv", 1, "limit of 32 MB"),
        ("run fifteen --pictures photo.png", 1, "limit of 50 MB"),
        ("run memory --pictures album", 1, "limit is 500"),
        ("run race --players 9", 2, "from 1 to 8"),
        (&format!("run race --players {name}"), 2, "1 to 40 characters"),
        ("run collector --moves 'tick*100001'", 1, "100000"),
    ] {
        assert_mentions(&capped(&sandbox, line, code), &[refusal]);
    }
}
