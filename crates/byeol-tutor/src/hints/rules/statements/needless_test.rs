//! An `if` round code that must always run.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("extra-condition", Sites::Of(Kind::If), |_, branch| {
    let (test, statements) = (branch.condition()?, branch.body()?.statements());
    let is_plain = |it: &Node| it.is(Kind::Statement) || it.kind().is_loop();
    require(layout::has_room(branch) && branch.field("alternative").is_none())?;
    require(!statements.is_empty() && statements.iter().all(is_plain))?;
    let edit = edit! { at test, rarity 16;
        "the picture needs what is under this test every time, also when the test fails",
        "이 조건 아래의 코드는 조건이 거짓일 때도 항상 실행돼야 합니다"
    };
    edit.replacing(branch, layout::reindented(&statements, branch.indent()))
        .alone()
});

examples! {
    in_a_loop("c", "if («i < n») { f(); g(); }") => "extra-condition": "f();\n  g();";
}
