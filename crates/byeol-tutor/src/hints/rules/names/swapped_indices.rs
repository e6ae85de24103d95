//! The column before the row.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-order", Sites::Of(Kind::Subscript), |_, cell| {
    let (rows, column) = cell.subscript()?;
    let (_, row) = rows.subscript()?;
    let swapped = format!(
        "{}[{}][{}]",
        rows.first()?.text(),
        column.text(),
        row.text()
    );
    let is_so_nearby = cell
        .enclosing_loop()
        .is_some_and(|it| it.text().contains(&swapped));
    let rarity = match (cell.is_the_current_cell(), is_so_nearby) {
        (true, _) => 18,
        (false, true) => 8,
        (false, false) => 12,
    };
    let edit = edit! { at row.start()..column.end(), rarity rarity;
        "these two indices are in the wrong order, so the row and the column are exchanged",
        "두 인덱스의 순서가 바뀌어서 줄과 칸이 뒤바뀝니다"
    };
    edit.exchanging(row, column).in_expression(cell).alone()
})
.naming_a_trap()
.twins(Twins::InOneFunction);

examples! {
    in_a_loop("c", "g[«n][i»] = 1;\n  g[n + 1][i] = 1;") => "wrong-order": "g[i][n] = 1;\n  g[i][n + 1] = 1;";
}
