//! Choosing the one finding that best explains a failure.

use byeol_core::Figure;

use super::compare::{first_difference, is_right_so_far};
use super::detectors::{self, Case, Detected};
use super::finding::{Cause, Cell};
use super::sheet::{self, Sheet};
use super::{Ending, Excerpt, Fault, Finding, Limit, Place, Rules, Run, Verdict, Whitespace};
use super::{can_check, output_limit, report};
use crate::encoding::decode_unmarked;

/// In a figure with fewer rows, different mistakes give the same output.
const TELLING_HEIGHT: u64 = 4;

/// Another run of the same solution, to confirm a guess.
#[derive(Clone, Copy)]
pub struct Probe {
    pub figure: Figure,
    /// So that a runtime reports an endless recursion before it has eaten the memory.
    pub small_stack: bool,
}

/// Gives nothing where the probe cannot be run, as for a saved output.
type Prober<'a> = &'a mut dyn FnMut(Probe) -> Option<Run>;

pub fn diagnose_build(build: &Run) -> Finding {
    let text = format!(
        "{}\n{}",
        build.stderr,
        String::from_utf8_lossy(&build.stdout)
    );
    let gave_up = matches!(build.ending, Ending::Stopped(_));
    let (cause, report) = from_report(&text)
        .unwrap_or_else(|| (Cause::CompileError { gave_up }, report::first_error(&text)));
    Finding {
        cause,
        figure: None,
        excerpt: None,
        report,
    }
}

pub fn diagnose(figure: Figure, mut run: Run, rules: Rules, prober: Prober) -> Finding {
    let verdict = rules.judge(figure, &run);
    if verdict == Verdict::MemoryLimit {
        // What byeol holds would count towards the memory of a probe.
        run.stdout = Vec::new();
    }
    let mut diagnosis = Diagnosis {
        figure,
        run: &run,
        rules,
        prober,
    };
    let (cause, report, place) = match (diagnosis.reported(verdict), verdict) {
        (Some((cause, report)), _) => (cause, report, None),
        (None, Verdict::MemoryLimit) => (
            diagnosis.memory(),
            report::out_of_memory(&run.stderr).unwrap_or_default(),
            None,
        ),
        (None, Verdict::TimeLimit) => (diagnosis.time(), Vec::new(), None),
        (None, Verdict::RuntimeError) => (diagnosis.crash(), report::last_words(&run.stderr), None),
        (None, _) => {
            let Detected { cause, place } = diagnosis.printed(verdict);
            (cause, Vec::new(), place)
        }
    };
    let exact = rules.whitespace == Whitespace::Exact;
    let excerpt = place.map(|place| Excerpt::around(place, figure, &run.stdout, exact));
    Finding {
        cause,
        figure: Some(figure),
        excerpt,
        report,
    }
}

fn from_report(text: &str) -> Option<(Cause, Vec<String>)> {
    (report::class_name(text).map(|lines| (Cause::ClassName, lines)))
        .or_else(|| Some((Cause::IndexOutOfRange, report::index_out_of_range(text)?)))
        .or_else(|| Some((Cause::EndlessRecursion, report::endless_recursion(text)?)))
}

struct Diagnosis<'a> {
    figure: Figure,
    run: &'a Run,
    rules: Rules,
    prober: Prober<'a>,
}

impl Diagnosis<'_> {
    fn rerun(&mut self, n: u64) -> Option<(Figure, Run, Verdict)> {
        let figure = self.figure.pattern().figure(n).ok().filter(can_check)?;
        let run = (self.prober)(Probe {
            figure,
            small_stack: false,
        })?;
        let verdict = self.rules.judge(figure, &run);
        Some((figure, run, verdict))
    }

    /// What the program's own report says, or its stack shows.
    fn reported(&mut self, verdict: Verdict) -> Option<(Cause, Vec<String>)> {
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
            return Some((Cause::EndlessRecursion, report::last_words(&run.stderr)));
        }
        if !matches!(verdict, Verdict::MemoryLimit | Verdict::TimeLimit) || !run.stdout.is_empty() {
            return None;
        }
        let cramped = (self.prober)(Probe {
            figure: self.figure,
            small_stack: true,
        })?;
        Some((
            Cause::EndlessRecursion,
            report::endless_recursion(&cramped.stderr)?,
        ))
    }

    fn filled_its_stack(&self) -> bool {
        self.run.ending == Ending::Crashed(Fault::StackOverflow)
            || (self.run.usage.stack_kib > self.rules.limits.memory_kib / 4
                && matches!(self.run.ending, Ending::Crashed(_)))
    }

    fn memory(&mut self) -> Cause {
        let (used_kib, limit_kib) = (self.run.usage.memory_kib, self.rules.limits.memory_kib);
        let smallest = self.figure.pattern().min_size();
        if self.figure.n() == smallest
            || self
                .rerun(smallest)
                .is_some_and(|(.., verdict)| verdict == Verdict::MemoryLimit)
        {
            return Cause::OversizedArray {
                used_kib,
                limit_kib,
                on_stack: self.filled_its_stack(),
            };
        }
        Cause::MemoryLimit {
            used_kib,
            limit_kib,
        }
    }

    fn output_is_right(&self) -> bool {
        first_difference(self.figure, &self.run.stdout, Whitespace::Loose).is_none()
    }

    fn time(&self) -> Cause {
        let Run {
            stdout,
            ending,
            fell_silent,
            ..
        } = self.run;
        let output_is_right = self.output_is_right();
        let hangs_at_the_end = output_is_right && *fell_silent;
        if !stdout.is_empty() && !hangs_at_the_end && is_right_so_far(self.figure, stdout) {
            return Cause::SlowOutput {
                printed: stdout.len() as u64,
                needed: self.figure.byte_count(),
                fell_silent: *fell_silent,
            };
        }
        Cause::TimeLimit {
            waiting: *ending == Ending::Stopped(Limit::Wall),
            output_is_right,
        }
    }

    fn crash(&self) -> Cause {
        Cause::Crash {
            ending: self.run.ending,
            output_is_right: self.output_is_right(),
        }
    }

    /// For a run whose fault lies in what it printed.
    fn printed(&mut self, verdict: Verdict) -> Detected {
        let (figure, output) = (self.figure, &self.run.stdout[..]);
        if output.is_empty() {
            return Cause::NoOutput.into();
        }
        let visible = first_difference(figure, output, Whitespace::Loose);
        let difference =
            visible.or_else(|| first_difference(figure, output, self.rules.whitespace));
        let Detected { cause, place } = match verdict {
            Verdict::OutputLimit => endless_output(figure, output).into(),
            _ => self
                .confirmed_cause()
                .unwrap_or_else(|| mismatch(figure, output, difference).into()),
        };
        Detected {
            cause,
            place: place.or(difference),
        }
    }

    fn confirmed_cause(&mut self) -> Option<Detected> {
        let (figure, whitespace) = (self.figure, self.rules.whitespace);
        let sheet = Sheet::of(&self.run.stdout)?;
        let case = Case {
            figure,
            sheet: &sheet,
            whitespace,
        };
        let mut larger = None;
        let mut found = detectors::all(&case).find(|found| {
            if found.cause.is_plain_fact() || figure.height() >= TELLING_HEIGHT {
                return true;
            }
            let causes: &Option<Vec<Cause>> =
                larger.get_or_insert_with(|| self.causes_at_a_telling_size());
            causes
                .as_ref()
                .is_none_or(|causes| causes.iter().any(|cause| cause.is_same_kind(&found.cause)))
        })?;
        if let Cause::Shifted { by, right_for } = &mut found.cause {
            let candidate = figure.n().checked_add_signed(*by);
            *right_for = candidate.filter(|&n| {
                n <= 100
                    && self
                        .rerun(n)
                        .is_some_and(|(.., verdict)| verdict == Verdict::Accepted)
            });
        }
        Some(found)
    }

    /// None if no larger wrong output can be had, which leaves a guess neither confirmed nor refuted.
    fn causes_at_a_telling_size(&mut self) -> Option<Vec<Cause>> {
        let n = self
            .figure
            .pattern()
            .sizes()
            .find(|&n| n >= TELLING_HEIGHT)?;
        let (figure, run, verdict) = self.rerun(n)?;
        if !matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError) {
            return None;
        }
        let case = Case {
            figure,
            sheet: &Sheet::of(&run.stdout)?,
            whitespace: self.rules.whitespace,
        };
        Some(detectors::all(&case).map(|found| found.cause).collect())
    }
}

fn endless_output(figure: Figure, output: &[u8]) -> Cause {
    let last = sheet::lines(output).enumerate().last();
    let endless_row = last
        .filter(|(_, line)| line.len() > output.len() / 2)
        .map(|(row, _)| row);
    Cause::EndlessOutput {
        limit: output_limit(figure) as u64,
        endless_row,
    }
}

fn mismatch(figure: Figure, output: &[u8], place: Option<Place>) -> Cause {
    let Place { row, column } = place.unwrap_or(Place { row: 0, column: 0 });
    let cell = |line: Option<&[u8]>| {
        let Some(line) = line else {
            return Cell::EndOfOutput;
        };
        let rest = line.get(column..).unwrap_or_default();
        match decode_unmarked(&rest[..rest.len().min(64)]).chars().next() {
            None if !line.ends_with(b"\n") => Cell::EndOfOutput,
            None | Some('\n') => Cell::EndOfRow,
            Some('\r') if rest == b"\r\n" => Cell::EndOfRow,
            Some(c) => Cell::Character(c),
        }
    };
    let expected = (row < figure.height() as usize)
        .then(|| [sheet::judge_row(figure, row), vec![b'\n']].concat());
    Cause::Mismatch {
        found: cell(sheet::lines_with_ends(output).nth(row)),
        expected: cell(expected.as_deref()),
    }
}
