//! What every run of one solution is held to.

use super::compare::{Whitespace, compare};
use super::kind::Verdict;
use super::run::{Ending, Limit, Limits, Run};
use crate::languages::{Cause, SourceLanguage};
use crate::problem::Answer;

#[derive(Clone, Copy)]
pub struct Rules {
    pub limits: Limits,
    pub whitespace: Whitespace,
    pub classroom: bool,
    pub language: &'static SourceLanguage,
}

impl Rules {
    pub fn verdict(&self, answer: &Answer, run: &Run) -> Verdict {
        let failed = run.ending != Ending::Exited(0);
        let report = failed.then(|| self.language.read(&run.stderr));
        let reports = |cause| report.as_ref().is_some_and(|report| report.has(cause));
        if reports(Cause::EndlessRecursion) {
            // The stack may use all the memory, so a report of its overflow outranks the limit.
            Verdict::RuntimeError
        } else if run.usage.memory_kib > self.limits.memory_kib
            || run.ending == Ending::Stopped(Limit::Memory)
            || reports(Cause::OutOfMemory)
        {
            Verdict::MemoryLimit
        } else if run.stdout.len() > output_limit(answer) {
            Verdict::OutputLimit
        } else if run.usage.cpu > self.limits.cpu
            || matches!(run.ending, Ending::Stopped(Limit::Cpu | Limit::Clock))
        {
            Verdict::TimeLimit
        } else if failed {
            Verdict::RuntimeError
        } else {
            compare(answer, &run.stdout, self.whitespace)
        }
    }
}

/// Twice the answer's size, and at least 1 MiB.
pub fn output_limit(answer: &Answer) -> usize {
    (2 * answer.byte_count() as usize).max(1 << 20)
}
