//! The Rhai engine of one game.

use std::sync::{Arc, LazyLock, OnceLock};

use ludoteca_sdk::host::protocol::Description;
use rhai::{
    Dynamic, Engine, FLOAT, INT, ImmutableString, Module, NativeCallContext, OptimizationLevel,
    packages::{Package, StandardPackage},
};

use super::{Outcome, complain, guard, handler, load, testing};

static STANDARD_LIBRARY: LazyLock<Arc<Module>> = LazyLock::new(|| StandardPackage::new().as_shared_module());

/// Rhai measures a whole array on each `push`, so a tight limit is what stops endless growth quickly.
const USUAL_ITEMS: usize = 25_000;
const ITEMS_WITH_A_BANK: usize = 2_000_000;

pub struct Scripting {
    pub description: Arc<Description>,
    usual: OnceLock<Arc<Engine>>,
    with_a_bank: OnceLock<Arc<Engine>>,
}

impl Scripting {
    pub fn new(description: Arc<Description>) -> Self {
        Self { description, usual: OnceLock::new(), with_a_bank: OnceLock::new() }
    }

    pub(super) fn engine_for(&self, text: &str) -> Arc<Engine> {
        let (engine, items, bytes) = if text.contains("questions(") {
            (&self.with_a_bank, ITEMS_WITH_A_BANK, 64 << 20)
        } else {
            (&self.usual, USUAL_ITEMS, 2 << 20)
        };
        engine.get_or_init(|| Arc::new(self.build(items, bytes))).clone()
    }

    #[allow(deprecated, reason = "Rhai marks its hooks so only to say that they may change")]
    fn build(&self, items: usize, bytes: usize) -> Engine {
        let mut engine = Engine::new_raw();
        engine
            .register_global_module(STANDARD_LIBRARY.clone())
            // Errors point into the tree as it was written.
            .set_optimization_level(OptimizationLevel::None)
            .set_strict_variables(true)
            .set_fail_on_invalid_map_property(true)
            .set_max_expr_depths(100, 100)
            .set_max_call_levels(64)
            .set_max_array_size(items)
            .set_max_map_size(items)
            .set_max_string_size(bytes)
            .disable_symbol("import")
            .disable_symbol("eval")
            .on_progress(|_| guard::is_spent().then_some(Dynamic::UNIT))
            .on_print(guard::print)
            .on_debug(|text, _, position| guard::print(&format!("{position}: {text}")))
            // A captured handle is shared, and using it inside its own method's closure would count as a data race.
            .on_var(|name, _, context| {
                let captured = context.scope().get(name).filter(|value| value.is_shared());
                Ok(captured.and_then(|value| value.read_lock::<handler::Actor>().map(|actor| Dynamic::from(*actor))))
            });
        remove_clock(&mut engine);
        engine.register_fn("pad", pad).register_fn("replace", replace);
        engine.register_fn(
            "replace",
            |context: NativeCallContext, text: &mut ImmutableString, old: char, new: &str| {
                replace(context, text, &old.to_string(), new)
            },
        );
        load::register(&mut engine, &self.description);
        handler::register(&mut engine);
        testing::register(&mut engine);
        engine
    }
}

fn remove_clock(engine: &mut Engine) {
    fn no_clock(name: &str) -> Outcome<()> {
        complain(format!(
            "`{name}` is not available, because scripts have no clock. Count turns or ticks in a variable, or give the level a `time_limit`"
        ))
    }
    engine
        .register_fn("sleep", |_: INT| no_clock("sleep"))
        .register_fn("sleep", |_: FLOAT| no_clock("sleep"))
        .register_fn("timestamp", || no_clock("timestamp"));
}

/// Rhai's own never returns when the padding is empty.
fn pad(context: NativeCallContext, text: &mut ImmutableString, length: INT, padding: &str) -> Outcome<()> {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    if padding.is_empty() {
        return complain("`pad` needs some text to pad with, and got empty text");
    }
    check_length(&context, missing)?;
    text.make_mut().extend(padding.chars().cycle().take(missing));
    Ok(())
}

/// Rhai's own builds the whole result before it looks at the limit.
fn replace(context: NativeCallContext, text: &mut ImmutableString, old: &str, new: &str) -> Outcome<()> {
    if !text.is_empty() {
        check_length(&context, text.matches(old).count().saturating_mul(new.len()))?;
        *text = text.replace(old, new).into();
    }
    Ok(())
}

fn check_length(context: &NativeCallContext, bytes: usize) -> Outcome<()> {
    if bytes > context.engine().max_string_size() {
        return Err(rhai::EvalAltResult::ErrorDataTooLarge("Length of string".to_owned(), rhai::Position::NONE).into());
    }
    Ok(())
}
