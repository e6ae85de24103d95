//! A row or a list of rows that stands once, where a fractal has it side by side.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::calculation("wrong-formula", PIECES, find).when(|it| it.syntax.grammar.multiplies_texts);

const PIECES: Sites = Sites::Where(|it| matches!(it.kind(), Kind::Name | Kind::Subscript));

fn find(context: &Context, piece: Node) -> Found {
    let is_placed = piece.field_name() == "body"
        || piece.outer_operator() == "+"
        || piece.is_given_to(context.idioms.appends);
    let is_a_variable = context
        .variables
        .is_declared(piece.text().split('[').next()?);
    require(is_placed && is_a_variable && !context.is_number(piece))?;
    let (shown, space) = (piece.shown(), context.space);
    let repeated = |times: usize| {
        let edit = edit! { at piece, rarity 19;
            "{shown} stands here once, and the picture has it {times} times in a row",
            "{shown} 부분이 한 번만 들어가는데, 정답에는 {times}번 이어서 나옵니다"
        };
        edit.surrounding(piece, "", &format!("{space}*{space}{times}"))
            .in_expression(piece)
    };
    Some(
        [2, 3]
            .into_iter()
            .filter(|&it| context.grows_by(it))
            .map(repeated)
            .collect(),
    )
}

examples! {
    in_a_loop("py", "rows = [«row» for row in rows]") => "wrong-formula": "rows = [row * 2 for row in rows]";
}
