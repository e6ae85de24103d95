//! A minus sign that does not belong.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, |context, node| {
    require(node.is(Kind::Unary) && node.operator() == "-")?;
    let number = Number::at(context, node)?;
    let edit = edit! { at node, rarity 14;
        "{subject} has the wrong sign",
        "{subject}의 부호가 반대입니다"; subject = number.subject
    };
    number.replaced(edit, &node.text()[1..]).alone()
});

examples! {
    in_a_loop("py", "f(«-i»)") => "wrong-formula": "f(i)";
}
