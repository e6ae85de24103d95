//! A function that is written, and that nothing calls.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Of(Kind::Function), find).that(Effect::Adds);

const MAX_PLACES: usize = 12;
const MAX_ARGUMENTS: usize = 3;

fn find(context: &Context, function: Node) -> Found {
    let (syntax, name) = (context.syntax, function.declared_name()?);
    let is_a_use =
        |it: Node| it.text() == name.text() && !function.holds(it) && it.call().is_some();
    require(
        name.text() != "main"
            && (function.prints() || function.has(Kind::Subscript))
            && !syntax.of_kind(Kind::Name).any(is_a_use),
    )?;
    let count = function.parameters().len();
    let caller = syntax
        .function("main")
        .and_then(Node::body)
        .unwrap_or(syntax.root());
    let is_a_place = |it: &Node| it.is_statement() && layout::has_room(*it) && !function.holds(*it);
    let (shown, mut edits) = (name.shown(), Vec::new());
    let edit = edit! { at name, rarity 11;
        "nothing calls {shown}, so what it draws is missing from the picture",
        "{shown} 함수를 호출하는 곳이 없어서, 이 함수가 찍을 부분이 빠졌습니다"
    };
    for place in caller.all().filter(is_a_place).take(MAX_PLACES) {
        let is_last = place.next_part().is_none() && !place.is(Kind::Return);
        let end = place.last().filter(|_| is_last).unwrap_or(place);
        let mut names = context.variables.numbers_at(place);
        // What the last statement reads is known only after it.
        names.extend(
            end.all()
                .filter_map(Node::store)
                .map(|it| it.0.text())
                .filter(|_| is_last),
        );
        names.truncate(MAX_ARGUMENTS);
        for arguments in lists_of(&names, count) {
            let call = format!(
                "{}({arguments}){}",
                name.text(),
                syntax.grammar.statement_end()
            );
            edits.push(edit.clone().with([layout::before(place, &call)]));
            edits.extend(is_last.then(|| edit.clone().with([layout::after(place, &call)])));
        }
    }
    Some(edits)
}

fn lists_of(names: &[&str], count: usize) -> Vec<String> {
    let pairs = |&one| {
        names
            .iter()
            .filter(move |&&it| it != one)
            .map(move |it| format!("{one}, {it}"))
    };
    match count {
        0 => vec![String::new()],
        1 => names.iter().map(|&it| it.to_owned()).collect(),
        2 => names.iter().flat_map(pairs).collect(),
        _ => Vec::new(),
    }
}

examples! {
    whole("py", "def «draw»(k):\n    print('*' * k)\nn = int(input())\n")
        => "missing-statement": "def draw(k):\n    print('*' * k)\nn = int(input())\ndraw(n)\n";
}
