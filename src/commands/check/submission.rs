//! Taking one solution through the inputs, smallest first.

use std::ffi::OsString;
use std::path::Path;

use super::error::Refusal;
use super::flags::Options;
use crate::error::Result;
use crate::output::StatusLine;
use crate::runner::{Build, Program, RunError, Toolchain};
use crate::verdict::{self, Finding, Limits, Rules, Usage, Verdict};
use crate::words::{shortened, tr};

pub struct Submission {
    /// That of the first failure.
    pub verdict: Verdict,
    pub finding: Option<Finding>,
    pub cases: Vec<Case>,
    /// None for a saved output, which was not run.
    pub limits: Option<Limits>,
}

pub struct Case {
    pub n: u64,
    pub verdict: Verdict,
    pub usage: Option<Usage>,
}

impl Submission {
    pub fn failed_n(&self) -> Option<u64> {
        Some(self.finding.as_ref()?.figure?.n())
    }
}

pub fn check_source(path: &Path, options: &Options) -> Result<Submission> {
    path.metadata()
        .map_err(|error| RunError::Unreadable(path.to_owned(), error))?;
    let toolchain = Toolchain::for_source(path, options.pypy)
        .ok_or_else(|| Refusal::UnknownLanguage(path.to_owned()))?;
    let rules = options.rules(toolchain);
    let name = shortened(&path.file_name().unwrap_or_default().to_string_lossy(), 40);
    let status = StatusLine::new();
    status.set(tr!(
        options.language,
        "{name}: building",
        "{name}: 채점 준비 중"
    ));
    match Program::build(path, toolchain, rules.limits)? {
        Build::Ready(program) => run_cases(&program, rules, options, |doing| {
            status.set(format!("{name}: {doing}"))
        }),
        Build::Failed(build) => Ok(Submission {
            verdict: Verdict::CompileError,
            finding: Some(verdict::diagnose_build(&build)),
            cases: Vec::new(),
            limits: Some(rules.limits),
        }),
    }
}

pub fn check_command(words: &[OsString], name: &str, options: &Options) -> Result<Submission> {
    let rules = options.rules(Toolchain::none());
    let program = Program::command(&words[0], &words[1..], rules.limits)?;
    let (status, name) = (StatusLine::new(), shortened(name, 40));
    run_cases(&program, rules, options, |doing| {
        status.set(format!("{name}: {doing}"))
    })
}

fn run_cases(
    program: &Program,
    rules: Rules,
    options: &Options,
    show: impl Fn(String),
) -> Result<Submission> {
    let mut submission = Submission {
        verdict: Verdict::Accepted,
        finding: None,
        cases: Vec::new(),
        limits: Some(rules.limits),
    };
    let figures = options.figures();
    for (done, &figure) in figures.iter().enumerate() {
        let (n, place, count) = (figure.n(), done + 1, figures.len());
        show(tr!(
            options.language,
            "running N = {n} ({place} of {count})",
            "채점 중 N = {n} ({place}/{count})"
        ));
        let run = program.run(figure)?;
        let usage = Some(run.usage);
        let verdict = if submission.finding.is_none() {
            (submission.verdict, submission.finding) =
                verdict::diagnose(figure, run, rules, &mut |probe| program.probe(probe));
            submission.verdict
        } else {
            rules.judge(figure, &run)
        };
        submission.cases.push(Case { n, verdict, usage });
        if verdict != Verdict::Accepted && !options.all {
            break;
        }
    }
    Ok(submission)
}
