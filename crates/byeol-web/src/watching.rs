//! "Watch my program": a record of one input, as the player's data.

use byeol_tutor::findings::Finding;
use byeol_tutor::hints;
use byeol_tutor::judge::{Job, Report, Source, Task};
use byeol_tutor::languages::Cause;
use byeol_tutor::problem::Problem;
use byeol_tutor::record::{can_record, telling_case};
use byeol_tutor::verdict::Verdict;
use byeol_tutor::view::trace::player_data;
use serde_json::{Value, json};

/// The index of the input to watch first, if the code can be recorded.
pub fn first_case(problem: &Problem, source: &Source, report: &Report) -> Option<usize> {
    // Node reports a syntax error only when it is asked to run the program.
    let is_unparsed = |it: &Finding| it.complaint.has(Cause::Unparsed);
    let never_ran =
        report.verdict == Verdict::CompileError || report.finding.as_ref().is_some_and(is_unparsed);
    if never_ran || !can_record(source) {
        return None;
    }
    let telling = &telling_case(problem).name;
    let telling = problem.cases.iter().position(|it| it.name == *telling)?;
    Some(match report.verdict {
        Verdict::Accepted => telling,
        // Waste shows on a small input too, where it can be followed.
        Verdict::TimeLimit | Verdict::MemoryLimit => report.passed().min(telling),
        _ => report.passed(),
    })
}

/// The job gives null if the code does not build.
pub fn job(task: &Task, source: &Source, case: usize) -> Option<Job<'static, Value>> {
    let mut task = task.clone();
    task.options.only = Some(task.problem.cases[case].clone());
    let name = source.language.name;
    let traced = hints::trace(&task, source)?;
    Some(traced.map(move |traced| {
        json!(
            traced
                .ok()
                .map(|it| player_data(&it.record, &it.hints, name))
        )
    }))
}
