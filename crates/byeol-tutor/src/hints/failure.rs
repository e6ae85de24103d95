//! How a source failed, as far as the rules need to know.

use crate::findings::{Code, Finding};
use crate::judge::{Prompts, Report};
use crate::languages::{Cause, Complaint, Warning};
use crate::problem::Case;
use crate::verdict::Verdict;

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub finding: Code,
    /// The first input that failed; none if it did not build.
    pub case: Option<Case>,
    pub complaint: Complaint,
    pub prompts: Prompts,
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

    /// Whether the source was refused before any of it ran.
    pub fn is_unbuilt(&self) -> bool {
        self.verdict == Verdict::CompileError || self.complaint.has(Cause::Unparsed)
    }

    pub fn repeats(&self, earlier: &Failure) -> bool {
        let is_alike = (self.verdict, self.finding) == (earlier.verdict, earlier.finding);
        is_alike && self.complaint.repeats(&earlier.complaint)
    }
}
