//! Which formulas a learner could have meant at a place, and how likely each is there.

use super::writing::other_sign;
use super::{is_typed_in, is_whole};
use crate::fit::{Candidate, Formula, Sum};
use crate::hints::context::Context;
use crate::hints::fitted::places::terms::{changes, counter};
use crate::syntax::{Kind, Node, Role, is_among};

/// Where a loop's end can be changed, its start or its step is the less natural place.
const FOR_A_START: u32 = 3;
const FOR_A_NEGATIVE_START: u32 = 12;
/// Changing it where it is used may only make up for how it is counted.
const FOR_A_RUNNING_COUNT: u32 = 4;
const FOR_A_STEP: u32 = 4;
const FOR_A_LEFT_SIDE: u32 = 1;
/// `<` for `<=` is the commonest slip of all, and costs this much less.
const FOR_ONLY_A_SIGN: u32 = 3;
/// Changing what a function is given may only make up for a mistake within it.
const FOR_AN_ARGUMENT: u32 = 3;
/// A total rightly starts at 0. Another start only adds in advance what is forgotten later.
const FOR_A_TOTALS_START: u32 = 8;

pub fn suits(context: &Context, nodes: &[Node], own: Sum, new: Formula) -> bool {
    let node = nodes[0];
    let (is_left, sign) = (node.next_part().is_some(), node.outer_operator());
    match new {
        Formula::Sum(sum) if sum.factors == own.factors => {
            is_whole(context, node) || nodes.len() > 1
        }
        _ if node.role() == Role::ArraySize => matches!(new, Formula::Sum(_)),
        // A remainder by a variable passes as a trick, and `2 * n / 2` only hides `n`.
        _ if sign == "%" && !is_left => false,
        Formula::Sum(sum)
            if is_among(sign, "/ //") && is_left && sum.factors.iter().all(|it| it % 2 == 0) =>
        {
            false
        }
        _ if is_whole(context, node) || is_typed_in(node) => true,
        // Whatever else could be added to a part is added to the whole.
        Formula::Quotient(sum, _) | Formula::Remainder(sum, _) => sum == own,
        Formula::Product(sum, _, rest) => sum == own && rest.is_fixed(),
        _ => false,
    }
}

pub fn cost_at(node: Node, own: Sum, Candidate { formula, cost }: &Candidate) -> u32 {
    let adds = |by| {
        own.constant == 0 && !own.is_fixed() && *formula == Formula::Sum(own.with_constant(by))
    };
    if is_a_running_count(node) {
        return cost + FOR_A_RUNNING_COUNT;
    }
    if other_sign(node).is_some_and(|(.., by)| adds(by)) {
        return cost - FOR_ONLY_A_SIGN;
    }
    cost + match (node.role(), formula) {
        (Role::LoopStart { .. }, Formula::Sum(sum)) => match sum.terms().count() {
            0 if sum.constant < 0 => FOR_A_NEGATIVE_START,
            // Such as `j = i` for `j = 0`.
            1 if own.is_fixed() && sum.constant == 0 => 0,
            terms => FOR_A_START * terms.max(1) as u32,
        },
        (Role::LoopStart { .. }, _) => FOR_A_START,
        _ if starts_a_total(node) => FOR_A_TOTALS_START,
        (Role::LoopStep, _) => FOR_A_STEP,
        (Role::Argument, _) => FOR_AN_ARGUMENT,
        (Role::Comparison, _) if node.next_part().is_some() => FOR_A_LEFT_SIDE,
        _ => 0,
    }
}

/// A loop's bound that an outer loop steps along, beside its own counter.
fn is_a_running_count(node: Node) -> bool {
    let mut loops = node.ancestors().filter(|it| it.kind().is_loop()).skip(1);
    let is_stepped = |it: Node| {
        let mut steps = it
            .all()
            .filter(|it| it.is(Kind::Update) || is_among(it.operator(), "+= -="));
        counter(it) != Some(node.text()) && steps.any(|it| changes(it, node.text()))
    };
    node.is(Kind::Name) && matches!(node.role(), Role::LoopEnd { .. }) && loops.any(is_stepped)
}

fn starts_a_total(node: Node) -> bool {
    let Some((name, _)) = node.parent().and_then(Node::store) else {
        return false;
    };
    let adds_a_variable = |store: Node| {
        let (target, value) = store.store()?;
        let mut names = value.all_of(Kind::Name).map(Node::text);
        let adds = store.operator() == "+=" || value.mentions(name.text());
        Some(target.text() == name.text() && adds && names.any(|it| it != name.text()))
    };
    node.integer() == Some(0)
        && node
            .syntax
            .nodes()
            .any(|it| adds_a_variable(it) == Some(true))
}
