//! A loop that counts in the wrong way, or runs code where it must be skipped.

use super::context::Context;
use super::layout;
use super::phrases::code;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

/// Each is tried with several tests, and each such edit copies a whole statement.
const MAX_GUARDED: usize = 12;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for range in context.calls("range") {
        edits.extend(no_step(range));
    }
    for the_loop in context.code(Kind::For) {
        edits.extend(shrinking_limit(the_loop));
    }
    for function in context.code(Kind::Function) {
        edits.extend(shared_counters(context, function));
    }
    let prints = |node: &Node| {
        (node.is(Kind::Statement) || node.kind().is_loop())
            && layout::has_room(*node)
            && node.all().any(Node::prints)
    };
    for statement in context.syntax.nodes().filter(prints).take(MAX_GUARDED) {
        not_skipped(context, statement, edits);
    }
}

fn no_step(range: Node) -> Option<Edit> {
    let [_, end] = range.arguments()[..] else {
        return None;
    };
    let edit = Edit::new("wrong-formula", 12, range.range(), |language| {
        tr!(
            language,
            "`range` counts up unless it is given a step, so it never gets from a larger number to a smaller",
            "`range`는 간격을 적지 않으면 1씩 커집니다. 큰 수에서 작은 수로 가야 하는데 한 번도 돌지 않습니다"
        )
    });
    Some(edit.wrapping(end, "", ", -1"))
}

/// As in `for (i = 0; i < n; i++) { ...; n--; }`.
fn shrinking_limit(the_loop: Node) -> Option<Edit> {
    let test = the_loop.condition()?;
    let (counter, _, limit) = test
        .operation()
        .filter(|_| test.operator().starts_with('<'))?;
    let lowers_it = |node: Node| {
        matches!(node.operator(), "--" | "-=")
            && node
                .parts()
                .next()
                .is_some_and(|name| name.text() == limit.text())
    };
    let (shown, counted) = (code(limit), code(counter));
    let edit = Edit::new("wrong-formula", 12, test.range(), |language| {
        tr!(
            language,
            "{shown} shrinks inside this loop while {counted} grows, so they meet halfway and the loop ends early",
            "반복문 안에서 {shown} 값은 줄고 {counted} 값은 늘어서, 둘이 중간에서 만나 반복이 일찍 끝납니다"
        )
    });
    let sign = if test.operator() == "<" { ">" } else { ">=" };
    let first = the_loop
        .field("initializer init")?
        .all()
        .filter(|node| node.is(Kind::Number))
        .last()?;
    let changed = format!("{} {sign} {}", limit.text(), first.text());
    the_loop
        .body()?
        .all()
        .any(lowers_it)
        .then(|| edit.replacing(test, changed).in_expression(test))
}

/// Counters that are not the function's own, so that another call moves them.
fn shared_counters(context: &Context, function: Node) -> Option<Edit> {
    let is_its_own = |counter: &Node| {
        function.all().any(|name| {
            name.text() == counter.text()
                && context.variables.declares(name)
                && name.within(Kind::Assignment).is_none()
        })
    };
    let starts = function
        .all()
        .filter(|node| node.is(Kind::For))
        .filter_map(|the_loop| the_loop.field("initializer init"));
    let counters: Vec<_> = starts
        .filter_map(|start| {
            start
                .all()
                .find(|node| node.is(Kind::Name) && node.start() == start.start())
        })
        .filter(|counter| counter.within(Kind::Assignment).is_some() && !is_its_own(counter))
        .collect();
    let first = counters
        .first()
        .filter(|_| context.function("main") != Some(function))?;
    let edit = Edit::new("shared-counter", 9, first.range(), |language| {
        tr!(
            language,
            "this counter is shared with other loops, so a call changes it while one of them is still running; each call needs its own",
            "이 변수를 다른 반복문과 같이 써서, 함수를 부르는 사이에 값이 바뀝니다. 호출마다 자기 변수를 따로 선언해야 합니다"
        )
    });
    let keyword = if context.syntax.is(Dialect::JavaScript) {
        "let"
    } else {
        "int"
    };
    Some(
        edit.everywhere(
            counters
                .iter()
                .map(|name| Patch::new(name.range(), format!("{keyword} {}", name.text()))),
        ),
    )
}

/// The first row, or the smallest picture, often lacks a part that all the others have.
fn not_skipped(context: &Context, statement: Node, edits: &mut Vec<Edit>) {
    let is_in_a_loop = statement.ancestors().any(|outer| outer.kind().is_loop());
    let fails_on_the_smallest = context
        .failure
        .case
        .as_ref()
        .is_some_and(|case| case.name == context.problem.smallest().name);
    let bounds: &[u8] = match (is_in_a_loop, fails_on_the_smallest) {
        (_, false) => &[],
        (true, _) => &[0, 1],
        (false, _) => &[1],
    };
    let innermost = statement.ancestors().find(|outer| outer.kind().is_loop());
    let counts_the_rounds = |name: &&str| {
        innermost.is_none_or(|the_loop| {
            let is_in_header = |node: &Node| the_loop.body().is_some_and(|body| !body.holds(*node));
            the_loop
                .all()
                .filter(is_in_header)
                .find(|node| node.is(Kind::Name))
                .is_some_and(|first| first.text() == *name)
        })
    };
    let mut names = context.variables.numbers_at(statement);
    names.retain(counts_the_rounds);
    // Outside a loop it is N that decides, which is declared before the others.
    for name in names.iter().rev().take(2) {
        for bound in bounds {
            let edit = Edit::new(
                "missing-condition",
                24,
                statement.first_line(),
                |language| {
                    tr!(
                        language,
                        "this must be skipped when `{name}` is {bound} or less: the picture has no such part then",
                        "`{name}` 값이 {bound} 이하일 때는 이 코드를 건너뛰어야 합니다. 그때는 그림에 이 부분이 없습니다"
                    )
                },
            );
            edits.push(edit.with([layout::under_a_test(
                statement,
                &format!("{name} > {bound}"),
            )]));
        }
    }
}
