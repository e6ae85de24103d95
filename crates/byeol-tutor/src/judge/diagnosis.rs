//! Finding the cause of a failed run, with the further runs that the findings ask for.

use super::job::{Host, Program, Request, RunRequest};
use crate::findings::{self, FailedRun, Finding, Probe, Probes};
use crate::problem::{Case, Problem};
use crate::verdict::{Limits, Rules, Run, Stack, Verdict, output_limit};

pub struct Diagnosis<'a> {
    pub problem: &'a Problem,
    pub rules: Rules,
    /// None for a saved output, which cannot be run again.
    pub runner: Option<(&'a Host, Program)>,
}

impl Diagnosis<'_> {
    pub async fn explain(&self, case: &Case, mut run: Run, verdict: Verdict) -> Finding {
        if verdict == Verdict::MemoryLimit {
            // What byeol holds would count towards the memory of a probe.
            run.stdout = Vec::new();
        }
        let mut probes = Probes::default();
        loop {
            let failed = FailedRun {
                problem: self.problem,
                rules: self.rules,
                case,
                run: &run,
                verdict,
                probes: &probes,
            };
            match findings::of_run(&failed) {
                Ok(finding) => return finding,
                Err(probe) => {
                    let result = self.run(&probe).await;
                    probes.record(probe, result);
                }
            }
        }
    }

    async fn run(&self, probe: &Probe) -> Option<(Run, Verdict)> {
        let (host, program) = self.runner?;
        let usual = self.rules.limits;
        let limits = match probe.stack {
            Stack::Large => Limits::new(3 * usual.cpu, (3 * usual.memory_kib / 1024).max(768)),
            Stack::Usual | Stack::Small => usual,
        };
        let request = RunRequest {
            program,
            input: probe.case.input.clone(),
            limits,
            output_limit: output_limit(&probe.case.answer),
            stack: probe.stack,
        };
        let run = host.ask(Request::Run(request)).await;
        let verdict = self.rules.verdict(&probe.case.answer, &run);
        Some((run, verdict))
    }
}
