//! What can be said of a source when no change was proved: only what was seen to happen.

use super::protocol::{self, TrialEnding};
use super::runner::Runner;
use crate::hints::draft::Draft;
use crate::hints::failure::{BadIndex, Failure};
use crate::hints::hint::Hint;
use crate::hints::watch;
use crate::judge::{Request, RunRequest};
use crate::languages::Purpose;
use crate::verdict::Verdict;

/// `draft` has the repairs that got the program further, and `failure` is how it fails with them.
pub async fn hints(runner: &Runner<'_>, draft: &Draft, mut failure: Failure) -> Vec<Hint> {
    let source = runner.source(&draft.text, Purpose::Judge);
    if draft.mistakes() > 0 && source.reach().is_none() {
        failure.records = watch::records(runner.host, runner.task, &source, &failure).await;
    }
    let syntax = runner.language.parse(&draft.text);
    if syntax.is_some() && runner.trials.fails_in_silence && !failure.is_unbuilt() {
        failure.bad_index = first_bad_index(runner, &draft.text, &failure).await;
        // The compiler has seen the learner's own text, but a changed one only disarmed.
        let reach = || runner.language.reach(&draft.text);
        if draft.mistakes() == 0 || reach().is_none_or(|it| it.is_safe_to_build) {
            let build = runner.compile(&draft.text, Purpose::Warnings).await;
            failure.warnings = runner.language.read(&build.stderr).warnings();
        }
    }
    let context = syntax.as_ref().and_then(|it| runner.context(it, &failure));
    watch::observed(context.as_ref(), draft)
}

/// From one trial of the source as it is, at its real sizes.
async fn first_bad_index(runner: &Runner<'_>, text: &str, failure: &Failure) -> Option<BadIndex> {
    let ends_in_time = failure.verdict != Verdict::TimeLimit;
    let case = failure.case.as_ref().filter(|_| ends_in_time)?;
    let syntax = runner.parse(&runner.disarmed(text));
    let text = syntax.after(runner.trials.passes);
    let request = RunRequest {
        input: protocol::batch([String::new()], protocol::MOST_STEPS, &case.input).into(),
        ..RunRequest::new(runner.build_trial(&text).await.ok()?, case, runner.limits)
    };
    let run = runner.host.ask(Request::Run(request)).await;
    match protocol::outcomes(&run.stdout).next()?.ending {
        TrialEnding::Index(bad) => Some(bad),
        _ => None,
    }
}
