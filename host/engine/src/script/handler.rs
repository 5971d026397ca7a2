//! Runs one handler, passing each of its reads and verbs to the game.

use ludoteca_sdk::{
    Fact, Handle,
    host::protocol::{Description, Receiver, Use},
};
use rhai::{Array, Dynamic, Engine, EvalAltResult, Map};
use scoped_tls_hkt::scoped_thread_local;

use super::{
    BoundRule, Outcome, complain, explain,
    guard::{self, Limits},
    value::{from_plain, frozen},
    words::Speaker,
};
use crate::problem::Problem;

/// A handler's argument, or a player or thing that it got from there.
#[derive(Clone, Copy, PartialEq)]
pub struct Actor(Option<Handle>);

/// Gives a word to the game. The error is the game's reason to refuse it.
pub type Serve<'a> = &'a mut dyn FnMut(Use) -> Result<Fact, String>;

struct Running<'a> {
    description: &'a Description,
    event: u8,
    params: &'a Map,
    serve: Serve<'a>,
    reassigned: &'a [String],
    /// The last word that was turned down, and why.
    refusal: Option<(String, Box<EvalAltResult>)>,
}

trait Conversation {
    fn reassigns(&self, variable: &str) -> bool;
    fn read(&mut self, actor: Actor, name: &str) -> Outcome<Dynamic>;
    fn call(&mut self, actor: Actor, name: &str, arguments: &[Option<&Dynamic>]) -> Option<Dynamic>;
}

scoped_thread_local!(static mut RUNNING: for<'a> &'a mut dyn Conversation);

impl Running<'_> {
    fn speaker(&self, actor: Actor) -> Speaker<'_> {
        let on = match actor.0 {
            None => Receiver::Turn,
            Some(Handle::Player { .. }) => Receiver::Player,
            Some(Handle::Thing { .. }) => Receiver::Thing,
        };
        Speaker { description: self.description, event: self.event, on }
    }

    fn send(&mut self, word: usize, actor: Actor, args: Vec<serde_json::Value>) -> Outcome<Dynamic> {
        let held = |handle| Dynamic::from(Actor(Some(handle)));
        Ok(match (self.serve)(Use { word: word as u32, on: actor.0, args }).or_else(complain)? {
            Fact::Whole(number) => number.into(),
            Fact::Flag(flag) => flag.into(),
            Fact::Value(value) => from_plain(&value),
            Fact::Handle(handle) => held(handle),
            Fact::Handles(handles) => handles.into_iter().map(held).collect::<Array>().into(),
        })
    }
}

impl Conversation for Running<'_> {
    fn reassigns(&self, variable: &str) -> bool {
        self.reassigned.iter().any(|name| name == variable)
    }

    fn read(&mut self, actor: Actor, name: &str) -> Outcome<Dynamic> {
        if name == "params" && actor.0.is_none() {
            return Ok(self.params.clone().into());
        }
        self.send(self.speaker(actor).read(name)?, actor, Vec::new())
    }

    /// An error from Rhai's hook for missing functions gets no position, while "not found" does.
    /// So a refusal is kept, and put in the place of that error afterwards.
    fn call(&mut self, actor: Actor, name: &str, arguments: &[Option<&Dynamic>]) -> Option<Dynamic> {
        let found = self.speaker(actor).call(name, arguments).map_err(Into::into);
        found
            .and_then(|(word, arguments)| self.send(word, actor, arguments))
            .map_err(|refusal| self.refusal = Some((name.to_owned(), refusal)))
            .ok()
    }
}

fn converse(talk: impl FnOnce(&mut dyn Conversation) -> Outcome<Dynamic>) -> Outcome<Dynamic> {
    if RUNNING.is_set() {
        RUNNING.with(|running| talk(running))
    } else {
        complain("this can only be used inside a handler")
    }
}

#[allow(deprecated, reason = "Rhai marks its hooks so only to say that they may change")]
pub fn register(engine: &mut Engine) {
    // A captured handle is shared, and using it inside its own method's closure would count as a data race.
    // The copy that stands in for it is read-only, so a player's variable that is given another value keeps its own.
    engine.on_var(|name, _, context| {
        let captured = context.scope().get(name).filter(|value| value.is_shared());
        let actor = captured.and_then(|value| value.read_lock::<Actor>().map(|actor| *actor));
        let is_reassigned = || RUNNING.is_set() && RUNNING.with(|running| running.reassigns(name));
        Ok(actor.filter(|actor| actor.0.is_none() || !is_reassigned()).map(Dynamic::from))
    });
    // Rhai tries the indexer for a property that has no getter, so this one serves every read.
    engine.register_indexer_get(|actor: &mut Actor, name: &str| converse(|running| running.read(*actor, name)));
    engine.on_missing_function(|name, arguments, _, _| {
        let Some((first, rest)) = arguments.split_first() else { return Ok(None) };
        let actor = first
            .read_lock::<Actor>()
            .map(|actor| *actor)
            .filter(|_| name.starts_with(char::is_alphabetic) && !name.contains('$'));
        let arguments: Vec<_> = rest.iter().map(|argument| Some(&**argument)).collect();
        Ok(actor
            .filter(|_| RUNNING.is_set())
            .and_then(|actor| RUNNING.with(|running| running.call(actor, name, &arguments))))
    });
    for name in ["to_string", "to_debug"] {
        engine.register_fn(name, |actor: &mut Actor| converse(|running| running.read(*actor, "name")));
    }
    engine.register_fn("==", same).register_fn("!=", |one, other| same(one, other).map(|same| !same));
}

/// The handler's own argument stands for the current player.
fn same(one: Actor, other: Actor) -> Outcome<bool> {
    let handle = |actor: Actor| match actor.0 {
        Some(handle) => Ok(handle),
        None => converse(|running| running.read(actor, "seat"))
            .map(|seat| Handle::Player { seat: seat.as_int().map_or(0, |seat| seat as usize - 1) }),
    };
    Ok(handle(one)? == handle(other)?)
}

impl BoundRule {
    pub fn run(&self, description: &Description, event: u8, serve: Serve) -> Result<(), Problem> {
        let Some(handler) = self.definition.handlers.get(&event) else { return Ok(()) };
        let unit = &self.definition.anchor.unit;
        let mut running =
            Running { description, event, params: &self.params, serve, reassigned: &unit.reassigned, refusal: None };
        let call = || frozen(&handler.function)?.call::<Dynamic>(&unit.engine, &unit.ast, (Actor(None),)).map(drop);
        RUNNING.set(&mut running, || guard::within(&*unit.platform, Limits::HANDLER, call)).map_err(|mut error| {
            running.refusal.into_iter().for_each(|(word, refusal)| substitute(&mut error, &word, *refusal));
            explain::runtime_error(*error, unit, Some(&handler.function), handler.place.clone(), description)
        })
    }
}

fn substitute(error: &mut EvalAltResult, word: &str, mut refusal: EvalAltResult) {
    match error {
        EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => substitute(inner, word, refusal),
        EvalAltResult::ErrorFunctionNotFound(signature, position) if signature.starts_with(&format!("{word} (")) => {
            refusal.set_position(*position);
            *error = refusal;
        }
        _ => {}
    }
}
