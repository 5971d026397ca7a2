//! Every mistake in `mistakes.txt` is reported at its line, with its cure, and in no Rust words.

use crate::support::Sandbox;

const RUST_WORDS: [&str; 7] = ["i64", "f64", "Dynamic", "ImmutableString", "ludoteca::", "anon$", "&str"];

/// The error says how the report falls short.
fn try_case(script: &str, wanted: &str) -> Result<(), String> {
    let line = script.lines().position(|line| line.ends_with('←')).expect("a marked line") + 1;
    let is_level = script.contains("level(");
    let file = if is_level { "levels/trial.rhai" } else { "rules/x.rhai" };
    let squares = if script.contains("\"x\", #{") { "x: [1, 2, 3, 4, 5, 6]" } else { "" };
    let sandbox = Sandbox::new();
    sandbox.write("scripts/race/levels/trial.rhai", format!("level(#{{ length: 20, squares: #{{ {squares} }} }});"));
    sandbox.write(&format!("scripts/race/{file}"), script.replace(" ←", ""));
    let ran =
        sandbox.run(if script.contains("test(") { "check race --json" } else { "check race --level trial --json" });
    let report = ran.json();
    let [problem] = report["problems"].as_array().unwrap().as_slice() else {
        return Err(format!("not one problem:\n{}", ran.stderr));
    };
    let message = problem["message"].as_str().unwrap();
    let source_line = script.lines().nth(line - 1).unwrap().trim_end_matches(" ←");
    let is_right = ran.code == Some(1)
        && problem["file"].as_str().unwrap().replace('\\', "/").ends_with(file)
        && problem["line"] == line
        && problem["column"].as_u64() >= Some(1)
        && wanted.split(" … ").all(|part| message.contains(part))
        && ran.stderr.contains(source_line)
        && !RUST_WORDS.iter().any(|word| message.contains(word));
    if is_right {
        Ok(())
    } else {
        Err(format!(
            "wanted {wanted:?} on line {line}, and got:\n{:.900}",
            ran.stderr.lines().skip_while(|line| *line == "hello").collect::<Vec<_>>().join("\n")
        ))
    }
}

#[test]
fn each_mistake_is_placed_and_explained() {
    let cases: Vec<_> = include_str!("mistakes.txt").split("\n=== ").skip(1).collect();
    assert!(cases.len() >= 40);
    let failure = |case: &&str| {
        let (title, rest) = case.split_once('\n').unwrap();
        let (script, wanted) = rest.rsplit_once("\n> ").unwrap();
        try_case(script, wanted.trim()).err().map(|why| format!("=== {title}: {why}"))
    };
    let failures: Vec<_> = cases.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
