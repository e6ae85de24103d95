//! A row that lacks a blank between two pieces, or the padding that another row has.

use super::joins::joined;
use crate::hints::rules::prelude::*;

pub static BLANK: Rule = Rule::guess("wrong-text", BINARIES, |context, join| {
    let (left, sign, right) = join.operation_of("+")?;
    require(joined(context, join).is_some() && !left.is(Kind::Text) && !right.is(Kind::Text))?;
    let rarity = if left.text() == right.text() { 10 } else { 17 };
    let edit = edit! { at sign, rarity rarity;
        "the picture has a blank between these two pieces",
        "정답에는 이 두 조각 사이에 공백이 하나 있습니다"
    };
    let between = left.end()..right.start();
    edit.replacing(between, " + \" \" + ").alone()
});

pub static PADDING: Rule = Rule::guess("wrong-text", Sites::Source, padded);

const MAX_PADDINGS: usize = 4;
const MAX_ROWS: usize = 100;

fn padded(context: &Context, source: Node) -> Found {
    let variables = &context.variables;
    let is_padding = |&piece: &Node| {
        let stored = variables.declaration(piece).and_then(Node::value);
        let value = stored.unwrap_or(piece);
        value.operator() != "+" && value.has(Kind::Name) && value.printed() == Printed::Blanks
    };
    let operations = context.syntax.code(Kind::Binary);
    let sums = operations.filter(|it| it.operator() == "+");
    let joins = sums.filter_map(|it| joined(context, it));
    let pieces = joins.flat_map(|(left, right)| [left, right]);
    let paddings = Vec::from_iter(pieces.filter(is_padding).take(MAX_PADDINGS));
    let rows = source.all().filter(|&it| is_a_row(context, it));
    let mut edits = Vec::new();
    for row in rows.take(MAX_ROWS) {
        let known = variables.names_at(row);
        let is_known = |it: Node| !variables.is_declared(it.text()) || known.contains(&it.text());
        let is_usable = |padding: &Node| padding.all_of(Kind::Name).all(is_known);
        for padding in paddings.iter().copied().filter(is_usable).map(Node::text) {
            let on_the_left = edit! { at row.first_line(), rarity 20;
                "this row lacks the blanks that indent it",
                "여기서 만드는 문자열은 앞에 올 공백이 빠졌습니다"
            };
            let on_the_right = edit! { at row.first_line(), rarity 20;
                "this row lacks the blanks on its right, so what is put beside it starts too early",
                "여기서 만드는 문자열은 오른쪽 공백이 빠져서, 옆에 붙는 조각이 너무 일찍 시작합니다"
            };
            edits.push(on_the_left.surrounding(row, &format!("{padding} + "), ""));
            edits.push(on_the_right.surrounding(row, "", &format!(" + {padding}")));
        }
    }
    Some(edits)
}

fn is_a_row(context: &Context, node: Node) -> bool {
    let is_printed = node.argument_of().is_some_and(Node::is_a_print);
    let is_given = is_printed || node.is_given_to(context.idioms.appends);
    let is_stored =
        node.field_name() == "right" && node.operator() == "+" && node.is_in(Kind::Assignment);
    let is_gathered = node.field_name() == "body" && node.operator() == "+";
    let is_plain =
        node.is_literal() || node.is_sign() || matches!(node.kind(), Kind::Keyword | Kind::Ternary);
    (is_given || is_stored || is_gathered) && !is_plain && !context.is_number(node)
}

examples! {
    in_a_loop("py", "top = [«' ' * i + p» for p in a]") => "wrong-text": "top = [' ' * i + p + ' ' * i for p in a]";
    in_a_loop("py", "print(row «+» row)") => "wrong-text": "print(row + \" \" + row)";
    in_a_loop("py", "pad = ' ' * i\n    rows[i] = «pad + rows[i]»")
        => "wrong-text": "pad = ' ' * i\n    rows[i] = pad + rows[i] + pad";
}
