//! From a failed solution to a source that the judge accepts, one small change after another.

use super::bench::Bench;
use super::combine::Combiner;
use super::draft::Draft;
use super::edit::Edit;
use super::edits::{self, Context, Failure};
use super::hint::{Hints, MAX_HINTS, Proof};
use super::observed;
use super::syntax::Syntax;
use crate::judge::{Job, Progress, Report, Source, Task};
use crate::languages::Dialect;
use crate::verdict::Verdict;

/// Nobody's solution to these problems is longer, and the number of edits grows with it.
pub const MAX_SOURCE_BYTES: usize = 16 << 10;
const REPAIRS_TRIED: usize = 8;
const NOMINEES_TRIED: usize = 3;

/// The search for hints. None if the solution was accepted, or its language has no hints.
pub fn search(task: &Task, source: &Source, report: &Report) -> Option<Job<'static, Hints>> {
    let (dialect, failure) = (source.language.dialect?, Failure::of(report, task.cases())?);
    let (task, source) = (task.clone(), source.clone());
    (source.bytes.len() <= MAX_SOURCE_BYTES).then(|| {
        Job::new(move |host| async move {
            host.show(Progress::Searching);
            let bench = Bench::new(&host, &task, &source, dialect);
            Search {
                bench: &bench,
                dialect,
                was_unstable: failure.code == "unstable-output",
            }
            .run(failure)
            .await
        })
    })
}

enum Step {
    Accepted(Draft, usize),
    /// It fails in another way now.
    Further(Draft, Failure),
}

struct Search<'a> {
    bench: &'a Bench<'a>,
    dialect: Dialect,
    was_unstable: bool,
}

impl Search<'_> {
    async fn run(&self, mut failure: Failure) -> Hints {
        let mut draft = Draft::new(self.bench.original_text());
        // The last state that was reached by certain repairs alone, of which it can be said what was seen.
        let (mut repaired, mut has_guessed) = ((draft.clone(), failure.clone()), false);
        for _ in 0..2 * MAX_HINTS {
            let Some(syntax) = Syntax::parse(&draft.text, self.dialect)
                .filter(Syntax::is_shallow)
                .filter(|_| draft.mistakes() < MAX_HINTS && !self.bench.is_spent())
            else {
                break;
            };
            let context = Context::new(&syntax, &self.bench.task.problem, &failure);
            let mut step = self.repair(&draft, &context).await;
            if step.is_none() && !failure.is_unbuilt() {
                (step, has_guessed) = (self.guess(&draft, &context).await, true);
            }
            (draft, failure) = match step {
                Some(Step::Accepted(fixed, inputs)) => {
                    let fixed = self.shortest(fixed, &failure).await;
                    let fixed_source = self.bench.with_own_line_ends(&fixed.text);
                    return Hints {
                        list: fixed.hints(),
                        proof: Some(Proof {
                            fixed_source,
                            inputs,
                            lines: fixed.changed_lines(),
                        }),
                    };
                }
                Some(Step::Further(draft, failure)) => (draft, failure),
                None => break,
            };
            if !has_guessed && draft.is_certain() {
                repaired = (draft.clone(), failure.clone());
            }
        }
        Hints {
            list: observed::hints(self.bench, self.dialect, &repaired.0, &repaired.1).await,
            proof: None,
        }
    }

    async fn shortest(&self, accepted: Draft, before: &Failure) -> Draft {
        for shorter in accepted.shorter() {
            if let (Step::Accepted(shorter, _), _) = self.judge(shorter, before).await {
                return shorter;
            }
        }
        accepted
    }

    /// With whether it passed the input that `before` failed on.
    async fn judge(&self, draft: Draft, before: &Failure) -> (Step, bool) {
        let (mut report, cases) = self.bench.judge(&draft.text, before.case.as_ref()).await;
        // A program whose output varies may pass once by luck.
        for _ in (0..2).filter(|_| self.was_unstable) {
            if report.is_accepted() {
                (report, _) = self.bench.judge(&draft.text, before.case.as_ref()).await;
            }
        }
        let passed = report
            .cases
            .first()
            .is_some_and(|case| case.verdict == Verdict::Accepted);
        match Failure::of(&report, &cases) {
            Some(failure) => (Step::Further(draft, failure), passed),
            None => (Step::Accepted(draft, cases.len()), passed),
        }
    }

    async fn repair(&self, draft: &Draft, context: &Context<'_>) -> Option<Step> {
        let (before, mut next_error) = (context.failure, None);
        for edit in edits::repairs(context)
            .iter()
            .take(REPAIRS_TRIED)
            .take_while(|_| !self.bench.is_spent())
        {
            let (step, passed) = self.judge(draft.with(&[edit]), before).await;
            let Step::Further(_, after) = &step else {
                return Some(step);
            };
            let is_another = !after.is_like(before);
            match (before.is_unbuilt(), after.is_unbuilt()) {
                (true, false) => return Some(step),
                // Another repair may get past all the errors at once.
                (true, true)
                    if next_error.is_none()
                        && is_another
                        && (edit.is_certain() || after.line() > before.line()) =>
                {
                    next_error = Some(step)
                }
                (false, false) if passed || (is_another && edit.is_certain()) => return Some(step),
                // A name is back in its scope, and what is left is a mistake in the picture.
                (false, false)
                    if edit.code == "wrong-place" && after.verdict.is_about_the_output() =>
                {
                    next_error.get_or_insert(step);
                }
                _ => {}
            }
        }
        next_error
    }

    async fn guess(&self, draft: &Draft, context: &Context<'_>) -> Option<Step> {
        let edits = edits::guesses(context);
        let with = |set: &[usize]| {
            draft.with(
                &set.iter()
                    .map(|&number| &edits[number])
                    .collect::<Vec<&Edit>>(),
            )
        };
        // Several changes could turn the right answer to another problem into any picture at all.
        let most = if context.failure.code == "other-pattern" {
            1
        } else {
            MAX_HINTS - draft.mistakes()
        };
        let mut combiner = Combiner::new(self.bench, context, &edits, most)?;
        while let Some(nominees) = combiner.nominees().await {
            let mut right_when_small = None;
            for set in nominees
                .iter()
                .take(NOMINEES_TRIED)
                .take_while(|_| !self.bench.is_spent())
            {
                match self.judge(with(set), context.failure).await {
                    (step @ Step::Accepted(..), _) => return Some(step),
                    (Step::Further(_, failure), _) if failure.is_unbuilt() => {}
                    // A crash or a limit is another mistake, which the other nominees share.
                    (Step::Further(draft, failure), _)
                        if !failure.verdict.is_about_the_output() =>
                    {
                        return Some(Step::Further(draft, failure));
                    }
                    (step, _) => drop(right_when_small.get_or_insert(step)),
                }
            }
            if right_when_small.is_some() {
                return right_when_small;
            }
        }
        // A second change to the same calculation can only be found from the first.
        let best = combiner
            .best_step()
            .filter(|_| most > 1 && self.bench.percent_spent() < 85)?;
        Some(self.judge(with(&[best]), context.failure).await.0)
    }
}
