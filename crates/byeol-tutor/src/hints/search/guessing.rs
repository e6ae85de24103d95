//! One step of the search by guessing: who nominates, and which nominee goes to the judge.

use std::collections::VecDeque;

use super::combine::Combiner;
use super::modelled::Modeller;
use super::runner::{Judged, Runner};
use super::variants::{Material, Set};
use crate::findings::Code;
use crate::hints::context::Context;
use crate::hints::draft::Draft;
use crate::hints::facts::Watched;
use crate::hints::fitted::Inputs;
use crate::hints::hint::MAX_HINTS;
use crate::hints::proposals::{self, Proposal};
use crate::hints::rule::{Effect, require};
use crate::hints::truth::Examined;

const NOMINEES_EXAMINED: usize = 8;
const NOMINEES_JUDGED: usize = 3;
/// How many nominees may displace a roundabout one, and how much rarer they may be.
const RIVALS: usize = 3;
const RIVALS_RARITY: u32 = 8;
/// With more of the budget spent, it is too late to start afresh from a better draft.
const LAST_FRESH_START_PERCENT: u64 = 85;
/// And with more than this, the model cannot do all its work once more.
const LAST_SECOND_LOOK_PERCENT: u64 = 40;
/// So many guesses, of those that are no rarer than this, may open the way into the model.
const WAYS_INTO_THE_MODEL: usize = 2;
const RAREST_WAY_IN: u32 = 12;

/// The next nominee that may be the mistake. A roundabout one gives way to one that is nearly as
/// natural, and is direct.
async fn next_true(runner: &Runner<'_>, nominees: &mut VecDeque<Draft>) -> Option<Draft> {
    let mut second_best: Option<Draft> = None;
    let mut rivals = 0;
    while !runner.budget.is_spent() {
        nominees.retain(|it| !runner.repeats_a_refused_fix(it));
        let is_due = |it: &mut Draft| {
            second_best
                .as_ref()
                .is_none_or(|best| rivals < RIVALS && it.rarity() <= best.rarity() + RIVALS_RARITY)
        };
        if !nominees.front_mut().is_some_and(is_due) {
            break;
        }
        rivals += usize::from(second_best.is_some());
        match runner.examine_a_fix(nominees.pop_front()?).await {
            Some(Examined {
                draft,
                is_roundabout: false,
            }) => return Some(draft),
            Some(Examined { draft, .. }) => second_best = second_best.or(Some(draft)),
            None => {}
        }
    }
    second_best
}

/// The first that is accepted, or that gets the program to a crash or a limit, which the others
/// would share. The error has the first that was right only on the small inputs.
async fn best_of(
    runner: &Runner<'_>,
    nominees: impl Iterator<Item = Draft>,
    context: &Context<'_>,
) -> Result<Judged, Option<Judged>> {
    let mut nominees = VecDeque::from_iter(
        nominees
            .filter(|it| !runner.repeats_a_refused_fix(it))
            .take(NOMINEES_EXAMINED),
    );
    let mut right_when_small = None;
    for _ in 0..NOMINEES_JUDGED {
        let Some(nominee) = next_true(runner, &mut nominees).await else {
            break;
        };
        let step = runner.judge(nominee, context.failure).await;
        match &step.failure {
            Some(failure) if failure.is_unbuilt() => {}
            Some(failure) if failure.verdict.is_about_the_output() => {
                right_when_small = right_when_small.or(Some(step))
            }
            _ => return Ok(step),
        }
    }
    Err(right_when_small)
}

/// What the model nominates, if the judge accepts it or it gets the program to another mistake.
async fn in_the_model(material: Material<'_>, draft: &Draft, most: usize) -> Option<Judged> {
    let whitespace = material.runner.task.options.whitespace;
    let mut inputs = Inputs::new(material.context, whitespace)?;
    let step = match nominated(material, draft, &inputs, most).await {
        Ok(step) => return Some(step),
        Err(right_when_small) => right_when_small?,
    };
    // It may have passed by luck. With the input that it fails, the model tells that from a second mistake.
    let failed = step.failure.as_ref().and_then(|it| it.case.as_ref());
    if material.runner.budget.percent_spent() < LAST_SECOND_LOOK_PERCENT
        && failed.is_some_and(|it| inputs.add(it, whitespace))
        && let Ok(better) = nominated(material, draft, &inputs, most).await
    {
        return Some(better);
    }
    Some(step)
}

/// What the model cannot run may itself be a slip, such as `/` for `//`. Then the model finds the others.
async fn after_a_way_into_the_model(
    material: Material<'_>,
    draft: &Draft,
    most: usize,
) -> Option<Judged> {
    let Material {
        runner,
        context,
        guesses,
    } = material;
    let inputs = Inputs::unchecked(context, runner.task.options.whitespace)?;
    require(most > 1 && inputs.modelled(context.syntax).is_none())?;
    let can_run = |text: &str| inputs.get_a_picture_from(&runner.parse(text));
    let is_common =
        |it: &&Proposal| it.edit.rarity <= RAREST_WAY_IN && it.rule.effect != Effect::Removes;
    let drafts = guesses.iter().filter(is_common).map(|it| draft.with(&[it]));
    for way_in in drafts
        .filter(|it| can_run(&it.text))
        .take(WAYS_INTO_THE_MODEL)
    {
        let Some(Examined { draft, .. }) = runner.examine(way_in).await else {
            continue;
        };
        let step = runner.judge_untried(draft, context.failure).await;
        let Some(failure) = &step.failure else {
            return Some(step);
        };
        let syntax = runner.parse(&step.draft.text);
        let context = &runner.context(&syntax, failure)?;
        let guesses = &proposals::guesses(context);
        let material = Material {
            runner,
            context,
            guesses,
        };
        let next = in_the_model(material, &step.draft, most - 1).await;
        if let Some(step) = next.filter(|it| it.draft.edits().is_some()) {
            return Some(step);
        }
    }
    None
}

/// As [`best_of`], for the first of the model's batches that gets the program anywhere.
async fn nominated(
    material: Material<'_>,
    draft: &Draft,
    inputs: &Inputs,
    most: usize,
) -> Result<Judged, Option<Judged>> {
    let mut modeller = Modeller::new(material, draft, inputs, most).ok_or(None)?;
    while let Some(nominees) = modeller.nominees() {
        match best_of(material.runner, nominees.into_iter(), material.context).await {
            Err(None) => {}
            outcome => return outcome,
        }
    }
    Err(None)
}

/// Guesses that are accepted together, or that get the program further.
pub async fn guess(runner: &Runner<'_>, draft: &Draft, context: &Context<'_>) -> Option<Judged> {
    // The guess that "worked" would be one that avoids the trap, and that is no mistake.
    if !context.is_harmless && runner.may_be_trapped(&draft.text, context.failure).await {
        return None;
    }
    let guesses = proposals::guesses(context);
    let material = Material {
        runner,
        context,
        guesses: &guesses,
    };
    let drafted = |set: &Set| draft.with(&Vec::from_iter(material.chosen(set)));
    // Several changes could turn the right answer to another problem into any picture at all.
    // Such an answer has no branch that is never taken.
    let is_another_problem = context.found(Code::OtherPattern)
        && !context
            .telling_run()
            .is_some_and(Watched::leaves_a_statement_out);
    let room = MAX_HINTS - draft.mistakes();
    let most = if is_another_problem { 1 } else { room };
    if let Some(step) = in_the_model(material, draft, most).await {
        return Some(step);
    }
    if let Some(step) = after_a_way_into_the_model(material, draft, most).await {
        return Some(step);
    }
    let mut combiner = Combiner::new(material, most)?;
    while let Some(nominees) = combiner.nominees().await {
        if let Ok(step) | Err(Some(step)) =
            best_of(runner, nominees.iter().map(drafted), context).await
        {
            return Some(step);
        }
    }
    // A second change to the same calculation can only be found from the first.
    let has_room = most > 1 && runner.budget.percent_spent() < LAST_FRESH_START_PERCENT;
    let step = runner
        .examine(drafted(&combiner.best_step().filter(|_| has_room)?))
        .await?;
    Some(runner.judge(step.draft, context.failure).await)
}
