//! `A` for `'A'`.

use super::unknown::{unknown_name_rule, uses_if_unknown};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = unknown_name_rule("wrong-quotes", |context, name| {
    let &[letter] = name.text().as_bytes() else {
        return None;
    };
    require(letter.is_ascii_uppercase() && context.answer().uses(letter))?;
    let uses = uses_if_unknown(context, name)?;
    let shown = name.shown();
    let edit = edit! { at name, rarity 6;
        "without quotes {shown} is the name of a variable, and not the letter",
        "따옴표가 없으면 {shown} 글자가 아니라 변수 이름이 됩니다"
    };
    edit.everywhere(
        uses.into_iter()
            .map(|it| Patch::new(it, format!("'{}'", it.text()))),
    )
    .alone()
});

#[test]
fn the_letter_gets_its_quotes() {
    let mut wrong = in_a_loop("c", "putchar(«A» + i);").refused("'A' undeclared");
    let case = crate::problem::Case::of_texts("1", "1\n", "A B\n");
    wrong.problem = crate::problem::Problem::of_cases("rows", vec![case]).unwrap();
    wrong.is_mended_as("wrong-quotes", "putchar('A' + i);");
}
