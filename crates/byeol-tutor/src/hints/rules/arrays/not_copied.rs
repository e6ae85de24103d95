//! A second name for a list, where a copy is needed.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("shared-rows", Sites::Of(Kind::Assignment), |context, store| {
    let (name, list) = store.store().filter(|_| store.operator() == "=")?;
    require(list.is(Kind::Name) && !context.is_number(list))?;
    let (name, shown) = (name.shown(), list.shown());
    let edit = edit! { at list, rarity 9;
        "this makes no copy: {name} and {shown} are then one list, and a change to either shows in both",
        "이렇게 하면 복사되지 않습니다. {name}, {shown} 둘이 같은 리스트가 되어, 하나를 바꾸면 다른 쪽도 바뀝니다"
    };
    edit.wrapping(list, "{}[:]").alone()
})
.only_in(&[&PYTHON]);

pub static OF_A_ROW: Rule = Rule::guess("shared-rows", CALLS, |context, call| {
    let row = call.called_as(context.idioms.appends).and(call.first_argument())?;
    let is_changed = |it: Node| it.is_a_change() && it.first().and_then(Node::subscript).is_some_and(|it| it.0.text() == row.text());
    require(row.is(Kind::Name) && call.enclosing_loop()?.all().any(is_changed))?;
    let shown = row.shown();
    let edit = edit! { at row, rarity 9;
        "this keeps {shown} itself and no copy, so each later change shows in the rows that were kept before",
        "{shown}의 복사본이 아니라 그 자체를 저장해서, 나중에 바꾼 내용이 앞서 저장한 줄에도 나타납니다"
    };
    let copy = if context.syntax.grammar.is_indented { "{}[:]" } else { "[...{}]" };
    edit.wrapping(row, copy).alone()
})
.only_in(&[&PYTHON, &JAVASCRIPT]);

pub static WHILE_GONE_THROUGH: Rule = Rule::guess("shared-rows", Sites::Of(Kind::ForEach), |_, the_loop| {
    let list = the_loop.value().filter(|it| it.is(Kind::Name))?;
    let shortens = |it: Node| it.calls("pop remove") && it.receiver().map(Node::text) == Some(list.text());
    require(the_loop.body()?.all().any(shortens))?;
    let shown = list.shown();
    let edit = edit! { at list, rarity 8;
        "this loop goes through {shown} while its body takes items off it, so it ends too early",
        "{shown} 리스트를 도는 동안 그 안에서 원소를 빼고 있어서, 반복이 너무 일찍 끝납니다"
    };
    edit.wrapping(list, "{}[:]").alone()
})
.only_in(&[&PYTHON]);

examples! {
    in_a_loop("py", "for it in «row»: row.pop()") => "shared-rows": "for it in row[:]: row.pop()";
    in_a_loop("js", "row[i] = '*'; rows.push(«row»);") => "shared-rows": "row[i] = '*'; rows.push([...row]);";
    in_a_loop("py", "above = «row»") => "shared-rows": "above = row[:]";
}
