//! The frozen messages, around a game for one: add 1 or 2 until the total reaches the target.

use std::sync::Mutex;

use crate::{Peer, pack::Value};

const LEVEL: &str = r#"
    rule("even", #{ params: #{ points: 1 }, added: |turn| if turn.total % 2 == 0 { turn.bonus(turn.params.points) } });
    spot("gift", #{ params: #{ points: 1 }, added: |turn| turn.me.bonus(turn.params.points) });
    level(#{ target: 6, spot: "gift", rules: [#{ name: "even", points: 10 }] });
"#;

#[derive(Clone)]
struct Table {
    target: i64,
    player: String,
    /// Ids of the rules that hear `added`.
    rules: Vec<i64>,
}

static TABLES: Mutex<Vec<Table>> = Mutex::new(Vec::new());

#[derive(Clone, Copy, Default)]
struct State {
    total: i64,
    turns: i64,
    points: i64,
}

impl State {
    fn read(snapshot: &Value) -> Self {
        let numbers: Vec<_> = snapshot.text().trim_matches(['[', ']']).split(',').flat_map(str::parse).collect();
        Self { total: numbers[0], turns: numbers[1], points: numbers[2] }
    }

    fn write(self) -> String {
        format!("[{},{},{}]", self.total, self.turns, self.points)
    }
}

fn refused(text: &str, field: Value, blame: &str) -> Value {
    value!({ "type": "refused", "text": text, "field": field, "blame": { "type": blame } })
}

fn describe() -> Value {
    value!({
        "type": "described", "id": "frozen", "icon": "🧊", "accent": 0x168f9cff, "default_level": "six",
        "min_players": 1, "max_players": 1, "default_players": 1, "real_time": false, "solver": true,
        "ranking": "most_points", "state_version": 1, "thing": "",
        "level_schema": { "type": "object", "required": ["target", "spot"], "properties": {
            "target": { "type": "integer", "description": "The total to reach." },
            "spot": { "type": "string", "description": "The rule to place." },
        } },
        "kinds": [{ "name": "spot", "doc": "A placed rule.", "events": [0], "traits": { "type": "null" } }],
        "events": [
            { "id": 0, "name": "added", "doc": "The total has grown." },
            { "id": 31, "name": "game_end", "doc": "The game is over." },
        ],
        "words": [
            { "name": "total", "doc": "The sum so far.", "on": ["turn"], "role": "read", "after_end": true },
            { "name": "me", "doc": "The player.", "on": ["turn"], "role": "read", "after_end": true },
            { "name": "bonus", "doc": "Adds points.", "on": ["turn", "player"], "role": "verb", "field": null,
              "parameters": [{ "name": "n", "schema": { "type": "integer" } }], "only_in": [0], "after_end": false },
        ],
        "moves": [{ "name": "add N", "doc": "Add 1 or 2." }],
        "translations": [{ "name": "en", "text": "title = Frozen\nhelp = Add up.\nturns = Sums\nsum = { $name } has { $total }" }],
        "scripts": [{ "name": "levels/six.rhai", "text": LEVEL }],
        "rule_template": "", "level_template": "level(#{ title: \"__NAME__\", target: 3, spot: \"gift\" });",
        "a_field_of_a_later_version": [1, 2],
    })
}

fn open(request: &Value, host: &Peer) -> Value {
    let (level, player) = (&request["level"], &request["players"].list()[0]);
    assert!(!request["language"].text().is_empty() && !player["piece"].text().is_empty());
    if level["target"].whole() < 1 {
        return refused("the target must be at least 1", value!(["target"]), "input");
    }
    let bind = value!({
        "type": "bind", "kind": "spot", "name": (level["spot"].text()), "overrides": { "points": 100 }, "field": ["spot"],
    });
    let spot = host.ask(bind, &mut |_| Value::Nil);
    if spot["type"].text() == "refused" {
        return refused("no such spot", value!([]), "host");
    }
    assert!(spot["type"].text() == "bound" && spot["rule"]["name"] == level["spot"]);
    assert_eq!(spot["rule"]["params"]["points"].whole(), 100);
    let bound = request["rules"].list().iter().chain([&spot]);
    let rules =
        bound.filter(|rule| rule["events"].list().contains(&value!(0))).map(|rule| rule["id"].whole()).collect();
    let mut tables = TABLES.lock().unwrap();
    tables.push(Table { target: level["target"].whole(), player: player["name"].text().to_owned(), rules });
    value!({ "type": "opened", "table": (tables.len() as i64 - 1) })
}

/// `None` if a rule failed.
fn add(table: &Table, mut state: State, amount: i64, host: &Peer) -> Option<State> {
    (state.total, state.turns) = (state.total + amount, state.turns + 1);
    let me = value!({ "type": "player", "seat": 0 });
    for &rule in &table.rules {
        let done = host.ask(value!({ "type": "run", "rule": rule, "event": 0 }), &mut |used| {
            let fact = match used["word"].whole() {
                0 => value!({ "type": "whole", "value": (state.total) }),
                1 => value!({ "type": "handle", "value": (me.clone()) }),
                _ => {
                    assert!(used["on"] == Value::Nil || used["on"] == me);
                    state.points += used["args"].list()[0].whole();
                    value!({ "type": "value", "value": null })
                }
            };
            value!({ "type": "fact", "fact": fact })
        });
        (done["type"].text() == "done").then_some(())?;
    }
    Some(state)
}

fn stepped(table: &Table, state: State, played: &str, beats: Vec<Value>) -> Value {
    let outcome = if state.total >= table.target { value!({ "type": "won", "seat": 0 }) } else { Value::Nil };
    value!({
        "type": "stepped", "state": (state.write()), "played": played, "beats": beats, "warnings": [], "rigged": false,
        "report": (format!(r#"{{"total":{},"points":{}}}"#, state.total, state.points)),
        "status": { "outcome": outcome, "seat": 0, "turns": (state.turns), "points": [(state.points)],
                    "due": null, "par": ((table.target + 1) / 2), "deal_id": null },
    })
}

fn play(table: &Table, action: &Value, amount: i64, host: &Peer) -> Value {
    let Some(state) = add(table, State::read(&action["state"]), amount, host) else {
        return refused("a rule failed", value!([]), "host");
    };
    let line = value!({ "message": "sum", "args": { "name": (table.player.as_str()), "total": (state.total) } });
    let mut beats = vec![value!({ "type": "say", "text": line })];
    if action["animated"].flag() {
        beats.push(value!({ "type": "show", "state": (state.write()), "ms": 200 }));
        beats.push(value!({ "type": "sound", "name": "coin" }));
    }
    stepped(table, state, &format!("add {amount}"), beats)
}

fn view(table: &Table, state: State, viewing: &Value) -> Value {
    assert!(viewing["aspect"].real() > 0.0);
    assert!(["play", "workshop", "print", "preview"].contains(&viewing["purpose"].text()));
    let fill = || value!({ "top": 0x123456ff, "bottom": 0x123456ff });
    let stroke = || value!({ "width": 3.0, "color": 0x654321ff });
    let offered = |offer: Value| if state.total < table.target { vec![offer] } else { Vec::new() };
    value!({
        "type": "viewed", "width": 400.0, "height": 300.0, "status": { "en": "Add 1 or 2", "es": "Suma 1 o 2" },
        "sketch": [(format!("total: {}", state.total))], "prompt": null, "review": [],
        "keys": (offered(value!({ "key": { "type": "letter", "letter": "1" }, "play": "add 1" }))),
        "nodes": [{
            "shape": { "type": "rect", "radius": 8.0, "fill": (fill()), "border": (stroke()), "shadow": 0.0 },
            "key": "plate", "at": [200.0, 150.0], "size": [300.0, 200.0], "scale": 1.0, "angle": 0.0, "opacity": 1.0,
            "motion": "hop", "label": "The total", "place": 1,
            "offers": (offered(value!({ "gesture": { "type": "click" }, "play": "add 2" }))),
            "children": [
                { "shape": { "type": "line", "points": [[0.0, 0.0], [90.0, 0.0]], "stroke": (stroke()) } },
                { "shape": { "type": "polygon", "points": [[0.0, 0.0], [9.0, 0.0], [0.0, 9.0]],
                             "fill": { "top": 0xabcdefff, "bottom": 0xabcdefff } } },
                { "shape": { "type": "picture", "picture": "🧊", "tile": null }, "size": [40.0, 40.0] },
                { "shape": { "type": "text", "text": "Ice", "font_size": 30.0, "color": 0xfedcbaff, "bold": true,
                             "align": "left" }, "size": [200.0, 50.0] },
            ],
        }],
    })
}

/// The bot always adds 2 and the rules have no chance, so one game tells of them all.
fn playouts(table: &Table, batch: &Value, host: &Peer) -> Value {
    assert!(batch["skill"].real() <= 1.0 && batch["max_moves"].whole() > 0 && batch["memory"].whole() >= 0);
    let (games, mut state) = (batch["games"].whole(), State::default());
    while state.total < table.target {
        let Some(next) = add(table, state, 2, host) else {
            let failure = value!({ "seed": (batch["first_seed"].whole()), "refused": { "text": "a rule failed" } });
            return value!({ "type": "played", "failure": failure });
        };
        state = next;
    }
    let moments = |each: i64| value!({ "sum": ((games * each) as f64), "squares": ((games * each * each) as f64) });
    let lengths: Vec<_> =
        (0..=state.turns).map(|turns| Value::from(if turns == state.turns { games } else { 0 })).collect();
    value!({
        "type": "played", "games": games, "unfinished": 0, "draws": 0, "losses": 0, "wins": [games],
        "points": [(moments(state.points))], "lengths": lengths, "visits": [],
        "firings": [{ "rule": "gift", "count": (moments(state.turns)) }], "failure": null,
    })
}

fn act(table: &Table, action: &Value, host: &Peer) -> Value {
    match action["type"].text() {
        "start" => {
            action["seed"].whole();
            stepped(table, State::default(), "", Vec::new())
        }
        "apply" => match action["play"].text() {
            "add 1" => play(table, action, 1, host),
            "add 2" => play(table, action, 2, host),
            _ => refused("write add 1 or add 2", value!([]), "input"),
        },
        "bot" => {
            action["skill"].real();
            play(table, action, 2, host)
        }
        "adopt" => stepped(table, State::read(&action["state"]), "", Vec::new()),
        "view" => view(table, State::read(&action["state"]), &action["viewing"]),
        "solve" => {
            action["hurried"].flag();
            let answer = host.ask(value!({ "type": "should_stop" }), &mut |_| Value::Nil);
            assert!(["stop", "done"].contains(&answer["type"].text()));
            let totals = (State::read(&action["state"]).total..table.target).step_by(2);
            let moves: Vec<_> = totals.map(|_| value!("add 2")).collect();
            value!({ "type": "solved", "solution": { "type": "found", "moves": moves, "optimal": true } })
        }
        "playouts" => playouts(table, action, host),
        "cards" => value!({ "type": "cards", "questions": [{ "text": "2 + 2?", "right": ["4"], "wrong": ["5"] }] }),
        _ => refused("that is not in version 1", value!([]), "input"),
    }
}

pub fn reply(request: &Value, host: &Peer) -> Value {
    let table = || TABLES.lock().unwrap()[request["table"].whole() as usize].clone();
    match request["type"].text() {
        "describe" => describe(),
        "open" => open(request, host),
        "close" => value!({ "type": "done" }),
        "at" => act(&table(), &request["action"], host),
        _ => refused("that is not in version 1", value!([]), "input"),
    }
}
