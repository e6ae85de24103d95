//! A calculation with a part too many.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = Number::calculated(context, node)?;
    let parts = number
        .removable_parts()?
        .into_iter()
        .filter(|(.., growth)| growth.is_none());
    let without = |(part, patch, _): (Node, Patch, _)| {
        let extra = format!("`{}`", context.syntax.text[patch.range.clone()].trim());
        let leaves_a_number = node.parts().any(|it| it != part && it.is(Kind::Number));
        let message = words! {
            "{subject} has a part too many: {extra} does not belong",
            "{subject}에 필요 없는 계산이 들어 있습니다: {extra}"; subject = number.subject
        };
        number.here(Edit::new(if leaves_a_number { 22 } else { 15 }, node, message).with([patch]))
    };
    Some(parts.map(without).collect())
}

examples! {
    in_a_loop("c", "f(«2 * i»);") => "wrong-formula": "f(i);";
}
