//! What a language's file must say.

use std::time::Duration;

use byeol_core::Language;

use super::advice::Topic;
use super::errors::{self, Cause, Missing, Sign};
use super::recipe::{Recipe, Setting, Step, Tool};

/// What the judge grants a language beyond a problem's own limits.
#[derive(Debug)]
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub memory_factor: u64,
    pub extra_mib: u64,
}

impl Allowance {
    pub const NONE: Allowance = Allowance {
        time_factor: 1,
        extra_seconds: 0,
        memory_factor: 1,
        extra_mib: 0,
    };

    pub fn time(&self, limit: Duration) -> Duration {
        limit * self.time_factor + Duration::from_secs(self.extra_seconds)
    }

    pub fn memory_mib(&self, limit_mib: u64) -> u64 {
        limit_mib * self.memory_factor + self.extra_mib
    }
}

/// The languages whose sources byeol can read, and so give hints for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    pub fn is_native(self) -> bool {
        matches!(self, Dialect::C | Dialect::Cpp)
    }
}

#[derive(Debug)]
pub struct SourceLanguage {
    pub name: &'static str,
    /// The source is built as `Main.` and the first of these.
    pub extensions: &'static [&'static str],
    /// Whether a text looks like a program in it.
    pub is_evident_in: fn(&str) -> bool,
    pub dialect: Option<Dialect>,
    pub tools: &'static [&'static Tool],
    pub recipe: fn(&Setting) -> Recipe,
    /// A right program that prints one star. If it fails too, the computer is at fault.
    pub control: &'static str,
    pub build_seconds: u64,
    /// Its first build on a computer also builds the standard library, which may take very long.
    pub fills_a_cache: bool,
    pub allowance: Allowance,
    /// The argument that sets the runtime's stack, and one for a stack that overflows quickly.
    pub small_stack: Option<(&'static str, &'static str)>,
    pub signs: &'static [Sign],
    /// Languages whose errors it can show too.
    pub also_reads: &'static [&'static SourceLanguage],
    /// What a report says was not found, if the judge does not have it either.
    pub missing: fn(&str) -> Option<Missing>,
    /// Whether a compiler's report refuses what the judge's compiler may accept.
    pub is_beyond_the_compiler: fn(&str) -> bool,
    /// Whether a source that failed, with a finding of this code, has what only a classroom accepts.
    pub needs_a_classroom: fn(&str, &str) -> bool,
    /// What it has to say on a topic, given the solution's source.
    pub advice: fn(Topic, &str, Language) -> Option<String>,
}

impl SourceLanguage {
    pub(super) const DEFAULT: SourceLanguage = SourceLanguage {
        name: "",
        extensions: &[],
        is_evident_in: |_| false,
        dialect: None,
        tools: &[],
        recipe: |setting| Recipe::new("Main", setting.source, None, Step::BUILT),
        control: "",
        fills_a_cache: false,
        build_seconds: 30,
        allowance: Allowance::NONE,
        small_stack: None,
        signs: &[],
        also_reads: &[],
        missing: |_| None,
        is_beyond_the_compiler: |_| false,
        needs_a_classroom: |_, _| false,
        advice: |_, _, _| None,
    };

    /// The name that a source is built under, if this is a language and not a command.
    pub fn file_name(&self) -> Option<String> {
        Some(format!("Main.{}", self.extensions.first()?))
    }

    fn shows(&self, cause: Cause, line: &str, report: &str) -> bool {
        self.signs
            .iter()
            .any(|sign| sign.cause == cause && sign.is_on(line, report))
            || self
                .also_reads
                .iter()
                .any(|other| other.shows(cause, line, report))
    }

    /// Whether its runtime has words for `cause` at all.
    pub fn reports(&self, cause: Cause) -> bool {
        self.signs.iter().any(|sign| sign.cause == cause)
    }

    /// The lines of a report that establish `cause`, if it does.
    pub fn lines_about(&self, cause: Cause, report: &str) -> Option<Vec<String>> {
        errors::telling_lines(report, |line| self.shows(cause, line, report))
    }

    /// The first error in a compiler's report.
    pub fn build_error(&self, report: &str) -> Vec<String> {
        errors::first_error(report)
    }

    /// The error in a run's report.
    pub fn run_error(&self, report: &str) -> Vec<String> {
        errors::last_words(report, |line| self.shows(Cause::AnyError, line, report))
    }
}
