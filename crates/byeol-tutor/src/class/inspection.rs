//! What a record of a solution's run says of how it was solved.

use super::grade::{Grade, Outcome};
use super::homework::Question;
use super::remark::Remark;
use super::typed_in;
use crate::encoding::with_line_feeds;
use crate::judge::{Host, Job, Source};
use crate::problem::Case;
use crate::record::{Method, Record, Recorder, can_record, telling_case};
use crate::syntax::{Kind, Node, Syntax};
use crate::verdict::Verdict;

#[derive(Clone, Default)]
pub struct Inspection {
    remarks: Vec<Remark>,
    /// Whether it is known of each needed method if it ran.
    knows_the_methods: bool,
}

impl Inspection {
    pub fn add_to(self, grade: &mut Grade, question: &Question) {
        let verdict = grade.outcome().map(|outcome| outcome.report.verdict);
        let was_asked = !question.needs.is_empty() && verdict != Some(Verdict::CompileError);
        grade.has_unchecked_methods = was_asked && !self.knows_the_methods;
        grade.remarks.extend(self.remarks);
    }
}

impl Question {
    /// Nothing is run unless there is something to find out.
    pub fn inspect(&self, outcome: &Outcome) -> Job<'static, Inspection> {
        let (question, outcome) = (self.clone(), outcome.clone());
        Job::new(|host| async move {
            let inspection = question.inspection(&host, &outcome).await;
            inspection.unwrap_or_default()
        })
    }

    async fn inspection(&self, host: &Host, outcome: &Outcome) -> Option<Inspection> {
        let Outcome { source, report } = outcome;
        let syntax = source.language.parse(&with_line_feeds(&source.text()))?;
        let suspected = typed_in::suspected_case(&self.task, report, &syntax);
        let is_of_interest = suspected.is_some() || !self.needs.is_empty();
        if !is_of_interest || report.verdict == Verdict::CompileError || !can_record(source) {
            return None;
        }
        let mut recorder = Recorder::new(host, &self.task, source).await?;
        let mut inspection = self.methods(&mut recorder, &syntax).await;
        if let Some(case) = suspected
            && typed_in::is_shown_by(&recorder.record(case).await, &syntax)
        {
            inspection.remarks.push(Remark::TypedIn);
        }
        Some(inspection)
    }

    async fn methods(&self, recorder: &mut Recorder<'_>, syntax: &Syntax) -> Inspection {
        let (mut missing, mut knows_the_methods) = (self.needs.clone(), true);
        let telling = telling_case(&self.task.problem);
        // The first may be a recursion's base case, so what is written gets a second chance.
        let is_larger = |case: &&Case| case.answer.height() > telling.answer.height();
        let larger = self.task.cases().iter().find(is_larger);
        for (round, case) in [telling].into_iter().chain(larger).enumerate() {
            if !missing
                .iter()
                .any(|&it| round == 0 || is_written(it, syntax))
            {
                break;
            }
            let record = recorder.record(case).await;
            missing.retain(|&method| {
                let has_run = has_run(&record, method, syntax);
                knows_the_methods &= has_run.is_some();
                has_run == Some(false)
            });
        }
        Inspection {
            remarks: missing.into_iter().map(Remark::DidNotRun).collect(),
            knows_the_methods,
        }
    }

    /// Whether it needs some methods, and the source has each. That they run is not known.
    pub(super) fn is_met_in_writing(&self, source: &Source) -> bool {
        let Some(syntax) = source.language.parse(&source.text()) else {
            return false;
        };
        !self.needs.is_empty() && self.needs.iter().all(|&it| is_written(it, &syntax))
    }
}

/// None if the record does not tell.
fn has_run(record: &Record, method: Method, syntax: &Syntax) -> Option<bool> {
    let ended_well = record.verdict.ended_well();
    match record.has_run(method) {
        true => Some(true),
        // A crash may have come before the method's turn.
        false => {
            (record.is_whole() && (ended_well || !is_written(method, syntax))).then_some(false)
        }
    }
}

fn is_written(method: Method, syntax: &Syntax) -> bool {
    syntax.nodes().any(|node: Node| match method {
        Method::For => matches!(node.kind(), Kind::For | Kind::ForEach),
        Method::While => node.is(Kind::While),
        Method::Loop => node.kind().is_loop(),
        Method::Function => node.is(Kind::Function) && !node.is_named("main"),
        Method::Recursion => !node.recursive_calls().is_empty(),
    })
}
