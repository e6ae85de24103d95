//! A function ends in a call, and does not hand its result on.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", CALLS, find).twins(Twins::InOneFunction);

fn find(_: &Context, call: Node) -> Found {
    let statement = call.within(Kind::Statement)?;
    let gives_a_value =
        |function: Node| function.all_of(Kind::Return).any(|it| it.first().is_some());
    let function = call
        .enclosing(Kind::Function)
        .filter(|_| !call.is_in_main())?;
    require(gives_a_value(function) && gives_a_value(call.called_function()?))?;
    require(
        statement
            .next_part()
            .is_none_or(|it| !it.is_statement() || !statement.is_in(Kind::Block))
            && !call.is_in_a_loop(),
    )?;
    let edit = edit! { at call.first_line(), rarity 7;
        "this call works out the result, but nothing returns it, so the caller never gets it",
        "이 호출이 결과를 구하지만 return하지 않아서, 호출한 쪽은 그 결과를 받지 못합니다"
    };
    edit.surrounding(call, "return ", "").alone()
}

examples! {
    whole("py", "def f(k):\n    if k: return True\n    «f(k - 1)»\n") => "missing-statement": "def f(k):\n    if k: return True\n    return f(k - 1)\n";
}
