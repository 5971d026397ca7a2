//! `balance` beside the same races in LuaJIT, and how the host scales.
//!
//! `cargo bench -p ludoteca --bench balance -- PEERS`, where the folder PEERS holds `race.lua` and
//! `race_moving.lua`. Without it, the ratios to LuaJIT are left out. Unix only, for CPU times.

#[path = "../../tests/support/mod.rs"]
mod support;

use std::{
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use ludoteca::{
    balance::{Figures, Options, Run},
    content::{Content, Folders},
    play::{Setup, Table},
};

use crate::support::Sandbox;

const RUNS: usize = 3;
const ROUNDS: usize = 4;

struct Cost {
    cpu: f64,
    wall: f64,
    megabytes: f64,
}

/// The least of a few runs, for the whole process, as `time` reports it.
fn cost(command: &Command) -> Cost {
    let run = || {
        let mut timed = Command::new("/usr/bin/time");
        timed.args(["-f", "%U %S %M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
        command.get_current_dir().map(|folder| timed.current_dir(folder));
        let started = Instant::now();
        let output = timed.output().expect("GNU time is installed");
        let (wall, said) = (started.elapsed().as_secs_f64(), String::from_utf8_lossy(&output.stderr).into_owned());
        assert!(output.status.success(), "{command:?}: {said}");
        let figures: Vec<f64> = said.lines().last().unwrap().split(' ').map(|figure| figure.parse().unwrap()).collect();
        Cost { cpu: figures[0] + figures[1], wall, megabytes: figures[2] / 1024.0 }
    };
    (0..RUNS).map(|_| run()).min_by(|one, other| one.wall.total_cmp(&other.wall)).unwrap()
}

fn speed(sandbox: &Sandbox, peers: Option<&Path>) {
    let balance = |options: &str| cost(&sandbox.command(&format!("balance race {options}")));
    for (level, peer, games) in [("treasure", "race.lua", 2_000_000), ("goose", "race_moving.lua", 800_000)] {
        let round = |_| {
            let ours = balance(&format!("--level {level} --games {games} --threads 1")).cpu;
            (ours, peers.map(|peers| cost(Command::new("luajit").arg(peers.join(peer)).arg(games.to_string())).cpu))
        };
        // In turns, so that a slow spell of the machine does not fall on one side alone.
        let (ours, theirs): (Vec<_>, Vec<_>) = (0..ROUNDS).map(round).unzip();
        let (ours, theirs) = (ours.into_iter().fold(f64::MAX, f64::min), theirs.into_iter().flatten().reduce(f64::min));
        println!(
            "{level}: {:.0} games a CPU second{}",
            f64::from(games) / ours,
            theirs.map(|theirs| format!(", {:.2} times LuaJIT", theirs / ours)).unwrap_or_default()
        );
    }
    let turns_a_second = |players: u8, games: u32| {
        let turns =
            sandbox.json(&format!("balance race --level goose --players {players} --games 10000"))["turns"]["mean"]
                .as_f64()
                .unwrap();
        turns * f64::from(games)
            / balance(&format!("--level goose --players {players} --games {games} --threads 1")).cpu
    };
    println!(
        "goose with eight players: {:.2} times its turns a second with two",
        turns_a_second(8, 300_000) / turns_a_second(2, 1_000_000)
    );
    let [one, two] = [1, 2].map(|threads| balance(&format!("--games 3000000 --threads {threads}")).wall);
    println!("two threads: {:.2} times one", one / two);
}

fn time_to_figures(sandbox: &Sandbox) {
    let content = Content::new(Folders { data: sandbox.path("data"), scripts: Vec::new(), plugins: Vec::new() }, "en");
    let started = Instant::now();
    let library = content.library("race", None).unwrap();
    let setup = Setup::new(&library.plugin.description);
    let totals = Run::default().play(
        &Table::open(&library, &setup).unwrap(),
        &setup,
        Options { threads: 1, ..Options::new(10_000, None) },
        &|_| (),
    );
    assert!(Figures::new(&totals.unwrap()).seats[0].error <= 0.01);
    println!(
        "from a save to win shares good to one point: {:.0?}, with 20 ms of waiting for the editor",
        started.elapsed() + Duration::from_millis(20)
    );
}

fn scaling(sandbox: &Sandbox) {
    let compare = |what: &str, prepare: &dyn Fn(usize) -> String, usual: usize| {
        let [small, large] = [usual, usual * 10].map(|size| cost(&sandbox.command(&prepare(size))));
        println!(
            "{what}, {usual} → {}: {:.0} → {:.0} ms, {:.0} → {:.0} MB",
            usual * 10,
            small.wall * 1e3,
            large.wall * 1e3,
            small.megabytes,
            large.megabytes
        );
    };
    let level = |game: &str, fields: String| {
        sandbox.write("level.rhai", format!("level(#{{ {fields} }});"));
        format!("{game} --level level.rhai --seed 1")
    };
    compare(
        "squares, 20,000 games",
        &|size| format!("balance {} --games 20000 --threads 1", level("race", format!("length: {size}"))),
        43,
    );
    compare(
        "moves, saved",
        &|size| {
            format!(
                "run {} --save game{size}.json --moves '{}'",
                level("race", "length: 9, goal: \"\", overshoot: \"wrap\"".to_owned()),
                "roll;".repeat(size)
            )
        },
        1000,
    );
    compare(
        "collector items, 500 ticks",
        &|size| {
            format!(
                "run {} --moves '{}'",
                level("collector", format!("lives: 99, items: #{{ prize: {0}, enemy: {0} }}", size / 2)),
                "tick;".repeat(500)
            )
        },
        40,
    );
    let bank = |size: usize| {
        sandbox.write(
            "bank.gift",
            (0..size).map(|n| format!("What follows {n}?{{={} ~{n} ~none}}\n\n", n + 1)).collect::<String>(),
        );
        "run race --questions bank.gift --moves 'roll 3'".to_owned()
    };
    compare("questions, to the first one asked", &bank, 5000);
    let rules = |size: usize| {
        for n in 0..size {
            sandbox.write(
                &format!("many/race/rules/r{n}.rhai"),
                format!("square(\"r{n}\", #{{ land: |turn| turn.score({n}) }});"),
            );
        }
        "run race --scripts many --moves roll".to_owned()
    };
    compare("rule files", &rules, 50);
}

fn main() {
    let peers = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'))
        .map(|folder| std::path::absolute(folder).unwrap());
    let sandbox = Sandbox::new();
    speed(&sandbox, peers.as_deref());
    time_to_figures(&sandbox);
    scaling(&sandbox);
}
