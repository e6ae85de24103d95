//! A difference that is used as a distance, and is negative on one side.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find)
    .naming_a_trap()
    .twins(Twins::All);

fn find(context: &Context, number: Node) -> Found {
    let counts_from_below_zero = |the_loop: Node| {
        let start = the_loop
            .first_store()
            .map(|it| it.1)
            .or_else(|| the_loop.value()?.first_argument());
        the_loop.counter().map(Node::text) == Some(number.text())
            && start.is_some_and(|it| {
                let is_taken_from_a_number =
                    it.operation_of("-").is_some_and(|it| it.0.is(Kind::Number));
                it.text().starts_with('-') || is_taken_from_a_number
            })
    };
    let is_a_difference = number
        .operation_of("-")
        .is_some_and(|(left, _, right)| left.has(Kind::Name) && right.has(Kind::Name));
    let is_in_a_head = number
        .enclosing_loop()
        .is_some_and(|it| it.head().contains(&number.start()));
    let may_be_negative =
        (is_a_difference && number.whole_calculation() == number && !is_in_a_head)
            || number
                .ancestors()
                .any(|it| counts_from_below_zero(it) && !it.head().contains(&number.start()));
    require(may_be_negative && !number.is_given_to("abs"))?;
    let syntax = context.syntax;
    // C has it only with a header, which a trial cannot add.
    let has_abs = !syntax.grammar.has_c_strings
        || ["stdlib", "iostream", "abs("]
            .iter()
            .any(|it| syntax.text.contains(it));
    let own = enclosed_if(!number.is_leaf(), number.text());
    let edit = edit! { at number, rarity 17;
        "this is negative on one side of the middle, and the picture needs the distance, which never is",
        "이 값은 가운데를 지나면 음수가 되는데, 그림에는 부호 없는 거리가 필요합니다"
    };
    let edit = match has_abs {
        true => edit.wrapping(number, context.idioms.absolute),
        false => edit.becomes(format!("({own} < 0 ? -{own} : {own})")),
    };
    edit.in_expression(number).alone()
}

examples! {
    in_a_loop("c", "int d = «n - i»;") => "wrong-formula": "int d = ((n - i) < 0 ? -(n - i) : (n - i));";
    in_a_loop("js", "for (let x = 1 - n; x < n; x++) f(«x»);") => "wrong-formula": "for (let x = 1 - n; x < n; x++) f(Math.abs(x));";
    in_a_loop("py", "d = «n - i»") => "wrong-formula": "d = abs(n - i)";
    in_a_loop("js", "for (let x = -n; x <= n; x++) f(«x»);") => "wrong-formula": "for (let x = -n; x <= n; x++) f(Math.abs(x));";
}
