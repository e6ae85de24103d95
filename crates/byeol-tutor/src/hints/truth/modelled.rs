//! Signs that show when parts of a fix are run in the model.

use std::cell::LazyCell;

use super::Versions;
use crate::hints::context::Context;
use crate::hints::draft::Draft;
use crate::hints::fitted::{Inputs, StandIn};
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, require};
use crate::languages::SourceLanguage;
use crate::problem::Problem;
use crate::syntax::{Kind, Node, Role, Syntax, layout};
use crate::verdict::Whitespace;

pub(super) fn is_refuted(
    versions: Versions,
    language: &'static SourceLanguage,
    problem: &Problem,
    whitespace: Whitespace,
) -> bool {
    let inputs = LazyCell::new(|| {
        let context = Context::new(versions.own, language, problem, versions.failure)?;
        let mut inputs = Inputs::new(&context, whitespace)?;
        // Some code matters only in a large picture.
        inputs.add(problem.largest(), whitespace);
        Some(inputs)
    });
    let right_rows = |text: &str| inputs.as_ref()?.right_rows(&language.parse(text)?);
    let passes = |text: &str| {
        let inputs = inputs.as_ref()?;
        inputs.try_out(&inputs.lower(&language.parse(text)?)?).ok()
    };
    let is_idle = |code: Node, stand_in| {
        inputs
            .as_ref()
            .and_then(|it| it.can_do_without(code, stand_in))
            == Some(true)
    };
    has_a_cancelling_pair(versions.draft, right_rows) == Some(true)
        || leaves_code_idle(versions, is_idle)
        || without_a_steered_branch(versions).any(|it| passes(&it).is_some())
}

/// To mend one mistake seldom costs any of the picture that was right. Where two changes both do,
/// they only undo each other, and draw it by another method.
fn has_a_cancelling_pair(
    draft: &Draft,
    right_rows: impl Fn(&str) -> Option<usize>,
) -> Option<bool> {
    let is_plain = |it: &&Proposal| it.edit.is_certain || it.rule.effect == Effect::Removes;
    let (plain, guesses): (Vec<_>, Vec<_>) = draft.edits()?.into_iter().partition(is_plain);
    require(guesses.len() > 1)?;
    let right_with = |more: &[&Proposal]| {
        right_rows(
            &Draft::new(draft.original())
                .with(&[&plain, more].concat())
                .text,
        )
    };
    let before = right_with(&[])?;
    let spoils = |guess: &&Proposal| right_with(&[guess]).is_some_and(|it| it < before);
    Some(guesses.into_iter().filter(spoils).count() > 1)
}

/// Code that made a difference must still make one. A changed test must do so either way that it comes
/// out. Another test may become a special case that is no longer special.
fn leaves_code_idle(versions: Versions, is_idle: impl Fn(Node, StandIn) -> bool) -> bool {
    let has_become_idle = |code: Node| {
        let own = versions.before(code)?;
        let is_changed = own.text() != code.text();
        if code.is_a_choice() {
            require(!code.ancestors().any(Node::checks_the_input))?;
            let mut ways = [true, false].map(StandIn::Always).into_iter();
            return Some(match is_changed {
                true => ways.any(|it| is_idle(code, it)),
                false => {
                    ways.clone().all(|it| is_idle(code, it)) && !ways.all(|it| is_idle(own, it))
                }
            });
        }
        let is_arithmetic = |it: Node| it.operation_of("+ - * / // %").is_some();
        require(is_changed && is_arithmetic(code) && is_arithmetic(own))?;
        require(code.whole_calculation().role() != Role::ArraySize)?;
        Some(is_idle(code, StandIn::LeftSide) && !is_idle(own, StandIn::LeftSide))
    };
    versions
        .changed
        .nodes()
        .any(|it| has_become_idle(it) == Some(true))
}

/// The changed source without what a base case draws, for each whose test was changed. If that passes
/// too, the test only sends the drawing where it does no harm.
fn without_a_steered_branch<'a>(versions: Versions<'a>) -> impl Iterator<Item = String> {
    let changed: &Syntax = versions.changed;
    let without = move |branch: Node| {
        require(versions.is_changed(branch.condition()?))?;
        require(
            !branch
                .enclosing(Kind::Function)?
                .recursive_calls()
                .is_empty(),
        )?;
        let statements = branch.body()?.statements();
        let (last, drawing) = statements.split_last()?;
        require(last.is(Kind::Return) && !drawing.is_empty())?;
        Some(changed.with(&Vec::from_iter(
            drawing.iter().copied().map(layout::removal),
        )))
    };
    changed.of_kind(Kind::If).filter_map(without)
}
