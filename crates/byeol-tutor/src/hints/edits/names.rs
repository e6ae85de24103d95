//! One variable where another belongs, or two things in the wrong order.

use super::context::Context;
use super::phrases::{code, subject};
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for name in context
        .numbers()
        .into_iter()
        .filter(|node| node.is(Kind::Name) && !is_rightly_tested(*node))
    {
        let (role, wrong) = (name.role(), code(name));
        let beside = name
            .within(Kind::Binary)
            .filter(|parent| parent.operator() == "-" || parent.is_comparison());
        for (rank, other) in (0..).zip(context.variables.numbers_at(name)) {
            // `n - n` and `i < i` only hide a constant.
            if other == name.text()
                || beside.is_some_and(|parent| parent.parts().any(|part| part.text() == other))
            {
                continue;
            }
            let edit = Edit::new("wrong-name", 12 + rank / 3, name.range(), |language| {
                let subject = subject(role, language);
                tr!(
                    language,
                    "{subject} uses {wrong}, and that is the wrong variable: ask yourself what this value must change with",
                    "{subject}에 {wrong} 변수를 썼는데, 다른 변수여야 합니다. 이 값이 무엇에 따라 달라져야 하는지 생각해 보세요"
                )
            });
            edits.push(edit.replacing(name, other).in_expression(name));
        }
    }
    changed_variables(context, edits);
    for node in context.syntax.nodes() {
        exchanges(context, node, edits);
    }
}

/// Whether this is a loop's test of the very counter that the loop starts and moves.
fn is_rightly_tested(name: Node) -> bool {
    let the_loop = name
        .enclosing(Kind::For)
        .filter(|the_loop| the_loop.condition() == name.parent() && name.next_part().is_some());
    let has_it = |clause| {
        the_loop
            .and_then(|the_loop| the_loop.field(clause))
            .is_some_and(|clause| clause.all().any(|node| node.text() == name.text()))
    };
    has_it("initializer init") && has_it("update increment")
}

/// Java refuses a variable that has no value, which it may lack because another was set in its place.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    let report = &context.failure.report;
    let Some(unset) = report
        .split_once(" might not have been initialized")
        .and_then(|(before, _)| before.rsplit(' ').next())
    else {
        return;
    };
    let mut guesses = Vec::new();
    changed_variables(context, &mut guesses);
    edits.extend(
        guesses
            .into_iter()
            .filter(|edit| {
                edit.patches[0].text == unset
                    && context.is_blamed(context.syntax.covering(&edit.mark))
            })
            .map(|edit| Edit { cost: 8, ..edit }),
    );
    for name in context
        .code(Kind::Declarator)
        .filter(|declarator| declarator.text() == unset)
    {
        let edit = Edit::new("no-first-value", 12, name.range(), |language| {
            tr!(
                language,
                "`{unset}` is used before it has a value",
                "`{unset}` 변수에 값을 넣기 전에 사용하고 있습니다"
            )
        });
        edits.push(
            edit.wrapping(
                name,
                "",
                if context
                    .variables
                    .is_number(name.parts().next().unwrap_or(name))
                {
                    " = 0"
                } else {
                    " = \"\""
                },
            ),
        );
    }
}

/// The variable that an update or an assignment changes.
fn changed_variables(context: &Context, edits: &mut Vec<Edit>) {
    for change in context
        .code(Kind::Update)
        .chain(context.code(Kind::Assignment))
    {
        let Some(name) = change
            .parts()
            .next()
            .filter(|&name| name.is(Kind::Name) && context.variables.is_number(name))
        else {
            continue;
        };
        let wrong = code(name);
        for other in context
            .variables
            .numbers_at(change)
            .into_iter()
            .filter(|&other| other != name.text() && !context.variables.is_constant(other))
        {
            let edit = Edit::new(
                "wrong-name",
                if change.operator() == "=" { 18 } else { 11 },
                name.range(),
                |language| {
                    tr!(
                        language,
                        "this changes {wrong}, but it is another variable that must change here",
                        "여기서 {wrong} 변수를 바꾸고 있는데, 바뀌어야 하는 것은 다른 변수입니다"
                    )
                },
            );
            edits.push(edit.replacing(name, other).in_expression(change));
        }
    }
}

fn exchanges(context: &Context, node: Node, edits: &mut Vec<Edit>) {
    let exchanged = |one: Node, other: Node| {
        [
            Patch::new(one.range(), other.text()),
            Patch::new(other.range(), one.text()),
        ]
    };
    if let Some((rows, column)) = node.subscript()
        && let Some((_, row)) = rows.subscript()
    {
        let edit = Edit::new("wrong-order", 12, row.start()..column.end(), |language| {
            tr!(
                language,
                "these two indices are in the wrong order: the row comes first, then the column",
                "두 인덱스의 순서가 바뀌었습니다. 줄이 먼저고 칸이 나중입니다"
            )
        });
        edits.push(edit.with(exchanged(row, column)));
    }
    if node.is(Kind::Arguments) {
        let numbers: Vec<_> = node
            .parts()
            .filter(|&argument| context.variables.is_number(argument))
            .take(5)
            .collect();
        for (at, &one) in numbers.iter().enumerate() {
            for &other in &numbers[at + 1..] {
                let (first, second) = (code(one), code(other));
                let edit = Edit::new("wrong-order", 13, one.start()..other.end(), |language| {
                    tr!(
                        language,
                        "{first} and {second} are in each other's place: compare with the order of the function's parameters",
                        "{first}, {second} 두 인자의 자리가 바뀌었습니다. 함수가 인자를 받는 순서와 비교해 보세요"
                    )
                });
                edits.push(edit.with(exchanged(one, other)));
            }
        }
    }
    let Some((left, operator, right)) = node.operation().filter(|_| node.is(Kind::Binary)) else {
        return;
    };
    let is_number = context.variables.is_number(node);
    if is_number
        && matches!(operator.text(), "-" | "/" | "//" | "%" | "**")
        && (!left.is(Kind::Binary) || left.operator() == "*")
    {
        let edit = Edit::new("wrong-order", 13, node.range(), |language| {
            tr!(
                language,
                "the two sides of this operation are the wrong way round",
                "이 연산의 왼쪽과 오른쪽이 서로 바뀌었습니다"
            )
        });
        edits.push(
            edit.with(exchanged(left, right))
                .in_expression(node.whole_calculation()),
        );
    } else if !is_number && operator.text() == "+" {
        let before = left
            .operation()
            .filter(|_| left.operator() == "+")
            .map_or(left, |(.., last)| last);
        let edit = Edit::new("wrong-order", 15, before.start()..right.end(), |language| {
            tr!(
                language,
                "these two pieces are joined in the wrong order",
                "이 두 조각을 잇는 순서가 바뀌었습니다"
            )
        });
        edits.push(edit.with(exchanged(before, right)));
    }
}
