//! What a language's file must say.

use std::time::Duration;

use super::errors::{self, Cause, Sign};
use super::recipe::{Recipe, Setting, Step};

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

#[derive(Debug)]
pub struct SourceLanguage {
    pub name: &'static str,
    /// The source is built as `Main.` and the first of these.
    pub extensions: &'static [&'static str],
    pub recipe: fn(&Setting) -> Recipe,
    pub build_seconds: u64,
    pub allowance: Allowance,
    /// The argument that sets the runtime's stack, and one for a stack that overflows quickly.
    pub small_stack: Option<(&'static str, &'static str)>,
    pub signs: &'static [Sign],
    /// Languages whose errors it can show too.
    pub also_reads: &'static [&'static SourceLanguage],
}

impl SourceLanguage {
    pub(super) const DEFAULT: SourceLanguage = SourceLanguage {
        name: "",
        extensions: &[],
        recipe: |_| Recipe {
            build: None,
            run: Step::BUILT,
        },
        build_seconds: 30,
        allowance: Allowance::NONE,
        small_stack: None,
        signs: &[],
        also_reads: &[],
    };

    fn shows(&self, cause: Cause, line: &str) -> bool {
        self.signs
            .iter()
            .any(|sign| sign.cause == cause && sign.is_on(line))
            || self.also_reads.iter().any(|other| other.shows(cause, line))
    }

    /// The lines of a report that establish `cause`, if it does.
    pub fn lines_about(&self, cause: Cause, report: &str) -> Option<Vec<String>> {
        errors::telling_lines(report, |line| self.shows(cause, line))
    }

    /// The first error in a compiler's report.
    pub fn build_error(&self, report: &str) -> Vec<String> {
        errors::first_error(report)
    }

    /// The error in a run's report.
    pub fn run_error(&self, report: &str) -> Vec<String> {
        errors::last_words(report, |line| self.shows(Cause::AnyError, line))
    }
}
