//! A game of three steps that panics in the call that the variable `PANIC_IN` names.
//! `EXTRA_NODES` swells its scene.

use std::{fmt, str::FromStr};

use ludoteca_sdk::{
    Budget, Context, Event, Game, Manifest, Outcome, Question, Refusal, Rng, Rules, Solution,
    scene::{Key, Node, Scene, palette},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const STEP: Event = Event::new(0);
const LEVEL: &str = r#"
    rule("pushy", #{ step: |turn| turn.nudge(turn.steps) });
    level(#{ rules: ["pushy"] });
"#;

fn enter(call: &str) {
    assert!(std::env::var("PANIC_IN").as_deref() != Ok(call), "told to panic in {call}");
}

#[derive(Serialize, Deserialize)]
struct Panicky {}

#[derive(Deserialize, JsonSchema)]
struct Level {}

struct Step;

impl FromStr for Step {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        enter("parse");
        if text == "step" { Ok(Self) } else { Err(Refusal::new("the only move is `step`")) }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("step")
    }
}

impl Game for Panicky {
    type Level = Level;
    type Board = ();
    type Move = Step;
    type Task = ();

    fn manifest() -> Manifest<Self> {
        enter("manifest");
        Manifest::<Self>::new("panicky", "💥", palette::RED, "only")
            .solver()
            .translation("en", "title = Panicky\nhelp = Take three steps.\nturns = Steps")
            .script("levels/only.rhai", LEVEL)
            .event(STEP, "step", "A step was taken.")
            .read("steps", "The steps so far.", |_, cx, _| {
                enter("read");
                cx.turns()
            })
            .verb("nudge(n)", "Does nothing.", |_: (u32,), _| {
                enter("verb");
                Ok(())
            })
    }

    fn board(_: Level, _: &mut Rules) -> Result<(), Refusal> {
        enter("board");
        Ok(())
    }

    fn start(_: &mut Context<Self>) -> Result<Self, Refusal> {
        enter("start");
        Ok(Self {})
    }

    fn apply(&mut self, _: &Step, cx: &mut Context<Self>) -> Result<(), Refusal> {
        enter("apply");
        cx.count_turn();
        if cx.emit(self, STEP, None, 0)? && cx.turns() == 3 {
            cx.end(Outcome::Won { seat: 0 });
        }
        Ok(())
    }

    fn perform(&mut self, (): (), _: &mut Context<Self>) -> Result<(), Refusal> {
        enter("perform");
        Ok(())
    }

    fn adopt(&mut self, _: &mut Context<Self>) -> Result<(), Refusal> {
        enter("adopt");
        Ok(())
    }

    fn view(&self, cx: &Context<Self>) -> Scene<Step> {
        enter("view");
        let mut scene = Scene::default();
        let extra = std::env::var("EXTRA_NODES").map_or(0, |count| count.parse().unwrap());
        scene.nodes.extend((0..extra).map(|_| Node::group(1.0, 1.0)));
        if cx.outcome().is_none() {
            scene.bind(Key::Space, Step);
        }
        scene
    }

    fn report(&self, cx: &Context<Self>) -> impl Serialize {
        enter("report");
        cx.turns()
    }

    fn bot(&self, _: &Context<Self>, _: f64, _: &mut Rng) -> Option<Step> {
        enter("bot");
        Some(Step)
    }

    fn solve(&self, cx: &Context<Self>, _: &mut Budget) -> Solution<Step> {
        enter("solve");
        Solution::Found { moves: (cx.turns()..3).map(|_| Step).collect(), optimal: true }
    }

    fn cards((): &()) -> Vec<Question> {
        enter("cards");
        Vec::new()
    }
}

ludoteca_sdk::export!(Panicky);
