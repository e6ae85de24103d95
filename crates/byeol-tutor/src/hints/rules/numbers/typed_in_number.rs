//! A fixed number where a variable belongs.

use super::number::Number;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("typed-in-number", Sites::Numbers, find).naming_a_trap();

#[rustfmt::skip]
const FORMS: [(u32, &str); 6] =
    [(16, "N"), (18, "N / 2"), (20, "N / 3"), (21, "N - 1"), (22, "N + 1"), (23, "2 * N - 1")];

fn find(context: &Context, node: Node) -> Found {
    let (value, test) = (node.integer()?, node.parent()?);
    let number = Number::at(context, node)?;
    let is_a_remainder = test.is_comparison() && test.parts().any(|it| it.bare().operator() == "%");
    require(!is_a_remainder && (number.role, value) != (Role::LoopStep, 1))?;
    let (subject, code, mut edits) = (&number.subject, node.shown(), Vec::new());
    for (distance, name) in number.other_variables() {
        // 0 and 1 are seldom typed in for a calculation.
        for (rarity, form) in &FORMS[..if value > 1 { FORMS.len() } else { 1 }] {
            let edit = edit! { at node, rarity rarity + distance;
                "{code} is a fixed number, but {subject} must change with `{name}`",
                "{code} 자리는 고정된 수가 아니어야 합니다. {subject}은 `{name}`에 따라 달라집니다"; subject
            };
            let form = form.replace('/', context.idioms.divided_by);
            edits.push(number.replaced(edit, &form.replace('N', name)));
        }
    }
    Some(edits)
}

examples! {
    in_a_loop("py", "print(' ' * («5» - i))") => "typed-in-number": "print(' ' * (n - i))";
}
