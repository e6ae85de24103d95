//! A division that drops its remainder before a product would have made it come out even.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-order", BINARIES, |_, product| {
    let (quotient, _, factor) = product.operation_of("*")?;
    let edit = match (
        quotient.bare().operation_of("/ //"),
        factor.bare().operation_of("/ //"),
    ) {
        (Some(division), _) => reordered(product, quotient, division, factor),
        (_, Some(division)) if factor.is(Kind::Parentheses) => {
            reordered(product, factor, division, quotient)
        }
        _ => return None,
    };
    edit.in_expression(product).alone()
})
.naming_a_trap();

pub static IN_AN_UPDATE: Rule =
    Rule::calculation("wrong-order", Sites::Of(Kind::Assignment), |_, update| {
        let (name, sign, quotient) = update.operation_of("*=")?;
        quotient.operation_of("/ //")?;
        hint(quotient)
            .replacing(sign, format!("= {} *", name.text()))
            .alone()
    })
    .naming_a_trap();

fn reordered(
    product: Node,
    quotient: Node,
    (whole, sign, by): (Node, Node, Node),
    factor: Node,
) -> Edit {
    // A remainder would take the product for its left side.
    let factor = enclosed_if(
        factor.is(Kind::Binary) && factor.mentions("%"),
        factor.text(),
    );
    let [whole, sign, by] = [whole, sign, by].map(Node::text);
    hint(quotient).replacing(product, format!("{whole} * {factor} {sign} {by}"))
}

fn hint(quotient: Node) -> Edit {
    if quotient.bare().operator() == "/" && !quotient.syntax.grammar.is_typed {
        return edit! { at quotient, rarity 10;
            "this division gives a fraction that is not exact, and the error stays in the product; it must come last",
            "곱하기 전에 나누어서 소수 계산의 오차가 결과에 남습니다. 나눗셈을 마지막에 해야 합니다"
        };
    }
    edit! { at quotient, rarity 10;
        "this division drops its remainder before the multiplication is done; it must come last",
        "곱하기 전에 나누어서 나머지가 버려집니다. 나눗셈을 마지막에 해야 합니다"
    }
}

examples! {
    in_a_loop("c", "f(«i / 2» * (i - 1));") => "wrong-order": "f(i * (i - 1) / 2);";
    in_a_loop("py", "f(n * «(i // 2)»)") => "wrong-order": "f(i * n // 2)";
    in_a_loop("c", "f(n % 3 * «(i / 2)»);") => "wrong-order": "f(i * (n % 3) / 2);";
    in_a_loop("js", "f(«i / 3» * n);") => "wrong-order": "f(i * n / 3);";
    in_a_loop("c", "n *= «i / 2»;") => "wrong-order": "n = n * i / 2;";
}
