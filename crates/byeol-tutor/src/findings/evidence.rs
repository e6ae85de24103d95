//! What a detector may look at.

use std::cell::RefCell;

use crate::languages::{Cause, SourceLanguage};
use crate::problem::{Answer, Case, Problem};
use crate::verdict::{
    Crash, Ending, Rules, Run, Sheet, Stack, Verdict, Whitespace, first_difference,
};

pub struct FailedBuild {
    pub language: &'static SourceLanguage,
    pub ending: Ending,
    /// All that the compiler said.
    pub report: String,
}

impl FailedBuild {
    pub fn new(build: &Run, language: &'static SourceLanguage) -> Self {
        FailedBuild {
            language,
            ending: build.ending,
            report: format!(
                "{}\n{}",
                build.stderr,
                String::from_utf8_lossy(&build.stdout)
            ),
        }
    }

    pub fn lines_about(&self, cause: Cause) -> Option<Vec<String>> {
        self.language.lines_about(cause, &self.report)
    }
}

#[derive(Clone, Copy)]
pub struct FailedRun<'a> {
    pub problem: &'a Problem,
    pub rules: Rules,
    pub case: &'a Case,
    pub run: &'a Run,
    pub verdict: Verdict,
    pub probes: &'a Probes,
}

impl FailedRun<'_> {
    /// Whether it crashed, was stopped, or lost a thread. Else its standard error proves nothing.
    pub fn ended_badly(&self) -> bool {
        let language = self.rules.language;
        !self.run.succeeded()
            || language
                .lines_about(Cause::ThreadDied, &self.run.stderr)
                .is_some()
    }

    pub fn lines_about(&self, cause: Cause) -> Option<Vec<String>> {
        self.rules
            .language
            .lines_about(cause, &self.run.stderr)
            .filter(|_| self.ended_badly())
    }

    pub fn error_lines(&self) -> Vec<String> {
        self.rules.language.run_error(&self.run.stderr)
    }

    pub fn is_smallest_case(&self) -> bool {
        self.case.name == self.problem.smallest().name
    }

    pub fn picture_is_right(&self) -> bool {
        first_difference(&self.case.answer, &self.run.stdout, Whitespace::Loose).is_none()
    }

    /// A wrong output at a size that tells more, if this one is too small to tell.
    pub fn at_a_telling_size(&self) -> Option<(Case, &Run)> {
        if self.case.answer.height() >= 4 {
            return None;
        }
        let case = self.problem.known_cases().find(|case| case.n >= Some(4))?;
        let (run, verdict) = self.probes.run(&case, Stack::Usual)?;
        matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError).then_some((case, run))
    }

    pub fn filled_its_stack(&self) -> bool {
        match self.run.ending {
            Ending::Crashed(crash) => {
                crash == Crash::StackOverflow
                    || self.run.usage.stack_kib > self.rules.limits.memory_kib / 4
            }
            _ => false,
        }
    }
}

/// An output that is wrong, from a run that ended well.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    pub answer: &'a Answer,
    pub sheet: &'a Sheet<'a>,
    pub rules: Rules,
    pub probes: &'a Probes,
}

/// Another run of the same solution, to confirm a guess.
#[derive(Clone, Debug)]
pub struct Probe {
    pub case: Case,
    pub stack: Stack,
}

/// The probes that have been run. A detector that asks for another gets nothing for now, and is
/// called again once the result is in.
#[derive(Default)]
pub struct Probes {
    done: Vec<(Probe, Option<(Run, Verdict)>)>,
    wanted: RefCell<Option<Probe>>,
}

impl Probes {
    /// None also where it cannot be run, as for a saved output.
    pub fn run(&self, case: &Case, stack: Stack) -> Option<&(Run, Verdict)> {
        let is_it = |(probe, _): &&(Probe, _)| probe.case.name == case.name && probe.stack == stack;
        let known = self.done.iter().find(is_it);
        if known.is_none() {
            self.wanted.borrow_mut().get_or_insert_with(|| Probe {
                case: case.clone(),
                stack,
            });
        }
        known?.1.as_ref()
    }

    pub fn verdict(&self, case: &Case) -> Option<Verdict> {
        self.run(case, Stack::Usual).map(|&(_, verdict)| verdict)
    }

    /// An error if a detector has asked for a probe that has not been run.
    pub fn check(&self) -> Result<(), Probe> {
        self.wanted.take().map_or(Ok(()), Err)
    }

    pub fn record(&mut self, probe: Probe, result: Option<(Run, Verdict)>) {
        self.done.push((probe, result));
    }
}
