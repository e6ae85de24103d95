//! A record to look at, with what it proves and no search.

use std::rc::Rc;

use super::context::Context;
use super::draft::Draft;
use super::failure::Failure;
use super::hint::Hints;
use super::watch;
use crate::judge::{Host, Job, Report, Source, Task};
use crate::languages::Cause;
use crate::record::{Record, Recorder, can_record, telling_case};
use crate::verdict::Verdict;

pub struct Traced {
    pub record: Rc<Record>,
    pub hints: Hints,
}

/// On the task's one input, or else the smallest that fails. None if the source cannot be
/// recorded. The error is the report of one that does not build.
pub fn trace(task: &Task, source: &Source) -> Option<Job<'static, Result<Traced, Box<Report>>>> {
    let (task, source) = (task.clone(), source.clone());
    can_record(&source).then(|| {
        Job::new(|host| async move {
            match traced(&host, &task, &source).await {
                Some(traced) => Ok(traced),
                None => Err(task.judge(&host, source, task.cases()).await.into()),
            }
        })
    })
}

async fn traced(host: &Host, task: &Task, source: &Source) -> Option<Traced> {
    let mut recorder = Recorder::new(host, task, source).await?;
    let mut failure = None;
    if task.options.only.is_none() {
        let report = task
            .run_cases(&recorder.real, &source.text(), task.cases())
            .await;
        failure = Failure::first_of(&report, task);
    }
    let records = match &failure {
        Some(failure) => watch::records_by(recorder, task, failure).await,
        None => {
            let case = task
                .options
                .only
                .as_ref()
                .unwrap_or(telling_case(&task.problem));
            vec![Rc::new(recorder.record(case).await)]
        }
    };
    let record = records
        .first()
        .filter(|it| !it.complaint.has(Cause::Unparsed))?
        .clone();
    let mut hints = Hints::default();
    if record.verdict != Verdict::Accepted {
        let mut failure = failure.unwrap_or_else(|| Failure::of_record(&record));
        failure.records = records;
        let draft = Draft::new(&source.text());
        let syntax = source.language.parse(&draft.text)?;
        let context = Context::new(&syntax, source.language, &task.problem, &failure);
        hints.list = watch::observed(context.as_ref(), &draft);
    }
    Some(Traced { record, hints })
}
