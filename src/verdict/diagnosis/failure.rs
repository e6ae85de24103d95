//! Why a run crashed, or ran out of time or memory.

use super::{Diagnosis, Probe};
use crate::verdict::compare::{first_difference, is_right_so_far};
use crate::verdict::finding::Failure;
use crate::verdict::{Ending, Fault, Limit, Run, Verdict, Whitespace, report};

pub(super) fn from_report(text: &str) -> Option<(Failure, Vec<String>)> {
    (report::class_name(text).map(|lines| (Failure::ClassName, lines)))
        .or_else(|| Some((Failure::IndexOutOfRange, report::index_out_of_range(text)?)))
        .or_else(|| Some((Failure::EndlessRecursion, report::endless_recursion(text)?)))
}

impl Diagnosis<'_> {
    /// What the program's own report says, or its stack shows.
    pub(super) fn reported(&mut self, verdict: Verdict) -> Option<(Failure, Vec<String>)> {
        let run = self.run;
        if run.ending == Ending::Exited(0) && !report::a_thread_died(&run.stderr) {
            return None;
        }
        if let Some(found) = from_report(&run.stderr) {
            return Some(found);
        }
        // A local array overflows the stack too, but at every N, or in proportion to the figure.
        let smallest = self.figure.pattern().min_size();
        if self.filled_its_stack()
            && self.figure.width() * self.figure.height() * 16 < self.rules.limits.memory_kib * 1024
            && self.figure.n() > smallest
            && self
                .rerun(smallest)
                .is_some_and(|(_, run, _)| run.ending == Ending::Exited(0))
        {
            return Some((Failure::EndlessRecursion, report::last_words(&run.stderr)));
        }
        if !matches!(verdict, Verdict::MemoryLimit | Verdict::TimeLimit) || !run.stdout.is_empty() {
            return None;
        }
        let cramped = (self.prober)(Probe {
            figure: self.figure,
            small_stack: true,
        })?;
        Some((
            Failure::EndlessRecursion,
            report::endless_recursion(&cramped.stderr)?,
        ))
    }

    fn filled_its_stack(&self) -> bool {
        self.run.ending == Ending::Crashed(Fault::StackOverflow)
            || (self.run.usage.stack_kib > self.rules.limits.memory_kib / 4
                && matches!(self.run.ending, Ending::Crashed(_)))
    }

    pub(super) fn memory(&mut self) -> Failure {
        let (used_kib, limit_kib) = (self.run.usage.memory_kib, self.rules.limits.memory_kib);
        let smallest = self.figure.pattern().min_size();
        if self.figure.n() == smallest
            || self
                .rerun(smallest)
                .is_some_and(|(.., verdict)| verdict == Verdict::MemoryLimit)
        {
            return Failure::OversizedArray {
                used_kib,
                limit_kib,
                on_stack: self.filled_its_stack(),
            };
        }
        Failure::MemoryLimit {
            used_kib,
            limit_kib,
        }
    }

    fn output_is_right(&self) -> bool {
        first_difference(self.figure, &self.run.stdout, Whitespace::Loose).is_none()
    }

    pub(super) fn time(&self) -> Failure {
        let Run {
            stdout,
            ending,
            fell_silent,
            ..
        } = self.run;
        let output_is_right = self.output_is_right();
        let hangs_at_the_end = output_is_right && *fell_silent;
        if !stdout.is_empty() && !hangs_at_the_end && is_right_so_far(self.figure, stdout) {
            return Failure::SlowOutput {
                printed: stdout.len() as u64,
                needed: self.figure.byte_count(),
                fell_silent: *fell_silent,
            };
        }
        Failure::TimeLimit {
            waiting: *ending == Ending::Stopped(Limit::Wall),
            output_is_right,
        }
    }

    pub(super) fn crash(&self) -> Failure {
        Failure::Crash {
            ending: self.run.ending,
            output_is_right: self.output_is_right(),
        }
    }
}
