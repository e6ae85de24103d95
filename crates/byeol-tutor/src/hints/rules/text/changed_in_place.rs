//! A character is stored into a text, which JavaScript ignores and Python refuses.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-operator", Sites::Of(Kind::Assignment), find)
    .only_in(&[&PYTHON, &JAVASCRIPT])
    .twins(Twins::All);

fn find(context: &Context, store: Node) -> Found {
    let (cell, _, value) = store.operation_of("=")?;
    let (text, index) = cell.subscript()?;
    let first = context.variables.declaration(text)?.value()?;
    let makes_a_text =
        |it: Node| it.is(Kind::Text) || it.receiver().is_some_and(|it| it.is(Kind::Text));
    require(first.calls("repeat") || first.operator() == "*" || first.is(Kind::Text))?;
    require(
        [first]
            .into_iter()
            .chain(first.operation().map(|it| it.0))
            .any(makes_a_text)
            && value.is(Kind::Text),
    )?;
    let shown = text.shown();
    let edit = edit! { at cell, rarity 7;
        "{shown} is a text, and the characters of a text cannot be changed one by one; a list's can",
        "{shown} 값은 문자열이라 글자를 하나씩 바꿀 수 없습니다. 리스트라면 바꿀 수 있습니다"
    };
    let (name, at, value) = (text.text(), index.text(), value.text());
    edit.replacing(
        store,
        match context.syntax.grammar.is_indented {
            true => format!("{name} = {name}[:{at}] + {value} + {name}[{at} + 1:]"),
            false => format!("{name} = {name}.slice(0, {at}) + {value} + {name}.slice({at} + 1)"),
        },
    )
    .alone()
}

examples! {
    in_a_loop("js", "let s = '.'.repeat(n); «s[i]» = '*';")
        => "wrong-operator": "let s = '.'.repeat(n); s = s.slice(0, i) + '*' + s.slice(i + 1);";
    in_a_loop("py", "s = '.' * n\n    «s[i]» = '*'") => "wrong-operator": "s = '.' * n\n    s = s[:i] + '*' + s[i + 1:]";
}
