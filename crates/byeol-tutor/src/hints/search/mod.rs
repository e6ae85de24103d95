//! From a failed solution to a source that the judge accepts, one small change after another.
//!
//! Repairs are judged one by one. Guesses and fitted changes are run in the model, and then guesses in
//! trials on small inputs, alone and combined. Both only nominate: nothing is proved but by the ordinary judge.

mod budget;
mod closeness;
mod combine;
mod guessing;
mod modelled;
mod observe;
mod protocol;
mod ranking;
mod runner;
mod small_inputs;
mod trial;
mod variants;

use std::cell::LazyCell;

use super::context::Context;
use super::draft::Draft;
use super::failure::Failure;
use super::fitted::Inputs;
use super::hint::{Hints, MAX_HINTS, Proof};
use super::proposals::{self, Proposal};
use super::rule::Effect;
use super::watch;
use crate::judge::{Job, Progress, Report, Source, Task};
use crate::record::MAX_SOURCE_BYTES;
use guessing::guess;
use runner::{Judged, Runner};

const REPAIRS_TRIED: usize = 8;
/// How many other repairs of the same place are tried, once one has got the source built.
const RIVALS: usize = 3;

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
