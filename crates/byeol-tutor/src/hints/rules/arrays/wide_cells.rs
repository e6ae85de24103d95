//! A grid of `int`, which takes four times the memory that it needs.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("array-size", Sites::Of(Kind::Declaration), find)
    .when(|it| it.failure.verdict == Verdict::MemoryLimit);

fn find(context: &Context, declaration: Node) -> Found {
    require(declaration.text().contains("]["))?;
    let types = declaration.tokens_spelt("int");
    let narrow = types.map(|it| Patch::new(it, context.idioms.byte));
    let message = words! {
        "an `int` takes four bytes, and a cell of the picture needs only one",
        "`int`는 한 칸에 4바이트를 씁니다. 그림의 한 칸에는 1바이트면 충분합니다"
    };
    Edit::at_each(8, message, narrow)?.alone()
}

examples! {
    whole("c", "\n«int» grid[9][9];").failing(Verdict::MemoryLimit, Code::MemoryLimit)
        => "array-size": "\nchar grid[9][9];";
}
