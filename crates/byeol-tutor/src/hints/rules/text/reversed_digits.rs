//! A row that is turned round as a text, which also turns 10 into 01.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", Sites::Of(Kind::Subscript), |context, reversed| {
    let (row, _) = reversed.subscript().filter(|it| it.1.text() == "::-1")?;
    let edit = edit! { at reversed, rarity 12;
        "this turns the row round one character at a time, so 10 becomes 01; the numbers must be turned round as wholes",
        "줄을 한 글자씩 뒤집어서 10이 01이 됩니다. 수 단위로 뒤집어야 합니다"
    };
    let by = |it: &str| format!("\"{it}\".join({}.split(\"{it}\")[::-1])", row.text());
    let separators = context.marks.iter().map(String::as_str).chain([" "]);
    several(separators.map(|it| edit.clone().becomes(by(it))))
})
.only_in(&[&PYTHON])
.when(|it| it.answer().uses(b'0'));

#[test]
fn the_numbers_are_turned_round_as_wholes() {
    let mut wrong = in_a_loop("py", "print(«row[::-1]»)");
    let case = crate::problem::Case::of_texts("1", "1\n", "10 9\n");
    wrong.problem = crate::problem::Problem::of_cases("rows", vec![case]).unwrap();
    wrong.is_mended_as("wrong-order", "print(\" \".join(row.split(\" \")[::-1]))");
}
