//! A piece that is added to the end of a text, and belongs at its start.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "wrong-order",
    Sites::Of(Kind::Assignment),
    |context, update| {
        let (text, sign, piece) = update.operation_of("+=")?;
        require(text.is(Kind::Name) && !context.is_number(text) && !piece.is(Kind::Ternary))?;
        let shown = text.shown();
        let edit = edit! { at sign, rarity 14;
            "this adds to the end of {shown}, and the picture has the new piece at its start",
            "{shown}의 끝에 이어 붙이고 있는데, 그림에서는 새 조각이 맨 앞에 옵니다"
        };
        edit.becomes("=")
            .surrounding(piece, "", &format!(" + {}", text.text()))
            .alone()
    },
);

examples! {
    in_a_loop("py", "row «+=» str(i)") => "wrong-order": "row = str(i) + row";
}
