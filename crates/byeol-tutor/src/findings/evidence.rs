//! What a detector may look at.

use byeol_core::Language;

use super::excerpt::Extent;
use super::probes::Probes;
use crate::languages::{Cause, Complaint, SourceLanguage, ToolReport, Topic};
use crate::pitfalls;
use crate::problem::{Answer, Case, Problem};
use crate::verdict::{
    Crash, Ending, Limit, Rules, Run, Sheet, Verdict, Whitespace, first_difference,
};

pub struct FailedBuild<'a> {
    pub source: &'a str,
    pub language: &'static SourceLanguage,
    pub ending: Ending,
    pub report: ToolReport,
}

impl<'a> FailedBuild<'a> {
    pub fn new(build: &Run, language: &'static SourceLanguage, source: &'a str) -> Self {
        FailedBuild {
            source,
            language,
            ending: build.ending,
            report: language.read(&build.report()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct FailedRun<'a> {
    pub problem: &'a Problem,
    pub rules: Rules,
    /// Empty for a command or a saved output.
    pub source: &'a str,
    pub case: &'a Case,
    pub run: &'a Run,
    /// Its standard error.
    pub report: &'a ToolReport,
    pub verdict: Verdict,
    pub probes: &'a Probes,
    /// How much of the two pictures the finding is to keep for a page.
    pub pictures: Option<Extent>,
}

impl FailedRun<'_> {
    /// Whether it crashed, was stopped, or lost a thread. Else its standard error proves nothing.
    pub fn ended_badly(&self) -> bool {
        !self.run.succeeded() || self.report.has(Cause::ThreadDied)
    }

    pub fn complaint_about(&self, cause: Cause) -> Option<Complaint> {
        self.report.about(cause).filter(|_| self.ended_badly())
    }

    pub fn is_smallest_case(&self) -> bool {
        self.case.name == self.problem.smallest().name
    }

    pub fn picture_is_right(&self) -> bool {
        first_difference(&self.case.answer, &self.run.stdout, Whitespace::Loose).is_none()
    }

    pub fn advice(&self, topic: Topic, language: Language) -> Option<String> {
        let advice = pitfalls::advice(topic, self.rules.language, self.source)?;
        Some(advice.get(language).to_owned())
    }

    /// Or was filling it when its time ran out, as on a computer that hands out memory slowly.
    pub fn filled_its_stack(&self) -> bool {
        match self.run.ending {
            Ending::Crashed(Crash::StackOverflow) => true,
            Ending::Crashed(_) | Ending::Stopped(Limit::Cpu) => {
                self.run.usage.stack_kib > self.rules.limits.memory_kib / 4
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
    pub source: &'a str,
    pub probes: &'a Probes,
}

impl Picture<'_> {
    pub fn advice(&self, topic: Topic, language: Language) -> Option<String> {
        let advice = pitfalls::advice(topic, self.rules.language, self.source)?;
        Some(advice.get(language).to_owned())
    }

    pub fn has_advice(&self, topic: Topic) -> bool {
        self.advice(topic, Language::English).is_some()
    }
}
