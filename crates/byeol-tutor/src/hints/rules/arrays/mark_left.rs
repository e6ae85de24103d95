//! One array serves every row, and a row's marks are left in it.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find).that(Effect::Adds);

const NAMES_FOR_OLD_CELLS: [&str; 4] = ["saved1", "saved2", "saved3", "saved4"];

fn find(context: &Context, the_loop: Node) -> Found {
    let body = the_loop.body().filter(|it| it.ends_a_row())?;
    let above_the_print = body.statements().into_iter().take_while(|it| !it.prints());
    let marks = Vec::from_iter(above_the_print.filter_map(|it| {
        let (cell, _, value) = it.first()?.operation_of("=")?;
        let is_plain = cell.subscript()?.0.is(Kind::Name) && !cell.has(Kind::Update);
        (is_plain && !value.has(Kind::Name)).then_some((it, cell))
    }));
    let &(first, cell) = marks
        .first()
        .filter(|_| marks.len() <= NAMES_FOR_OLD_CELLS.len())?;
    let (array, end) = (
        cell.first()?.shown(),
        context.syntax.grammar.statement_end(),
    );
    let edit = edit! { at first, rarity 16;
        "this stays in {array} for the rows that follow; once its row is printed, the cell must get its old value back",
        "여기서 넣은 값이 다음 줄에도 {array}에 남습니다. 그 줄을 찍은 뒤에는 원래 값으로 되돌려야 합니다"
    };
    let named = || marks.iter().map(|it| it.1.text()).zip(NAMES_FOR_OLD_CELLS);
    let lines = |all: Vec<String>| all.join(&format!("\n{}", first.indent()));
    let saved = lines(
        named()
            .map(|(cell, name)| context.declaring(name, cell))
            .collect(),
    );
    let restored = lines(
        named()
            .map(|(cell, name)| format!("{cell} = {name}{end}"))
            .collect(),
    );
    edit.with([layout::before(first, &saved)])
        .with(layout::appended(body, &restored)?)
        .alone()
}

examples! {
    whole("py", "for i in r:\n    «a[i] = '*'»\n    print(a)\n")
        => "missing-statement": "for i in r:\n    saved1 = a[i]\n    a[i] = '*'\n    print(a)\n    a[i] = saved1\n";
}
