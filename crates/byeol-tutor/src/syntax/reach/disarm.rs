//! Making a source end at once where it would reach outside, with every line in its place.

use super::harmless::{Harmless, Trap};
use super::scan::{Form, Offence, survey};
use crate::syntax::kind::Kind;
use crate::syntax::node::Node;
use crate::syntax::patch::Patch;
use crate::syntax::tree::Syntax;

/// What cannot be trapped becomes this name, which nothing has.
const NOTHING: &str = "byeolOutOfReach";

/// It does what the source does, for as long as that is no more than to read and to print.
pub fn disarmed(syntax: &Syntax, harmless: &Harmless) -> String {
    let mut patches = Vec::new();
    for offence in survey(syntax, harmless).offences {
        let lines = "\n".repeat(syntax.text[offence.root.clone()].matches('\n').count());
        let renamed = |name: &str| vec![Patch::new(offence.root.clone(), format!("{name}{lines}"))];
        let trapped = match (&harmless.trap, offence.form) {
            (Trap::Value(trap), Form::Path | Form::Import) => Some(renamed(trap)),
            (Trap::Test(trap), Form::Path) => tested_first(syntax, &offence, trap),
            _ => None,
        };
        let trapped = trapped.unwrap_or_else(|| renamed(NOTHING));
        if !trapped.iter().all(|patch| patches.contains(patch)) {
            patches.extend(trapped);
        }
    }
    syntax.with(&patches)
}

/// Before the smallest piece of code that holds the offence, and runs or not as a whole.
fn tested_first(syntax: &Syntax, offence: &Offence, trap: &str) -> Option<Vec<Patch>> {
    let name = syntax.covering(&offence.root);
    let function = name.ancestors().filter(|it| it.is(Kind::Function)).last()?;
    let is_optional =
        |it: Node| matches!(it.outer_operator(), "&&" | "||") && it.field_name() == "right";
    let is_statement =
        |it: Node| it.is_statement() || (it.is_in(Kind::Case) && it.field_name().is_empty());
    let mut outwards = name.ancestors().take_while(|it| *it != function);
    let Some(piece) = outwards.find(|&it| is_optional(it) || is_statement(it)) else {
        // A type in the function's first line does nothing until the function runs.
        let body = function
            .body()
            .filter(|it| it.is(Kind::Block) && name.enclosing(Kind::Call).is_none())?;
        return Some(vec![Patch::insert(
            body.start() + 1,
            format!("if ({trap}) {{}}"),
        )]);
    };
    Some(match piece.kind() {
        _ if is_optional(piece) => Patch::around(piece, &format!("({trap} && "), ")").into(),
        Kind::Declaration => vec![Patch::insert(piece.start(), format!("if ({trap}) {{}}"))],
        // Such a block is entered at its labels, past anything that stands before them.
        Kind::Block if piece.parts().any(|it| it.is(Kind::Case)) => return None,
        _ => Patch::around(piece, &format!("{{if ({trap}) {{}}"), "}").into(),
    })
}
