//! A calculation with a part too many.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = Number::calculated(context, node)?;
    let mut edits = Vec::new();
    for (part, patch) in node.removable_sides()? {
        // A plain number too many is off by one.
        if number.growth_without(part).is_none() {
            let extra = format!("`{}`", context.syntax.text[patch.range.clone()].trim());
            let leaves_a_number = node.parts().any(|it| it != part && it.is(Kind::Number));
            let edit = edit! { at node, rarity if leaves_a_number { 22 } else { 15 };
                "{subject} has a part too many: {extra} does not belong",
                "{subject}에 필요 없는 계산이 들어 있습니다: {extra}"; subject = number.subject
            };
            edits.push(number.here(edit.with([patch])));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "f(«2 * i»);") => "wrong-formula": "f(i);";
}
