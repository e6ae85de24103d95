//! A piece too many in a row that is joined from several.

use super::joins::joined;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-output", BINARIES, find).that(Effect::Removes);

fn find(context: &Context, join: Node) -> Found {
    let (left, right) = joined(context, join)?;
    let starts_the_row = left.operator() != join.operator();
    require(!starts_the_row || join.operator() == "+")?;
    let sides = [
        (right, left.end()..right.end()),
        (left, left.start()..right.start()),
    ];
    let sides = sides
        .into_iter()
        .take(1 + usize::from(starts_the_row))
        .filter(|it| !it.0.is_a_row_end());
    // Where values have types, what is left may be of another.
    let expression = (!context.syntax.grammar.is_typed).then(|| join.range());
    let without = |(piece, range): (Node, _)| {
        let edit = edit! { at piece.first_line(), rarity 12;
            "the answer's rows do not have this piece",
            "정답에는 이 조각이 들어가지 않습니다"
        };
        Edit {
            expression: expression.clone(),
            ..edit.with([Patch {
                range,
                text: String::new(),
            }])
        }
    };
    Some(sides.map(without).collect())
}

examples! {
    in_a_loop("py", "print(pad + stars + «pad»)") => "extra-output": "print(pad + stars)";
}
