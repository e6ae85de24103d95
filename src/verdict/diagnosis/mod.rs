//! Choosing the one finding that best explains a failure.

mod failure;
mod flaw;

use byeol_core::Figure;

use super::detectors::Detected;
use super::finding::{Cause, Failure};
use super::{Ending, Excerpt, Finding, Rules, Run, Verdict, Whitespace, can_check, report};
use failure::from_report;

/// Another run of the same solution, to confirm a guess.
#[derive(Clone, Copy)]
pub struct Probe {
    pub figure: Figure,
    pub stack: Stack,
}

#[derive(Clone, Copy)]
pub enum Stack {
    Usual,
    /// So that the JVM reports an endless recursion before it has eaten the memory.
    Small,
    /// Several times the usual: room for any likely array, but not for an endless recursion.
    Large,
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
    let (failure, report) = from_report(&text).unwrap_or_else(|| {
        (
            Failure::CompileError { gave_up },
            report::first_error(&text),
        )
    });
    Finding {
        cause: Cause::Failure(failure),
        figure: None,
        excerpt: None,
        report,
    }
}

/// The verdict on a run and, unless it is accepted, the finding that explains it.
pub fn diagnose(
    figure: Figure,
    mut run: Run,
    rules: Rules,
    prober: Prober,
) -> (Verdict, Option<Finding>) {
    let verdict = rules.judge(figure, &run);
    if verdict == Verdict::Accepted {
        return (verdict, None);
    }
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
    let failure = diagnosis.reported(verdict).or_else(|| match verdict {
        Verdict::MemoryLimit => Some((
            diagnosis.memory(),
            report::out_of_memory(&run.stderr).unwrap_or_default(),
        )),
        Verdict::TimeLimit => Some((diagnosis.time(), Vec::new())),
        Verdict::RuntimeError => Some((diagnosis.crash(), report::last_words(&run.stderr))),
        _ => None,
    });
    let (cause, report, place) = match failure {
        Some((failure, report)) => (Cause::Failure(failure), report, None),
        None => {
            let Detected { flaw, place } = diagnosis.printed(verdict);
            (Cause::Flaw(flaw), Vec::new(), place)
        }
    };
    let exact = rules.whitespace == Whitespace::Exact;
    let excerpt = place.map(|place| Excerpt::around(place, figure, &run.stdout, exact));
    (
        verdict,
        Some(Finding {
            cause,
            figure: Some(figure),
            excerpt,
            report,
        }),
    )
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
            stack: Stack::Usual,
        })?;
        let verdict = self.rules.judge(figure, &run);
        Some((figure, run, verdict))
    }
}
