//! In C++, running off the end of a function that promises a value does anything at all.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("missing-statement", Sites::Of(Kind::Function), find)
    .only_in(&[&CPP])
    .when(|it| it.failure.verdict != Verdict::CompileError);

fn find(_: &Context, function: Node) -> Found {
    let (promised, body) = (function.field("type")?, function.body()?);
    require(promised.text() == "int" && !function.is_named("main"))?;
    require(!body.last()?.has(Kind::Return))?;
    let shown = function.declared_name()?.shown();
    let edit = edit! { at promised, rarity 7;
        "{shown} promises an `int` and can end without returning one, which in C++ may crash or never end",
        "{shown} 함수는 `int`를 돌려준다고 해 놓고 return 없이 끝납니다. C++에서는 이것만으로 비정상 종료되거나 멈추지 않을 수 있습니다"
    };
    edit.with(layout::appended(body, "return 0;")?).alone()
}

examples! {
    whole("cpp", "«int» f() { g(); }") => "missing-statement": "int f() { g(); return 0; }";
}
