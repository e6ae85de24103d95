//! The line break is printed before each row, and not after it.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("line-break", LOOPS, |context, the_loop| {
    let body = the_loop.body()?;
    let [first, _, ..] = body.statements()[..] else {
        return None;
    };
    require(first.is(Kind::Statement) && first.ends_a_row())?;
    let edit = edit! { at first.first_line(), rarity 11;
        "this breaks the line before each row, so the output starts with an empty one",
        "줄을 찍기 전에 줄부터 바꿔서, 출력이 빈 줄로 시작합니다"
    };
    let is_only_that = |it: Node| {
        it.text()
            .trim_matches(['"', '\''])
            .trim_start_matches("\\n")
            .is_empty()
    };
    let is_a_value = |it: Node| context.variables.is_declared(it.text());
    require(
        first.all().filter(|it| it.is_literal()).all(is_only_that)
            && !first.all_of(Kind::Name).any(is_a_value),
    )?;
    let edit = edit.with([layout::removal(first)]);
    edit.with(layout::appended(body, first.text())?).alone()
})
.that(Effect::Moves);

examples! {
    in_a_loop("py", "«print()»\n    f(i)") => "line-break": "f(i)\n    print()";
}

#[test]
fn a_print_of_the_row_itself_is_no_mere_line_break() {
    let proposed = in_a_loop("py", "print(n)\n    n -= 1").proposed();
    assert!(proposed.iter().all(|(it, _)| !std::ptr::eq(it.rule, &RULE)));
}
