//! Two parameters that a function takes for row and column, and its calls for column and row.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", Sites::Of(Kind::Function), find);

fn find(context: &Context, function: Node) -> Found {
    let body = function.body()?;
    let is_a_parameter = |name: &Node| {
        let declaration = context.variables.declaration(*name);
        declaration.is_some_and(|it| function.holds(it) && !body.holds(it))
    };
    let cells = Vec::from_iter(body.all().filter(|it| indices(*it).is_some()));
    let parameters = indices(*cells.first()?)?.map(|it| it.all_of(Kind::Name).find(is_a_parameter));
    let (row, column) = (parameters[0]?.text(), parameters[1]?.text());
    require(row != column)?;
    let mut edit = edit! { at cells[0], rarity 11;
        "this takes `{row}` as the row and `{column}` as the column, and the calls give them the other way round",
        "여기서는 `{row}` 값을 줄, `{column}` 값을 칸으로 쓰는데, 호출하는 쪽에서는 그 반대로 넘깁니다"
    };
    for cell in &cells[1..] {
        edit.also_at(cell.range(), None);
    }
    let exchanged = |name: Node| match name.text() {
        it if it == row => Some(Patch::new(name, column)),
        it => (it == column).then(|| Patch::new(name, row)),
    };
    let names = cells.iter().flat_map(|it| it.all_of(Kind::Name));
    edit.with(names.filter_map(exchanged)).alone()
}

fn indices(cell: Node<'_>) -> Option<[Node<'_>; 2]> {
    let (rows, column) = cell.subscript()?;
    Some([rows.subscript()?.1, column])
}

examples! {
    whole("c", "void f(int x, int y) { «g[x + 1][y]» = 1; }") => "wrong-order": "void f(int x, int y) { g[y + 1][x] = 1; }";
}
