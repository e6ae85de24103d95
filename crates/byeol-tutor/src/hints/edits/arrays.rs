//! An array that is too small, too large, never filled with blanks, or one row many times over.

use super::context::Context;
use super::layout;
use super::phrases::{code, not_a_power};
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node, Role};
use crate::languages::Dialect;
use crate::verdict::Verdict;
use crate::words::tr;

/// A fixed size is never smaller than this, and a count in a formula seldom larger.
const SMALLEST_SIZE: i64 = 20;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    shared_rows(context, edits);
    fill_with_blanks(context, edits);
}

pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    let failure = context.failure;
    if failure.code == "unstable-output" {
        fill_with_blanks(context, edits);
        return first_values(context, edits);
    }
    let Some(case) = &failure.case else { return };
    powers(context, edits);
    if failure.verdict == Verdict::MemoryLimit {
        smaller_cells(context, edits);
    }
    let extent = case.answer.width().max(case.answer.height()) as i64;
    let sizes = fixed_sizes(context);
    let largest = &context.problem.largest().answer;
    let (height, width) = (largest.height() as i64, largest.width() as i64);
    for (at, &(node, value)) in sizes
        .iter()
        .enumerate()
        .filter(|&(at, &(_, value))| sizes[..at].iter().all(|&(_, other)| other != value))
    {
        let is_too_large = failure.verdict == Verdict::MemoryLimit && value > width.max(height) + 8;
        if !is_too_large && value > extent + 1 {
            continue;
        }
        let edit = |cost| {
            Edit::new(
                "array-size",
                cost,
                node.range(),
                |language| match is_too_large {
                    true => tr!(
                        language,
                        "this array is far larger than needed: the largest picture is {height} tall and {width} wide",
                        "배열이 필요한 것보다 훨씬 큽니다. 가장 큰 그림도 세로 {height}칸, 가로 {width}칸입니다"
                    ),
                    false => tr!(
                        language,
                        "{value} is too small: the largest picture is {height} tall and {width} wide, and a C string needs one more cell for its end",
                        "{value}칸으로는 모자랍니다. 가장 큰 그림은 세로 {height}칸, 가로 {width}칸이고, C 문자열은 끝에 널 문자가 들어갈 한 칸이 더 필요합니다"
                    ),
                },
            )
        };
        let (needed, alike) = ((height.max(width) + 2).to_string(), || {
            sizes[at..].iter().filter(|&&(_, other)| other == value)
        });
        let patch = |&(node, _): &(Node, i64)| Patch::new(node.range(), needed.as_str());
        // A loop that fills the array has the same number in it.
        edits.push(edit(9).everywhere(alike().map(patch)));
        for one in alike().take(3) {
            edits.push(
                Edit {
                    mark: one.0.range(),
                    ..edit(if alike().count() == 2 && height < width && one.0 != node {
                        8
                    } else {
                        10
                    })
                }
                .with([patch(one)]),
            );
        }
    }
    if !context.is_native() {
        for edit in edits
            .iter_mut()
            .filter(|edit| edit.code == "array-size" && failure.verdict != Verdict::MemoryLimit)
        {
            edit.message = crate::words::Words::new(|language| {
                tr!(
                    language,
                    "this is too small: the largest picture is {height} tall and {width} wide",
                    "이 크기로는 모자랍니다. 가장 큰 그림은 세로 {height}칸, 가로 {width}칸입니다"
                )
            });
        }
    }
}

/// Each number that sizes an array, and every other number of the same value.
fn fixed_sizes<'a>(context: &Context<'a>) -> Vec<(Node<'a>, i64)> {
    let value = |node: Node<'a>| match node.grammar_name() {
        "preproc_arg" => Some((node, node.text().trim().parse().ok()?)),
        _ => Some((node, node.integer()?)),
    };
    let numbers: Vec<_> = context
        .syntax
        .nodes()
        .filter_map(value)
        .filter(|&(_, value)| value >= SMALLEST_SIZE)
        .collect();
    let is_a_size = |node: Node| {
        node.role() == Role::ArraySize
            || node.ancestors().any(|outer| {
                (outer.is(Kind::Declaration) && outer.text().contains("vector"))
                    || outer.grammar_name() == "new_declarator"
                    || outer.calls("vector string malloc calloc range")
            })
    };
    let names_a_size = |node: Node| {
        let name = node
            .whole_calculation()
            .parent()
            .and_then(Node::declared_name)
            .map(Node::text);
        context
            .syntax
            .of_kind(Kind::Name)
            .any(|other| Some(other.text()) == name && is_a_size(other))
    };
    let sizes: Vec<_> = numbers
        .iter()
        .filter(|&&(node, _)| is_a_size(node) || names_a_size(node))
        .map(|&(_, value)| value)
        .collect();
    numbers
        .into_iter()
        .filter(|(_, value)| sizes.contains(value))
        .collect()
}

/// `3^7` as a size, which is 4.
fn powers(context: &Context, edits: &mut Vec<Edit>) {
    let power = |node: Node| {
        let (base, exponent) = node.text().trim_matches(['(', ')']).split_once('^')?;
        let value = base
            .trim()
            .parse::<u32>()
            .ok()?
            .checked_pow(exponent.trim().parse().ok()?)?;
        (node.is(Kind::Binary) || node.grammar_name() == "preproc_arg")
            .then(|| Patch::new(node.range(), value.to_string()))
    };
    let patches: Vec<_> = context.syntax.nodes().filter_map(power).collect();
    if let Some(first) = patches.first() {
        edits.push(
            Edit::new("wrong-operator", 6, first.range.clone(), not_a_power).everywhere(patches),
        );
    }
}

fn smaller_cells(context: &Context, edits: &mut Vec<Edit>) {
    for declaration in context
        .code(Kind::Declaration)
        .filter(|declaration| declaration.text().contains("]["))
    {
        let types: Vec<_> = declaration
            .all()
            .filter(|node| node.text() == "int" && node.children().count() == 0)
            .collect();
        let narrow = if context.is_native() { "char" } else { "byte" };
        edits.extend(types.first().map(|first| {
            let edit = Edit::new("array-size", 8, first.range(), |language| {
                tr!(
                    language,
                    "an `int` takes four bytes, and a cell of the picture needs only one",
                    "`int`는 한 칸에 4바이트를 씁니다. 그림의 한 칸에는 1바이트면 충분합니다"
                )
            });
            edit.everywhere(types.iter().map(|node| Patch::new(node.range(), narrow)))
        }));
    }
}

fn shared_rows(context: &Context, edits: &mut Vec<Edit>) {
    let shared = |node: Node| {
        Edit::new("shared-rows", 6, node.first_line(), |language| {
            tr!(
                language,
                "this makes one row and puts it in every place, so drawing in one row draws in all; each row must be made separately",
                "줄을 하나만 만들어 모든 자리에 넣고 있습니다. 한 줄에 그리면 모든 줄에 그려지므로 줄마다 따로 만들어야 합니다"
            )
        })
    };
    for (node, (left, _, count)) in context
        .code(Kind::Binary)
        .filter(|node| node.operator() == "*")
        .filter_map(|node| Some((node, node.operation()?)))
    {
        let row = left.parts().next().filter(|row| {
            left.grammar_name() == "list" && !matches!(row.kind(), Kind::Text | Kind::Number)
        });
        edits.extend(row.map(|row| {
            let copy = if row.is(Kind::Name) { "[:]" } else { "" };
            shared(node).replacing(
                node,
                format!(
                    "[{}{copy} for _ in range({})]",
                    row.text(),
                    count.bare().text()
                ),
            )
        }));
    }
    for call in context
        .calls("fill")
        .filter(|_| context.syntax.is(Dialect::JavaScript))
    {
        if let [row] = call.arguments()[..]
            && (row.is(Kind::Call) || row.grammar_name() == "array")
        {
            edits.push(shared(call).with([Patch::insert(row.start(), ").map(() => ")]));
        }
    }
}

fn fill_with_blanks(context: &Context, edits: &mut Vec<Edit>) {
    let is_native = context.syntax.dialect.is_native();
    let unfilled = |name: Node, cost| {
        let shown = code(name);
        Edit::new("array-not-filled", cost, name.range(), move |language| {
            let how = match is_native {
                true => tr!(
                    language,
                    ", with a loop or `memset`, since `= {{' '}}` fills only one cell",
                    ". `= {{' '}}`는 첫 칸만 채우니 반복문이나 `memset`을 쓰세요"
                ),
                false => String::new(),
            };
            tr!(
                language,
                "the cells of {shown} that are never drawn do not hold a blank: the array must be filled with blanks first{how}",
                "{shown}에서 그리지 않은 칸에는 공백이 들어 있지 않습니다. 그리기 전에 배열을 공백으로 채워야 합니다{how}"
            )
        })
    };
    if context.syntax.is(Dialect::Java) {
        let made = context.syntax.nodes().filter(|node| {
            node.grammar_name() == "array_creation_expression"
                && node
                    .field("type")
                    .is_some_and(|cell| matches!(cell.text(), "char" | "String"))
                && node.text().contains("][")
        });
        for made in made {
            let statement = made
                .statement()
                .or_else(|| context.function("main")?.body()?.parts().next());
            let Some((name, statement)) =
                made.parent().and_then(Node::declared_name).zip(statement)
            else {
                continue;
            };
            let (cell, blank) = if made.text().contains("char") {
                ("char", "' '")
            } else {
                ("String", "\" \"")
            };
            edits.push(unfilled(name, 8).with([layout::after(
                statement,
                &format!(
                    "for ({cell}[] cells : {}) java.util.Arrays.fill(cells, {blank});",
                    name.text()
                ),
            )]));
        }
    }
    for row in context.calls("Array").filter(|row| {
        context.syntax.is(Dialect::JavaScript)
            && row.within(Kind::Member).is_none()
            && row.arguments().len() == 1
    }) {
        edits.push(unfilled(row, 9).wrapping(row, "", ".fill(\" \")"));
    }
    let is_of_chars = |declaration: &Node| {
        context.is_native()
            && declaration
                .field("type")
                .is_some_and(|stated| stated.text() == "char")
    };
    for declaration in context.code(Kind::Declaration).filter(is_of_chars) {
        let Some(name) = declaration
            .field("declarator")
            .filter(|array| array.text().contains('['))
            .and_then(Node::declared_name)
        else {
            continue;
        };
        let header = (!context.syntax.text.contains("string.h")
            && !context.syntax.text.contains("<cstring>")
            && !context.syntax.text.contains("bits/"))
        .then(|| layout::at_top(context.syntax, "#include <string.h>"));
        let mut fill = |after: Node, cost, text: String| {
            edits.push(Edit {
                header: header.clone(),
                ..unfilled(name, cost).with([layout::after(after, &text)])
            })
        };
        let array = name.text();
        let (reading, n) = context.reading().unzip();
        let Some(place) = [
            Some(declaration).filter(|local| local.is_statement()),
            reading,
        ]
        .into_iter()
        .flatten()
        .max_by_key(|node| node.index) else {
            continue;
        };
        fill(place, 8, format!("memset({array}, ' ', sizeof {array});"));
        // Rows that are printed as strings must keep the NUL after them.
        if let Some(n) = n.filter(|_| declaration.text().contains("][")) {
            for width in [n.to_owned(), format!("2 * {n} - 1")] {
                fill(
                    place,
                    12,
                    format!(
                        "for (int row = 0; row < {n}; row++) memset({array}[row], ' ', {width});"
                    ),
                );
            }
        }
    }
}

/// Local numbers that are declared with no value.
fn first_values(context: &Context, edits: &mut Vec<Edit>) {
    let locals = context.code(Kind::Declaration).filter(|declaration| {
        context.is_native() && declaration.enclosing(Kind::Function).is_some()
    });
    for name in locals
        .flat_map(Node::parts)
        .filter(|&name| name.is(Kind::Name) && context.variables.is_number(name))
    {
        let is_set = |node: Node| {
            node.text() == name.text()
                && node.parent().is_some_and(|parent| {
                    (parent.operator() == "=" && node.field_name() == "left")
                        || parent.operator() == ">>"
                        || parent.text().starts_with('&')
                })
        };
        let first_use = context
            .syntax
            .of_kind(Kind::Name)
            .find(|node| node.index > name.index && node.text() == name.text());
        if first_use.is_some_and(|node| !is_set(node)) {
            let shown = code(name);
            let edit = Edit::new("no-first-value", 8, name.range(), |language| {
                tr!(
                    language,
                    "{shown} is used before it has a value, so it starts with whatever was in memory",
                    "{shown}에 값을 넣기 전에 사용해서 쓰레기 값으로 시작합니다"
                )
            });
            edits.extend([" = 0", " = 1"].map(|value| edit.clone().wrapping(name, "", value)));
        }
    }
}
