//! A count that grows where it must shrink.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = Number::calculated(context, node).filter(|_| node.is(Kind::Name))?;
    let (subject, code, mut edits) = (&number.subject, node.shown(), Vec::new());
    let forms: &[(u32, &str)] = match (number.takes_a_term(), number.is_a_count()) {
        (true, true) => &[(20, ""), (27, " - 1"), (27, " + 1")],
        (true, false) => &[(20, "")],
        // The lower half of a figure is often copied from the upper.
        (false, true) if node.outer_operator() == "*" => &[(22, "")],
        _ => return None,
    };
    let is_near = |&(distance, _): &(u32, _)| distance == 0 || number.takes_a_term();
    for (distance, name) in number.other_variables().filter(is_near) {
        for (rarity, rest) in forms {
            let edit = edit! { at node, rarity rarity + distance;
                "{subject} runs the wrong way: it must shrink as {code} grows, counting down from `{name}`",
                "{subject}이 거꾸로 변합니다. {code} 값이 커질수록 `{name}`에서부터 줄어들어야 합니다"; subject
            };
            edits.push(number.extended(edit, &format!("{name} - {{}}{rest}")));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print('*' * (2 * «i»))") => "wrong-formula": "print('*' * (2 * (n - i)))";
}
