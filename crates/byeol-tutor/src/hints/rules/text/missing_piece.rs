//! A row that lacks a blank between two pieces, or the padding that another row has.

use super::joins::joined;
use crate::hints::rules::prelude::*;

pub static BLANK: Rule = Rule::guess("wrong-text", BINARIES, |context, join| {
    let ((left, right), (_, sign, _)) = (joined(context, join)?, join.operation()?);
    require(sign.text() == "+" && !left.is(Kind::Text) && !right.is(Kind::Text))?;
    let edit = edit! { at sign, rarity 17;
        "the picture has a blank between these two pieces",
        "정답에는 이 두 조각 사이에 공백이 하나 있습니다"
    };
    edit.replacing(left.end()..right.start(), " + \" \" + ")
        .alone()
});

pub static PADDING: Rule = Rule::guess("wrong-text", Sites::Source, padded);

const MAX_PADDINGS: usize = 4;
const MAX_ROWS: usize = 100;

fn padded(context: &Context, source: Node) -> Found {
    let is_padding = |&piece: &Node| {
        let value = context
            .variables
            .declaration(piece)
            .and_then(Node::value)
            .unwrap_or(piece);
        value.operator() != "+" && value.has(Kind::Name) && value.printed() == Printed::Blanks
    };
    let sums = context
        .syntax
        .code(Kind::Binary)
        .filter(|it| it.operator() == "+");
    let pieces = sums
        .filter_map(|it| joined(context, it))
        .flat_map(<[_; 2]>::from);
    let (paddings, mut edits) = (
        Vec::from_iter(pieces.filter(is_padding).take(MAX_PADDINGS)),
        Vec::new(),
    );
    for row in source
        .all()
        .filter(|&it| is_a_row(context, it))
        .take(MAX_ROWS)
    {
        let known = context.variables.names_at(row);
        let is_usable = |name: Node| {
            !context.variables.is_declared(name.text()) || known.contains(&name.text())
        };
        for piece in paddings
            .iter()
            .filter(|it| it.all_of(Kind::Name).all(is_usable))
            .map(|it| it.text())
        {
            let edit = |message| Edit::new(20, row.first_line(), message);
            edits.push(
                edit(words! {
                    "this row lacks the blanks that indent it",
                    "여기서 만드는 문자열은 앞에 올 공백이 빠졌습니다"
                })
                .surrounding(row, &format!("{piece} + "), ""),
            );
            edits.push(edit(words! {
                "this row lacks the blanks on its right, so what is put beside it starts too early",
                "여기서 만드는 문자열은 오른쪽 공백이 빠져서, 옆에 붙는 조각이 너무 일찍 시작합니다"
            }).surrounding(row, "", &format!(" + {piece}")));
        }
    }
    Some(edits)
}

fn is_a_row(context: &Context, node: Node) -> bool {
    let is_given = node
        .argument_of()
        .is_some_and(|call| call.is_a_print() || call.calls(context.idioms.appends));
    let is_stored =
        node.field_name() == "right" && node.operator() == "+" && node.is_in(Kind::Assignment);
    let is_plain =
        node.is_literal() || node.is_sign() || matches!(node.kind(), Kind::Keyword | Kind::Ternary);
    (is_given || is_stored) && !is_plain && !context.is_number(node)
}

examples! {
    in_a_loop("py", "print(row «+» row)") => "wrong-text": "print(row + \" \" + row)";
    in_a_loop("py", "pad = ' ' * i\n    rows[i] = «pad + rows[i]»")
        => "wrong-text": "pad = ' ' * i\n    rows[i] = pad + rows[i] + pad";
}
