//! Each operator exchanged for those that it is mistaken for, and a needless side of a test dropped.

use super::messages::message;
use crate::hints::edit::{Edit, Patch};
use crate::hints::edits::context::Context;
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

/// For each operator, those that it is mistaken for, with the cost of each.
const MISTAKEN: &[(&str, &[(&str, u32)])] = &[
    (
        "<",
        &[("<=", 8), (">", 14), (">=", 16), ("==", 20), ("!=", 22)],
    ),
    ("<=", &[("<", 8), (">=", 14), (">", 16), ("==", 18)]),
    (
        ">",
        &[(">=", 8), ("<", 14), ("<=", 16), ("==", 20), ("!=", 22)],
    ),
    (">=", &[(">", 8), ("<=", 14), ("<", 16), ("==", 18)]),
    (
        "==",
        &[("!=", 12), ("<=", 18), (">=", 18), ("<", 20), (">", 20)],
    ),
    ("!=", &[("==", 12), ("<", 18), (">", 18)]),
    (
        "===",
        &[
            ("!==", 12),
            ("<=", 18),
            (">=", 18),
            ("<", 20),
            (">", 20),
            ("==", 20),
        ],
    ),
    ("!==", &[("===", 12), ("<", 18), (">", 18)]),
    ("&&", &[("||", 11)]),
    ("||", &[("&&", 11)]),
    ("and", &[("or", 11)]),
    ("or", &[("and", 11)]),
    ("&", &[("and", 10)]),
    ("|", &[("or", 10)]),
    ("+", &[("-", 11), ("*", 16)]),
    ("-", &[("+", 11), ("/", 18), ("//", 18), ("*", 20)]),
    (
        "*",
        &[("+", 16), ("/", 17), ("//", 17), ("**", 18), ("-", 20)],
    ),
    ("/", &[("//", 6), ("%", 16), ("*", 17), ("-", 19)]),
    ("//", &[("%", 16), ("*", 17), ("-", 19)]),
    ("%", &[("/", 16), ("//", 16)]),
    ("**", &[("*", 16)]),
    ("^", &[("**", 7)]),
    ("<<", &[(">>", 16), ("*", 20)]),
    (">>", &[("<<", 16)]),
    ("++", &[("--", 10)]),
    ("--", &[("++", 10)]),
    ("+=", &[("-=", 11), ("=", 13), ("*=", 18)]),
    ("-=", &[("+=", 11), ("=", 15), ("/=", 18), ("//=", 18)]),
    ("*=", &[("+=", 16), ("/=", 18), ("//=", 18)]),
    ("/=", &[("//=", 6), ("*=", 18), ("%=", 18), ("-=", 18)]),
    ("//=", &[("*=", 18), ("%=", 18), ("-=", 18)]),
];

fn exists(operator: &str, dialect: Dialect) -> bool {
    match operator {
        "//" | "//=" | "and" | "or" => dialect == Dialect::Python,
        "/" | "/=" => dialect != Dialect::Python,
        "**" => matches!(dialect, Dialect::Python | Dialect::JavaScript),
        _ => true,
    }
}

pub fn exchange(context: &Context, node: Node, operator: Node, edits: &mut Vec<Edit>) {
    let is_logic = |node: Node| matches!(node.operator(), "&&" | "||" | "and" | "or" | "&" | "|");
    let is_on_numbers = node
        .parts()
        .next()
        .is_some_and(|left| context.variables.is_number(left))
        && (!node.is(Kind::Binary) || node.parts().all(|part| context.variables.is_number(part)));
    let others = MISTAKEN
        .iter()
        .find(|(wrong, _)| *wrong == operator.text())
        .map_or(&[][..], |(_, others)| others);
    for &(other, cost) in others
        .iter()
        .filter(|(other, _)| exists(other, context.dialect()))
    {
        let suits_anything = is_logic(node)
            || other == "="
            || matches!(
                (operator.text(), other),
                ("-", "+") | ("-=", "+=") | ("**", "*")
            )
            || (matches!(other, "==" | "!=" | "===" | "!==")
                && operator.text().len() > 1
                && operator.text().starts_with(['=', '!']));
        let compares_a_number =
            node.is_comparison() && node.parts().any(|part| context.variables.is_number(part));
        if !(is_on_numbers || suits_anything || compares_a_number) {
            continue;
        }
        if turns_a_loop_round(node, other) {
            continue;
        }
        // `1 * n` and `1 / n` would only hide a constant.
        if matches!(other, "*" | "/" | "//" | "**" | "%")
            && node.parts().any(|part| part.text() == "1")
        {
            continue;
        }
        let edit = Edit::new(
            if cost == 8 {
                "off-by-one"
            } else {
                "wrong-operator"
            },
            cost,
            operator.range(),
            |language| message(node, operator.text(), other, language),
        );
        let is_word = other.starts_with(char::is_alphabetic)
            && !operator.text().starts_with(char::is_alphabetic);
        let edit = edit.replacing(
            operator,
            if is_word {
                format!(" {other} ")
            } else {
                other.to_owned()
            },
        );
        // Another operator may bind otherwise, so all that it could affect is tried as one.
        edits.push(match node.kind() {
            Kind::Binary if is_logic(node) => edit.in_expression(
                node.ancestors()
                    .take_while(|&outer| is_logic(outer))
                    .last()
                    .unwrap_or(node),
            ),
            Kind::Binary
                if node.is_comparison()
                    || matches!((operator.text(), other), ("+", "-") | ("-", "+")) =>
            {
                edit.in_expression(node)
            }
            Kind::Binary => edit.in_expression(node.whole_calculation()),
            _ if is_on_numbers => edit.in_expression(node),
            _ => edit,
        });
    }
    if let Some((left, _, right)) = node.operation().filter(|_| is_logic(node)) {
        for (dropped, range) in [
            (right, left.end()..right.end()),
            (left, left.start()..right.start()),
        ] {
            let edit = Edit::new("extra-condition", 19, dropped.range(), |language| {
                tr!(
                    language,
                    "this part of the test does not belong: it changes the outcome for cells where it should not",
                    "조건에서 이 부분은 필요 없습니다. 이것 때문에 엉뚱한 칸의 결과가 바뀝니다"
                )
            });
            edits.push(edit.with([Patch::new(range, "")]).in_expression(node));
        }
    }
}

/// Whether a loop's test fits the way that its counter moves, and would not with `other` in place
/// of the operator of `changed`. That would only switch the loop off, or make it end by chance.
fn turns_a_loop_round(changed: Node, other: &str) -> bool {
    let clauses = changed
        .enclosing(Kind::For)
        .and_then(|the_loop| the_loop.condition().zip(the_loop.field("update increment")));
    let Some((test, step)) = clauses else {
        return false;
    };
    let fits = |test: &str, step: &str| {
        (step.starts_with('+') && test.starts_with('<'))
            || (step.starts_with('-') && test.starts_with('>'))
    };
    let tests_the_counter =
        test.parts().next().map(Node::text) == step.parts().next().map(Node::text);
    let after = |clause: Node<'_>| {
        if clause == changed {
            other.to_owned()
        } else {
            clause.operator().to_owned()
        }
    };
    let is_a_sign = changed == test || other.starts_with(['+', '-']);
    tests_the_counter
        && is_a_sign
        && fits(test.operator(), step.operator())
        && !fits(&after(test), &after(step))
}
