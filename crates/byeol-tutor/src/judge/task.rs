//! The judge's course: build, run each input smallest first, and explain the first failure.

use std::rc::Rc;
use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::infer::infer_case;
use super::job::{Host, Job, Program, Progress, Request, RunRequest, Source};
use super::report::{CaseResult, Report};
use crate::findings::{self, FailedBuild};
use crate::languages::{SourceLanguage, UNKNOWN};
use crate::problem::{Case, Problem};
use crate::verdict::{Limits, Rules, Run, Stack, Verdict, Whitespace, output_limit};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The one input to try.
    pub only: Option<Case>,
    /// Go on after a failure.
    pub all: bool,
    pub whitespace: Whitespace,
    /// Final limits, which get no allowance on top.
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
}

/// A problem, and how solutions of it are to be judged.
#[derive(Clone, Debug)]
pub struct Task {
    pub problem: Rc<Problem>,
    pub options: Options,
}

impl Task {
    pub fn judge_source(&self, source: Source) -> Job<'static, Report> {
        let task = self.clone();
        Job::new(|host| async move {
            let (rules, language) = (task.rules(source.language), source.language);
            match host.build(source, rules.limits).await {
                Ok(program) => task.run_cases(&host, program, rules).await,
                Err(build) => Report {
                    verdict: Verdict::CompileError,
                    finding: Some(findings::of_build(&FailedBuild::new(&build, language))),
                    ..task.empty_report(Some(rules.limits))
                },
            }
        })
    }

    pub fn judge_command(&self) -> Job<'static, Report> {
        let task = self.clone();
        Job::new(|host| async move {
            task.run_cases(&host, Program::Command, task.rules(&UNKNOWN))
                .await
        })
    }

    /// An output that was made elsewhere, which needs no run.
    pub fn judge_saved(&self, output: Vec<u8>) -> Report {
        let (run, rules) = (Run::saved(output), self.rules(&UNKNOWN));
        let loose = Rules {
            whitespace: Whitespace::Loose,
            ..rules
        };
        let case = self
            .options
            .only
            .clone()
            .unwrap_or_else(|| infer_case(&self.problem, &run.stdout, loose));
        let verdict = rules.verdict(&case.answer, &run);
        let diagnosis = Diagnosis {
            problem: &self.problem,
            rules,
            runner: None,
        };
        let finding = (verdict != Verdict::Accepted).then(|| {
            Job::new(|_| diagnosis.explain(&case, run, verdict))
                .finish_with(|_| unreachable!("with no program, nothing is run"))
        });
        Report {
            verdict,
            finding,
            cases: vec![CaseResult {
                name: case.name,
                n: case.n,
                verdict,
                usage: None,
            }],
            ..self.empty_report(None)
        }
    }

    pub fn rules(&self, language: &'static SourceLanguage) -> Rules {
        let (problem, options, allowance) = (&self.problem, &self.options, &language.allowance);
        let time = options
            .time_limit
            .unwrap_or(allowance.time(problem.time_limit));
        let memory = options
            .memory_limit_mib
            .unwrap_or(allowance.memory_mib(problem.memory_limit_mib));
        Rules {
            limits: Limits::new(time, memory),
            whitespace: options.whitespace,
            language,
        }
    }

    /// The inputs to try, smallest first.
    pub fn cases(&self) -> &[Case] {
        match &self.options.only {
            Some(only) => std::slice::from_ref(only),
            None => &self.problem.cases,
        }
    }

    fn empty_report(&self, limits: Option<Limits>) -> Report {
        Report {
            problem: self.problem.name.clone(),
            verdict: Verdict::Accepted,
            limits,
            cases: Vec::new(),
            finding: None,
        }
    }

    async fn run_cases(&self, host: &Host, program: Program, rules: Rules) -> Report {
        let mut report = self.empty_report(Some(rules.limits));
        let diagnosis = Diagnosis {
            problem: &self.problem,
            rules,
            runner: Some((host, program)),
        };
        for (index, case) in self.cases().iter().enumerate() {
            let (name, n, count) = (case.name.clone(), case.n, self.cases().len());
            host.show(Progress::Running {
                name: name.clone(),
                n,
                index,
                count,
            });
            let request = RunRequest {
                program,
                input: case.input.clone(),
                limits: rules.limits,
                output_limit: output_limit(&case.answer),
                stack: Stack::Usual,
            };
            let run = host.ask(Request::Run(request)).await;
            let verdict = rules.verdict(&case.answer, &run);
            report.cases.push(CaseResult {
                name,
                n,
                verdict,
                usage: Some(run.usage),
            });
            if verdict != Verdict::Accepted && report.is_accepted() {
                report.verdict = verdict;
                report.finding = Some(diagnosis.explain(case, run, verdict).await);
                if !self.options.all {
                    break;
                }
            }
        }
        report
    }
}
