//! A remainder goes round from 0, and the picture's numbers from 1.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", BINARIES, |context, remainder| {
    let (whole, _, by) = remainder.operation_of("%")?;
    require(
        context.is_number(remainder)
            && by.is(Kind::Name)
            && remainder.whole_calculation() == remainder,
    )?;
    let (whole, by) = (whole.bare().text(), by.text());
    let edit = edit! { at remainder, rarity 13;
        "this remainder is 0 where the picture has `{by}`: the picture's numbers go round from 1",
        "그림에 `{by}` 값이 올 자리에서 나머지가 0이 됩니다. 그림의 수는 1부터 돕니다"
    };
    let edit = edit.becomes(format!("({whole} - 1) % {by} + 1"));
    edit.in_expression(remainder).alone()
})
.naming_a_trap();

examples! {
    in_a_loop("c", "f(«(i + 2 * n) % n»);") => "off-by-one": "f((i + 2 * n - 1) % n + 1);";
}
