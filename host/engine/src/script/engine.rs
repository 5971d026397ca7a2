//! The Rhai engine of one game.

use std::sync::{Arc, OnceLock};

use ludoteca_sdk::host::protocol::Description;
use rhai::{Dynamic, Engine, OptimizationLevel};

use super::{guard, handler, load, stdlib, testing};
use crate::platform::Platform;

/// Rhai measures a whole array on each `push`, so a tight limit is what stops endless growth quickly.
const USUAL_ITEMS: usize = 25_000;
const ITEMS_WITH_A_BANK: usize = 2_000_000;

pub struct Scripting {
    pub description: Arc<Description>,
    pub(super) platform: Arc<dyn Platform>,
    usual: OnceLock<Arc<Engine>>,
    with_a_bank: OnceLock<Arc<Engine>>,
}

impl Scripting {
    pub fn new(platform: Arc<dyn Platform>, description: Arc<Description>) -> Self {
        Self { description, platform, usual: OnceLock::new(), with_a_bank: OnceLock::new() }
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
        let platform = self.platform.clone();
        let mut engine = Engine::new_raw();
        engine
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
            .on_progress(move |_| guard::is_spent(&*platform).then_some(Dynamic::UNIT))
            .on_print(guard::print)
            .on_debug(|text, _, position| guard::print(&format!("{position}: {text}")));
        stdlib::register(&mut engine);
        load::register(&mut engine, &self.description);
        handler::register(&mut engine);
        testing::register(&mut engine);
        engine
    }
}
