//! A student's result: that of the best file.

use super::reading::Unusable;
use super::roster::resubmission;
use crate::error::{Error, Fault, Result};
use crate::findings::Code;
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
    pub fn code(&self) -> Option<Code> {
        self.report.finding.as_ref().map(|finding| finding.code)
    }

    /// Whether it failed on something that `--classroom` accepts.
    pub fn needs_a_classroom(&self) -> bool {
        let never_ran_well = matches!(
            self.report.verdict,
            Verdict::CompileError | Verdict::RuntimeError
        );
        let needs_one = self.source.language.needs_a_classroom;
        let finding = self.report.finding.as_ref().filter(|_| never_ran_well);
        finding.is_some_and(|it| needs_one(&self.source.text(), &it.complaint))
    }
}

impl Attempt {
    /// Why it has no verdict, if it is a program and so might have had any.
    pub fn obstacle(&self) -> Option<&Error> {
        let error = self.outcome.as_ref().err();
        error.filter(|error| error.fault() != Fault::Input)
    }

    /// The greater is the better. A try at this problem counts before a right answer to another.
    /// A program that was not judged might be the best, so it gives way only to an accepted one.
    fn merit(&self) -> impl Ord + use<> {
        let of_outcome = |outcome: &Outcome| {
            let verdict = outcome.report.verdict;
            (
                outcome.code() != Some(Code::OtherPattern),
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
        let outcome = self.outcome.as_ref().ok();
        (
            outcome.is_some_and(|outcome| outcome.report.is_accepted()),
            self.obstacle().map(Error::fault),
            outcome.map(of_outcome),
        )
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

    /// How many inputs it passed. None if that is not known.
    pub fn passed(&self) -> Option<usize> {
        let passed = self.outcome().map_or(0, |outcome| outcome.report.passed());
        self.best.obstacle().is_none().then_some(passed)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.best.outcome.as_ref().ok()
    }
}
