//! One operator where another belongs.

use byeol_core::Language;

use super::context::Context;
use super::phrases::{code, not_a_power, stores_where_it_must_compare, subject, the_loop};
use super::pieces::repeated;
use crate::hints::edit::{Edit, Patch};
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

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for node in [Kind::Binary, Kind::Update, Kind::Assignment]
        .into_iter()
        .flat_map(|kind| context.code(kind))
    {
        // A chain such as `a <= b < c` has several.
        for operator in node
            .children()
            .filter(|child| !node.parts().any(|part| part == *child))
        {
            exchange(context, node, operator, edits);
        }
        special_cases(context, node, edits);
        abridged_test(context, node, edits);
    }
    for node in context
        .code(Kind::Unary)
        .filter(|node| matches!(node.operator(), "!" | "not"))
    {
        let edit = Edit::new("wrong-operator", 14, node.range(), opposite);
        edits.extend(
            node.parts()
                .next()
                .map(|inner| edit.replacing(node, inner.text()).in_expression(node)),
        );
    }
}

/// An operator that the compiler refuses for these values.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    let complains = ["operator", "operand"]
        .iter()
        .any(|word| context.failure.report.contains(word));
    if let Some(line) = context
        .blamed_line()
        .filter(|_| context.failure.is_unbuilt() && complains)
    {
        let mut guesses = Vec::new();
        guess(context, &mut guesses);
        edits.extend(guesses.into_iter().filter(|edit| {
            line.contains(&edit.mark.start) && edit.code == "wrong-operator" && edit.cost < 12
        }));
    }
}

fn exists(operator: &str, dialect: Dialect) -> bool {
    match operator {
        "//" | "//=" | "and" | "or" => dialect == Dialect::Python,
        "/" | "/=" => dialect != Dialect::Python,
        "**" => matches!(dialect, Dialect::Python | Dialect::JavaScript),
        _ => true,
    }
}

fn exchange(context: &Context, node: Node, operator: Node, edits: &mut Vec<Edit>) {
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

fn special_cases(context: &Context, node: Node, edits: &mut Vec<Edit>) {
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
fn abridged_test(context: &Context, node: Node, edits: &mut Vec<Edit>) {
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

fn opposite(language: Language) -> String {
    tr!(
        language,
        "this test is the wrong way round: it holds exactly when it should not",
        "조건이 거꾸로입니다. 참이어야 할 때 거짓이고, 거짓이어야 할 때 참입니다"
    )
}

fn message(node: Node, wrong: &str, right: &str, language: Language) -> String {
    let tested_loop = node
        .ancestors()
        .find(|outer| outer.kind().is_loop() && outer.condition() == Some(node));
    let (bound, its_loop) = (
        node.parts().next_back().map(code).unwrap_or_default(),
        tested_loop.map(|tested| the_loop(tested.printed(), language)),
    );
    let subject = subject(node.role(), language);
    match (wrong, right, its_loop) {
        ("<", "<=", Some(the_loop)) | (">", ">=", Some(the_loop)) => tr!(
            language,
            "{the_loop} runs once too few: `{wrong}` stops it before the counter reaches {bound}",
            "{the_loop}이 한 번 덜 돕니다. `{wrong}`를 쓰면 {bound}에 닿기 전에 끝납니다"
        ),
        ("<=", "<", Some(the_loop)) | (">=", ">", Some(the_loop)) => tr!(
            language,
            "{the_loop} runs once too often: `{wrong}` lets it run when the counter equals {bound} too",
            "{the_loop}이 한 번 더 돕니다. `{wrong}`를 쓰면 값이 {bound}일 때도 실행됩니다"
        ),
        ("<", "<=", _) | (">", ">=", _) => tr!(
            language,
            "this test misses the case where both sides are equal",
            "이 조건은 양쪽 값이 같은 경우를 빠뜨립니다"
        ),
        ("<=", "<", _) | (">=", ">", _) => tr!(
            language,
            "this test also holds when both sides are equal, and it should not",
            "이 조건은 양쪽 값이 같을 때도 참인데, 그때는 거짓이어야 합니다"
        ),
        ("==", "!=", _) | ("!=", "==", _) | ("===", "!==", _) | ("!==", "===", _) => {
            opposite(language)
        }
        (.., Some(the_loop)) => tr!(
            language,
            "a loop runs for as long as its test holds, and the test of {the_loop} holds at the wrong times",
            "반복문은 조건이 참인 동안 돕니다. {the_loop}의 조건은 돌아야 할 때와 맞지 않습니다"
        ),
        _ if node.is_comparison() => tr!(
            language,
            "`{wrong}` is the wrong comparison: work out for which values this test must hold",
            "`{wrong}` 비교가 맞지 않습니다. 이 조건이 어떤 값에서 참이어야 하는지 따져 보세요"
        ),
        ("&&" | "and", ..) => tr!(
            language,
            "`{wrong}` needs both sides to hold, and here either one should be enough",
            "`{wrong}`는 양쪽이 모두 참이어야 하는데, 여기서는 한쪽만 참이어도 돼야 합니다"
        ),
        ("||" | "or", ..) => tr!(
            language,
            "`{wrong}` holds when either side does, and here both must",
            "`{wrong}`는 한쪽만 참이어도 참인데, 여기서는 양쪽이 모두 참이어야 합니다"
        ),
        ("&" | "|", ..) => tr!(
            language,
            "`{wrong}` works on bits, before the comparisons beside it; Python joins tests with a word",
            "`{wrong}`는 비트 연산이라 비교보다 먼저 계산됩니다. Python에서 조건을 이을 때는 영어 단어를 씁니다"
        ),
        ("/" | "/=", "//" | "//=", _) => tr!(
            language,
            "in Python `/` always gives a float, and a whole number is needed here",
            "Python의 `/`는 언제나 실수를 돌려줍니다. 여기에는 몫을 구하는 정수 나눗셈이 필요합니다"
        ),
        ("^", ..) => not_a_power(language),
        ("++", ..) | ("+=", "-=", _) => tr!(
            language,
            "this counts up, and it must count down",
            "여기서는 값을 늘리고 있는데, 줄여야 합니다"
        ),
        ("--", ..) | ("-=", "+=", _) => tr!(
            language,
            "this counts down, and it must count up",
            "여기서는 값을 줄이고 있는데, 늘려야 합니다"
        ),
        (_, "=", _) => tr!(
            language,
            "`{wrong}` builds on the old value, and here it must start afresh",
            "`{wrong}`는 이전 값에 이어서 계산하는데, 여기서는 새로 정해야 합니다"
        ),
        ("+", "-", _) => tr!(
            language,
            "in {subject}, {bound} is added where it must be taken away",
            "{subject}에서 {bound} 부분은 더하는 것이 아니라 빼야 합니다"
        ),
        ("-", "+", _) => tr!(
            language,
            "in {subject}, {bound} is taken away where it must be added",
            "{subject}에서 {bound} 부분은 빼는 것이 아니라 더해야 합니다"
        ),
        _ => tr!(
            language,
            "in {subject}, `{wrong}` is the wrong operation: work out what the value must be for a small input",
            "{subject}에서 `{wrong}` 연산이 맞지 않습니다. 작은 입력에서 값이 몇이어야 하는지 계산해 보세요"
        ),
    }
}
