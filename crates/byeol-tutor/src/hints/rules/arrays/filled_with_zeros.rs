//! A grid of characters that is cleared with 0, where it needs blanks.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("array-not-filled", Sites::Of(Kind::Number), find).naming_a_trap();

fn find(context: &Context, zero: Node) -> Found {
    require(zero.integer() == Some(0))?;
    let cells = match zero.argument_of().filter(|it| it.calls("memset")) {
        Some(call) => call.first_argument()?,
        None => {
            zero.parent()?
                .operation_of("=")
                .filter(|it| it.0.is(Kind::Subscript) && it.2 == zero)?
                .0
        }
    };
    require(context.holds_characters(cells))?;
    let edit = edit! { at zero, rarity 9;
        "0 is the NUL character, which is not a blank",
        "0은 공백이 아니라 NUL 문자입니다"
    };
    edit.becomes("' '").in_expression(zero).alone()
}

examples! {
    in_a_loop("c", "char row[9]; memset(row, «0», 9);") => "array-not-filled": "char row[9]; memset(row, ' ', 9);";
    in_a_loop("c", "char row[9]; row[i] = «0»;") => "array-not-filled": "char row[9]; row[i] = ' ';";
}
