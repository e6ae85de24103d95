//! A variable that is set before a loop, and must change, or start afresh, in each round.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find).that(Effect::Adds);

pub static BETWEEN_CALLS: Rule = Rule::guess(
    "missing-statement",
    Sites::Of(Kind::Function),
    between_calls,
)
.that(Effect::Adds);

const MAX_VARIABLES: usize = 32;
const FOR_A_BASE: u32 = 8;

fn find(context: &Context, the_loop: Node) -> Found {
    let body = the_loop.body()?;
    let first = *body.statements().first()?;
    let end = context.syntax.grammar.statement_end();
    let changes = body.all().filter(|it| it.is_a_change());
    let changed = Vec::from_iter(changes.filter_map(Node::first).map(Node::text));
    let mut edits = Vec::new();
    for (name, value) in set_before(context, the_loop) {
        let (variable, shown) = (name.text(), name.shown());
        if changed.contains(&variable) || !context.is_number(name) {
            let of_arrays = [Kind::Subscript, Kind::Initializer, Kind::NewArray];
            let is_plain = !of_arrays.iter().any(|&it| value.has(it));
            let edit = edit! { at the_loop.first_line(), rarity 15;
                "{shown} still holds what the last round left in it; each round must start it afresh",
                "{shown}에 이전 반복에서 쓰던 값이 그대로 남아 있습니다. 반복할 때마다 처음 값으로 되돌려야 합니다"
            };
            let again = layout::before(first, &format!("{variable} = {}{end}", value.text()));
            edits.extend((is_plain && layout::has_room(first)).then(|| edit.with([again])));
            continue;
        }
        if the_loop.changes(variable) {
            continue;
        }
        let mut others = context.variables.numbers_at(first);
        others.retain(|&it| it != variable);
        let by_others = others.into_iter().take(3).map(|it| (it, 24));
        // Where the counter is added to it, it is meant to stay, and the counter lacks a factor.
        let is_a_base = |it: Node| {
            it.whole_calculation().is_sum()
                && the_loop
                    .counter()
                    .is_some_and(|counter| it.whole_calculation().mentions(counter.text()))
        };
        let more = if body.tokens_spelt(variable).all(is_a_base) {
            FOR_A_BASE
        } else {
            0
        };
        for (amount, rarity) in [("1", 14 + more), ("2", 19 + more)]
            .into_iter()
            .chain(by_others)
        {
            for sign in ["+=", "-="] {
                let edit = edit! { at layout::end_of(body), rarity rarity;
                    "a round of the loop ends here, and nothing has changed {shown} for the next one",
                    "반복문의 한 바퀴가 여기서 끝나는데, 다음 바퀴를 위해 {shown} 값을 바꾸는 코드가 없습니다"
                };
                let step = format!("{variable} {sign} {amount}{end}");
                edits.extend(layout::appended(body, &step).map(|it| edit.with(it)));
                let edit = edit! { at the_loop.head(), rarity rarity + 2;
                    "each round of this loop must start by moving {shown} on, and nothing in it changes {shown}",
                    "이 반복문은 바퀴마다 먼저 {shown} 값을 바꿔야 하는데, 바꾸는 코드가 없습니다"
                };
                let at_first = layout::at_start_of(body, &step).filter(|_| more == 0);
                edits.extend(at_first.map(|it| edit.with(it)));
                let uses_it = |it: &Node| {
                    it.kind().is_loop() && it.mentions(variable) && it.next_part().is_some()
                };
                for inner in body
                    .statements()
                    .into_iter()
                    .filter(uses_it)
                    .filter(|_| rarity < 19)
                {
                    let edit = edit! { at inner.last_line(), rarity rarity + 3;
                        "{shown} must move on after the loop that ends here, and nothing changes it",
                        "여기서 끝나는 반복문 다음에 {shown} 값이 달라져야 하는데, 바꾸는 코드가 없습니다"
                    };
                    edits.push(edit.with([layout::after(inner, &step)]));
                }
            }
        }
    }
    Some(edits)
}

/// A global that a function changes, and that each call needs as it was at first.
fn between_calls(context: &Context, function: Node) -> Found {
    let grammar = context.syntax.grammar;
    require(!grammar.is_indented && !function.is_named("main"))?;
    let mut statements = function.body()?.statements().into_iter();
    let first = statements.find(|it| !it.is(Kind::Declaration))?;
    let globals = context
        .syntax
        .of_kind(Kind::Declarator)
        .filter(|it| it.enclosing(Kind::Function).is_none());
    let again = |(name, value): (Node, Node)| {
        require(
            value.all().all(|it| !it.is(Kind::Name))
                && function.changes(name.text())
                && name.is(Kind::Name),
        )?;
        let shown = name.shown();
        let edit = edit! { at function.declared_name()?, rarity 14;
            "{shown} still holds what the last call left in it; each call must start it afresh",
            "{shown}에 이전 호출에서 쓰던 값이 그대로 남아 있습니다. 호출할 때마다 처음 값으로 되돌려야 합니다"
        };
        let store = format!(
            "{} = {}{}",
            name.text(),
            value.text(),
            grammar.statement_end()
        );
        Some(edit.with([layout::before(first, &store)]))
    };
    several(
        globals
            .filter_map(Node::store)
            .take(MAX_VARIABLES)
            .filter_map(again),
    )
}

/// Each variable that the loop uses, with a value that it could be given again.
fn set_before<'a>(context: &Context<'a>, the_loop: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
    let function = the_loop.enclosing(Kind::Function);
    let known = context.variables.names_at(the_loop);
    let sets_earlier = |it: &Node| {
        let sets = it.is(Kind::Declarator) || it.operator() == "=";
        sets && it.end() < the_loop.start() && it.enclosing(Kind::Function) == function
    };
    let builds = |call: Node| call.calls(context.idioms.builders);
    let is_usable = |(name, value): &(Node, Node)| {
        let is_repeatable = value.all_of(Kind::Call).all(builds);
        is_repeatable && known.contains(&name.text()) && the_loop.mentions(name.text())
    };
    let earlier = context.syntax.nodes().filter(sets_earlier);
    let usable = earlier.filter_map(Node::store).filter(is_usable);
    usable.take(MAX_VARIABLES).collect()
}

examples! {
    whole("c", "int first = 1;\nvoid «row»() {\n  first = 0;\n}")
        => "missing-statement": "int first = 1;\nvoid row() {\n  first = 1;\n  first = 0;\n}";
    whole("py", "k = 1\nfor i in range(3):\n    «print('*' * k)»\n")
        => "missing-statement": "k = 1\nfor i in range(3):\n    print('*' * k)\n    k += 2\n";
    whole("py", "s = ''\n«for i in range(3):»\n    s += '*'\n")
        => "missing-statement": "s = ''\nfor i in range(3):\n    s = ''\n    s += '*'\n";
}
