//! A run of stores draws a cell and its mirror images, and one image is missing.

use std::collections::BTreeSet;

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Of(Kind::Block), find).that(Effect::Adds);

const MAX_INDICES: usize = 5;

/// The grid, the row, the column and the value of `grid[row][column] = value`.
fn pieces(statement: Node<'_>) -> Option<[&str; 4]> {
    let (cell, _, value) = statement.first()?.operation_of("=")?;
    let (line, column) = cell.subscript()?;
    let (grid, row) = line.subscript()?;
    Some([grid, row, column, value].map(Node::text))
}

fn find(context: &Context, block: Node) -> Found {
    let statements = block.statements();
    let last = *statements.iter().rfind(|it| pieces(**it).is_some())?;
    let [grid, _, _, value] = pieces(last)?;
    let all = statements.into_iter().filter_map(pieces);
    let cells = Vec::from_iter(
        all.filter(|it| (it[0], it[3]) == (grid, value))
            .map(|it| (it[1], it[2])),
    );
    let indices = BTreeSet::from_iter(cells.iter().flat_map(|it| [it.0, it.1]));
    require(cells.len() > 1 && indices.len() <= MAX_INDICES && block.is_in_a_loop())?;
    let (count, end) = (cells.len(), context.syntax.grammar.statement_end());
    let stored = |(row, column)| {
        let edit = edit! { at last, rarity 17;
            "these {count} stores each draw a part of the picture, and none draws a further part that is like them",
            "여기의 대입문 {count}개가 그림을 한 부분씩 그리는데, 같은 방식으로 그려야 할 부분 하나가 빠졌습니다"
        };
        edit.with([layout::after(
            last,
            &format!("{grid}[{row}][{column}] = {value}{end}"),
        )])
    };
    let pairs = indices
        .iter()
        .flat_map(|&row| indices.iter().map(move |&column| (row, column)));
    several(pairs.filter(|it| !cells.contains(it)).map(stored))
}

examples! {
    whole("py", "for i in r:\n    a[0][i] = 1\n    a[n][i] = 1\n    «a[i][0] = 1»\n")
        => "missing-statement": "for i in r:\n    a[0][i] = 1\n    a[n][i] = 1\n    a[i][0] = 1\n    a[i][n] = 1\n";
}
