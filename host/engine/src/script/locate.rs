//! Finds where in a script a value was written.

use std::sync::Arc;

use rhai::{AST, ASTNode, Expr, FnPtr, Position, Stmt};

use super::{
    Unit,
    index::{Index, call_of},
};
use crate::problem::{Place, Problem};

/// Which half of a map's entry is at fault.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Key,
    Value,
}

/// An argument of one call, such as the map given to `level`.
#[derive(Clone)]
pub struct Anchor {
    pub unit: Arc<Unit>,
    pub(super) call: Position,
    pub(super) argument: usize,
}

impl Anchor {
    /// As far along `path` as the script spells it out.
    pub fn place(&self, path: &[impl AsRef<str>], aim: Aim) -> Place {
        let index = &self.unit.index;
        let found = match index.argument(self.call, self.argument) {
            Some(argument) => descend(index, argument, path, aim).or_else(self.call),
            None => self.call,
        };
        self.unit.place(found)
    }

    pub fn problem(&self, path: &[impl AsRef<str>], aim: Aim, message: impl Into<String>) -> Problem {
        Problem::at(self.place(path, aim), message)
    }
}

impl Unit {
    pub(super) fn place(&self, position: Position) -> Place {
        // `Place::new` would count the file's lines each time.
        let line = position.line().unwrap_or(1).clamp(1, self.index.line_count);
        Place { source: self.source.clone(), line, column: position.position().unwrap_or(1).max(1) }
    }

    /// Those made with `fn`, which leaves out closures.
    fn named_functions(&self) -> Vec<&str> {
        let names = self.ast.iter_functions().map(|function| function.name);
        names.filter(|name| !name.starts_with("anon$")).collect()
    }

    /// The loop to suspect when a closure passes a limit: an open-ended one before a `for`, and its own before a helper's.
    pub(super) fn likely_runaway(&self, called: &FnPtr) -> Option<Position> {
        let trees = [self.index.tree_of(&[called.fn_name()]), self.index.tree_of(&self.named_functions())];
        let is_open_ended = |node: &ASTNode| matches!(node, ASTNode::Stmt(Stmt::While(..) | Stmt::Do(..)));
        let is_counted = |node: &ASTNode| matches!(node, ASTNode::Stmt(Stmt::For(..)));
        let open_ended = trees.iter().find_map(|tree| first(tree, is_open_ended));
        open_ended.or_else(|| trees.iter().find_map(|tree| first(tree, is_counted)))
    }

    /// A call by which a function can reach itself, or failing that, any function.
    pub(super) fn recursive_call(&self) -> Option<Position> {
        let names = self.named_functions();
        let first_call = |from: &str, to: &[&str]| {
            let is_wanted = |node: &ASTNode| call_of(node).is_some_and(|(call, _)| to.contains(&call.name.as_str()));
            first(&self.index.tree_of(&[from]), is_wanted)
        };
        let to_itself = names.iter().find_map(|name| first_call(name, &[name]));
        to_itself.or_else(|| names.iter().filter_map(|name| first_call(name, &names)).min())
    }

    /// The outermost loop around a position: where a script was stopped is chance, but its loop is not.
    pub(super) fn loop_around(&self, position: Position) -> Option<Position> {
        let mut found = None;
        self.ast.walk(&mut |nodes| {
            let (start, body) = match nodes.last() {
                Some(ASTNode::Stmt(Stmt::While(flow, start) | Stmt::Do(flow, _, start))) => (*start, &flow.body),
                Some(ASTNode::Stmt(Stmt::For(parts, start))) => (*start, &parts.2.body),
                _ => return true,
            };
            found = (start..=body.end_position()).contains(&position).then_some(start);
            found.is_none()
        });
        found
    }
}

fn first(tree: &AST, wanted: impl Fn(&ASTNode) -> bool) -> Option<Position> {
    let mut found = None;
    tree.walk(&mut |nodes| {
        found = nodes.last().filter(|node| wanted(node)).map(ASTNode::position);
        found.is_none()
    });
    found
}

/// What a variable was given at the top of the file, if that is a literal.
fn definition<'a>(index: &'a Index, expression: &'a Expr) -> &'a Expr {
    let Expr::Variable(variable, ..) = expression else { return expression };
    match index.variable(&variable.1) {
        Some(given) if matches!(given, Expr::Map(..) | Expr::Array(..)) || given.is_constant() => given,
        _ => expression,
    }
}

fn descend(index: &Index, expression: &Expr, path: &[impl AsRef<str>], aim: Aim) -> Position {
    let expression = definition(index, expression);
    let Some((step, rest)) = path.split_first() else { return expression.start_position() };
    let inner = match expression {
        Expr::Map(entries, _) => match entries.0.iter().find(|(key, _)| key.name == step.as_ref()) {
            Some((key, _)) if rest.is_empty() && aim == Aim::Key => return key.pos,
            // A closure has no one position worth pointing at.
            Some((key, Expr::Stmt(_) | Expr::DynamicConstant(..))) => return key.pos,
            entry => entry.map(|(_, value)| value),
        },
        Expr::Array(items, _) => step.as_ref().parse().ok().and_then(|number: usize| items.get(number)),
        _ => None,
    };
    match inner {
        Some(inner) => descend(index, inner, rest, aim),
        None => expression.start_position(),
    }
}
