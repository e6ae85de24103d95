//! An index or an argument that moves by 1, where it must move by the size of a part.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = Number::calculated(context, node).filter(Number::takes_a_term)?;
    require(node.is(Kind::Name) && matches!(number.role, Role::Argument | Role::Index))?;
    let times = |(distance, name): (u32, &str)| {
        let edit = edit! { at node, rarity 24 + distance;
            "{subject} moves in steps that are too small: each must be as large as `{name}`",
            "{subject}이 너무 조금씩 움직입니다. 한 번에 `{name}`만큼 움직여야 합니다"; subject = number.subject
        };
        number.extended(edit, &format!("{{}} * {name}"))
    };
    several(number.other_variables().map(times))
}

examples! {
    in_a_loop("c", "g[«i»] = 1;") => "wrong-formula": "g[i * n] = 1;";
}
