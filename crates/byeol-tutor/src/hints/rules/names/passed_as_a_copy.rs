//! A function changes its own copy of an argument, where the caller's must change.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-type", NAMES, find)
    .only_in(&[&CPP])
    .when(|it| it.failure.verdict.is_about_the_output());

fn find(context: &Context, name: Node) -> Found {
    let parameter = name.parent().filter(|it| {
        it.parent()
            .is_some_and(|it| it.field_name() == "parameters")
    })?;
    let function = parameter.enclosing(Kind::Function)?;
    let is_a_container = ["vector", "string"]
        .iter()
        .any(|it| parameter.stated_type().contains(it));
    let is_stored_in = |it: Node| {
        let target = it.first().filter(|_| it.is_a_change());
        let appends = it.calls(context.idioms.appends) || it.calls("push_back");
        let changed = target.or(it.receiver().filter(|_| appends));
        changed.is_some_and(|it| it.is_named(name.text()))
    };
    require(
        is_a_container && function.stated_type() == "void" && function.all().any(is_stored_in),
    )?;
    let shown = name.shown();
    let edit = edit! { at parameter, rarity 8;
        "{shown} is a copy, so what this function draws into it is lost when the call ends",
        "{shown} 매개변수는 복사본입니다. 이 함수가 거기에 그린 것은 호출이 끝나면 사라집니다"
    };
    edit.wrapping(name, "&{}").alone()
}

examples! {
    whole("cpp", "void f(«string s») { s[0] = '*'; }") => "wrong-type": "void f(string &s) { s[0] = '*'; }";
}
