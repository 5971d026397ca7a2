//! Finds a handler's mistakes when it is saved, rather than when a piece first lands there.

use std::sync::Arc;

use ludoteca_sdk::host::protocol::{Description, Receiver};
use rhai::{AST, ASTNode, EvalAltResult, Expr, FnPtr, Position, Stmt};

use super::{Complaint, Unit, explain, words::Speaker};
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
pub fn reassigned(ast: &AST) -> Vec<String> {
    let (mut assigned, mut chained) = (Vec::new(), Vec::new());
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
    assigned.retain(|name| !chained.contains(name));
    assigned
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
    let same_name = || unit.ast.iter_functions().filter(|function| function.name == handler.fn_name());
    let Some(function) = same_name().find(|function| function.params.len() == captures + 1) else {
        return Err(Problem::at(place.clone(), "a handler takes exactly one argument: write `|turn| …`"));
    };
    let body = unit.functions(|name| name == function.name);
    let mut outer_names = function.params.clone();
    body.walk(&mut |nodes| {
        match nodes.last() {
            Some(ASTNode::Stmt(Stmt::Var(parts, ..))) => outer_names.retain(|name| *name != parts.0.name),
            Some(ASTNode::Stmt(Stmt::For(parts, _))) => outer_names.retain(|name| *name != parts.0.name),
            _ => {}
        }
        true
    });
    let argument = Some(function.params[captures]).filter(|name| outer_names.contains(name));
    let speaker = Speaker { description, event, on: Receiver::Turn };
    let mistake = |node: &ASTNode| -> Option<(Complaint, Position)> {
        match node {
            ASTNode::Stmt(Stmt::Assignment(parts)) => {
                let target = head(&parts.1.lhs);
                let name = variable(target).filter(|name| outer_names.contains(name))?;
                let message = if Some(name) == argument {
                    explain::ASSIGNS_TO_READ.to_owned()
                } else {
                    explain::changes_capture(&format!("`{name}`"))
                };
                Some((Complaint::Call(message), target.position()))
            }
            ASTNode::Expr(Expr::Dot(parts, ..)) if argument.is_some() && variable(&parts.lhs) == argument => {
                match head(&parts.rhs) {
                    Expr::Property(names, position) if names.2 != "params" => {
                        Some((speaker.read(&names.2).err()?, *position))
                    }
                    Expr::MethodCall(call, position)
                        if !UNIVERSAL.contains(&call.name.as_str())
                            && unit.ast.iter_functions().all(|own| own.name != call.name) =>
                    {
                        let literals: Vec<_> =
                            call.args.iter().map(|argument| argument.get_literal_value(None)).collect();
                        Some((
                            speaker.call(&call.name, &literals.iter().map(Option::as_ref).collect::<Vec<_>>()).err()?,
                            *position,
                        ))
                    }
                    _ => None,
                }
            }
            ASTNode::Expr(Expr::StringConstant(text, position)) if text.contains(&format!("${{{}.", argument?)) => {
                Some((
                    Complaint::Call("`${…}` is filled in only between backticks: write `like ${this}`".to_owned()),
                    *position,
                ))
            }
            _ => None,
        }
    };
    let (mut found, mut params, mut may_have_returned) = (None, Vec::new(), false);
    body.walk(&mut |nodes| {
        if let Some(ASTNode::Expr(Expr::Dot(parts, ..))) = nodes.last()
            && argument.is_some()
            && variable(&parts.lhs) == argument
            && !may_have_returned
            && !nodes.iter().any(is_conditional)
        {
            params.extend(param_read(&parts.rhs).map(|(name, position)| (name, unit.place(position))));
        }
        may_have_returned |= matches!(nodes.last(), Some(ASTNode::Stmt(Stmt::Return(..))));
        found = nodes.last().and_then(mistake);
        found.is_none()
    });
    found.map_or(Ok(params), |(complaint, position)| {
        let mut error: Box<EvalAltResult> = complaint.into();
        error.set_position(position);
        Err(explain::runtime_error(*error, unit, None, place.clone(), description))
    })
}
