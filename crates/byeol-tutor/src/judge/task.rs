//! The judge's course: build, run each input smallest first, and explain the first failure.

use std::rc::Rc;
use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::infer::infer_case;
use super::job::{Host, Job};
use super::prompts::{Marker, Prompts};
use super::report::{CaseResult, Report};
use super::request::{Program, Source};
use super::runs::Runs;
use crate::findings::{self, Extent, FailedBuild};
use crate::languages::{SourceLanguage, UNKNOWN};
use crate::problem::{Case, Problem};
use crate::verdict::{Limits, Rules, Run, Verdict, Whitespace};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The one input to try.
    pub only: Option<Case>,
    /// Go on after a failure.
    pub all: bool,
    /// With `all`, stop after this many runs over the limit of time or memory, since each takes long.
    pub most_over_limit: Option<usize>,
    pub whitespace: Whitespace,
    /// Accept what only the judge refuses, and a course may teach, such as prompts.
    pub classroom: bool,
    /// Final limits, which get no allowance on top.
    pub time_limit: Option<Duration>,
    pub memory_limit_mib: Option<u64>,
    /// How much of the output and the answer a finding keeps for a page.
    pub pictures: Option<Extent>,
    /// The real work that a search for hints may take, on a host whose builds are slow.
    pub search_time: Option<Duration>,
    /// How many runs the host can have under way. The report does not depend on it.
    pub runs_at_once: usize,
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
        Job::new(|host| async move { task.judge(&host, source, task.cases()).await })
    }

    pub(crate) async fn judge(&self, host: &Host, source: Source, cases: &[Case]) -> Report {
        let (rules, text) = (self.rules(source.language), source.text());
        match self.build(host, &source).await {
            Ok(program) => {
                let marker = Marker::new(host, program, rules);
                self.run_cases(&marker, &text, cases).await
            }
            Err(build) => self.unbuilt(&source, &build),
        }
    }

    /// The program, or the run of the compiler that refused it.
    pub(crate) async fn build(&self, host: &Host, source: &Source) -> Result<Program, Run> {
        let limits = self.rules(source.language).limits;
        host.build(self.as_judged(source.clone()), limits).await
    }

    pub(crate) fn unbuilt(&self, source: &Source, build: &Run) -> Report {
        let text = source.text();
        let failed = FailedBuild::new(build, source.language, &text);
        Report {
            verdict: Verdict::CompileError,
            finding: Some(findings::of_build(&failed)),
            ..self.empty_report(Some(self.rules(source.language)))
        }
    }

    pub(crate) fn as_judged(&self, source: Source) -> Source {
        Source {
            classroom: self.options.classroom,
            ..source
        }
    }

    pub(crate) fn until_first_failure(&self) -> Task {
        Task {
            options: Options {
                only: None,
                all: false,
                pictures: None,
                ..self.options.clone()
            },
            problem: self.problem.clone(),
        }
    }

    pub fn judge_command(&self) -> Job<'static, Report> {
        let task = self.clone();
        Job::new(|host| async move {
            let marker = Marker::new(&host, Program::Command, task.rules(&UNKNOWN));
            task.run_cases(&marker, "", task.cases()).await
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
            source: "",
            runner: None,
            keeps_the_case: true,
            pictures: self.options.pictures,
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
            classroom: options.classroom,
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

    /// With no rules, nothing was run.
    fn empty_report(&self, rules: Option<Rules>) -> Report {
        Report {
            problem: self.problem.argument(),
            built_as: rules.and_then(|rules| rules.language.file_name()),
            verdict: Verdict::Accepted,
            limits: rules.map(|rules| rules.limits),
            cases: Vec::new(),
            finding: None,
            prompts: Prompts::default(),
        }
    }

    pub(crate) async fn run_cases(
        &self,
        marker: &Marker<'_>,
        source: &str,
        cases: &[Case],
    ) -> Report {
        let rules = marker.rules;
        let mut report = self.empty_report(Some(rules));
        let diagnosis = Diagnosis {
            problem: &self.problem,
            rules,
            source,
            runner: Some(marker),
            keeps_the_case: self.options.only.is_some(),
            pictures: self.options.pictures,
        };
        let mut runs = Runs::new(marker, cases, self.options.runs_at_once);
        while let Some((case, run, verdict)) = runs.next().await {
            report.cases.push(CaseResult {
                name: case.name.clone(),
                n: case.n,
                verdict,
                usage: Some(run.usage),
            });
            if verdict != Verdict::Accepted && report.is_accepted() {
                runs.pause();
                report.verdict = verdict;
                report.finding = Some(diagnosis.explain(case, run, verdict).await);
                if !self.options.all {
                    break;
                }
            }
            let is_over = |case: &&CaseResult| {
                matches!(case.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
            };
            if self
                .options
                .most_over_limit
                .is_some_and(|most| report.cases.iter().filter(is_over).count() >= most)
            {
                break;
            }
        }
        report.prompts = marker.prompts();
        report
    }
}
