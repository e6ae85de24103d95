//! A variable that is set before a loop, and must change, or start afresh, in each round.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find).that(Effect::Adds);

const MAX_VARIABLES: usize = 32;

fn find(context: &Context, the_loop: Node) -> Found {
    let (body, end, mark) = (
        the_loop.body()?,
        context.syntax.grammar.statement_end(),
        the_loop.first_line(),
    );
    let (first, mut edits) = (*body.statements().first()?, Vec::new());
    let changes = body
        .all()
        .filter(|it| matches!(it.kind(), Kind::Update | Kind::Assignment));
    let changed = Vec::from_iter(changes.filter_map(Node::first).map(Node::text));
    for (name, value) in set_before(context, the_loop) {
        let (variable, shown) = (name.text(), name.shown());
        if changed.contains(&variable) || !context.is_number(name) {
            let is_plain = ![Kind::Subscript, Kind::Initializer, Kind::NewArray]
                .iter()
                .any(|&it| value.has(it));
            let edit = edit! { at mark.clone(), rarity 15;
                "{shown} still holds what the last round left in it; each round must start it afresh",
                "{shown}에 이전 반복에서 쓰던 값이 그대로 남아 있습니다. 반복할 때마다 처음 값으로 되돌려야 합니다"
            };
            let again = layout::before(first, &format!("{variable} = {}{end}", value.text()));
            edits.extend((is_plain && layout::has_room(first)).then(|| edit.with([again])));
            continue;
        }
        let others = context
            .variables
            .numbers_at(first)
            .into_iter()
            .filter(|&it| it != variable);
        for (amount, rarity) in [("1", 14), ("2", 19)]
            .into_iter()
            .chain(others.take(3).map(|it| (it, 24)))
        {
            for sign in ["+=", "-="] {
                let edit = edit! { at mark.clone(), rarity rarity;
                    "nothing in this loop changes {shown}, so every round is the same",
                    "이 반복문 안에서 {shown} 값이 바뀌지 않아 매번 똑같이 실행됩니다"
                };
                edits.extend(
                    layout::appended(body, &format!("{variable} {sign} {amount}{end}"))
                        .map(|it| edit.with(it)),
                );
            }
        }
    }
    Some(edits)
}

/// Each variable that the loop uses, with a value that it could be given again.
fn set_before<'a>(context: &Context<'a>, the_loop: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let (function, known) = (
        the_loop.enclosing(Kind::Function),
        context.variables.names_at(the_loop),
    );
    let is_earlier = |it: &Node| {
        it.end() < the_loop.start() && (it.is(Kind::Declarator) || it.operator() == "=")
    };
    let starts = context
        .syntax
        .nodes()
        .filter(is_earlier)
        .filter(|it| it.enclosing(Kind::Function) == function);
    let is_usable = |(name, value): &(Node, Node)| {
        let is_repeatable = value
            .all_of(Kind::Call)
            .all(|it| it.calls(context.idioms.builders));
        is_repeatable && known.contains(&name.text()) && the_loop.mentions(name.text())
    };
    starts
        .filter_map(Node::store)
        .filter(is_usable)
        .take(MAX_VARIABLES)
        .collect()
}

examples! {
    whole("py", "k = 1\n«for i in range(3):»\n    print('*' * k)\n")
        => "missing-statement": "k = 1\nfor i in range(3):\n    print('*' * k)\n    k += 2\n";
    whole("py", "s = ''\n«for i in range(3):»\n    s += '*'\n")
        => "missing-statement": "s = ''\nfor i in range(3):\n    s = ''\n    s += '*'\n";
}
