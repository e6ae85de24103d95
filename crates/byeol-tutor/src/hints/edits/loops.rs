//! A loop that counts in the wrong way, or a variable that calls must not share.

use super::context::Context;

use super::phrases::code;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for range in context.calls("range") {
        edits.extend(no_step(range));
    }
    for the_loop in context.code(Kind::For) {
        edits.extend(shrinking_limit(the_loop));
    }
    for function in context.code(Kind::Function) {
        edits.extend(shared_counters(context, function));
        edits.extend(shared_values(context, function));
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
    let edit = Edit::new("wrong-formula", 9, test.range(), |language| {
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
        .filter(|counter| {
            counter.within(Kind::Assignment).is_some()
                && !is_declared_in(context, function, *counter)
        })
        .collect();
    let first = counters
        .first()
        .filter(|_| context.function("main") != Some(function))?;
    Some(shared(*first).everywhere(counters.iter().copied().map(declared)))
}

/// Numbers that a recursion works out and keeps outside itself.
fn shared_values(context: &Context, function: Node) -> Vec<Edit> {
    let body = function
        .body()
        .filter(|_| !context.syntax.is(Dialect::Python) && function.recursive_calls().len() > 1);
    let statements = body.map(Node::statements).unwrap_or_default();
    let local = |statement: &Node| {
        let (name, sign, _) = statement.parts().next()?.operation()?;
        // The declaration reaches to the end of the function, so all that is a part of the change.
        let rest = Patch::insert(statements.last()?.end(), "");
        (sign.text() == "="
            && name.is(Kind::Name)
            && context.variables.is_number(name)
            && !is_declared_in(context, function, name))
        .then(|| shared(name).with([declared(name), rest]))
    };
    statements.iter().filter_map(local).collect()
}

fn is_declared_in(context: &Context, function: Node, variable: Node) -> bool {
    function.all().any(|name| {
        name.text() == variable.text()
            && context.variables.declares(name)
            && name.within(Kind::Assignment).is_none()
    })
}

fn shared(name: Node) -> Edit {
    let shown = code(name);
    Edit::new("shared-variable", 9, name.range(), |language| {
        tr!(
            language,
            "all calls share one {shown}, so one call changes it while another still needs it; it must be declared inside the function",
            "모든 호출이 {shown} 변수 하나를 같이 써서, 아직 필요한 값을 다른 호출이 바꿔 버립니다. 함수 안에서 따로 선언해야 합니다"
        )
    })
}

fn declared(name: Node) -> Patch {
    let keyword = if name.syntax.is(Dialect::JavaScript) {
        "let"
    } else {
        "int"
    };
    Patch::new(name.range(), format!("{keyword} {}", name.text()))
}
