//! A check of the input that turns away an N which the problem has.

use crate::hints::rules::is_a_message;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-input", BINARIES, find).naming_a_trap();

fn find(context: &Context, test: Node) -> Found {
    let control = test.ancestors().find(|it| it.condition().is_some())?;
    require(control.checks_the_input() && control.condition()?.holds(test))?;
    let (_, sign, bound) = test.operation_of("< <= > >=")?;
    let (n, value) = (context.failure.case.as_ref()?.n? as i64, bound.constant()?);
    let sizes = context.problem.cases.iter().filter_map(|it| it.n);
    let (least, most) = (sizes.clone().min()? as i64, sizes.max()? as i64);
    // The first N on the larger side of the bound.
    let shift = i64::from(is_among(sign.text(), "<= >"));
    let is_below = n < value + shift;
    require((least + 1..=most).contains(&(value + shift)) && is_below == (n == least))?;
    let holds = is_below == sign.text().starts_with('<');
    let taken = if holds {
        control.body()
    } else {
        control.field("alternative")
    };
    let mut statements = taken.into_iter().flat_map(|it| it.all_of(Kind::Statement));
    require(statements.all(|it| !it.prints() || is_a_message(context, it)))?;
    let edit = edit! { at test, rarity 7;
        "this test turns N = {n} away, and the problem has that input",
        "이 조건이 N = {n}일 때를 걸러 내는데, 그것도 문제에 나오는 입력입니다"
    };
    let wider = if is_below { least } else { most + 1 } - shift;
    edit.replacing(bound, wider.to_string())
        .in_expression(test)
        .alone()
}

examples! {
    whole("c", "int main() { int n; if («n < 3») return 0; }") => "wrong-input": "int main() { int n; if (n < 1) return 0; }";
}

#[test]
fn a_loop_that_counts_down_is_no_check_of_the_input() {
    let proposed = whole(
        "py",
        "k = int(input())\nwhile k > 1:\n    f(k)\n    k -= 1\n",
    )
    .proposed();
    assert!(proposed.iter().all(|(it, _)| !std::ptr::eq(it.rule, &RULE)));
}
