//! A function of the language's library that does not do quite what the learner expects.

use super::context::Context;
use super::phrases::{code, ends_in_blanks};
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    let for_a_node: fn(Node) -> Option<Edit> = match context.dialect() {
        Dialect::Python => |node| {
            slice_end(node)
                .or_else(|| rounded_half(node))
                .or_else(|| reversed_and_dropped(node))
        },
        Dialect::Cpp => character_before_count,
        Dialect::JavaScript => reversed_in_place,
        Dialect::C | Dialect::Java => return,
    };
    edits.extend(context.syntax.nodes().filter_map(for_a_node));
}

/// C++ has no function that takes the blanks off a string's end.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    if !context.syntax.is(Dialect::Cpp) || context.failure.code != "trailing-blanks" {
        return;
    }
    let is_a_string = |row: &Node| {
        let name = row.all().find(|node| node.is(Kind::Name));
        let declaration = name.and_then(|name| context.variables.declaration(name)?.parent());
        matches!(row.kind(), Kind::Name | Kind::Subscript)
            && declaration
                .and_then(|owner| owner.field("type"))
                .is_some_and(|stated| stated.text().contains("string") || stated.text() == "auto")
    };
    let printed = context
        .code(Kind::Binary)
        .filter(|node| node.operator() == "<<")
        .filter_map(|node| Some(node.operation()?.2));
    for row in printed.filter(is_a_string) {
        let cut = format!(".substr(0, {}.find_last_not_of(' ') + 1)", row.text());
        edits.push(
            Edit::new("wrong-printing", 15, row.range(), ends_in_blanks).wrapping(row, "", &cut),
        );
    }
}

fn slice_end(slice: Node) -> Option<Edit> {
    let mut after_colon = slice
        .children()
        .skip_while(|child| child.text() != ":")
        .skip(1);
    let end = after_colon
        .next()
        .filter(|end| slice.grammar_name() == "slice" && end.text() != ":")?;
    let shown = code(end);
    let edit = Edit::new("off-by-one", 13, end.range(), |language| {
        tr!(
            language,
            "this slice stops before the index {shown}, and it must go on to the very end",
            "이 슬라이스는 {shown}번 바로 앞에서 멈추는데, 맨 끝까지 가야 합니다"
        )
    });
    Some(edit.replacing(end, ""))
}

fn rounded_half(call: Node) -> Option<Edit> {
    let half = *call.arguments().first().filter(|_| call.calls("round"))?;
    let (whole, ..) = half
        .operation()
        .filter(|(_, sign, by)| (sign.text(), by.text()) == ("/", "2"))?;
    let edit = Edit::new("wrong-formula", 7, call.range(), |language| {
        tr!(
            language,
            "Python's `round` takes a half to the nearest even number, so 0.5 gives 0 and 2.5 gives 2; here it must always go up",
            "Python의 `round`는 .5를 가까운 짝수로 보냅니다. 0.5는 0, 2.5는 2가 되는데, 여기서는 언제나 올려야 합니다"
        )
    });
    Some(edit.replacing(call, format!("(({} + 1) // 2)", whole.text())))
}

fn reversed_and_dropped(call: Node) -> Option<Edit> {
    let list = *call
        .arguments()
        .first()
        .filter(|_| call.calls("reversed") && call.within(Kind::Statement).is_some())?;
    let shown = code(list);
    let edit = Edit::new("missing-statement", 7, call.range(), |language| {
        tr!(
            language,
            "`reversed` leaves {shown} as it was, and nothing keeps its result",
            "`reversed`는 {shown} 자체를 뒤집지 않습니다. 결과를 어디에도 저장하지 않았습니다"
        )
    });
    Some(edit.replacing(call, format!("{}.reverse()", list.text())))
}

fn character_before_count(call: Node) -> Option<Edit> {
    let [character, count] = call.arguments()[..] else {
        return None;
    };
    let edit = Edit::new(
        "wrong-order",
        6,
        character.start()..count.end(),
        |language| {
            tr!(
                language,
                "a repeated string takes the count first, and the character after it",
                "글자를 반복한 문자열을 만들 때는 개수를 먼저, 글자를 나중에 적습니다"
            )
        },
    );
    let exchanged = [
        Patch::new(character.range(), count.text()),
        Patch::new(count.range(), character.text()),
    ];
    (call.calls("string append assign") && character.is(Kind::Character))
        .then(|| edit.with(exchanged).in_expression(call))
}

fn reversed_in_place(call: Node) -> Option<Edit> {
    let array = call
        .receiver()
        .filter(|array| call.calls("reverse") && array.is(Kind::Name))?;
    let shown = code(array);
    let edit = Edit::new("wrong-operator", 11, call.range(), |language| {
        tr!(
            language,
            "`reverse` turns {shown} itself round; it must work on a copy",
            "`reverse`는 {shown} 배열 자체를 뒤집습니다. 복사본을 만들어 뒤집어야 합니다"
        )
    });
    Some(edit.wrapping(array, "", ".slice()").in_expression(call))
}
