//! For a program that the model cannot run: the nearest formulas with other variables, as guesses.

use super::number::{Calculation, is_whole};
use crate::fit::{Candidate, Formula};
use crate::hints::context::Context;
use crate::hints::fitted::is_small;
use crate::hints::rule::{Found, Rule, Sites, require, several};
use crate::hints::rules::subject;
use crate::syntax::{Edit, Node, Role};
use crate::words::{Words, words};

pub static NEAREST: Rule = Rule::calculation("wrong-formula", Sites::Numbers, find).when(is_small);

/// Each costs a trial, so there are far fewer than a hole has.
const MAX_COST: u32 = 17;
const MAX_COST_OF_A_COUNT: u32 = 20;
const FOR_BEING_GUESSED: u32 = 4;

fn find(context: &Context, node: Node) -> Found {
    require(is_whole(context, node))?;
    let is_a_count = matches!(node.role(), Role::LoopEnd { .. } | Role::Count(_));
    let most = if is_a_count {
        MAX_COST_OF_A_COUNT
    } else {
        MAX_COST
    };
    let node = Node {
        syntax: context.syntax,
        index: node.index,
    };
    let place = Calculation::new(context, vec![node], most).filter(|it| !it.own.is_fixed())?;
    let guess = |it: &Candidate| {
        let edit = Edit::new(
            it.cost + FOR_BEING_GUESSED,
            node,
            message(&place, it.formula, node)?,
        );
        place.written(edit, node, it.formula)
    };
    several(place.candidates.iter().filter_map(guess))
}

/// None for a formula with the same variables, which other rules know by name.
fn message(place: &Calculation, formula: Formula, node: Node) -> Option<Words> {
    let (Formula::Sum(new), own, subject) = (formula, place.own, subject(node.role())) else {
        return None;
    };
    let name = |term| place.terms.name(term);
    if new.is_fixed() {
        let old = name(own.terms().next()?);
        return Some(words! {
            "{subject} must not change with `{old}`: it is the same number every time",
            "{subject}은 `{old}`에 따라 달라지면 안 됩니다. 언제나 같은 수여야 합니다"; subject
        });
    }
    let term = new.terms().find(|&it| own.factors[it] == 0)?;
    let (added, turned) = (
        name(term),
        own.terms()
            .find(|&it| own.factors[it] * new.factors[it] < 0),
    );
    Some(match turned.map(name) {
        Some(old) => words! {
            "{subject} runs the wrong way as `{old}` grows: it must count from `{added}`",
            "{subject}이 `{old}`에 따라 거꾸로 변합니다. `{added}`에서부터 세어야 합니다"; subject
        },
        None if new.factors[term] > 0 => words! {
            "{subject} leaves out `{added}`: it must grow as `{added}` does",
            "{subject}에 `{added}` 값이 빠졌습니다. `{added}` 값이 커지면 함께 커져야 합니다"; subject
        },
        None => words! {
            "{subject} leaves out `{added}`: it must shrink as `{added}` grows",
            "{subject}에 `{added}` 값이 빠졌습니다. `{added}` 값이 커질수록 작아져야 합니다"; subject
        },
    })
}

crate::hints::rule::examples! {
    in_a_loop("py", "print(' ' * «n»)") => "wrong-formula": "print(' ' * (n - i - 1))";
    in_a_loop("py", "print('*' * («2 * i»))") => "wrong-formula": "print('*' * (2 * (n - i)))";
    in_a_loop("c", "int j = «i»;") => "wrong-formula": "int j = 0;";
}
