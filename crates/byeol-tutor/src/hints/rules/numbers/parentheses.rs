//! Parentheses that are missing, or that should not be there.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("parentheses", BINARIES, find).naming_a_trap();

fn find<'a>(context: &Context, node: Node<'a>) -> Found {
    let (left, _, right) = node.operation()?;
    let is_number = context.is_number(node);
    let missing = |first: Node, last: Node| {
        let part = first.start()..last.end();
        let edit = edit! { at part.clone(), rarity 15;
            "this part must be worked out first, and without parentheses it is not",
            "이 부분을 먼저 계산해야 하는데, 괄호가 없어서 순서가 달라집니다"
        };
        edit.with(Patch::around(part, "(", ")"))
    };
    let mut edits = Vec::new();
    if node.is_sum() {
        // `a * b + c`, and the same after a text: `s + a * b + c`.
        let right_side = |part: &Node<'a>| part.operation().map(|(.., right)| right);
        let last = std::iter::successors(Some(left), right_side).last()?;
        let are_numbers = context.is_number(last) && context.is_number(right);
        // After a text, `+` joins the two numbers as well.
        let is_joined = !is_number && !context.syntax.grammar.multiplies_texts;
        if last != left && (last.outer_operator() != "+" || is_joined) && are_numbers {
            edits.push(missing(last, right));
        }
        // `text * 2 * i - 1`, where the whole count is meant.
        let product = last
            .parent()
            .and_then(|it| it.operation_of("*"))
            .and_then(|it| it.0.operation_of("*"));
        if let Some((text, _, first)) = product.filter(|_| are_numbers) {
            edits.extend((!context.is_number(text)).then(|| missing(first, right).ranked(12)));
        }
        // `a + b * c + d`, where two sums are meant.
        if let Some((first, _, product)) = left.operation().filter(|_| is_number && left.is_sum())
            && let Some((one, _, other)) = product.operation_of("*")
        {
            let mut both = missing(first, one);
            both.join(&missing(other, right));
            edits.push(both);
        }
        if let Some((first, ..)) = right.operation().filter(|_| is_number) {
            let is_plain_to_see = right.divides_a_smaller_number();
            edits.push(missing(left, first).ranked(if is_plain_to_see { 6 } else { 15 }));
        }
    }
    if let Some((_, _, divisor)) = left.operation_of("/ //").filter(|_| node.operator() == "*") {
        edits.push(missing(divisor, right));
    }
    // `a || b && c`, and `a || b && c || d`.
    if let Some((first, _, _)) = right
        .operation_of("&& and")
        .filter(|_| is_among(node.operator(), "|| or"))
    {
        edits.push(missing(left, first));
        let outer = node
            .parent()
            .and_then(|it| it.operation_of("|| or"))
            .filter(|it| it.0 == node);
        if let Some((second, last)) = right.last().zip(outer.map(|it| it.2)) {
            let mut both = missing(left, first);
            both.join(&missing(second, last));
            edits.push(both);
        }
    }
    // `1 << n - 1`.
    if let Some((first, ..)) = right
        .operation_of("+ -")
        .filter(|_| is_number && node.operator() == "<<")
    {
        edits.push(missing(left, first).ranked(9));
    }
    for side in [left, right] {
        // The parser may only suppose the closing one.
        let is_enclosed = side.is(Kind::Parentheses) && side.text().ends_with(')');
        if is_enclosed && side.bare().is_sum() && is_number && node.operator() != "+" {
            let signs = [side.start(), side.end() - 1].map(|at| Patch::new(at..at + 1, ""));
            let edit = edit! { at side, rarity 15;
                "these parentheses change the order of the calculation, and so its result",
                "이 괄호 때문에 계산 순서가 바뀌어 값이 달라집니다"
            };
            edits.push(edit.with(signs));
        }
    }
    let expression = is_number.then(|| node.whole_calculation());
    several(edits.into_iter().map(|edit| edit.in_expression(expression)))
}

examples! {
    in_a_loop("c", "if («i == 1 || i == n && n == 1 || n == 2») f();") => "parentheses": "if ((i == 1 || i == n) && (n == 1 || n == 2)) f();";
    in_a_loop("js", "f('= ' + «n + i»);") => "parentheses": "f('= ' + (n + i));";
    in_a_loop("c", "f(«1 << n» - 1);") => "parentheses": "f((1 << n) - 1);";
    in_a_loop("py", "print(s + '*' * «2 * i - 1»)") => "parentheses": "print(s + '*' * (2 * i - 1))";
    in_a_loop("c", "f(n / «i * 2»);") => "parentheses": "f(n / (i * 2));";
    in_a_loop("py", "print(' ' * «n - i» + '*')") => "parentheses": "print(' ' * (n - i) + '*')";
    in_a_loop("c", "f(«i + 1 * n + 1»);") => "parentheses": "f((i + 1) * (n + 1));";
    in_a_loop("c", "f(n * «(i + 1)»);") => "parentheses": "f(n * i + 1);";
}

#[test]
fn one_that_is_never_closed_is_left_alone() {
    let proposed = in_a_loop("c", "int 칸 = 1; n = 2 * (n + 칸;").proposed();
    assert!(proposed.iter().all(|(it, _)| it.rule.code != RULE.code));
}
