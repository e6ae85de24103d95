//! `i * j` with counters that start at 0, where the picture counts from 1.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", BINARIES, |context, product| {
    let (row, _, column) = product.operation_of("*")?;
    let counts_from_zero = |name: Node| {
        let mut loops = product
            .ancestors()
            .filter(|it| it.counter().map(Node::text) == Some(name.text()));
        loops.any(|it| {
            it.first_store()
                .is_none_or(|(_, first)| first.integer() == Some(0))
        })
    };
    require(counts_from_zero(row) && counts_from_zero(column))?;
    let edit = edit! { at product, rarity 14;
        "both counters start at 0, and the picture counts its rows and columns from 1",
        "두 변수 모두 0부터 세는데, 그림은 줄과 칸을 1부터 셉니다"
    };
    let form = format!("({{}}{0}+{0}1)", context.space);
    edit.wrapping(row, &form)
        .wrapping(column, &form)
        .in_expression(product)
        .alone()
})
.naming_a_trap();

examples! {
    in_a_loop("c", "for (int j = 0; j < n; j++) f(«i * j»);") => "off-by-one": "for (int j = 0; j < n; j++) f((i + 1) * (j + 1));";
}
