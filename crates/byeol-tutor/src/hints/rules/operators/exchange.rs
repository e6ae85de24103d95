//! Writing one operator in the place of another.

use crate::hints::rules::prelude::*;

/// For each operator, those that it is mistaken for, with how rare that is.
pub type Mistaken = &'static [(&'static str, &'static [(&'static str, u32)])];

const OPERATIONS: Sites = Sites::Where(|it| it.is(Kind::Binary) || it.is_a_change());
/// Only some languages have each of these.
const OPTIONAL: &str = "/ /= // //= ** and or";

/// Its likelier edits are repairs too, on a line where the compiler refuses an operator.
pub const fn operator_rule(find: Find) -> Rule {
    Rule::calculation("wrong-operator", OPERATIONS, find).also(AsRepair {
        when: |it| it.failure.is_unbuilt() && it.complains(Cause::WrongOperands),
        keep: |it, edit| (edit.rarity < 12 && it.is_blamed(edit.mark.clone())).then_some(edit),
    })
}

/// `say` is given the operator that is there and the one that belongs there. None rules that one out.
pub fn exchanges(
    context: &Context,
    node: Node,
    mistaken: Mistaken,
    say: impl Fn(&str, &str) -> Option<Words>,
) -> Found {
    let mut edits = Vec::new();
    // A chain such as `a <= b < c` has several.
    for sign in node.children().filter(|it| it.is_sign()) {
        let rows = mistaken.iter().filter(|(wrong, _)| *wrong == sign.text());
        for &(other, rarity) in rows.flat_map(|(_, others)| *others) {
            let exists = !is_among(other, OPTIONAL) || is_among(other, context.idioms.operators);
            let is_possible = exists && !turns_a_loop_round(node, other);
            if let Some(message) = say(sign.text(), other).filter(|_| is_possible) {
                let is_a_word = |it: &str| it.starts_with(char::is_alphabetic);
                let needs_blanks = is_a_word(other) && !is_a_word(sign.text());
                let blank = if needs_blanks { " " } else { "" };
                let edit = Edit::new(rarity, sign, message).about(role(node));
                let edit = edit.in_expression(affected(context, node, other));
                edits.push(edit.becomes(format!("{blank}{other}{blank}")));
            }
        }
    }
    Some(edits)
}

/// Another operator may bind otherwise, so all that it could affect is tried as one.
fn affected<'a>(context: &Context, node: Node<'a>, other: &str) -> Option<Node<'a>> {
    match node.kind() {
        Kind::Binary if is_logic(node) => {
            node.and_ancestors().take_while(|&it| is_logic(it)).last()
        }
        Kind::Binary if node.is_comparison() => Some(node),
        Kind::Binary if node.is_sum() && is_among(other, "+ -") => Some(node),
        Kind::Binary => Some(node.whole_calculation()),
        _ => is_on_numbers(context, node).then_some(node),
    }
}

pub fn is_logic(node: Node) -> bool {
    is_among(node.operator(), "&& || and or & |")
}

pub fn is_on_numbers(context: &Context, node: Node) -> bool {
    let sides = if node.is(Kind::Binary) { usize::MAX } else { 1 };
    node.parts().take(sides).all(|it| context.is_number(it))
}

/// What the loop that this is the test of turns out.
pub fn tested_loop(test: Node) -> Option<Printed> {
    let the_loop = test.enclosing_loop()?;
    (the_loop.condition() == Some(test)).then(|| the_loop.printed())
}

/// For the test of a loop, which is wrong in no way that has a sentence of its own.
pub fn wrong_loop_test(test: Node) -> Option<Words> {
    Some(words! {
        "a loop runs for as long as its test holds, and the test of {the_loop} holds at the wrong times",
        "반복문은 조건이 참인 동안 돕니다. {the_loop}의 조건은 돌아야 할 때와 맞지 않습니다"; the_loop = the_loop(tested_loop(test)?)
    })
}

fn role(node: Node) -> Role {
    match tested_loop(node) {
        Some(of) => Role::LoopEnd { rises: true, of },
        None if node.is_comparison() || is_logic(node) => Role::Comparison,
        None => node.role(),
    }
}

/// Whether a loop's test fits the way that its counter moves, and would not with `other` in place
/// of the operator of `changed`. That would only switch the loop off, or make it end by chance.
fn turns_a_loop_round(changed: Node, other: &str) -> bool {
    let the_loop = changed.enclosing(Kind::For);
    let Some((test, step)) = the_loop.and_then(|it| it.condition().zip(it.loop_step())) else {
        return false;
    };
    let fits = |test: &str, step: &str| {
        let directions = (test.chars().next(), step.chars().next());
        matches!(directions, (Some('<'), Some('+')) | (Some('>'), Some('-')))
    };
    let fits_now = fits(test.operator(), step.operator());
    let turns_the_test = changed == test && !fits(other, step.operator());
    let turns_the_step =
        changed == step && other.starts_with(['+', '-']) && !fits(test.operator(), other);
    let tests_the_counter = test.first().map(Node::text) == step.first().map(Node::text);
    tests_the_counter && fits_now && (turns_the_test || turns_the_step)
}

#[test]
fn a_loop_that_counts_towards_its_limit_is_not_turned_round() {
    for (_, draft) in in_a_loop("c", "puts(\"*\");").proposed() {
        let text = draft.text;
        assert!(!text.contains("i--") && !text.contains("i > n"), "{text}");
    }
}
