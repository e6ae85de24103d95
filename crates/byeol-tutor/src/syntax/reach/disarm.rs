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

/// Whether this is a piece of code that runs, or does not, as a whole.
fn is_a_piece(node: &Node) -> bool {
    match node.field_name() {
        "right" => matches!(node.outer_operator(), "&&" | "||"),
        "consequence" | "alternative" if node.is_in(Kind::Ternary) => true,
        field => node.is_statement() || (field.is_empty() && node.is_in(Kind::Case)),
    }
}

/// Before the smallest piece that holds the offence.
fn tested_first(syntax: &Syntax, offence: &Offence, trap: &str) -> Option<Vec<Patch>> {
    let name = syntax.covering(&offence.root);
    let function = name.ancestors().filter(|it| it.is(Kind::Function)).last()?;
    let statement = format!("if ({trap}) {{}}");
    let mut outwards = name.and_ancestors().take_while(|it| *it != function);
    let Some(piece) = outwards.find(is_a_piece) else {
        // A type in the function's first line does nothing until the function runs.
        let body = function.body().filter(|it| it.is(Kind::Block))?;
        let is_a_type = name.enclosing(Kind::Call).is_none();
        return is_a_type.then(|| vec![Patch::insert(body.start() + 1, statement)]);
    };
    let choice = piece.within(Kind::Ternary);
    let test = choice.and_then(|it| it.field("condition"));
    let patches = match (piece.field_name(), test) {
        ("consequence", Some(test)) => Patch::around(test, "((", &format!(") && !{trap})")),
        (_, Some(test)) => Patch::around(test, "((", &format!(") || {trap})")),
        ("right", _) => Patch::around(piece, &format!("({trap} && "), ")"),
        _ if piece.is(Kind::Declaration) => Patch::around(piece, &statement, ""),
        // Such a block is entered at its labels, past anything that stands before them.
        _ if piece.parts().any(|it| it.is(Kind::Case)) => return None,
        _ => Patch::around(piece, &format!("{{{statement}"), "}"),
    };
    Some(patches.into())
}
