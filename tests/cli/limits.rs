//! Past a limit comes a clear refusal, under caps on memory and CPU time.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::support::{BINARY, Sandbox, assert_mentions};

#[test]
fn input_past_a_limit_is_refused_within_the_caps() {
    let huge_script = "// padding\n".repeat(200_000);
    let cases = [
        ("race", huge_script.as_str(), "limit of 1 MB"),
        ("race", "let all = []; all.pad(2000000000, 0);", "has passed its limit"),
        ("race", "let bytes = blob(9000000000);", "has passed its limit"),
        ("race", "let text = \"a\"; text.pad(1000000, \"a\"); text.replace(\"a\", text);", "has passed its limit"),
        ("race", "let text = \"a\"; text.pad(1000000, \"a\"); text.replace('a', text);", "has passed its limit"),
        ("race", "let chain = || 0; loop { let link = chain; chain = || link; }", "without end"),
        ("race", "for n in 0..9999 { square(`s${n}`, #{}); }", "at most 2000"),
        ("race", "level(#{ length: 9, dice: [6, 6, 6, 6, 6, 6, 6] });", "from 1 to 6 entries"),
        (
            "race",
            "rule(\"r\", #{ turn_start: |turn| for n in 0..600 { turn.set(`${turn.get(\"a\")}${n}`, 1); turn.set(`b${n}`, 1); } }); level(#{ length: 9, rules: [\"r\"] });",
            "at most 1000",
        ),
        ("memory", "level(#{ pairs: 1000000 });", "from 1 to 100"),
        ("jugs", "level(#{ jugs: [99999999999, 3], goal: #{ any: 2 } });", "from 1 to 65535"),
        ("fifteen", "level(#{ width: 1000 });", "from 2 to 10"),
        ("collector", "level(#{ items: #{ prize: 100000000 } });", "to 5000"),
        ("collector", "level(#{ width: 30000 });", "to 200"),
    ];
    let sandbox = Sandbox::new();
    for (game, script, refusal) in cases {
        sandbox.write("big.rhai", script);
        let capped =
            format!("ulimit -v 1500000 && ulimit -t 30 && exec \"$0\" --data data run {game} --level big.rhai --bot");
        let output = Command::new("sh").args(["-c", &capped, BINARY]).current_dir(sandbox.path("")).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{script:.80}: {said}");
        assert_mentions(&said, &["big.rhai", refusal]);
    }
}
