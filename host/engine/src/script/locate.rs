//! Finds where in a script a value was written.

use std::sync::Arc;

use rhai::{AST, ASTNode, Expr, FnCallExpr, FnPtr, Position, Stmt};

use super::Unit;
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
        let mut found = self.call;
        self.unit.ast.walk(&mut |nodes| match nodes.last().and_then(call_of) {
            Some((call, position)) if position == self.call && self.argument < call.args.len() => {
                found = descend(&self.unit.ast, &call.args[self.argument], path, aim).or_else(found);
                false
            }
            _ => true,
        });
        self.unit.place(found)
    }

    pub fn problem(&self, path: &[impl AsRef<str>], aim: Aim, message: impl Into<String>) -> Problem {
        Problem::at(self.place(path, aim), message)
    }
}

impl Unit {
    pub(super) fn place(&self, position: Position) -> Place {
        Place::new(&self.source, position.line().unwrap_or(1), position.position().unwrap_or(1))
    }

    /// A tree of just these functions, to walk.
    pub(super) fn functions(&self, wanted: impl Fn(&str) -> bool) -> AST {
        // `clone_functions_only_filtered` ignores its filter in Rhai 1.27.
        let mut functions = self.ast.clone_functions_only();
        functions.retain_functions(|_, _, name, _| wanted(name));
        functions
    }

    /// The loop to suspect when a closure passes a limit: an open-ended one before a `for`, and its own before a helper's.
    pub(super) fn likely_runaway(&self, called: &FnPtr) -> Option<Position> {
        let trees =
            [self.functions(|name| name == called.fn_name()), self.functions(|name| !name.starts_with("anon$"))];
        let open_ended = |node: &ASTNode| matches!(node, ASTNode::Stmt(Stmt::While(..) | Stmt::Do(..)));
        let counted = |node: &ASTNode| matches!(node, ASTNode::Stmt(Stmt::For(..)));
        trees
            .iter()
            .find_map(|tree| first(tree, open_ended))
            .or_else(|| trees.iter().find_map(|tree| first(tree, counted)))
    }

    /// A call by which a function can reach itself, or failing that, any function.
    pub(super) fn recursive_call(&self) -> Option<Position> {
        let names: Vec<_> =
            self.ast.iter_functions().map(|function| function.name).filter(|name| !name.starts_with("anon$")).collect();
        let calls = |from: &str, to: &[&str]| {
            first(&self.functions(|name| name == from), |node| {
                call_of(node).is_some_and(|(call, _)| to.contains(&call.name.as_str()))
            })
        };
        names
            .iter()
            .find_map(|name| calls(name, &[name]))
            .or_else(|| names.iter().filter_map(|name| calls(name, &names)).min())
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

fn call_of<'a>(node: &ASTNode<'a>) -> Option<(&'a FnCallExpr, Position)> {
    match node {
        ASTNode::Stmt(Stmt::FnCall(call, position))
        | ASTNode::Expr(Expr::FnCall(call, position) | Expr::MethodCall(call, position)) => Some((call, *position)),
        _ => None,
    }
}

/// What a variable was given at the top of the file, if that is a literal.
fn definition<'a>(ast: &'a AST, expression: &'a Expr) -> &'a Expr {
    let Expr::Variable(variable, ..) = expression else { return expression };
    let given = ast.statements().iter().rev().find_map(|statement| match statement {
        Stmt::Var(parts, ..) if parts.0.name == variable.1 => Some(&parts.1),
        _ => None,
    });
    given.filter(|given| matches!(given, Expr::Map(..) | Expr::Array(..)) || given.is_constant()).unwrap_or(expression)
}

fn descend(ast: &AST, expression: &Expr, path: &[impl AsRef<str>], aim: Aim) -> Position {
    let expression = definition(ast, expression);
    let Some((step, rest)) = path.split_first() else { return expression.start_position() };
    let inner = match expression {
        Expr::Map(entries, _) => match entries.0.iter().find(|(key, _)| key.name == step.as_ref()) {
            Some((key, _)) if rest.is_empty() && aim == Aim::Key => return key.pos,
            // A closure has no one position worth pointing at.
            Some((key, Expr::Stmt(_) | Expr::DynamicConstant(..))) => return key.pos,
            entry => entry.map(|(_, value)| value),
        },
        Expr::Array(items, _) => step.as_ref().parse().ok().and_then(|index: usize| items.get(index)),
        _ => None,
    };
    inner.map_or_else(|| expression.start_position(), |inner| descend(ast, inner, rest, aim))
}
