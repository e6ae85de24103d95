//! A grid of characters that is cleared with 0, where it needs blanks.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess(
    "array-not-filled",
    Sites::Of(Kind::Assignment),
    |context, store| {
        let (cell, _, zero) = store.operation_of("=")?;
        let declaration = context
            .variables
            .declaration(cell.leading_name()?)?
            .parent()?;
        require(
            cell.is(Kind::Subscript)
                && zero.integer() == Some(0)
                && declaration.stated_type() == "char",
        )?;
        let edit = edit! { at zero, rarity 9;
            "0 is the NUL character, which is not a blank",
            "0은 공백이 아니라 NUL 문자입니다"
        };
        edit.becomes("' '").in_expression(zero).alone()
    },
);

examples! {
    in_a_loop("c", "char row[9]; row[i] = «0»;") => "array-not-filled": "char row[9]; row[i] = ' ';";
}
