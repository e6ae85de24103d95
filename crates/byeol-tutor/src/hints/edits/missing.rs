//! A statement that is missing: one that leaves, counts or calls.

use super::context::Context;
use super::layout;
use super::phrases::code;
use super::place::whole;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for (branch, body) in context
        .code(Kind::If)
        .filter_map(|branch| Some((branch, branch.body()?)))
    {
        way_out(context, branch, body, edits);
    }
    for (the_loop, body) in context
        .loops()
        .filter(|(_, body)| !body.statements().is_empty())
    {
        upkeep(context, the_loop, body, edits);
    }
    missing_call(context, edits);
}

fn way_out(context: &Context, control: Node, body: Node, edits: &mut Vec<Edit>) {
    let (statements, end) = (body.statements(), context.semicolon());
    let Some(&last) = statements.last() else {
        return;
    };
    let closing = body
        .children()
        .next_back()
        .filter(|brace| brace.text() == "}")
        .map_or(last.first_line(), Node::range);
    let mut append = |edit: Edit, text: String| {
        edits.extend(
            layout::at_end_of(body, |_| text.clone() + end).map(|patches| edit.with(patches)),
        )
    };
    let function = control.enclosing(Kind::Function);
    let gives_nothing = function.is_some_and(|function| {
        function
            .field("type")
            .is_none_or(|given| given.text() == "void")
    });
    if !last.is(Kind::Return) && !last.is(Kind::Jump) {
        if gives_nothing {
            let is_base_case =
                function.is_some_and(|function| !function.recursive_calls().is_empty());
            append(
                Edit::new(
                    "missing-statement",
                    10,
                    closing.clone(),
                    |language| match is_base_case {
                        true => tr!(
                            language,
                            "the base case does not end the call, so the recursion goes on below it",
                            "종료 조건에서 함수를 끝내지 않아 그 아래의 재귀 호출이 계속 실행됩니다"
                        ),
                        false => tr!(
                            language,
                            "the function must end after this branch, but it goes on",
                            "이 경우에는 여기서 함수가 끝나야 하는데 아래 코드가 계속 실행됩니다"
                        ),
                    },
                ),
                "return".to_owned(),
            );
        } else if function
            .and_then(Node::declared_name)
            .is_some_and(|name| name.text() == "main")
        {
            append(
                Edit::new("missing-statement", 14, closing.clone(), |language| {
                    tr!(
                        language,
                        "the program must end after this branch, but it goes on",
                        "이 경우에는 여기서 프로그램이 끝나야 하는데 아래 코드가 계속 실행됩니다"
                    )
                }),
                "return 0".to_owned(),
            );
        }
        if control
            .ancestors()
            .take_while(|outer| !outer.is(Kind::Function))
            .any(|outer| outer.kind().is_loop())
            && whole(control).next_part().is_some()
        {
            append(
                Edit::new("missing-statement", 16, closing.clone(), |language| {
                    tr!(
                        language,
                        "this round of the loop must end after this branch, but the code below runs too",
                        "이 경우에는 이번 반복을 여기서 끝내야 하는데 아래 코드까지 실행됩니다"
                    )
                }),
                "continue".to_owned(),
            );
        }
    }
}

/// A variable that is set before a loop may have to change, or start afresh, in each round.
fn upkeep(context: &Context, control: Node, body: Node, edits: &mut Vec<Edit>) {
    let (statements, end, function) = (
        body.statements(),
        context.semicolon(),
        control.enclosing(Kind::Function),
    );
    let changes = |node: &Node| node.is(Kind::Update) || node.is(Kind::Assignment);
    let changed: Vec<_> = body
        .all()
        .filter(changes)
        .filter_map(|change| change.parts().next())
        .map(Node::text)
        .collect();
    let starts = context.syntax.nodes().filter(|node| {
        (node.is(Kind::Declarator) || node.operator() == "=")
            && node.end() < control.start()
            && node.enclosing(Kind::Function) == function
    });
    for (name, value) in starts.filter_map(|start| {
        start
            .parts()
            .next()
            .filter(|name| name.is(Kind::Name))
            .zip(start.field("value right"))
    }) {
        let (variable, shown) = (name.text(), code(name));
        if !control.all().any(|node| node.text() == variable)
            || value
                .all()
                .any(|node| node.is(Kind::Call) && !node.calls("StringBuilder"))
            || !context.variables.names_at(control).contains(&variable)
        {
            continue;
        }
        if changed.contains(&variable) || !context.variables.is_number(name) {
            let edit = Edit::new("missing-statement", 15, control.first_line(), |language| {
                tr!(
                    language,
                    "{shown} still holds what the last round left in it; each round must start it afresh",
                    "{shown}에 이전 반복에서 쓰던 값이 그대로 남아 있습니다. 반복할 때마다 처음 값으로 되돌려야 합니다"
                )
            });
            let is_plain = !value.all().any(|node| {
                node.is(Kind::Subscript)
                    || node.grammar_name().contains("initializer")
                    || node.grammar_name().contains("creation") && !node.is(Kind::Call)
            });
            edits.extend((layout::has_room(statements[0]) && is_plain).then(|| {
                edit.with([layout::before(
                    statements[0],
                    &format!("{variable} = {}{end}", value.text()),
                )])
            }));
        } else {
            let others = context
                .variables
                .numbers_at(statements[0])
                .into_iter()
                .filter(|&other| other != variable);
            let amounts = [("1", 14), ("2", 19)]
                .into_iter()
                .chain(others.take(3).map(|other| (other, 24)));
            for (step, cost) in amounts.flat_map(|(amount, cost)| {
                ["+=", "-="].map(|sign| (format!("{sign} {amount}"), cost))
            }) {
                let edit = Edit::new(
                    "missing-statement",
                    cost,
                    control.first_line(),
                    |language| {
                        tr!(
                            language,
                            "nothing in this loop changes {shown}, so every round is the same",
                            "이 반복문 안에서 {shown} 값이 바뀌지 않아 매번 똑같이 실행됩니다"
                        )
                    },
                );
                edits.extend(
                    layout::at_end_of(body, |_| format!("{variable} {step}{end}"))
                        .map(|patches| edit.with(patches)),
                );
            }
        }
    }
}

/// A recursive call for one side, with none for the other.
fn missing_call(context: &Context, edits: &mut Vec<Edit>) {
    let calls = context.code(Kind::Function).flat_map(Node::recursive_calls);
    for (call, statement) in calls.filter_map(|call| {
        Some((
            call,
            call.within(Kind::Statement)
                .filter(|&statement| layout::has_room(statement))?,
        ))
    }) {
        for (_, sign, _) in call
            .arguments()
            .into_iter()
            .filter_map(Node::operation)
            .filter(|(_, sign, _)| matches!(sign.text(), "+" | "-"))
        {
            let mirrored = Patch::new(sign.range(), if sign.text() == "+" { "-" } else { "+" });
            let text =
                crate::hints::edit::patched(&context.syntax.text, statement.range(), [&mirrored]);
            let edit = Edit::new(
                "missing-statement",
                22,
                statement.first_line(),
                |language| {
                    tr!(
                        language,
                        "this call draws the copy on one side, and no call draws the one on the other",
                        "이 호출은 한쪽 조각을 그리는데, 반대쪽 조각을 그리는 호출이 없습니다"
                    )
                },
            );
            edits.push(edit.with([layout::after(statement, &text)]));
        }
    }
}
