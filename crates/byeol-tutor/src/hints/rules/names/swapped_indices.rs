//! The column before the row.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-order", Sites::Of(Kind::Subscript), |_, cell| {
    let (rows, column) = cell.subscript()?;
    let (_, row) = rows.subscript()?;
    let edit = edit! { at row.start()..column.end(), rarity 12;
        "these two indices are in the wrong order: the row comes first, then the column",
        "두 인덱스의 순서가 바뀌었습니다. 줄이 먼저고 칸이 나중입니다"
    };
    edit.exchanging(row, column).in_expression(cell).alone()
})
.naming_a_trap()
.twins(Twins::InOneFunction);

examples! {
    in_a_loop("c", "g[«n][i»] = 1;\n  g[n + 1][i] = 1;") => "wrong-order": "g[i][n] = 1;\n  g[i][n + 1] = 1;";
}
