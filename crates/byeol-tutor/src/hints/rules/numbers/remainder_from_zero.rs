//! Numbers that do not go round as the picture's do.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("off-by-one", BINARIES, |context, remainder| {
    let (whole, _, by) = remainder.operation_of("%")?;
    require(
        context.is_number(remainder)
            && by.is(Kind::Name)
            && remainder.whole_calculation() == remainder,
    )?;
    let from_zero = match whole
        .bare()
        .operation_of("+")
        .filter(|it| it.2.integer() == Some(1))
    {
        Some((rest, ..)) => rest.text().to_owned(),
        None => format!("{} - 1", whole.bare().text()),
    };
    let by = by.text();
    let edit = edit! { at remainder, rarity 13;
        "this remainder is 0 where the picture has `{by}`: the picture's numbers go round from 1",
        "그림에 `{by}` 값이 올 자리에서 나머지가 0이 됩니다. 그림의 수는 1부터 돕니다"
    };
    let edit = edit.becomes(format!("({from_zero}) % {by} + 1"));
    edit.in_expression(remainder).alone()
})
.naming_a_trap();

pub static BELOW_ZERO: Rule = Rule::guess(
    "missing-statement",
    Sites::Of(Kind::Statement),
    |context, statement| {
        let step = statement.first().filter(|it| it.operator() == "--")?;
        let name = step.first()?.text();
        let is_wrapped = |it: Node| {
            it.is_comparison() && it.mentions(name) && (it.mentions("10") || it.mentions("9"))
        };
        require(context.syntax.nodes().any(is_wrapped))?;
        let edit = edit! { at step, rarity 12;
            "this takes `{name}` below 0, where the picture's digits go round to 9",
            "`{name}` 값이 0 아래로 내려가는데, 그림의 숫자는 0 다음에 9로 돌아갑니다"
        };
        let wrap = layout::tested(
            context.syntax,
            &format!("{name} < 0"),
            &format!("{name} = 9;"),
        );
        edit.with(layout::following(statement, &wrap)?).alone()
    },
)
.that(Effect::Adds);

examples! {
    in_a_loop("c", "if (n == 10) n = 0;\n  «n--»;") => "missing-statement": "if (n == 10) n = 0;\n  n--;\n  if (n < 0) n = 9;";
    in_a_loop("c", "f(«(i + n + 1) % n»);") => "off-by-one": "f((i + n) % n + 1);";
    in_a_loop("c", "f(«(i + 2 * n) % n»);") => "off-by-one": "f((i + 2 * n - 1) % n + 1);";
}
