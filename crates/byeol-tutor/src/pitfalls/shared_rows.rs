//! One row that stands in every place of a grid.

use crate::syntax::{Edit, Kind, Node, Patch, Syntax, edit};
use crate::words::Words;

/// With whether what is repeated is plainly a row.
pub fn at(node: Node) -> Option<(Edit, bool)> {
    match node.syntax.grammar.multiplies_texts {
        true => multiplied(node),
        false => filled(node),
    }
}

pub fn advice(syntax: &Syntax) -> Option<Words> {
    let mut found = syntax.nodes().filter_map(at);
    found.find_map(|(edit, is_plain)| is_plain.then_some(edit.message))
}

fn multiplied(product: Node) -> Option<(Edit, bool)> {
    let (list, _, count) = product.operation().filter(|_| product.operator() == "*")?;
    let (row, count) = (list.first()?, count.bare().text());
    if !list.is(Kind::List) || matches!(row.kind(), Kind::Text | Kind::Number) {
        return None;
    }
    let copy = if row.is(Kind::Name) { "[:]" } else { "" };
    let rows = format!("[{}{copy} for _ in range({count})]", row.text());
    let edit = edit! { at product.first_line(), rarity 6, certain;
        "`[row] * height` repeats one list, so a change to any row shows in all: write `[[' '] * width for _ in range(height)]`",
        "`[row] * 높이`는 리스트 하나를 여러 번 가리킬 뿐이어서 한 줄을 바꾸면 모두 바뀝니다. `[[' '] * 너비 for _ in range(높이)]`처럼 만드세요"
    };
    Some((edit.replacing(product, rows), row.has(Kind::List)))
}

fn filled(call: Node) -> Option<(Edit, bool)> {
    let row = call.first_argument()?;
    let is_one_object = row.next_part().is_none() && matches!(row.kind(), Kind::Call | Kind::List);
    if call.syntax.grammar.is_typed || !call.calls("fill") || !is_one_object {
        return None;
    }
    let edit = edit! { at call.first_line(), rarity 6, certain;
        "`fill(row)` puts one array in every place, so a change to any row shows in all: write `Array.from({{ length: height }}, () => Array(width).fill(' '))`",
        "`fill(row)`는 배열 하나를 모든 칸에 넣기 때문에 한 줄을 바꾸면 모두 바뀝니다. `Array.from({{ length: 높이 }}, () => Array(너비).fill(' '))`처럼 만드세요"
    };
    let edit = edit.with([Patch::insert(row.start(), ").map(() => ")]);
    Some((edit, row.is(Kind::List) || row.mentions("Array")))
}

#[cfg(test)]
crate::hints::examples! {
    in_a_loop("py", "rows = «[[' '] * n] * n»") => "shared-rows": "rows = [[' '] * n for _ in range(n)]";
    in_a_loop("js", "g = «Array(n).fill([])»;") => "shared-rows": "g = Array(n).fill().map(() => []);";
}
