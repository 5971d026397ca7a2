//! Finds where in a script a value was written.

use std::sync::Arc;

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, Stmt};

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
