//! A row that is joined from pieces, of which one is too many, missing, or of a fixed length.

use super::context::Context;
use super::phrases::code;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node, Printed};
use crate::languages::Dialect;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    not_repeated(context, edits);
    let joins: Vec<_> = context
        .code(Kind::Binary)
        .filter(|&node| is_join(context, node))
        .collect();
    for &join in &joins {
        one_too_many(join, edits);
    }
    one_missing(context, &joins, edits);
    for literal in context.literals().filter(|literal| literal.is(Kind::Text)) {
        fixed_length(context, literal, edits);
        fixed_width(context, literal, edits);
    }
    for call in context.calls("substring substr slice replace strip rstrip trim concat repeat") {
        result_thrown_away(call, edits);
    }
}

fn is_join(context: &Context, node: Node) -> bool {
    match node.operator() {
        "<<" => node.all().any(Node::prints),
        "+" => {
            !node.parts().any(|part| context.variables.is_number(part))
                && !node.text().contains("Scanner")
                && node.index_of().is_none()
                && !node.within(Kind::Binary).is_some_and(Node::is_comparison)
        }
        _ => false,
    }
}

/// `text` as often as `count` says, where the language can say that in one expression.
pub fn repeated(dialect: Dialect, text: &str, count: &str) -> Option<String> {
    Some(match dialect {
        Dialect::Python if count.contains([' ', '+', '-', '/']) => {
            format!("\"{text}\" * ({count})")
        }
        Dialect::Python => format!("\"{text}\" * {count}"),
        Dialect::Java | Dialect::JavaScript => format!("\"{text}\".repeat({count})"),
        Dialect::Cpp if text.len() == 1 => format!("std::string({count}, '{text}')"),
        Dialect::C | Dialect::Cpp => return None,
    })
}

fn one_too_many(join: Node, edits: &mut Vec<Edit>) {
    let Some((left, operator, right)) = join.operation() else {
        return;
    };
    let starts_the_row = left.operator() != operator.text();
    let sides = match operator.text() {
        "<<" if starts_the_row => return,
        "+" if starts_the_row => vec![
            (right, left.end()..right.end()),
            (left, left.start()..right.start()),
        ],
        _ => vec![(right, left.end()..right.end())],
    };
    for (piece, range) in sides.into_iter().filter(|(piece, _)| !piece.ends_a_row()) {
        let edit = Edit::new("extra-output", 12, piece.first_line(), |language| {
            tr!(
                language,
                "the answer's rows do not have this piece",
                "정답에는 이 조각이 들어가지 않습니다"
            )
        });
        let edit = edit.with([Patch::new(range, "")]);
        edits.push(if join.syntax.is(Dialect::JavaScript) {
            edit.in_expression(join)
        } else {
            edit
        });
    }
}

/// A blank between two pieces, or at either end a piece that another row of the program has.
fn one_missing(context: &Context, joins: &[Node], edits: &mut Vec<Edit>) {
    let sums = || {
        joins
            .iter()
            .filter(|join| join.operator() == "+")
            .filter_map(|join| join.operation())
    };
    for (left, operator, right) in
        sums().filter(|(left, _, right)| !left.is(Kind::Text) && !right.is(Kind::Text))
    {
        let edit = Edit::new("wrong-text", 17, operator.range(), |language| {
            tr!(
                language,
                "the picture has a blank between these two pieces",
                "정답에는 이 두 조각 사이에 공백이 하나 있습니다"
            )
        });
        edits.push(edit.with([Patch::new(left.end()..right.start(), " + \" \" + ")]));
    }
    let is_blanks = |piece: Node| {
        piece.operator() != "+"
            && piece.all().any(|part| part.is(Kind::Name))
            && piece.printed() == Printed::Blanks
    };
    let is_padding = |piece: &Node| {
        let stored = context
            .variables
            .declaration(*piece)
            .and_then(|store| store.field("value right"));
        is_blanks(stored.unwrap_or(*piece))
    };
    let paddings: Vec<_> = sums()
        .flat_map(|(left, _, right)| [left, right])
        .filter(is_padding)
        .take(4)
        .collect();
    let is_row = |node: &Node| {
        let is_given = node
            .argument_of()
            .is_some_and(|call| call.prints() || call.calls("append push push_back add"))
            && node
                .parent()
                .is_some_and(|list| list.parts().any(|part| part == *node));
        let is_stored = node.field_name() == "right"
            && node.operator() == "+"
            && node.within(Kind::Assignment).is_some();
        (is_given || is_stored)
            && node.grammar_name() != "keyword_argument"
            && !node.is(Kind::Text)
            && !node.is(Kind::Character)
            && !node.is(Kind::Ternary)
            && !context.variables.is_number(*node)
    };
    for row in context.syntax.nodes().filter(is_row) {
        let known = context.variables.names_at(row);
        let fits = |piece: &&Node| {
            piece.all().all(|part| {
                !part.is(Kind::Name)
                    || !context.variables.is_declared(part.text())
                    || known.contains(&part.text())
            })
        };
        for piece in paddings.iter().filter(fits) {
            let lacks = |at_start: bool| {
                Edit::new(
                    "wrong-text",
                    20,
                    row.first_line(),
                    |language| match at_start {
                        true => tr!(
                            language,
                            "this row lacks the blanks that indent it",
                            "여기서 만드는 문자열은 앞에 올 공백이 빠졌습니다"
                        ),
                        false => tr!(
                            language,
                            "this row lacks the blanks on its right, so what is put beside it starts too early",
                            "여기서 만드는 문자열은 오른쪽 공백이 빠져서, 옆에 붙는 조각이 너무 일찍 시작합니다"
                        ),
                    },
                )
            };
            edits.push(lacks(true).wrapping(row, &format!("{} + ", piece.text()), ""));
            edits.push(lacks(false).wrapping(row, "", &format!(" + {}", piece.text())));
        }
    }
}

/// In Python, a row or a list of rows that stands once where a fractal has it side by side.
fn not_repeated(context: &Context, edits: &mut Vec<Edit>) {
    let is_a_piece = |node: &Node| {
        let is_placed = node.field_name() == "body"
            || node.parent().is_some_and(|parent| parent.operator() == "+")
            || node.argument_of().is_some_and(|call| call.calls("append"));
        is_placed
            && !context.variables.is_number(*node)
            && context
                .variables
                .is_declared(node.text().split('[').next().unwrap_or_default())
    };
    let pieces = context
        .code(Kind::Name)
        .chain(context.code(Kind::Subscript))
        .filter(is_a_piece);
    for piece in pieces.filter(|_| context.syntax.is(Dialect::Python)) {
        for times in [2, 3].into_iter().filter(|&times| context.grows_by(times)) {
            let (shown, space) = (code(piece), context.space());
            let edit = Edit::new("wrong-formula", 19, piece.range(), |language| {
                tr!(
                    language,
                    "{shown} stands here once, and the picture has it {times} times in a row",
                    "{shown} 부분이 한 번만 들어가는데, 정답에는 {times}번 이어서 나옵니다"
                )
            });
            edits.push(
                edit.wrapping(piece, "", &format!("{space}*{space}{times}"))
                    .in_expression(piece),
            );
        }
    }
}

/// Blanks or stars typed out, where their number must grow.
fn fixed_length(context: &Context, literal: Node, edits: &mut Vec<Edit>) {
    let inner = literal.text().trim_matches(['"', '\'']);
    let marks = context.marks();
    let Some(cell) = marks
        .iter()
        .map(String::as_str)
        .chain([" "])
        .find(|&cell| !inner.is_empty() && inner.replace(cell, "").is_empty())
    else {
        return;
    };
    if !literal
        .within(Kind::Binary)
        .is_some_and(|join| matches!(join.operator(), "+" | "<<"))
    {
        return;
    }
    let (shown, divided) = (code(literal), context.divided_by());
    for (rank, name) in (0..).zip(context.variables.numbers_at(literal)).take(3) {
        let counts = [
            name.to_owned(),
            format!("{name} {divided} 3"),
            format!("{name} {divided} 2"),
        ];
        for count in &counts[..if inner.len() > 1 { 3 } else { 1 }] {
            let edit = Edit::new("typed-in-number", 19 + rank, literal.range(), |language| {
                tr!(
                    language,
                    "{shown} is always this long, but here the length must change with `{name}`",
                    "{shown} 부분은 길이가 언제나 같은데, 여기서는 `{name}`에 따라 길이가 달라져야 합니다"
                )
            });
            edits.extend(
                repeated(context.dialect(), cell, count).map(|text| edit.replacing(literal, text)),
            );
        }
    }
}

/// A width in a format, as in `%5s` or `{:>5}`, or a variable's name where only digits are read.
fn fixed_width(context: &Context, literal: Node, edits: &mut Vec<Edit>) {
    let text = literal.text();
    let Some((sign, start)) = ["%", ":>", ":^"]
        .into_iter()
        .find_map(|sign| Some((sign, text.find(sign)? + sign.len())))
    else {
        return;
    };
    let Some(length) = text[start..].find(['s', 'c', '}']).filter(|&length| {
        length > 0
            && text[start..start + length]
                .chars()
                .all(char::is_alphanumeric)
    }) else {
        return;
    };
    let width = literal.start() + start..literal.start() + start + length;
    for name in context.variables.numbers_at(literal) {
        let edit = Edit::new("typed-in-number", 10, width.clone(), |language| {
            tr!(
                language,
                "the width in this format is fixed, but it must change with `{name}`",
                "서식의 너비가 글자로 고정되어 있는데, `{name}`에 따라 달라져야 합니다"
            )
        });
        let written = |text: &str| edit.clone().with([Patch::new(width.clone(), text)]);
        edits.extend(match (context.dialect(), sign, literal.next_part()) {
            (Dialect::Java, "%", _) => Some(written(&format!("\" + {name} + \""))),
            (Dialect::C | Dialect::Cpp, "%", Some(value)) => {
                Some(written("*").wrapping(value, &format!("{name}, "), ""))
            }
            (Dialect::Python, "%", Some(value)) => {
                Some(written("*").wrapping(value, &format!("({name}, "), ")"))
            }
            (Dialect::Python, ..) if text.starts_with('f') => Some(written(&format!("{{{name}}}"))),
            (Dialect::Python, ..) => literal
                .enclosing(Kind::Call)
                .and_then(|call| call.arguments().pop())
                .map(|last| written("{width}").wrapping(last, "", &format!(", width={name}"))),
            _ => None,
        });
    }
}

fn result_thrown_away(call: Node, edits: &mut Vec<Edit>) {
    if let Some(text) = call.receiver().filter(|text| {
        matches!(text.kind(), Kind::Name | Kind::Subscript)
            && call.within(Kind::Statement).is_some()
    }) {
        let shown = code(text);
        let edit = Edit::new("missing-statement", 7, call.first_line(), |language| {
            tr!(
                language,
                "this makes a new text and leaves {shown} as it was; nothing keeps the result",
                "이 함수는 새 문자열을 만들 뿐 {shown} 값은 바꾸지 않습니다. 결과를 어디에도 저장하지 않았습니다"
            )
        });
        edits.push(edit.wrapping(call, &format!("{} = ", text.text()), ""));
    }
}
