//! `i == n`, where something must happen after every `n` cells.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-formula", BINARIES, |context, test| {
    let (count, _, size) = test.operation_of("== ===")?;
    let is_a_variable = |it: Node| context.variables.is_number_variable(it);
    require(test.is_a_choice() && is_a_variable(count) && is_a_variable(size))?;
    require(test.enclosing_loop()?.changes(count.text()))?;
    let (counted, shown) = (count.shown(), size.shown());
    let edit = edit! { at test, rarity 18;
        "this holds only once, and the picture needs it to hold each time that {counted} has grown by another {shown}",
        "이 조건은 한 번만 참이 됩니다. 그림대로라면 {counted} 값이 {shown}만큼 늘 때마다 참이어야 합니다"
    };
    edit.becomes(format!("{} % {} == 0", count.text(), size.text()))
        .alone()
});

examples! {
    in_a_loop("c", "if («i == n») f();") => "wrong-formula": "if (i % n == 0) f();";
}
