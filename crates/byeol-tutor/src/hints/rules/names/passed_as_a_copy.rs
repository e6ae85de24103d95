//! A function or a loop changes its own copy of a value, where the original must change.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("wrong-type", NAMES, find)
    .only_in(&[&CPP])
    .when(|it| it.failure.verdict.is_about_the_output());

pub static OF_A_NUMBER: Rule = Rule::guess("wrong-type", NAMES, of_a_number)
    .only_in(&[&C, &CPP])
    .twins(Twins::InOneFunction);

pub static OF_AN_ITEM: Rule =
    Rule::repair("wrong-type", Sites::Of(Kind::ForEach), |_, the_loop| {
        let item = the_loop
            .field("declarator")
            .filter(|it| it.is(Kind::Name))?;
        require(the_loop.body()?.changes(item.text()))?;
        let shown = item.shown();
        let edit = edit! { at item, rarity 8;
            "{shown} is a copy of each item, so what this loop stores in it never reaches the item",
            "{shown} 변수는 각 원소의 복사본입니다. 반복문에서 값을 바꿔도 원소는 그대로입니다"
        };
        edit.wrapping(item, "&{}").alone()
    })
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

/// C has no references, so each use and each call changes too.
fn of_a_number(context: &Context, name: Node) -> Found {
    let (syntax, function) = (context.syntax, name.enclosing(Kind::Function)?);
    let at = function
        .parameters()
        .iter()
        .position(|it| name.parent() == Some(*it))?;
    let (body, helper) = (function.body()?, function.declared_name()?.text());
    require(function.stated_type() == "void" && body.changes(name.text()))?;
    let given: Vec<Node> = syntax
        .calls(helper)
        .map(|it| it.arguments().get(at).copied())
        .collect::<Option<_>>()?;
    let is_declared_above = syntax
        .of_kind(Kind::Name)
        .filter(|it| it.text() == helper)
        .count()
        > given.len() + 1;
    require(
        given
            .iter()
            .all(|it| it.is(Kind::Name) && !function.holds(*it))
            && !is_declared_above,
    )?;
    let shown = name.shown();
    let edit = edit! { at name, rarity 13;
        "{shown} is a copy, so what this function stores in it never reaches the caller's variable",
        "{shown} 매개변수는 복사본입니다. 이 함수가 값을 바꿔도 호출한 쪽의 변수는 그대로입니다"
    };
    let pointed = |it: Node| match it.is_in(Kind::Update) {
        true => Patch::new(it, format!("(*{})", it.text())),
        false => Patch::insert(it.start(), "*"),
    };
    let uses = body
        .all_of(Kind::Name)
        .filter(|it| it.text() == name.text());
    let addresses = given.iter().map(|it| Patch::insert(it.start(), "&"));
    edit.with(uses.chain([name]).map(pointed))
        .with(addresses)
        .alone()
}

examples! {
    in_a_loop("cpp", "for (char «c» : s) c = '*';") => "wrong-type": "for (char &c : s) c = '*';";
    whole("c", "void f(int «k») { k++; g(k); } int main() { int a = 0; f(a); }")
        => "wrong-type": "void f(int *k) { (*k)++; g(*k); } int main() { int a = 0; f(&a); }";
    whole("cpp", "void f(«string s») { s[0] = '*'; }") => "wrong-type": "void f(string &s) { s[0] = '*'; }";
}
