//! A row or a list of rows that stands once, where a fractal has it side by side.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::calculation("wrong-formula", PIECES, find).when(|it| it.syntax.grammar.multiplies_texts);

const PIECES: Sites = Sites::Where(|it| it.is_name_or_cell());

fn find(context: &Context, piece: Node) -> Found {
    let is_placed = piece.field_name() == "body"
        || piece.outer_operator() == "+"
        || piece.is_given_to(context.idioms.appends);
    let name = piece.text().split('[').next()?;
    require(is_placed && context.variables.is_declared(name) && !context.is_number(piece))?;
    let (shown, space) = (piece.shown(), context.space);
    let repeated = |times: usize| {
        let edit = edit! { at piece, rarity 19;
            "{shown} stands here once, and the picture has it {times} times in a row",
            "{shown} 부분이 한 번만 들어가는데, 정답에는 {times}번 이어서 나옵니다"
        };
        let factor = format!("{space}*{space}{times}");
        edit.surrounding(piece, "", &factor).in_expression(piece)
    };
    let factors = [2, 3].into_iter().filter(|&it| context.grows_by(it));
    several(factors.map(repeated))
}

examples! {
    in_a_loop("py", "rows = [«row» for row in rows]") => "wrong-formula": "rows = [row * 2 for row in rows]";
}
