//! An operator that does not do what the learner takes it to do, such as `=` in a test.

use super::messages::message;
use crate::hints::edit::{Edit, Patch};
use crate::hints::edits::context::Context;
use crate::hints::edits::phrases::stores_where_it_must_compare;
use crate::hints::edits::pieces::repeated;
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

pub fn misread_operator(context: &Context, node: Node, edits: &mut Vec<Edit>) {
    let space = context.space();
    // An operator that the parser only supposed has no text.
    if node.is(Kind::Update)
        && let (Some(counter), Some(sign)) = (node.parts().next(), node.operator().get(..1))
    {
        let edit = Edit::new("wrong-formula", 20, node.range(), |language| {
            tr!(
                language,
                "this moves by 1 each time, and the picture needs steps of 2",
                "여기서는 1씩 움직이는데, 그림에 맞추려면 2씩 움직여야 합니다"
            )
        });
        edits.push(
            edit.replacing(node, format!("{}{space}{sign}={space}2", counter.text()))
                .in_expression(node),
        );
    }
    let Some((left, operator, right)) = node.operation() else {
        return;
    };
    let is_tested = node
        .ancestors()
        .take_while(|outer| !outer.is_statement() || outer.condition().is_some())
        .any(|outer| outer.condition().is_some_and(|test| test.holds(node)));
    // `i = n ? a : b` is read as one assignment, so its `=` is in no test.
    let is_within_a_value = node.parent().is_some_and(|parent| {
        matches!(
            parent.kind(),
            Kind::Arguments
                | Kind::Parentheses
                | Kind::Return
                | Kind::Assignment
                | Kind::Declarator
        )
    });
    match operator.text() {
        "=" if is_tested || is_within_a_value => {
            let edit = Edit::new(
                "wrong-operator",
                if is_tested { 6 } else { 10 },
                operator.range(),
                stores_where_it_must_compare,
            );
            edits.push(edit.replacing(operator, "=="));
        }
        "=" if left.is(Kind::Name)
            && node.within(Kind::Statement).is_some()
            && node.ancestors().any(|outer| outer.kind().is_loop()) =>
        {
            let edit = Edit::new("wrong-operator", 13, operator.range(), |language| {
                tr!(
                    language,
                    "`=` throws away what was there; this must add to it",
                    "`=`는 지금까지의 값을 지워 버립니다. 여기서는 기존 값에 더해야 합니다"
                )
            });
            edits.push(match right.operator() {
                sign @ ("+" | "-") if right.is(Kind::Unary) => edit.with([Patch::new(
                    operator.start()..right.start() + 1,
                    format!("{sign}={space}"),
                )]),
                _ => edit.replacing(operator, "+="),
            });
        }
        "==" if node.within(Kind::Statement).is_some_and(Node::is_statement) => {
            let edit = Edit::new("wrong-operator", 6, operator.range(), |language| {
                tr!(
                    language,
                    "`==` only compares, so nothing is stored here",
                    "`==`는 비교만 할 뿐이어서 여기서는 아무것도 저장되지 않습니다"
                )
            });
            edits.push(edit.replacing(operator, "="));
        }
        "/" if context.syntax.is(Dialect::JavaScript) => {
            let edit = Edit::new("wrong-operator", 12, node.range(), |language| {
                tr!(
                    language,
                    "in JavaScript `/` keeps the fraction, and a whole number is needed here",
                    "JavaScript의 `/`는 소수점 아래까지 계산합니다. 여기에는 내림한 정수가 필요합니다"
                )
            });
            edits.push(edit.wrapping(node, "Math.floor(", ")").in_expression(node));
        }
        "^" if left.text() == "2" && !context.syntax.is(Dialect::Python) => {
            let edit = Edit::new("wrong-operator", 9, node.range(), |language| {
                message(node, "^", "**", language)
            });
            let shift = format!("1 << {}", right.text());
            let has_parentheses = node.within(Kind::Parentheses).is_some();
            edits.push(
                edit.replacing(
                    node,
                    if has_parentheses {
                        shift
                    } else {
                        format!("({shift})")
                    },
                )
                .in_expression(node),
            );
        }
        "*" if left.is(Kind::Text) && context.syntax.is(Dialect::JavaScript) => {
            edits.extend(repeat_a_text(node, left, right))
        }
        _ => {}
    }
}

/// For `"*" * n`, which only Python understands.
pub fn repeat_a_text(node: Node, text: Node, count: Node) -> Option<Edit> {
    let edit = Edit::new("wrong-operator", 7, node.range(), |language| {
        tr!(
            language,
            "only Python repeats a text with `*`; this language has a function for that",
            "`*`로 문자열을 반복하는 것은 Python에서만 됩니다. 이 언어에는 반복해 주는 함수가 따로 있습니다"
        )
    });
    let inner = text.text().trim_matches(['"', '\'']);
    Some(
        edit.replacing(
            node,
            repeated(node.syntax.dialect, inner, count.bare().text())?,
        )
        .in_expression(node),
    )
}

/// Tests that read as in mathematics, or as in a sentence.
pub fn abridged_test(context: &Context, node: Node, edits: &mut Vec<Edit>) {
    let Some((left, operator, right)) = node.operation() else {
        return;
    };
    let Some((first, sign, middle)) = left.operation().filter(|_| left.is_comparison()) else {
        return;
    };
    if node.is_comparison() && !context.syntax.is(Dialect::Python) {
        let edit = Edit::new("wrong-operator", 6, node.range(), |language| {
            tr!(
                language,
                "comparisons cannot be chained as in mathematics: the second compares the first one's true or false",
                "비교는 수학에서처럼 이어 쓸 수 없습니다. 앞 비교의 결과인 참, 거짓이 뒤의 값과 비교됩니다"
            )
        });
        edits.push(
            edit.with([Patch::insert(left.end(), format!(" && {}", middle.text()))])
                .in_expression(node),
        );
    } else if matches!(operator.text(), "||" | "or" | "&&" | "and")
        && context.variables.is_number(right)
    {
        let edit = Edit::new("wrong-operator", 7, right.range(), |language| {
            tr!(
                language,
                "this number is compared with nothing, and any number but 0 counts as true: each side needs a whole comparison",
                "이 값은 아무것과도 비교되지 않고, 0만 아니면 참이 됩니다. 양쪽 모두 비교식을 온전히 써야 합니다"
            )
        });
        edits.push(edit.wrapping(right, &format!("{} {} ", first.text(), sign.text()), ""));
    }
}
