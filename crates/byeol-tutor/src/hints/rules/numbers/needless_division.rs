//! A division or a remainder that the value must not have.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", BINARIES, |context, division| {
    let (value, sign, by) = division.operation_of("/ // %")?;
    require(
        by.integer().is_some()
            && context.is_number(value)
            && division.whole_calculation() == division,
    )?;
    let edit = edit! { at sign.start()..by.end(), rarity 16;
        "this division makes the value too small: the picture needs all of it",
        "이 나눗셈 때문에 값이 작아집니다. 그림에는 나누기 전의 값이 필요합니다"
    };
    edit.replacing(division, value.bare().text())
        .in_expression(division)
        .alone()
});

examples! {
    in_a_loop("py", "gap = (n - i) «// 2»") => "wrong-formula": "gap = n - i";
}
