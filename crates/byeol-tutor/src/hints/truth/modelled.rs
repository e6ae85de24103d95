//! Signs that show when parts of a fix are run in the model.

use super::{Versions, idle};
use crate::hints::context::Context;
use crate::hints::draft::Draft;
use crate::hints::fitted::{Baseline, Inputs};
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, require};
use crate::languages::SourceLanguage;
use crate::problem::{Problem, lines};
use crate::syntax::{Kind, Node, Syntax, layout};
use crate::verdict::Whitespace;

const MAX_COMPARED_BYTES: usize = 1000;
/// Two common slips may hide each other by chance, as when height and width are exchanged.
const RAREST_THAT_MAY_CANCEL: u32 = 28;
/// A slip that is no rarer is a mistake whatever else is wrong.
const CLASSIC: u32 = 7;

pub(super) fn is_refuted(
    versions: Versions,
    language: &'static SourceLanguage,
    problem: &Problem,
    whitespace: Whitespace,
) -> bool {
    let context = Context::new(versions.own, language, problem, versions.failure);
    let Some(mut inputs) = context.and_then(|it| Inputs::new(&it, whitespace)) else {
        return false;
    };
    // Some code matters only in a large picture.
    inputs.add(problem.largest(), whitespace);
    let right_rows = |text: &str| inputs.right_rows(&language.parse(text)?);
    let passes = |text: &str| inputs.try_out(&inputs.lower(&language.parse(text)?)?).ok();
    has_a_cancelling_pair(versions.draft, right_rows) == Some(true)
        || has_changes_that_need_each_other(versions, &inputs) == Some(true)
        || has_a_test_for_another_change(versions, &inputs) == Some(true)
        || idle::is_left_by(versions, &inputs)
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

/// A program with one of its mistakes left is seldom further from the picture than it was with them all.
/// Where that is so for two of the changes, they are the parts of one other method.
fn has_changes_that_need_each_other(
    Versions {
        draft,
        own,
        changed,
        ..
    }: Versions,
    inputs: &Inputs,
) -> Option<bool> {
    let edits = draft.edits().filter(|_| draft.guesses() > 1)?;
    let has_a_classic = edits.iter().any(|it| it.edit.rarity <= CLASSIC);
    require(draft.rarity() > RAREST_THAT_MAY_CANCEL && !has_a_classic)?;
    let picture = |syntax: &Syntax| {
        let output = inputs.picture_of(syntax);
        Vec::from_iter(lines(&output).map(<[u8]>::trim_ascii_end)).join(&b'\n')
    };
    let (due, drawn) = (picture(changed), picture(own));
    // A picture that is far too large takes long to compare, and is the furthest anyway.
    let distance = |drawn: &[u8]| {
        strsim::generic_levenshtein(&drawn[..drawn.len().min(3 * due.len())].to_vec(), &due)
    };
    require(!drawn.is_empty() && due.len() <= MAX_COMPARED_BYTES)?;
    let before = distance(&drawn);
    let is_worse_without = |at: &usize| {
        let others = [&edits[..*at], &edits[at + 1..]].concat();
        let text = Draft::new(draft.original()).with(&others).text;
        distance(&picture(&Syntax::parse(&text, own.grammar))) > before
    };
    Some((0..edits.len()).filter(is_worse_without).count() > 1)
}

/// A new test that would make no difference to the learner's own program only skips what another change brings about.
fn has_a_test_for_another_change(
    Versions { draft, own, .. }: Versions,
    inputs: &Inputs,
) -> Option<bool> {
    let (edits, before) = (
        draft.edits().filter(|it| it.len() > 1)?,
        Baseline::new(inputs, own)?,
    );
    let tests = |syntax: &Syntax| syntax.of_kind(Kind::If).count();
    let is_idle = |made: &&Proposal| {
        let alone = Syntax::parse(&own.with(&made.edit.patches), own.grammar);
        tests(&alone) > tests(own)
            && Baseline::new(inputs, &alone).is_some_and(|it| it.draws_the_same_as(&before))
    };
    Some(edits.iter().any(is_idle))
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
