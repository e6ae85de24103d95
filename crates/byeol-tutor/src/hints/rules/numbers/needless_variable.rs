//! A variable where 0 or 1 belongs.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, |context, node| {
    require(node.is(Kind::Name) && node == node.whole_calculation())?;
    let (number, code) = (Number::calculated(context, node)?, node.shown());
    let edit = edit! { at node, rarity 23;
        "{subject} must not change with {code}: it is the same number every time",
        "{subject}은 {code}에 따라 달라지면 안 됩니다. 언제나 같은 수여야 합니다"; subject = number.subject
    };
    several(["0", "1"].map(|value| number.replaced(edit.clone(), value)))
});

examples! {
    in_a_loop("c", "int j = «i»;") => "wrong-formula": "int j = 0;";
}
