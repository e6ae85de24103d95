//! Why a run crashed, or ran out of time or memory.

use super::{Diagnosis, Probe, Stack};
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
        if self.filled_its_stack() && self.no_array_fills_the_stack() {
            return Some((Failure::EndlessRecursion, report::last_words(&run.stderr)));
        }
        if !matches!(verdict, Verdict::MemoryLimit | Verdict::TimeLimit) || !run.stdout.is_empty() {
            return None;
        }
        let cramped = (self.prober)(Probe {
            figure: self.figure,
            stack: Stack::Small,
        })?;
        Some((
            Failure::EndlessRecursion,
            report::endless_recursion(&cramped.stderr)?,
        ))
    }

    /// A local array overflows the stack too, but in proportion to the figure, or else at every N
    /// and only up to its fixed size.
    fn no_array_fills_the_stack(&mut self) -> bool {
        let (figure, limit_kib) = (self.figure, self.rules.limits.memory_kib);
        if figure.width() * figure.height() * 16 > limit_kib * 1024 {
            return false;
        }
        let smallest = figure.pattern().min_size();
        let runs_when_small = figure.n() > smallest
            && self
                .rerun(smallest)
                .is_some_and(|(_, run, _)| run.ending == Ending::Exited(0));
        let fills_any_stack = |roomy: Run| {
            matches!(roomy.ending, Ending::Crashed(_))
                && roomy.usage.memory_kib > (2 * limit_kib).max(512 << 10)
        };
        runs_when_small
            || (self.prober)(Probe {
                figure,
                stack: Stack::Large,
            })
            .is_some_and(fills_any_stack)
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
            usage,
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
            waiting: *ending == Ending::Stopped(Limit::Wall) && usage.cpu < usage.wall / 10,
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
