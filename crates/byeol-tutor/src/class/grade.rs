//! A student's result: that of the best file.

use super::reading::Unusable;
use super::roster::resubmission;
use crate::error::Result;
use crate::hints::Hints;
use crate::judge::{Report, Source};
use crate::verdict::Verdict;

/// One file, and what came of it.
pub struct Attempt {
    /// Empty if there was no file.
    pub file: String,
    pub outcome: Result<Outcome>,
}

pub struct Outcome {
    pub source: Source,
    pub report: Report,
}

impl Outcome {
    pub fn code(&self) -> Option<&'static str> {
        self.report.finding.as_ref().map(|finding| finding.code)
    }

    /// Whether it failed on something that `--classroom` accepts.
    pub fn needs_a_classroom(&self) -> bool {
        let never_ran_well = matches!(
            self.report.verdict,
            Verdict::CompileError | Verdict::RuntimeError
        );
        never_ran_well
            && (self.source.language.needs_a_classroom)(
                &self.source.text(),
                self.code().unwrap_or_default(),
            )
    }
}

impl Attempt {
    /// The greater is the better. A try at this problem counts before a right answer to another.
    fn merit(&self) -> impl Ord + use<> {
        let of_outcome = |outcome: &Outcome| {
            let verdict = outcome.report.verdict;
            (
                outcome.code() != Some("other-pattern"),
                outcome.report.passed(),
                [
                    verdict == Verdict::PresentationError,
                    verdict.is_about_the_output(),
                    verdict != Verdict::CompileError,
                ],
                resubmission(&self.file),
                outcome.source.bytes.len(),
            )
        };
        self.outcome.as_ref().ok().map(of_outcome)
    }
}

pub struct Grade {
    pub student: String,
    pub best: Attempt,
    /// How many of the student's files were judged.
    pub files_judged: usize,
    pub hints: Hints,
}

impl Grade {
    pub fn of(student: String, attempts: Vec<Attempt>) -> Self {
        let files_judged = attempts
            .iter()
            .filter(|attempt| attempt.outcome.is_ok())
            .count();
        // Of equals, the first is taken.
        let best = attempts.into_iter().rev().max_by_key(Attempt::merit);
        let nothing = || Attempt {
            file: String::new(),
            outcome: Err(Unusable::NothingHandedIn.into()),
        };
        Grade {
            student,
            best: best.unwrap_or_else(nothing),
            files_judged,
            hints: Hints::default(),
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.best.outcome.as_ref().ok()
    }
}
