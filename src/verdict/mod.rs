//! Judging a run, and naming the cause when it is wrong. Opens no file and starts no process.

mod compare;
mod detectors;
mod diagnosis;
mod excerpt;
mod finding;
mod infer;
mod report;
mod run;
mod sheet;
#[cfg(test)]
mod tests;
mod wording;

use byeol_core::{Figure, Language};

use crate::words::tr;
pub use compare::Whitespace;
pub use diagnosis::{Probe, Stack, diagnose, diagnose_build};
pub use excerpt::{Excerpt, Piece};
pub use finding::{Finding, Place};
pub use infer::infer_figure;
pub use run::{Ending, Fault, Limit, Limits, Run, Usage};

/// An output is held in memory to be diagnosed, so the figures that can be checked are bounded.
pub const MAX_CELLS: u64 = 1 << 27;

pub fn can_check(figure: &Figure) -> bool {
    figure.height().saturating_mul(figure.width()) <= MAX_CELLS
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::PresentationError => "PE",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    /// In Korean, the judge's own words.
    pub fn words(self, language: Language) -> String {
        match self {
            Self::Accepted => tr!(language, "accepted", "맞았습니다!!"),
            Self::PresentationError => {
                tr!(language, "presentation error", "출력 형식이 잘못되었습니다")
            }
            Self::WrongAnswer => tr!(language, "wrong answer", "틀렸습니다"),
            Self::TimeLimit => tr!(language, "time limit exceeded", "시간 초과"),
            Self::MemoryLimit => tr!(language, "memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => tr!(language, "output limit exceeded", "출력 초과"),
            Self::RuntimeError => tr!(language, "runtime error", "런타임 에러"),
            Self::CompileError => tr!(language, "compile error", "컴파일 에러"),
        }
    }
}

/// What every run of one solution is held to.
#[derive(Clone, Copy)]
pub struct Rules {
    pub limits: Limits,
    pub whitespace: Whitespace,
}

impl Rules {
    pub fn judge(&self, figure: Figure, run: &Run) -> Verdict {
        let failed = run.ending != Ending::Exited(0);
        if failed && report::endless_recursion(&run.stderr).is_some() {
            // The stack may use all the memory, so a report of its overflow outranks the limit.
            Verdict::RuntimeError
        } else if run.usage.memory_kib > self.limits.memory_kib
            || (failed && report::out_of_memory(&run.stderr).is_some())
        {
            Verdict::MemoryLimit
        } else if run.stdout.len() > output_limit(figure) {
            Verdict::OutputLimit
        } else if run.usage.cpu > self.limits.cpu
            || matches!(run.ending, Ending::Stopped(Limit::Cpu | Limit::Wall))
        {
            Verdict::TimeLimit
        } else if failed {
            Verdict::RuntimeError
        } else {
            compare::compare(figure, &run.stdout, self.whitespace)
        }
    }
}

/// Twice the answer's size, and at least 1 MiB.
pub fn output_limit(figure: Figure) -> usize {
    (2 * figure.byte_count() as usize).max(1 << 20)
}
