//! Finding the cause of a failed run, with the further runs that this takes.

use std::time::Duration;

use super::prompts::Marker;
use super::request::{Request, RunRequest};
use crate::findings::{self, Code, Extent, FailedRun, Finding, Probe, Probes, Variation};
use crate::problem::{Case, Problem};
use crate::verdict::{Limits, Rules, Run, Stack, Verdict};

/// In a picture with fewer rows there is little to see, and different mistakes look alike.
pub const TELLING_HEIGHT: usize = 4;
/// If this many larger inputs pass, the mistake is one of the small ones alone.
const LARGER_INPUTS_TRIED: usize = 3;

pub struct Diagnosis<'a> {
    pub problem: &'a Problem,
    pub rules: Rules,
    pub source: &'a str,
    /// None for a saved output, which cannot be run again.
    pub runner: Option<&'a Marker<'a>>,
    /// The user chose the input, so no other is shown in its place.
    pub keeps_the_case: bool,
    pub pictures: Option<Extent>,
}

impl Diagnosis<'_> {
    pub async fn explain(&self, case: &Case, run: Run, verdict: Verdict) -> Finding {
        let is_tiny = verdict.is_about_the_output() && case.answer.height() < TELLING_HEIGHT;
        let larger = if is_tiny {
            self.telling_failure().await
        } else {
            None
        };
        let Some((larger, larger_run, larger_verdict)) = larger else {
            return self.find(case, &run, verdict, None).await;
        };
        let finding = self.find(larger, &larger_run, larger_verdict, None).await;
        match self.keeps_the_case {
            true => self.find(case, &run, verdict, Some(finding.code)).await,
            false => finding,
        }
    }

    /// The smallest input whose picture is large enough to tell, and wrong.
    async fn telling_failure(&self) -> Option<(&Case, Run, Verdict)> {
        let telling = self
            .problem
            .cases
            .iter()
            .filter(|case| case.answer.height() >= TELLING_HEIGHT);
        for case in telling.take(LARGER_INPUTS_TRIED) {
            match self.run(case, &Variation::None).await? {
                (_, Verdict::Accepted) => {}
                (run, verdict) => {
                    return verdict
                        .is_about_the_output()
                        .then_some((case, run, verdict));
                }
            }
        }
        None
    }

    async fn find(
        &self,
        case: &Case,
        run: &Run,
        verdict: Verdict,
        confirmed: Option<Code>,
    ) -> Finding {
        let Diagnosis {
            problem,
            rules,
            source,
            ..
        } = *self;
        let (mut probes, mut ruled_out) = (Probes::default(), 0);
        let report = &rules.language.read(&run.stderr);
        loop {
            let failed = FailedRun {
                problem,
                rules,
                source,
                case,
                run,
                report,
                verdict,
                probes: &probes,
                pictures: self.pictures,
            };
            match findings::of_run(&failed, confirmed, &mut ruled_out) {
                Ok(finding) => return finding,
                Err(probe) => {
                    let Probe { case, variation } = &*probe;
                    let result = self.run(case, variation).await;
                    probes.record(*probe, result);
                }
            }
        }
    }

    async fn run(&self, case: &Case, variation: &Variation) -> Option<(Run, Verdict)> {
        let (marker, limits) = (self.runner?, self.rules.limits);
        let usual = RunRequest::new(marker.program, case, limits);
        let request = match variation {
            Variation::None | Variation::Repeat(_) => usual,
            Variation::Brief => RunRequest {
                limits: Limits::new(
                    limits.cpu.min(Duration::from_secs(1)),
                    limits.memory_kib / 1024,
                ),
                ..usual
            },
            Variation::SmallStack => RunRequest {
                stack: Stack::Small,
                ..usual
            },
            // A virtual machine may need many seconds to hand out so much memory.
            Variation::LargeStack => RunRequest {
                stack: Stack::Large,
                limits: Limits::new(
                    (5 * limits.cpu).max(Duration::from_secs(15)),
                    (3 * limits.memory_kib / 1024).max(768),
                ),
                ..usual
            },
            Variation::InputFile(name) => RunRequest {
                input_file: Some(name.clone()),
                ..usual
            },
            Variation::InputHeld(asleep) => usual.held(0, *asleep),
        };
        let mut run = marker.host.ask(Request::Run(request)).await;
        let verdict = marker.verdict(case, &mut run).await;
        Some((run, verdict))
    }
}
