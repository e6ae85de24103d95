//! A piece that is added at the end of a text or a list, and belongs at its front.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "wrong-order",
    Sites::Of(Kind::Assignment),
    |context, update| {
        let (name, sign, piece) = update.operation_of("+=")?;
        require(
            name.is(Kind::Name)
                && !context.is_number(name)
                && !piece.is(Kind::Ternary)
                && !piece.ends_a_row(),
        )?;
        let edit = edit! { at sign, rarity 16;
            "this adds its piece at the end, and the picture has it at the front",
            "새 조각을 뒤에 붙이는데, 그림에서는 앞에 붙어야 합니다"
        };
        let edit = edit.becomes("=").in_expression(update);
        edit.surrounding(piece, "", &format!(" + {}", name.text()))
            .alone()
    },
)
.naming_a_trap()
.twins(Twins::InOneFunction);

examples! {
    in_a_loop("js", "row «+=» '1';") => "wrong-order": "row = '1' + row;";
}
