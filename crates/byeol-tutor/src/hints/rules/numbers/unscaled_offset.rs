//! The parts of a fractal are counted, and each is placed one cell on, where it must be one part on.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-formula", CALLS, find).naming_a_trap();

fn find(context: &Context, call: Node) -> Found {
    require(
        call.enclosing(Kind::Function)?
            .recursive_calls()
            .contains(&call),
    )?;
    let is_an_offset = |argument: &Node| {
        let added = argument.operation_of("+").map(|it| it.2);
        added.is_some_and(|it| it.is(Kind::Name) && call.is_within_a_count_of(it.text()))
    };
    let (offsets, sizes): (Vec<Node>, Vec<Node>) =
        call.arguments().into_iter().partition(is_an_offset);
    let shown = offsets.first()?.last()?.shown();
    let scaled = |size: Node| {
        let edit = edit! { at offsets[0], rarity 14;
            "{shown} counts the parts, and this adds it as if it counted cells; each part is many cells wide",
            "{shown} 값은 몇 번째 조각인지를 세는데, 칸 수인 것처럼 그대로 더하고 있습니다. 조각 하나는 여러 칸입니다"
        };
        let factor = format!(
            "{0}*{0}{1}",
            context.space,
            enclosed_if(size.is(Kind::Binary), size.text())
        );
        edit.with(offsets.iter().map(|it| Patch::insert(it.end(), &factor)))
    };
    several(
        sizes
            .into_iter()
            .filter(|&it| context.is_number(it))
            .map(scaled),
    )
}

examples! {
    whole("c", "void f(int y, int x, int m) { for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) f(«y + i», x + j, m / 3); }")
        => "wrong-formula": "void f(int y, int x, int m) { for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) f(y + i * (m / 3), x + j * (m / 3), m / 3); }";
}
