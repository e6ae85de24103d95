//! A piece too many in a row that is joined from several.

use super::joins::joined;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-output", BINARIES, find).that(Effect::Removes);

fn find(context: &Context, join: Node) -> Found {
    let (left, _) = joined(context, join)?;
    let starts_the_row = left.operator() != join.operator();
    require(!starts_the_row || join.operator() == "+")?;
    // Where values have types, what is left may be of another.
    let expression = (!context.syntax.grammar.is_typed).then_some(join);
    let mut edits = Vec::new();
    for (piece, removal) in join.removable_sides()? {
        if (piece != left || starts_the_row) && !piece.is_a_row_end() {
            let edit = edit! { at piece.first_line(), rarity 12;
                "the answer's rows do not have this piece",
                "정답에는 이 조각이 들어가지 않습니다"
            };
            edits.push(edit.with([removal]).in_expression(expression));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print(pad + stars + «pad»)") => "extra-output": "print(pad + stars)";
}
