//! What every game must do, as one test to call.
//!
//! In random play on several seeds: nothing panics; every move that a scene offers is legal and
//! prints as it parses; a refused move changes nothing; the same seed and moves give the same
//! game; a snapshot restores to an equal state; node keys are unique; and a bot's game is the same
//! in a playout as move by move. `ludoteca check` runs this too, with the real scripted rules.

use std::collections::HashSet;

use serde_json::Value;

use crate::{
    Fact, Game, Refusal, Rng, Rule,
    host::{
        Host, Server,
        protocol::{Action, Batch, Bind, Blame, Bound, Player, Purpose, Reply, Request, Step, Use, Viewing},
    },
    scene::{Gesture, Node, Scene},
};

const MOVES: usize = 60;
const NONSENSE: [&str; 4] = ["", "no such move", "-1", "é 99999999999999999999"];

/// Checks a game on one level, given as the JSON of its fields, with the fewest and the most
/// players. Rules that the level places do nothing here.
///
/// # Panics
/// With the seed and the moves, if the game breaks a promise.
pub fn check<G: Game>(level: &Value) {
    let server = Server::<G>::default();
    let description = G::manifest().description;
    for count in [description.min_players, description.max_players] {
        let players = (1..=count).map(|seat| Player { name: format!("Player {seat}"), piece: "🦊".into() }).collect();
        let table = match server.handle(
            Request::Open { level: level.clone(), rules: Vec::new(), players, language: "en".to_owned() },
            &SilentRules,
        ) {
            Reply::Opened { table } => table,
            other => panic!("the level was not accepted: {other:?}"),
        };
        if let Err(broken) = check_table(0..6, &mut |action| server.handle(Request::At { table, action }, &SilentRules))
        {
            panic!("with {count} playing, {broken}");
        }
    }
}

/// Checks an open table, which `act` reaches, on these seeds.
///
/// # Errors
/// The first promise broken, with the seed and the moves. A scripted rule that fails only ends its game.
pub fn check_table(seeds: std::ops::Range<u64>, act: &mut dyn FnMut(Action) -> Reply) -> Result<(), String> {
    for seed in seeds {
        let mut trial = Trial { act, seed, moves: Vec::new() };
        match trial.random_play().and_then(|()| trial.bot_play()) {
            Ok(()) | Err(Stop::RuleFailed) => {}
            Err(Stop::Broken(promise)) => {
                return Err(format!("{promise} (seed {seed}, after \"{}\")", trial.moves.join("; ")));
            }
        }
    }
    Ok(())
}

enum Stop {
    RuleFailed,
    Broken(String),
}

fn require(holds: bool, broken: impl FnOnce() -> String) -> Result<(), Stop> {
    if holds { Ok(()) } else { Err(Stop::Broken(broken())) }
}

struct Trial<'a> {
    act: &'a mut dyn FnMut(Action) -> Reply,
    seed: u64,
    moves: Vec<String>,
}

impl Trial<'_> {
    fn step(&mut self, action: Action, what: &str) -> Result<Step, Stop> {
        match (self.act)(action) {
            Reply::Stepped(step) => Ok(*step),
            Reply::Refused(refused) if refused.blame != Blame::Input => Err(Stop::RuleFailed),
            other => Err(Stop::Broken(format!("{what} gave {other:?}"))),
        }
    }

    fn apply(&mut self, from: &Step, play: &str) -> Result<Step, Stop> {
        self.step(
            Action::Apply { state: from.state.clone(), play: play.to_owned(), animated: true },
            &format!("the offered move `{play}`"),
        )
    }

    fn view(&mut self, state: &str, purpose: Purpose) -> Result<Scene, Stop> {
        let aspect = [1.6, 2.3, 1.0][self.moves.len() % 3];
        match (self.act)(Action::View { state: state.to_owned(), viewing: Viewing { aspect, purpose } }) {
            Reply::Viewed(scene) => check_nodes(&scene).map(|()| *scene),
            other => Err(Stop::Broken(format!("`view` gave {other:?}"))),
        }
    }

    fn random_play(&mut self) -> Result<(), Stop> {
        let mut rng = Rng::new(self.seed);
        let mut now = self.step(Action::Start { seed: self.seed }, "`start`")?;
        let again = self.step(Action::Start { seed: self.seed }, "`start`")?;
        require(now == again, || "the same seed dealt two different games".to_owned())?;
        for purpose in [Purpose::Print, Purpose::Preview] {
            self.view(&now.state, purpose)?;
        }
        for turn in 0..MOVES {
            let restored = self.step(Action::Adopt { state: now.state.clone() }, "`adopt` on the same level")?;
            require(
                (&restored.state, &restored.status, &restored.report) == (&now.state, &now.status, &now.report),
                || format!("restoring a snapshot changed it from {} to {}", now.state, restored.state),
            )?;
            let scene = self.view(&now.state, if turn % 8 == 7 { Purpose::Workshop } else { Purpose::Play })?;
            let mut offered: Vec<_> =
                scene.moves().into_iter().chain(now.status.due.as_ref().map(|due| &due.play)).collect();
            if now.status.outcome.is_some() {
                return require(offered.is_empty(), || format!("the game is over and still offers `{}`", offered[0]));
            }
            rng.shuffle(&mut offered);
            let Some(chosen) = offered.first() else {
                return require(scene.prompt.is_some(), || "the game is not over and offers no move".to_owned());
            };
            // Every offer is tried at the start, and a sample of them later.
            for play in offered.iter().skip(1).take(if turn == 0 { usize::MAX } else { 3 }) {
                self.apply(&now, play)?;
            }
            let next = self.apply(&now, chosen)?;
            require(next.played == **chosen, || format!("the move `{chosen}` printed back as `{}`", next.played))?;
            let nonsense = NONSENSE[turn % NONSENSE.len()];
            let reply =
                (self.act)(Action::Apply { state: now.state.clone(), play: nonsense.to_owned(), animated: false });
            require(matches!(reply, Reply::Refused(_)), || format!("the move `{nonsense}` was not refused"))?;
            require(self.apply(&now, chosen)? == next, || {
                format!("`{chosen}` went differently the second time, after a refused move")
            })?;
            if let Some(crate::host::protocol::Beat::Show { state, .. }) = rng.pick(&next.beats) {
                self.view(state, Purpose::Play)?;
            }
            self.moves.push(next.played.clone());
            now = next;
        }
        Ok(())
    }

    fn bot_play(&mut self) -> Result<(), Stop> {
        const LIMIT: u32 = 150;
        self.moves.clear();
        let mut now = self.step(Action::Start { seed: self.seed }, "`start`")?;
        while now.status.outcome.is_none() && self.moves.len() < LIMIT as usize {
            now = self.step(Action::Bot { state: now.state, skill: 0.5, animated: false }, "the bot's move")?;
            self.moves.push(now.played.clone());
        }
        let Reply::Played(totals) = (self.act)(Action::Playouts(Batch {
            first_seed: self.seed,
            games: 1,
            skill: 0.5,
            max_moves: LIMIT,
            memory: 1 << 20,
        })) else {
            return Err(Stop::Broken("a playout failed".to_owned()));
        };
        let same_points = totals.points.iter().map(|points| points.sum as i64).eq(now.status.points.iter().copied());
        let length = now.status.outcome.map_or(0, |_| now.status.turns as usize + 1);
        require(same_points && totals.lengths.len() == length, || {
            "a playout differs from the same bot game played move by move".to_owned()
        })
    }
}

fn check_nodes(scene: &Scene) -> Result<(), Stop> {
    let mut all: Vec<&Node> = scene.nodes.iter().collect();
    let mut keys = HashSet::new();
    let mut next = 0;
    while let Some(&node) = all.get(next) {
        require(node.key.as_ref().is_none_or(|key| keys.insert(key)), || {
            format!("two nodes have the key {:?}", node.key)
        })?;
        require(node.key.is_some() || node.offers.is_empty(), || {
            format!("the node that offers `{}` has no key", node.offers[0].play)
        })?;
        require(node.at.iter().chain(&node.size).all(|number| number.is_finite()), || {
            format!("a node is at {:?} with size {:?}", node.at, node.size)
        })?;
        all.extend(&node.children);
        next += 1;
    }
    for offer in all.iter().flat_map(|node| &node.offers) {
        if let Gesture::Drop { on } = &offer.gesture {
            require(keys.contains(on), || format!("`{}` is a drop on \"{on}\", and no node has that key", offer.play))?;
        }
    }
    Ok(())
}

/// A host in which every rule exists and hears nothing.
pub(crate) struct SilentRules;

impl Host for SilentRules {
    fn bind(&self, bind: Bind) -> Result<Bound, Refusal> {
        Ok(Bound {
            id: 0,
            events: Vec::new(),
            rule: Rule { name: bind.name, params: bind.overrides.clone(), traits: bind.overrides, ..Rule::default() },
        })
    }

    fn run(&self, _: u32, _: u8, _: &mut dyn FnMut(Use) -> Result<Fact, Refusal>) -> Result<(), Refusal> {
        Ok(())
    }

    fn should_stop(&self) -> bool {
        false
    }
}
