//! Parentheses that are missing, or that should not be there.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("parentheses", BINARIES, find);

fn find(context: &Context, node: Node) -> Found {
    let ((left, _, right), is_number) = (node.operation()?, context.is_number(node));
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
        let last = std::iter::successors(Some(left), |part| Some(part.operation()?.2)).last()?;
        if last != left
            && last.outer_operator() != "+"
            && context.is_number(last)
            && context.is_number(right)
        {
            edits.push(missing(last, right));
        }
        edits.extend(
            right
                .operation()
                .filter(|_| is_number)
                .map(|(first, ..)| missing(left, first)),
        );
    }
    for side in [left, right]
        .into_iter()
        .filter(|it| it.is(Kind::Parentheses) && it.bare().is_sum())
    {
        let signs = [side.start(), side.end() - 1].map(|at| Patch::new(at..at + 1, ""));
        let edit = edit! { at side, rarity 15;
            "these parentheses change the order of the calculation, and so its result",
            "이 괄호 때문에 계산 순서가 바뀌어 값이 달라집니다"
        }
        .with(signs);
        edits.extend((is_number && node.operator() != "+").then_some(edit));
    }
    let expression = is_number.then(|| node.whole_calculation().range());
    edits
        .iter_mut()
        .for_each(|edit| edit.expression = expression.clone());
    Some(edits)
}

examples! {
    in_a_loop("py", "print(' ' * «n - i» + '*')") => "parentheses": "print(' ' * (n - i) + '*')";
    in_a_loop("c", "f(2 * «(i + 1)»);") => "parentheses": "f(2 * i + 1);";
}
