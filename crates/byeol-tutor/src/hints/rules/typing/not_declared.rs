//! A number that is used, and never declared.

use super::unknown::{unknown_name_rule, uses_if_unknown};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = unknown_name_rule("not-declared", find);

fn find(context: &Context, name: Node) -> Found {
    require(context.syntax.grammar.is_typed)?;
    let keyword = context.idioms.declares_a_number?;
    let (mut counters, word) = (uses_if_unknown(context, name)?, name.text());
    let starts_a_loop = |it: Node| {
        it.field_name() == "left"
            && it.enclosing(Kind::For).and_then(Node::loop_start) == it.parent()
    };
    counters.retain(|&it| starts_a_loop(it) && context.variables.declaration(it).is_none());
    let edit = edit! { at name, rarity 7;
        "`{word}` is used here, but not declared, or only inside another block",
        "`{word}` 변수를 선언하지 않았거나, 다른 블록 안에서만 선언했습니다"
    };
    let declared = format!("{keyword} {word}");
    if !counters.is_empty() {
        let in_each_loop = counters.into_iter().map(|it| Patch::new(it, &declared));
        return edit.everywhere(in_each_loop).alone();
    }
    let statement = name.statement().filter(|&it| layout::has_room(it))?;
    require(!statement.kind().is_loop() && statement.text().contains(['=', '&', '>']))?;
    let above = layout::before(statement, &(declared + ";"));
    edit.with([above]).ranked(13).alone()
}

examples! {
    in_a_loop("c", "for («j» = 0; j < i; j++) f();").refused("'j' undeclared")
        => "not-declared": "for (int j = 0; j < i; j++) f();";
}
