//! From a failed solution to a source that the judge accepts, one small change after another.
//!
//! Repairs are judged one by one. Guesses and fitted changes are run in the model, and then guesses in
//! trials on small inputs, alone and combined. Both only nominate: nothing is proved but by the ordinary judge.

mod budget;
mod closeness;
mod combine;
mod modelled;
mod observe;
mod protocol;
mod ranking;
mod runner;
mod small_inputs;
mod trial;
mod variants;

use std::cell::LazyCell;
use std::collections::VecDeque;

use super::context::Context;
use super::draft::Draft;
use super::facts::Watched;
use super::failure::Failure;
use super::fitted::Inputs;
use super::hint::{Hints, MAX_HINTS, Proof};
use super::proposals::{self, Proposal};
use super::rule::{Effect, require};
use super::truth::Examined;
use super::watch;
use crate::findings::Code;
use crate::judge::{Job, Progress, Report, Source, Task};
use crate::record::MAX_SOURCE_BYTES;
use combine::Combiner;
use modelled::Modeller;
use runner::{Judged, Runner};
use variants::{Material, Set};

const REPAIRS_TRIED: usize = 8;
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

/// The search for hints. None if the solution was accepted, or its language has no hints.
pub fn search(task: &Task, source: &Source, report: &Report) -> Option<Job<'static, Hints>> {
    let (trials, mut failure) = (source.language.trials?, Failure::first_of(report, task)?);
    let (task, source) = (task.clone(), source.clone());
    (source.bytes.len() <= MAX_SOURCE_BYTES).then(|| {
        Job::new(move |host| async move {
            host.show(Progress::Searching);
            failure.records = watch::records(&host, &task, &source, &failure).await;
            let record = failure.telling_record().cloned();
            let runner = Runner::new(&host, &task, &source, trials, &failure);
            let hints = hints(&runner, Draft::new(&source.text()), failure).await;
            Hints { record, ..hints }
        })
    })
}

async fn hints(runner: &Runner<'_>, mut draft: Draft, mut failure: Failure) -> Hints {
    // The last state that was reached by certain repairs alone, of which it can be said what was seen.
    let mut repaired = (draft.clone(), failure.clone());
    let mut has_guessed = false;
    while draft.mistakes() < MAX_HINTS
        && !runner.budget.is_spent()
        && let Some(syntax) = runner.language.parse(&draft.text)
        && let Some(context) = runner.context(&syntax, &failure)
    {
        let mut step = repair(runner, &draft, &context).await;
        if step.is_none() && !failure.is_unbuilt() {
            step = guess(runner, &draft, &context).await;
            has_guessed = true;
        }
        let Some(step) = step else { break };
        let Some(next) = step.failure else {
            return proved(runner, step.draft, &context).await;
        };
        (draft, failure) = (step.draft, next);
        if !has_guessed && draft.is_certain() {
            repaired = (draft.clone(), failure.clone());
        }
    }
    let (draft, failure) = repaired;
    let list = observe::hints(runner, &draft, failure).await;
    Hints {
        list,
        ..Hints::default()
    }
}

/// Without any change that the program also passes without, for that one would blame a right line.
async fn proved(runner: &Runner<'_>, mut fixed: Draft, before: &Context<'_>) -> Hints {
    let mut untried = fixed.shorter();
    let inputs = LazyCell::new(|| Inputs::new(before, runner.task.options.whitespace));
    while let Some(shorter) = untried.pop() {
        if inputs
            .as_ref()
            .is_some_and(|it| it.refute(&runner.parse(&shorter.text)))
        {
            continue;
        }
        let judged = runner.judge_untried(shorter, before.failure).await;
        if judged.failure.is_none()
            && let Some(examined) = runner.examine(judged.draft).await
        {
            fixed = examined.draft;
            untried = fixed.shorter();
        }
    }
    let proof = Some(Proof {
        fixed_source: fixed.with_own_line_ends(&fixed.text),
        inputs: runner.cases(None).len(),
        lines: fixed.changed_lines(),
    });
    let list = fixed.hints();
    Hints {
        list,
        proof,
        record: None,
    }
}

/// A repair that is accepted, or that gets the program further.
async fn repair(runner: &Runner<'_>, draft: &Draft, context: &Context<'_>) -> Option<Judged> {
    let (before, mut second_best) = (context.failure, None);
    let mut repairs = proposals::repairs(context);
    repairs.truncate(REPAIRS_TRIED);
    for (at, repair) in repairs
        .iter()
        .enumerate()
        .take_while(|_| !runner.budget.is_spent())
    {
        let step = runner.judge_untried(draft.with(&[repair]), before).await;
        let Some(after) = &step.failure else {
            return Some(step);
        };
        let (is_another, is_certain) = (!after.repeats(before), repair.edit.is_certain);
        // Many a wrong calculation is right for one input.
        let may_be_luck = repair.rule.effect == Effect::Calculates;
        let mends_something =
            (step.passes_the_failed_input && !may_be_luck) || (is_another && is_certain);
        let fails_further_down = after.complaint.line > before.complaint.line;
        let moves = repair.rule.effect == Effect::Moves;
        let is_progress = match (before.is_unbuilt(), after.is_unbuilt()) {
            // It is one of several layouts, and a hint on top of it would blame the guess.
            _ if repair.rule.effect == Effect::Cleans && !is_certain => false,
            (true, false) if is_certain => return Some(step),
            (true, false) => {
                let rival = accepted_rival(runner, draft, repair, &repairs[at + 1..], before).await;
                return rival.or(Some(step));
            }
            (false, false) if mends_something => return Some(step),
            // Another repair may get past all the errors at once.
            (true, true) => is_another && (is_certain || fails_further_down),
            // A name is back in its scope, and what is left is a mistake in the picture.
            (false, false) => moves && after.verdict.is_about_the_output(),
            (false, true) => false,
        };
        second_best = second_best.or(is_progress.then_some(step));
    }
    second_best
}

/// That a repair gets the source built does not show that it is what was meant at its place.
async fn accepted_rival(
    runner: &Runner<'_>,
    draft: &Draft,
    built: &Proposal,
    others: &[Proposal],
    before: &Failure,
) -> Option<Judged> {
    let rivals = others.iter().filter(|it| it.edit.clashes_with(&built.edit));
    for rival in rivals
        .take(RIVALS)
        .take_while(|_| !runner.budget.is_spent())
    {
        let step = runner.judge_untried(draft.with(&[rival]), before).await;
        if step.failure.is_none() {
            return Some(step);
        }
    }
    None
}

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
async fn guess(runner: &Runner<'_>, draft: &Draft, context: &Context<'_>) -> Option<Judged> {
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
