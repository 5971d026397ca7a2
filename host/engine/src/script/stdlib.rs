//! Rhai's standard library, with the functions replaced that do not suit rules: each says why.

use std::{
    ops::{Range, RangeInclusive},
    sync::{Arc, LazyLock},
};

use rhai::{
    AST, Array, Dynamic, Engine, FLOAT, FnPtr, FuncArgs, FuncRegistration, INT, ImmutableString, Map, Module,
    NativeCallContext as Call,
    packages::{Package, StandardPackage},
};

use super::{
    RhaiResult, fail,
    sizes::Sizes,
    value::{describe, holds_capture},
};

static STANDARD_LIBRARY: LazyLock<Arc<Module>> = LazyLock::new(|| StandardPackage::new().as_shared_module());

pub fn register(engine: &mut Engine, sizes: Sizes) {
    engine.register_global_module(STANDARD_LIBRARY.clone());
    remove_clock(engine);
    allow_on_constants(engine);
    engine
        .register_fn("pad", move |text: &mut ImmutableString, length: INT, padding: &str| {
            pad(sizes, text, length, padding)
        })
        .register_fn("replace", move |text: &mut ImmutableString, old: &str, new: &str| replace(sizes, text, old, new))
        .register_fn("replace", move |text: &mut ImmutableString, old: char, new: &str| {
            replace(sizes, text, &old.to_string(), new)
        });
    for (in_place, copying) in [("sort", "order"), ("sort_by", "order_by")] {
        FuncRegistration::new(in_place).with_purity(false).register_into_engine(engine, sort);
        engine.register_fn(copying, order);
    }
    engine.register_fn("to_json", |map: Map| {
        // A closure can capture the map that holds it, and Rhai would follow that for ever.
        if map.values().any(holds_capture) {
            return fail("`to_json` cannot write a function that captures a variable: take it out of the map");
        }
        original("to_json", (map,))
    });
}

/// An engine with Rhai's standard library as it comes.
pub fn unchanged_engine() -> Engine {
    let mut engine = Engine::new_raw();
    engine.register_global_module(STANDARD_LIBRARY.clone());
    engine
}

fn original(name: &str, arguments: impl FuncArgs) -> RhaiResult<Dynamic> {
    static UNCHANGED: LazyLock<Engine> = LazyLock::new(unchanged_engine);
    FnPtr::new(name)?.call(&UNCHANGED, &AST::empty(), arguments)
}

/// These only read, but Rhai refuses them on a constant, which all that a handler captures is.
fn allow_on_constants(engine: &mut Engine) {
    engine
        .register_fn("get", |items: &mut Array, index: INT| {
            let index = if index < 0 { (index + items.len() as INT).max(0) } else { index };
            items.get(index as usize).cloned().unwrap_or_default()
        })
        .register_fn("order", |items: Array| original("order", (items,)))
        .register_fn("order_desc", |items: Array| original("order_desc", (items,)))
        .register_fn("contains", |range: Range<INT>, number: INT| range.contains(&number))
        .register_fn("contains", |range: RangeInclusive<INT>, number: INT| range.contains(&number));
}

fn sort(call: Call, items: &mut Array, comparer: FnPtr) -> RhaiResult<()> {
    *items = order(call, items.clone(), comparer)?;
    Ok(())
}

/// Rhai's own passes over every error in the comparer, and over a decimal result.
fn order(call: Call, items: Array, comparer: FnPtr) -> RhaiResult<Array> {
    merge_sort(items, &|one, other| {
        let verdict = comparer.call_raw(&call, None, [one.clone(), other.clone()])?;
        means_before(&verdict)
    })
}

fn means_before(verdict: &Dynamic) -> RhaiResult<bool> {
    if let Ok(sign) = verdict.as_int() {
        Ok(sign < 0)
    } else if let Ok(sign) = verdict.as_float() {
        Ok(sign < 0.0)
    } else if let Ok(flag) = verdict.as_bool() {
        Ok(flag)
    } else if verdict.is_unit() {
        // An `if` with no `else` gives nothing for a tie.
        Ok(false)
    } else {
        let got = describe(verdict);
        fail(format!("to sort, the closure must give a number, as `|a, b| a - b` does, and it gave {got}"))
    }
}

/// Stable, and the same in every release even for a comparer that answers at random.
fn merge_sort(mut items: Array, comes_before: &dyn Fn(&Dynamic, &Dynamic) -> RhaiResult<bool>) -> RhaiResult<Array> {
    const SHORT: usize = 20;
    if items.len() <= SHORT {
        for mut place in 1..items.len() {
            while place > 0 && comes_before(&items[place], &items[place - 1])? {
                items.swap(place, place - 1);
                place -= 1;
            }
        }
        return Ok(items);
    }
    let mut later = merge_sort(items.split_off(items.len() / 2), comes_before)?.into_iter().peekable();
    let mut merged = Array::new();
    for item in merge_sort(items, comes_before)? {
        while let Some(next) = later.peek()
            && comes_before(next, &item)?
        {
            merged.extend(later.next());
        }
        merged.push(item);
    }
    merged.extend(later);
    Ok(merged)
}

fn remove_clock(engine: &mut Engine) {
    fn no_clock(name: &str) -> RhaiResult<()> {
        fail(format!(
            "`{name}` is not available, because scripts have no clock. Count turns or ticks in a variable, or give the level a `time_limit`"
        ))
    }
    engine
        .register_fn("sleep", |_: INT| no_clock("sleep"))
        .register_fn("sleep", |_: FLOAT| no_clock("sleep"))
        .register_fn("timestamp", || no_clock("timestamp"));
}

/// Rhai's own never returns when the padding is empty.
fn pad(sizes: Sizes, text: &mut ImmutableString, length: INT, padding: &str) -> RhaiResult<()> {
    let missing = usize::try_from(length).unwrap_or(0).saturating_sub(text.chars().count());
    if padding.is_empty() {
        return fail("`pad` needs some text to pad with, and got empty text");
    }
    sizes.check_text(missing)?;
    text.make_mut().extend(padding.chars().cycle().take(missing));
    Ok(())
}

/// Rhai's own builds the whole result before it looks at the limit.
fn replace(sizes: Sizes, text: &mut ImmutableString, old: &str, new: &str) -> RhaiResult<()> {
    if !text.is_empty() {
        sizes.check_text(text.matches(old).count().saturating_mul(new.len()))?;
        *text = text.replace(old, new).into();
    }
    Ok(())
}
