//! How a source failed, as far as the rules need to know.

use std::rc::Rc;

use crate::findings::{Code, Finding};
use crate::judge::TELLING_HEIGHT;
use crate::judge::{CaseResult, Prompts, Report, Task};
use crate::languages::{Cause, Complaint, Warning};
use crate::problem::Case;
use crate::record::{Loss, Record};
use crate::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub finding: Code,
    /// The first input that failed; none if it did not build.
    pub case: Option<Case>,
    pub complaint: Complaint,
    pub prompts: Prompts,
    /// The largest input that passes, if all smaller ones do.
    pub passed_before: Option<Case>,
    /// Of `case` and a few larger inputs. Empty if the source has not been recorded.
    pub records: Vec<Rc<Record>>,
    /// These two are looked for only once the search has given up. Each warning has its line.
    pub bad_index: Option<BadIndex>,
    pub warnings: Vec<(usize, Warning)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BadIndex {
    pub line: usize,
    pub index: i64,
    pub length: i64,
}

impl Failure {
    pub fn new(verdict: Verdict, finding: &Finding, case: Option<&Case>) -> Failure {
        Failure {
            verdict,
            finding: finding.code,
            case: case.cloned(),
            complaint: finding.complaint.clone(),
            prompts: Prompts::default(),
            passed_before: None,
            records: Vec::new(),
            bad_index: None,
            warnings: Vec::new(),
        }
    }

    /// None if the source was accepted.
    pub fn of(report: &Report, cases: &[Case]) -> Option<Failure> {
        let failed = report.first_failure().map(|failed| &failed.name);
        let case = cases.iter().find(|case| Some(&case.name) == failed);
        Some(Failure {
            prompts: report.prompts.clone(),
            ..Failure::new(report.verdict, report.finding.as_ref()?, case)
        })
    }

    /// As `of`, for a report on the task's inputs in their order.
    pub fn first_of(report: &Report, task: &Task) -> Option<Failure> {
        let is_accepted = |it: &&CaseResult| it.verdict == Verdict::Accepted;
        let passed = report.cases.iter().take_while(is_accepted).count();
        Some(Failure {
            passed_before: task.cases()[..passed].last().cloned(),
            ..Failure::of(report, task.cases())?
        })
    }

    /// For a run that the judge has not looked into.
    pub fn of_record(record: &Record) -> Failure {
        let is_too_deep = matches!(record.losses[..], [Loss::TooDeep(_), ..]);
        let recurs = is_too_deep && !record.verdict.is_about_the_output();
        Failure {
            verdict: record.verdict,
            finding: if recurs {
                Code::EndlessRecursion
            } else {
                Code::Mismatch
            },
            case: Some(record.case.clone()),
            complaint: record.complaint.clone(),
            prompts: Prompts::default(),
            passed_before: None,
            records: Vec::new(),
            bad_index: None,
            warnings: Vec::new(),
        }
    }

    /// The record in which the mistake is easiest to see. A fractal's is its smallest.
    pub fn telling_record(&self) -> Option<&Rc<Record>> {
        let is_telling = |record: &&Rc<Record>| {
            let answer = &record.case.answer;
            let is_wrong = record.verdict.is_about_the_output() && record.is_whole();
            is_wrong && (answer.is_a_fractal() || answer.height() >= TELLING_HEIGHT)
        };
        self.records
            .iter()
            .find(is_telling)
            .or(self.records.first())
    }

    /// Whether the source was refused before any of it ran.
    pub fn is_unbuilt(&self) -> bool {
        self.verdict == Verdict::CompileError || self.complaint.has(Cause::Unparsed)
    }

    pub fn repeats(&self, earlier: &Failure) -> bool {
        let is_alike = (self.verdict, self.finding) == (earlier.verdict, earlier.finding);
        is_alike && self.complaint.repeats(&earlier.complaint)
    }
}
