//! Recording a failed program on the inputs that show its mistake, and telling what that proves.

use std::rc::Rc;
use std::time::Duration;

use super::context::Context;
use super::draft::Draft;
use super::failure::Failure;
use super::hint::Hint;
use super::proposals::{self, Proposal};
use crate::judge::{Host, Source, TELLING_HEIGHT, Task};
use crate::problem::Case;
use crate::record::{Record, Recorder, can_record};
use crate::verdict::{Limits, Verdict};

const MAX_OBSERVED: usize = 3;
/// A record of a larger picture would be cut long before its mistake.
pub const MAX_CELLS: usize = 100_000;
/// Besides the first input that fails, this many are recorded, of those that are small and telling.
const FURTHER_INPUTS: usize = 2;
const FURTHER_CELLS: usize = 1500;
/// The judge has waited for the whole limit already.
const TIME_IF_ENDLESS: Duration = Duration::from_millis(700);

/// The first input that fails comes first. Empty if the source cannot be recorded.
pub async fn records(
    host: &Host,
    task: &Task,
    source: &Source,
    failure: &Failure,
) -> Vec<Rc<Record>> {
    let is_small = failure
        .case
        .as_ref()
        .is_some_and(|it| it.answer.cells() <= MAX_CELLS);
    if !is_small
        || failure.is_unbuilt()
        || source.reach().is_some_and(|it| !it.is_safe_to_build)
        || !can_record(source)
    {
        return Vec::new();
    }
    match Recorder::new(host, task, source).await {
        Some(recorder) => records_by(recorder, task, failure).await,
        None => Vec::new(),
    }
}

pub async fn records_by(
    mut recorder: Recorder<'_>,
    task: &Task,
    failure: &Failure,
) -> Vec<Rc<Record>> {
    let Limits {
        cpu, memory_kib, ..
    } = recorder.copy.rules.limits;
    let is_small = |case: &&Case| case.answer.cells() <= FURTHER_CELLS;
    if failure.verdict == Verdict::TimeLimit && failure.case.as_ref().filter(is_small).is_some() {
        recorder.copy.rules.limits = Limits::new(cpu.min(TIME_IF_ENDLESS), memory_kib / 1024);
    }
    let first = failure.case.as_ref();
    let later = task
        .cases()
        .iter()
        .skip_while(|it| Some(&it.name) != first.map(|it| &it.name));
    let further = later
        .skip(1)
        .filter(is_small)
        .filter(|it| it.answer.height() >= TELLING_HEIGHT);
    // One that reaches outside gets no input that the judge has not given it.
    let count = if recorder.copy.is_harmless {
        FURTHER_INPUTS
    } else {
        0
    };
    let mut records = Vec::new();
    for case in first.into_iter().chain(further.take(count)) {
        let record = Rc::new(recorder.record(case).await);
        let has_ended = record.verdict == Verdict::Accepted || record.verdict.is_about_the_output();
        let is_the_last = !has_ended || !record.is_whole();
        records.push(record);
        if is_the_last {
            break;
        }
    }
    records
}

/// The draft's own hints, and then what was seen, the earliest cause first.
pub fn observed(context: Option<&Context>, draft: &Draft) -> Vec<Hint> {
    let mut hints = draft.hints();
    let most = MAX_OBSERVED.max(hints.len());
    let mut explained_by = None;
    for Proposal { rule, edit, .. } in context.into_iter().flat_map(proposals::observations) {
        // Once a rule has the whole cause, what others saw is only its effect.
        if explained_by.is_some_and(|it| !std::ptr::eq(it, rule)) {
            break;
        }
        explained_by = explained_by.or(edit.is_certain.then_some(rule));
        let hint = draft.hint(&edit.mark, rule.code, &edit.message);
        if hints.iter().all(|known| known.line != hint.line) {
            hints.push(hint);
        }
    }
    hints.truncate(most);
    hints
}
