//! A calculation that leaves out a variable.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find);

fn find(context: &Context, node: Node) -> Found {
    let number = Number::calculated(context, node).filter(Number::takes_a_term)?;
    let (subject, mut edits) = (&number.subject, Vec::new());
    for (distance, name) in number.other_variables() {
        let mut add = |rarity: u32, message: &Words, form: &str| {
            let edit = Edit::new(rarity + distance, node, message.clone());
            edits.push(number.extended(edit, &form.replace('N', name)));
        };
        let grows = words! {
            "{subject} leaves out `{name}`: it must grow as `{name}` does",
            "{subject}에 `{name}` 값이 빠졌습니다. `{name}` 값이 커지면 함께 커져야 합니다"; subject
        };
        let shrinks = words! {
            "{subject} leaves out `{name}`: it must shrink as `{name}` grows",
            "{subject}에 `{name}` 값이 빠졌습니다. `{name}` 값이 커질수록 작아져야 합니다"; subject
        };
        add(20, &grows, "{} + N");
        add(20, &shrinks, "{} - N");
        if node.is(Kind::Name) && number.is_a_count() {
            add(27, &shrinks, "{} - N - 1");
            add(27, &shrinks, "{} - N + 1");
        } else if node.is(Kind::Name) && matches!(number.role, Role::Argument | Role::Index) {
            let creeps = words! {
                "{subject} moves in steps that are too small: each must be as large as `{name}`",
                "{subject}이 너무 조금씩 움직입니다. 한 번에 `{name}`만큼 움직여야 합니다"; subject
            };
            add(24, &creeps, "{} * N");
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print(' ' * «n»)") => "wrong-formula": "print(' ' * (n - i - 1))";
}
