//! A letter that is counted on, and never starts the alphabet again.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", Sites::Of(Kind::Update), find)
    .that(Effect::Adds)
    .twins(Twins::SameChange);

fn find(context: &Context, step: Node) -> Found {
    let (name, statement) = (step.first()?.text(), step.statement()?);
    require(
        step.operator() == "++" && statement.is(Kind::Statement) && context.syntax.grammar.is_typed,
    )?;
    let is_drawn = |letter: char| context.answer().uses(letter as u8);
    let (first, last) = [('A', 'Z'), ('a', 'z')]
        .into_iter()
        .find(|it| is_drawn(it.0) && is_drawn(it.1))?;
    let edit = edit! { at step, rarity 16;
        "this counts on past `{last}`, where the picture starts again at `{first}`",
        "`{last}` 다음에도 계속 커지는데, 그림은 `{first}`부터 다시 시작합니다"
    };
    let again = format!("if ({name} > '{last}') {name} = '{first}';");
    edit.with(layout::following(statement, &again)?).alone()
}

#[test]
fn the_alphabet_starts_again() {
    let mut wrong = in_a_loop("c", "putchar(«c++»);");
    let case = crate::problem::Case::of_texts("1", "1\n", "Y Z A\n");
    wrong.problem = crate::problem::Problem::of_cases("rows", vec![case]).unwrap();
    wrong.is_mended_as(
        "missing-statement",
        "putchar(c++);\n  if (c > 'Z') c = 'A';",
    );
}
