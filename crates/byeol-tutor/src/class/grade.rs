//! A student's result for one question: that of the best file of the latest attempt.

use super::homework::Question;
use super::matching::Doubt;
use super::remark::Remark;
use super::roster::resubmission;
use super::student::Origin;
use super::unusable::Unusable;
use crate::error::{Error, Fault, Result};
use crate::findings::Code;
use crate::hints::Hints;
use crate::judge::{Report, Source};
use crate::verdict::Verdict;

/// One file, and what came of it.
pub struct Attempt {
    /// Empty if there was no file.
    pub file: String,
    pub origin: Origin,
    pub doubt: Option<Doubt>,
    pub outcome: Result<Outcome>,
}

#[derive(Clone)]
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

    /// Its turn, if it is a try at this problem. Nothing else replaces an earlier file.
    fn turn(&self) -> Option<(usize, usize)> {
        let is_a_try = match &self.outcome {
            Ok(outcome) => outcome.code() != Some(Code::OtherPattern),
            Err(_) => self.obstacle().is_some(),
        };
        is_a_try.then(|| self.origin.turn())
    }

    /// The greater is the better. A try at this problem counts before a right answer to another.
    /// A program that was not judged might be the best, so it gives way only to an accepted one.
    fn merit(&self) -> impl Ord + use<> {
        let of_outcome = |outcome: &Outcome| {
            let verdict = outcome.report.verdict;
            (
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
            self.turn(),
            outcome.is_some_and(|outcome| outcome.report.is_accepted()),
            self.obstacle().map(Error::fault),
            outcome.map(of_outcome),
        )
    }
}

pub struct Grade {
    pub best: Attempt,
    /// How many of the student's files were judged.
    pub files_judged: usize,
    /// Whether the file that counts took the place of one from an earlier attempt or export.
    pub replaces_a_file: bool,
    pub hints: Hints,
    pub remarks: Vec<Remark>,
    /// It ran, but no record tells whether the methods that its question needs did.
    pub has_unchecked_methods: bool,
}

impl Grade {
    /// `without_a_file` is the cause if there is no attempt.
    pub(super) fn of(attempts: Vec<Attempt>, without_a_file: Unusable) -> Self {
        let last = attempts.iter().filter_map(Attempt::turn).max();
        let is_replaced = |attempt: &Attempt| attempt.turn().is_some_and(|it| Some(it) < last);
        let replaces_a_file = attempts.iter().any(is_replaced);
        let files_judged = attempts
            .iter()
            .filter(|attempt| attempt.outcome.is_ok() && !is_replaced(attempt))
            .count();
        // Of equals, the first is taken.
        let best = attempts.into_iter().rev().max_by_key(Attempt::merit);
        let best = best.unwrap_or_else(|| Attempt {
            file: String::new(),
            origin: Origin::default(),
            doubt: None,
            outcome: Err(without_a_file.into()),
        });
        Grade {
            remarks: Vec::from_iter(best.doubt.map(Remark::Doubtful)),
            best,
            files_judged,
            replaces_a_file,
            hints: Hints::default(),
            has_unchecked_methods: false,
        }
    }

    /// How many inputs it passed. None if that is not known.
    pub fn passed(&self) -> Option<usize> {
        let passed = self.outcome().map_or(0, |outcome| outcome.report.passed());
        self.best.obstacle().is_none().then_some(passed)
    }

    pub fn points(&self, question: &Question) -> Option<f64> {
        self.passed().map(|passed| question.points_for(passed))
    }

    pub fn is_accepted(&self) -> bool {
        self.outcome().is_some_and(|it| it.report.is_accepted())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.best.outcome.as_ref().ok()
    }
}
