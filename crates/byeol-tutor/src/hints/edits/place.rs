//! A statement in the wrong place, or one too many.

use byeol_core::Language;

use super::context::Context;
use super::layout::{self, reindented};
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node, Printed};
use crate::languages::Dialect;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for node in context
        .syntax
        .nodes()
        .filter(|node| node.enclosing(Kind::Conditional).is_none())
    {
        let controls = (node.kind().is_loop() || node.is(Kind::If) || node.is(Kind::Else))
            && node.grammar_name() != "for_in_clause";
        if let Some(body) = node.body().filter(|_| controls) {
            stray_semicolon(node, body, edits);
            move_out(node, body, edits);
            move_in(node, body, edits);
        }
        if node.is_statement() {
            one_too_many(context, node, edits);
            wrong_order(node, edits);
            wrong_keyword(node, edits);
        }
    }
}

/// A statement that has slipped out of the loop whose counter it uses.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    let before = context.misplaced_after(&[]);
    let is_refused =
        context.failure.is_unbuilt() || context.failure.report.contains("ReferenceError");
    if is_refused && before > 0 && context.syntax.errors().next().is_none() {
        let mut guesses = Vec::new();
        guess(context, &mut guesses);
        guesses.retain(|edit| {
            matches!(edit.code, "wrong-place" | "stray-semicolon")
                && context.misplaced_after(&edit.patches) < before
        });
        edits.extend(guesses.into_iter().map(|edit| Edit {
            cost: edit.cost.min(8),
            ..edit
        }));
    }
}

/// The whole statement that a loop, an `if` or one of its later branches belongs to.
pub fn whole(control: Node) -> Node {
    let is_later_branch = |node: Node| {
        node.is(Kind::Else)
            || node.field_name() == "alternative"
            || node.within(Kind::Else).is_some_and(|_| node.is(Kind::If))
    };
    std::iter::successors(Some(control), |&node| {
        node.parent().filter(|_| is_later_branch(node))
    })
    .last()
    .unwrap_or(control)
}

fn is_last_branch(control: Node, body: Node) -> bool {
    whole(control).end() == body.end()
}

/// Whether a statement means the same, and compiles, outside the block that it is in.
fn can_leave(statement: Node, control: Node) -> bool {
    let declared_inside: Vec<_> = control
        .all()
        .filter(|node| node.is(Kind::Declarator) && !statement.holds(*node))
        .filter_map(Node::declared_name)
        .map(Node::text)
        .collect();
    let jumps_out = |node: Node| {
        node.is(Kind::Jump)
            && !node
                .ancestors()
                .any(|outer| outer.kind().is_loop() && statement.holds(outer))
    };
    let own: Vec<_> = statement
        .all()
        .filter(|node| node.is(Kind::Declarator))
        .filter_map(Node::declared_name)
        .map(Node::text)
        .collect();
    !statement.all().any(|node| {
        jumps_out(node)
            || (node.is(Kind::Name)
                && declared_inside.contains(&node.text())
                && !own.contains(&node.text()))
    })
}

fn stray_semicolon(control: Node, body: Node, edits: &mut Vec<Edit>) {
    if body.text() == ";" && control.next_part().is_some() {
        let edit = Edit::new("stray-semicolon", 5, body.range(), |language| match control
            .kind()
            .is_loop()
        {
            true => tr!(
                language,
                "this semicolon is the loop's whole body, so the code below runs only once, after the loop",
                "이 세미콜론에서 반복문이 끝나 버립니다. 아래 코드는 반복되지 않고 한 번만 실행됩니다"
            ),
            false => tr!(
                language,
                "this semicolon ends the `if`, so the code below runs whatever the test says",
                "이 세미콜론에서 if가 끝나 버립니다. 아래 코드는 조건과 상관없이 실행됩니다"
            ),
        });
        // The statement that becomes the body is a part of the change.
        let next = control
            .next_part()
            .map(|next| Patch::insert(next.end(), ""));
        edits.push(edit.replacing(body, "").with(next));
    }
}

fn move_out(control: Node, body: Node, edits: &mut Vec<Edit>) {
    let (statements, outer) = (body.statements(), whole(control));
    if statements.len() < 2 || !layout::has_room(outer) {
        return;
    }
    let message = |moved: Node, is_first: bool, language: Language| match (
        control.kind().is_loop(),
        is_first,
    ) {
        (false, _) => tr!(
            language,
            "this runs only in this branch, but it must run either way: it belongs outside the `if`",
            "이 코드는 이 조건일 때만 실행되는데, 조건과 상관없이 실행돼야 합니다. if 바깥에 두세요"
        ),
        (_, false)
            if moved.all().any(Node::ends_a_row)
                && !moved.kind().is_loop()
                && statements[0].printed() == Printed::Stars =>
        {
            tr!(
                language,
                "this ends the row after every star; it belongs outside the inner loop",
                "별을 하나 찍을 때마다 줄이 바뀝니다. 이 코드는 안쪽 반복문 바깥에 있어야 합니다"
            )
        }
        (_, false) => tr!(
            language,
            "this runs in every round of the loop that it is in, but it must run once, after that loop",
            "이 코드는 반복문 안에 있어서 매번 실행되는데, 그 반복문이 끝난 뒤에 한 번만 실행돼야 합니다"
        ),
        (_, true) => tr!(
            language,
            "this runs in every round of the loop that it is in, but it must run once, before that loop",
            "이 코드는 반복문 안에 있어서 매번 실행되는데, 그 반복문을 시작하기 전에 한 번만 실행돼야 합니다"
        ),
    };
    for count in (1..statements.len().min(4)).filter(|_| is_last_branch(control, body)) {
        let moved = &statements[statements.len() - count..];
        if moved.iter().all(|&statement| can_leave(statement, control)) {
            let texts: Vec<_> = moved
                .iter()
                .map(|&statement| reindented(statement, outer.indent()))
                .collect();

            let added = layout::after(outer, &texts.join(&format!("\n{}", outer.indent())));
            let edit = Edit::new(
                "wrong-place",
                9 + 3 * count as u32,
                moved[0].first_line(),
                |language| message(moved[0], false, language),
            );
            edits.push(
                edit.with(moved.iter().copied().map(layout::removal))
                    .with([added]),
            );
        }
    }
    let first = statements[0];
    if control.kind().is_loop() && can_leave(first, control) {
        let edit = Edit::new("wrong-place", 15, first.first_line(), |language| {
            message(first, true, language)
        });
        edits.push(edit.with([
            layout::removal(first),
            layout::before(outer, &reindented(first, outer.indent())),
        ]));
    }
}

fn move_in(control: Node, body: Node, edits: &mut Vec<Edit>) {
    let outer = whole(control);
    if !layout::has_room(outer) || body.text() == ";" {
        return;
    }
    let is_loop = control.kind().is_loop();
    let lacks_braces = !body.is(Kind::Block);
    let following: Vec<_> = std::iter::successors(outer.next_part(), |node| node.next_part())
        .take(3)
        .take_while(|node| node.is_statement() && !(node.is(Kind::Return) && is_loop))
        .collect();
    for moved in (1..=following.len())
        .map(|count| &following[..count])
        .filter(|_| is_last_branch(control, body) || control.grammar_name() == "do_statement")
    {
        let edit = Edit::new(
            "wrong-place",
            9 + 3 * moved.len() as u32,
            moved[0].first_line(),
            |language| match (lacks_braces, is_loop) {
                (true, true) => tr!(
                    language,
                    "without braces a loop repeats only one statement, so this is not repeated, whatever its indent",
                    "중괄호가 없으면 문장 하나만 반복됩니다. 들여쓰기와 상관없이 이 코드는 반복문 바깥에 있습니다"
                ),
                (true, false) => tr!(
                    language,
                    "without braces an `if` covers only one statement, so this runs whatever the test says",
                    "중괄호가 없으면 if는 문장 하나에만 적용됩니다. 이 코드는 조건과 상관없이 실행됩니다"
                ),
                (false, true) => tr!(
                    language,
                    "this runs only once, after the loop above it, but it must run in every round",
                    "이 코드는 위의 반복문이 끝난 뒤 한 번만 실행되는데, 반복할 때마다 실행돼야 합니다"
                ),
                (false, false) => tr!(
                    language,
                    "this runs either way, but it belongs to the branch above it",
                    "이 코드는 조건과 상관없이 실행되는데, 바로 위의 조건일 때만 실행돼야 합니다"
                ),
            },
        );
        let texts = |indent: &str| {
            moved
                .iter()
                .map(|&statement| reindented(statement, indent))
                .collect::<Vec<_>>()
                .join(&format!("\n{indent}"))
        };
        let removed = moved.iter().copied().map(layout::removal);
        edits
            .extend(layout::at_end_of(body, texts).map(|patches| edit.with(patches).with(removed)));
    }
    let before = outer.previous_part().filter(|node| {
        is_loop && matches!(node.kind(), Kind::Statement | Kind::Declaration) && node.is_statement()
    });
    let first = body
        .statements()
        .into_iter()
        .next()
        .filter(|&first| layout::has_room(first));
    if let Some((before, first)) = before.zip(first) {
        let is_in_header = |name: Node| {
            control
                .all()
                .any(|node| node.text() == name.text() && !body.holds(node))
        };
        if before
            .all()
            .find(|node| node.is(Kind::Name))
            .is_some_and(|name| !is_in_header(name))
        {
            let edit = Edit::new("wrong-place", 14, before.first_line(), |language| {
                tr!(
                    language,
                    "this runs only once, before the loop, but each round must start with it",
                    "이 코드는 반복문 앞에서 한 번만 실행되는데, 반복할 때마다 처음에 실행돼야 합니다"
                )
            });
            edits.push(edit.with([
                layout::removal(before),
                layout::before(first, &reindented(before, first.indent())),
            ]));
        }
    }
}

fn one_too_many(context: &Context, statement: Node, edits: &mut Vec<Edit>) {
    if statement.is(Kind::Block)
        || statement.is(Kind::Declaration)
        || statement.text() == ";"
        || (statement.is(Kind::Return) && statement.parts().count() > 0)
        || whole(statement) != statement
    {
        return;
    }
    let answer = &context.problem.largest().answer;
    let is_simple = statement.is(Kind::Statement);
    let prints = is_simple && statement.all().any(Node::prints);
    let has_words = statement.all().any(|node| {
        node.is(Kind::Text)
            && node
                .text()
                .replace("\\n", "")
                .chars()
                .filter(|c| c.is_alphabetic() && !answer.uses(*c as u8))
                .count()
                > 1
    });
    let reads = is_simple && statement.parts().any(|node| node.calls("input"));
    let edit = match () {
        () if prints && has_words => {
            Edit::new("extra-output", 7, statement.first_line(), |language| {
                tr!(
                    language,
                    "the judge takes everything that is printed as the answer, this text too",
                    "채점기는 출력된 것을 모두 답으로 읽습니다. 이 안내문도 답에 섞입니다"
                )
            })
        }
        () if prints => Edit::new("extra-output", 16, statement.first_line(), |language| {
            tr!(
                language,
                "this prints something that the answer does not have",
                "정답에 없는 것을 출력하는 코드입니다"
            )
        }),
        () if reads => Edit::new("waits-for-input", 7, statement.first_line(), |language| {
            tr!(
                language,
                "this waits for more input, and the judge gives none",
                "입력을 더 기다리는 코드입니다. 채점기는 더 이상 입력을 주지 않습니다"
            )
        }),
        () => Edit::new(
            "extra-statement",
            if is_simple { 20 } else { 25 },
            statement.first_line(),
            |language| {
                tr!(
                    language,
                    "this statement spoils the picture, and the program needs nothing in its place",
                    "이 문장 때문에 그림이 틀어집니다. 없어도 되는 코드입니다"
                )
            },
        ),
    };
    edits.push(edit.with([layout::removal(statement)]));
}

fn wrong_order(statement: Node, edits: &mut Vec<Edit>) {
    let can_move = |node: &Node| {
        node.is_statement()
            && !matches!(node.kind(), Kind::Declaration | Kind::Return | Kind::Jump)
            && layout::has_room(*node)
    };
    if let Some(next) = statement
        .next_part()
        .filter(can_move)
        .filter(|_| can_move(&statement))
    {
        let edit = Edit::new("wrong-order", 17, statement.first_line(), |language| {
            tr!(
                language,
                "this and the statement after it run in the wrong order",
                "이 문장과 바로 다음 문장의 실행 순서가 바뀌었습니다"
            )
        });
        edits.push(
            edit.replacing(statement, next.text())
                .replacing(next, statement.text()),
        );
    }
}

fn wrong_keyword(statement: Node, edits: &mut Vec<Edit>) {
    let Some(keyword) = statement.children().next() else {
        return;
    };
    let is_in_loop = statement
        .ancestors()
        .take_while(|outer| !outer.is(Kind::Function))
        .any(|outer| outer.kind().is_loop());
    let leaves = |language| {
        tr!(
            language,
            "this leaves the whole loop, where only this round should be skipped",
            "이번 반복만 건너뛰어야 하는데 반복문 전체를 빠져나갑니다"
        )
    };
    match keyword.text() {
        "break" if is_in_loop => edits.push(
            Edit::new("wrong-keyword", 12, keyword.range(), leaves).replacing(keyword, "continue"),
        ),
        "return" if is_in_loop && statement.parts().count() == 0 => edits.push(
            Edit::new("wrong-keyword", 14, keyword.range(), leaves).replacing(keyword, "continue"),
        ),
        "pass" if is_in_loop => edits.push(
            Edit::new("wrong-keyword", 12, statement.range(), |language| {
                tr!(
                    language,
                    "`pass` does nothing, so the rest of this round still runs",
                    "`pass`는 아무 일도 하지 않아서 이번 반복의 나머지가 그대로 실행됩니다"
                )
            })
            .replacing(statement, "continue"),
        ),
        "continue" => edits.push(
            Edit::new("wrong-keyword", 14, keyword.range(), |language| {
                tr!(
                    language,
                    "this skips only one round, where the loop should end",
                    "반복문을 끝내야 하는데 이번 반복만 건너뜁니다"
                )
            })
            .replacing(keyword, "break"),
        ),
        "if" => {
            let before = statement
                .previous_part()
                .filter(|before| before.is(Kind::If) && statement.within(Kind::Block).is_some());
            let edit = Edit::new("wrong-keyword", 13, keyword.range(), |language| {
                tr!(
                    language,
                    "this `if` is tested even when the one above it held, so both can run",
                    "위의 if가 참이었을 때도 이 if를 또 검사해서 둘 다 실행될 수 있습니다"
                )
            });
            let otherwise = if statement.syntax.is(Dialect::Python) {
                "elif"
            } else {
                "else if"
            };
            edits.extend(before.map(|before| {
                edit.with([Patch::insert(before.start(), "")])
                    .replacing(keyword, otherwise)
            }));
        }
        _ => {}
    }
}
