//! A `const` that is given another value.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-keyword", NAMES, |context, name| {
    let change = name
        .parent()
        .filter(|it| it.is_a_change() && it.first() == Some(name))?;
    // A loop that steps another variable than its counter rather has the wrong name there.
    let counter = change.within(Kind::For).and_then(Node::tested_counter);
    require(context.is_blamed(change) && counter.is_none_or(|it| it == name.text()))?;
    let declaration = context.variables.declaration(name)?.parent()?;
    let keyword = declaration.children().find(|it| it.text() == "const")?;
    let (name, line) = (name.shown(), context.syntax.line_number(change.start()));
    let edit = edit! { at keyword, rarity 5, certain;
        "a `const` cannot get another value, and line {line} gives {name} one",
        "`const`로 선언하면 값을 바꿀 수 없는데, {line}번째 줄에서 {name} 값을 바꿉니다"
    };
    edit.becomes("let").alone()
})
.only_in(&[&JAVASCRIPT])
.when(|it| it.complains(Cause::Constant));

examples! {
    in_a_loop("js", "«const» k = 0; k += i;").crashing("Main.js:LINE\nTypeError: Assignment to constant variable.")
        => "wrong-keyword": "let k = 0; k += i;";
}
