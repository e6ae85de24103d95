//! `^`, which works on bits, for a power.

use super::exchange::{Mistaken, exchanges, is_on_numbers, operator_rule};
use crate::hints::rules::prelude::*;

const MISTAKEN: Mistaken = &[("^", &[("**", 7)])];

pub static RULE: Rule = operator_rule(|context, node| {
    require(node.operator() == "^" && is_on_numbers(context, node))?;
    exchanges(context, node, MISTAKEN, |_, _| Some(message()))
})
.naming_a_trap()
.twins(Twins::All);

pub static OF_TWO: Rule =
    operator_rule(shifted)
        .naming_a_trap()
        .only_in(&[&C, &CPP, &JAVA, &JAVASCRIPT]);

/// `3^7` as a size, which is 4.
pub static AS_A_SIZE: Rule = Rule::repair("wrong-operator", Sites::Source, worked_out)
    .when(|it| it.failure.case.is_some() && !it.found(Code::UnstableOutput))
    .that(Effect::Calculates);

fn message() -> Words {
    words! {
        "`^` is not a power: it works on bits",
        "`^`는 거듭제곱이 아니라 비트 연산입니다"
    }
}

fn shifted(_: &Context, node: Node) -> Found {
    let (base, _, exponent) = node.operation_of("^")?;
    require(base.text() == "2")?;
    let shift = format!("1 << {}", exponent.text());
    let shift = enclosed_if(!node.is_in(Kind::Parentheses), &shift);
    let edit = Edit::new(9, node, message());
    edit.becomes(shift).in_expression(node).alone()
}

fn worked_out(_: &Context, source: Node) -> Found {
    let power = |node: Node| {
        require(matches!(node.kind(), Kind::Binary | Kind::MacroValue))?;
        let (base, exponent) = node.text().trim_matches(['(', ')']).split_once('^')?;
        let value = u32::checked_pow(base.trim().parse().ok()?, exponent.trim().parse().ok()?)?;
        Some(Patch::new(node, value.to_string()))
    };
    let powers = source.all().filter_map(power);
    Edit::at_each(6, message(), powers)?.certain().alone()
}

/// `^` binds less tightly than a sum, so its sides are those that the learner sees.
pub static SQUARED: Rule = Rule::calculation("wrong-operator", BINARIES, |_, power| {
    let (left, sign, right) = power.operation_of("^")?;
    let nearest = |side, part: fn(Node) -> Option<Node>| {
        std::iter::successors(Some(side), |&it: &Node| {
            part(it).filter(|_| it.is(Kind::Binary))
        })
        .last()
    };
    let (base, exponent) = (
        nearest(left, |it| it.last())?,
        nearest(right, |it| it.first())?,
    );
    require(exponent.integer() == Some(2))?;
    Edit::new(7, sign, message())
        .replacing(sign, "*")
        .replacing(exponent, base.text())
        .in_expression(power.whole_calculation())
        .alone()
})
.twins(Twins::All)
.only_in(&[&C, &CPP, &JAVA])
.naming_a_trap();

examples! {
    in_a_loop("c", "f(n + i «^» 2 + i);") => "wrong-operator": "f(n + i * i + i);";
    in_a_loop("c", "f(i «^» 2);") => "wrong-operator": "f(i * i);";
    in_a_loop("py", "f(3 «^» i)") => "wrong-operator": "f(3 ** i)";
    in_a_loop("c", "f(«2 ^ i»);") => "wrong-operator": "f((1 << i));";
    in_a_loop("c", "char row[«3^7»];") => "wrong-operator": "char row[2187];";
}
