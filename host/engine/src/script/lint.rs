//! Finds a handler's mistakes when it is saved, rather than when a piece first lands there.

use std::{collections::HashSet, sync::Arc};

use ludoteca_sdk::host::protocol::{Description, Receiver};
use rhai::{AST, ASTNode, EvalAltResult, Expr, FnPtr, ImmutableString, Position, Stmt};

use super::{HostError, Unit, explain, words::WordLookup};
use crate::problem::{Place, Problem};

/// Rhai's own methods, which any value has.
const UNIVERSAL: [&str; 8] = ["to_string", "to_debug", "type_of", "print", "debug", "call", "is_shared", "tag"];

/// The first link of a chain such as `a.b[0].c`.
fn head(mut expression: &Expr) -> &Expr {
    while let Expr::Dot(parts, ..) | Expr::Index(parts, ..) = expression {
        expression = &parts.lhs;
    }
    expression
}

fn variable(expression: &Expr) -> Option<&str> {
    if let Expr::Variable(variable, ..) = expression { Some(&variable.1) } else { None }
}

/// The variables that `=` gives another value, but for those whose own methods may be handed a closure.
pub fn reassigned(ast: &AST) -> HashSet<String> {
    let mut assigned = HashSet::new();
    let mut chained = HashSet::new();
    let root = |node: &ASTNode| match node {
        ASTNode::Expr(chain @ (Expr::Dot(..) | Expr::Index(..))) => variable(head(chain)).map(str::to_owned),
        _ => None,
    };
    ast.walk(&mut |nodes| {
        match nodes.last() {
            Some(ASTNode::Stmt(Stmt::Assignment(parts))) => assigned.extend(variable(&parts.1.lhs).map(str::to_owned)),
            Some(ASTNode::Expr(Expr::MethodCall(call, _))) if !call.args.iter().all(Expr::is_constant) => {
                chained.extend(nodes.iter().filter_map(root));
            }
            _ => {}
        }
        true
    });
    &assigned - &chained
}

/// The name in `.params.name`.
fn param_read(chain: &Expr) -> Option<(String, Position)> {
    let Expr::Dot(parts, ..) = chain else { return None };
    match (&parts.lhs, head(&parts.rhs)) {
        (Expr::Property(owner, _), Expr::Property(names, position)) if owner.2 == "params" => {
            Some((names.2.to_string(), *position))
        }
        _ => None,
    }
}

fn is_conditional(node: &ASTNode) -> bool {
    matches!(
        node,
        ASTNode::Stmt(Stmt::If(..) | Stmt::Switch(..) | Stmt::While(..) | Stmt::For(..) | Stmt::TryCatch(..))
            | ASTNode::Expr(Expr::And(..) | Expr::Or(..) | Expr::Coalesce(..))
    )
}

/// Returns the params that the handler reads whatever happens, each with where.
pub fn check(
    unit: &Arc<Unit>,
    handler: &FnPtr,
    event: u8,
    place: &Place,
    description: &Description,
) -> Result<Vec<(String, Place)>, Problem> {
    let captures = handler.curry().len();
    let functions = unit.index.functions_named(handler.fn_name());
    let Some(function) = functions.iter().find(|function| function.params.len() == captures + 1) else {
        return Err(Problem::at(place.clone(), "a handler takes exactly one argument: write `|turn| …`"));
    };
    let body = unit.index.tree_of(&[handler.fn_name()]);
    let outer_names = never_shadowed(&function.params, &body);
    let argument = Some(function.params[captures].as_str()).filter(|name| outer_names.contains(name));
    let lint = Lint { unit, outer_names, argument, words: WordLookup { description, event, on: Receiver::Turn } };

    let mut mistake = None;
    body.walk(&mut |nodes| {
        mistake = nodes.last().and_then(|node| lint.mistake(node));
        mistake.is_none()
    });
    let Some((host_error, position)) = mistake else { return Ok(lint.params_always_read(&body)) };
    let mut error: Box<EvalAltResult> = host_error.into();
    error.set_position(position);
    Err(explain::runtime_error(*error, unit, None, place.clone(), description))
}

fn never_shadowed<'a>(parameters: &'a [ImmutableString], body: &AST) -> Vec<&'a str> {
    let mut names: Vec<_> = parameters.iter().map(ImmutableString::as_str).collect();
    body.walk(&mut |nodes| {
        match nodes.last() {
            Some(ASTNode::Stmt(Stmt::Var(parts, ..))) => names.retain(|name| *name != parts.0.name),
            Some(ASTNode::Stmt(Stmt::For(parts, _))) => names.retain(|name| *name != parts.0.name),
            _ => {}
        }
        true
    });
    names
}

/// What is known of one handler.
struct Lint<'a> {
    unit: &'a Unit,
    /// Its captures and its argument, but for those that it shadows.
    outer_names: Vec<&'a str>,
    argument: Option<&'a str>,
    words: WordLookup<'a>,
}

impl Lint<'_> {
    fn is_argument(&self, expression: &Expr) -> bool {
        self.argument.is_some() && variable(expression) == self.argument
    }

    fn mistake(&self, node: &ASTNode) -> Option<(HostError, Position)> {
        match node {
            ASTNode::Stmt(Stmt::Assignment(parts)) => self.wrong_assignment(head(&parts.1.lhs)),
            ASTNode::Expr(Expr::Dot(parts, ..)) if self.is_argument(&parts.lhs) => self.wrong_word(head(&parts.rhs)),
            ASTNode::Expr(Expr::StringConstant(text, position)) => {
                let meant_as_template = text.contains(&format!("${{{}.", self.argument?));
                let why = "`${…}` is filled in only between backticks: write `like ${this}`";
                meant_as_template.then(|| (HostError::Call(why.to_owned()), *position))
            }
            _ => None,
        }
    }

    fn wrong_assignment(&self, target: &Expr) -> Option<(HostError, Position)> {
        let name = variable(target).filter(|name| self.outer_names.contains(name))?;
        let message = if self.is_argument(target) {
            explain::ASSIGNS_TO_READ.to_owned()
        } else {
            explain::changes_capture(&format!("`{name}`"))
        };
        Some((HostError::Call(message), target.position()))
    }

    fn wrong_word(&self, after_dot: &Expr) -> Option<(HostError, Position)> {
        match after_dot {
            Expr::Property(names, position) if names.2 != "params" => {
                Some((self.words.read(&names.2).err()?, *position))
            }
            Expr::MethodCall(call, position) => {
                let is_scripts_own = !self.unit.index.functions_named(&call.name).is_empty();
                if is_scripts_own || UNIVERSAL.contains(&call.name.as_str()) {
                    return None;
                }
                let literals: Vec<_> = call.args.iter().map(|argument| argument.get_literal_value(None)).collect();
                let arguments: Vec<_> = literals.iter().map(Option::as_ref).collect();
                Some((self.words.call(&call.name, &arguments).err()?, *position))
            }
            _ => None,
        }
    }

    fn params_always_read(&self, body: &AST) -> Vec<(String, Place)> {
        let mut params = Vec::new();
        body.walk(&mut |nodes| {
            if let Some(ASTNode::Expr(Expr::Dot(parts, ..))) = nodes.last()
                && self.is_argument(&parts.lhs)
                && !nodes.iter().any(is_conditional)
                && let Some((name, position)) = param_read(&parts.rhs)
            {
                params.push((name, self.unit.place(position)));
            }
            // What follows a `return` may not be reached.
            !matches!(nodes.last(), Some(ASTNode::Stmt(Stmt::Return(..))))
        });
        params
    }
}
