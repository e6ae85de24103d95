//! A recursive call that places a copy from the picture's corner, and not from its own part's.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", CALLS, find)
    .naming_a_trap()
    .twins(Twins::InOneFunction);

fn find(context: &Context, call: Node) -> Found {
    let function = call.enclosing(Kind::Function)?;
    require(function.is_named(call.callee()?.text()))?;
    let parameters = function.parameters().into_iter();
    let parameters = parameters.filter_map(Node::declared_name);
    let is_left_out = |&(name, argument): &(Node, Node)| {
        context.is_number(name) && argument.is(Kind::Binary) && !argument.mentions(name.text())
    };
    let pairs = Vec::from_iter(parameters.zip(call.arguments()).filter(is_left_out));
    let [(row, first), (column, second)] = pairs[..] else {
        return None;
    };
    let (row, column) = (row.text(), column.text());
    let edit = edit! { at first.start()..second.end(), rarity 12;
        "this places the copy from the corner of the whole picture, and it must be placed from `{row}` and `{column}`",
        "조각의 위치를 그림 전체의 모서리에서부터 재고 있습니다. `{row}`, `{column}`에서부터 재야 합니다"
    };
    let from = |name: &str, offset: Node| Patch::insert(offset.start(), format!("{name} + "));
    edit.with([from(row, first), from(column, second)])
        .in_expression(call)
        .alone()
}

examples! {
    whole("c", "void f(int r, int c, int s) { f(«k / 3 * s, k % 3 * s», s / 3); }")
        => "wrong-formula": "void f(int r, int c, int s) { f(r + k / 3 * s, c + k % 3 * s, s / 3); }";
}
