//! An `if` that brings a number a step back into its range, where it may be several steps out.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-keyword", Sites::Of(Kind::If), |_, branch| {
    let (name, ..) = branch.condition()?.operation_of("< <= > >=")?;
    let [only] = branch.body()?.statements()[..] else {
        return None;
    };
    require(
        only.first()?.steps(name.text())
            && branch.field("alternative").is_none()
            && layout::has_room(branch),
    )?;
    let (keyword, shown) = (branch.children().next()?, name.shown());
    let edit = edit! { at keyword, rarity 13;
        "this changes {shown} only once, and it must be repeated until the test fails",
        "{shown} 값을 한 번만 고치는데, 조건이 거짓이 될 때까지 되풀이해야 합니다"
    };
    edit.becomes("while").alone()
});

examples! {
    in_a_loop("c", "«if» (n > 26) n -= 26;") => "wrong-keyword": "while (n > 26) n -= 26;";
}
