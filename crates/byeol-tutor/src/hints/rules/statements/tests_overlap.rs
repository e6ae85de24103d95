//! Three or more `if`s in a row, of which only one may run.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-keyword", Sites::Of(Kind::If), |context, first| {
    let is_plain =
        |it: &Node| it.is(Kind::If) && it.is_in(Kind::Block) && it.field("alternative").is_none();
    require(is_plain(&first) && !first.previous_part().is_some_and(|it| is_plain(&it)))?;
    let below = std::iter::successors(first.next_part(), |it| it.next_part());
    let keywords = below
        .take_while(is_plain)
        .filter_map(|it| it.children().next());
    let patches = Vec::from_iter(keywords.map(|it| Patch::new(it, context.idioms.else_if)));
    require(patches.len() > 1)?;
    let message = words! {
        "two of these tests can hold at once, and then both print; each must be asked only if those above it failed",
        "이 조건들 가운데 둘이 한꺼번에 참이 되면 둘 다 실행됩니다. 위의 조건이 모두 거짓일 때만 검사해야 합니다"
    };
    // They become one statement, so the first is a part of the change.
    Edit::at_each(8, message, patches)?
        .with([Patch::insert(first.start(), "")])
        .alone()
});

examples! {
    in_a_loop("c", "if (i) f();\n«if» (n) g();\nif (n - i) h();") => "wrong-keyword": "if (i) f();\nelse if (n) g();\nelse if (n - i) h();";
}
