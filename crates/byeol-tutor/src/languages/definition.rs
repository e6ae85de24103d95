//! What a language's folder must say.

use std::time::Duration;

use super::advice::Topic;
use super::complaint::Complaint;
use super::idioms::Idioms;
use super::recipe::{Recipe, Setting, Step, Tool};
use super::report::{Message, Missing, ToolReport};
use super::signs::{COMMON_SIGNS, Cause, Sign};
use super::trials::Trials;
use crate::encoding::with_line_feeds;
use crate::instrument::Probes;
use crate::model::Semantics;
use crate::syntax::reach::{Harmless, survey};
use crate::syntax::{Grammar, Reach, Syntax};
use crate::words::Words;

/// What the judge grants a language beyond a problem's own limits.
#[derive(Clone, Copy, Debug)]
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
    /// Whether a text looks like a program in it.
    pub is_evident_in: fn(&str) -> bool,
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
    /// What a message says was not found, if the judge does not have it either.
    pub missing: fn(&Message) -> Option<Missing>,
    /// Whether a source that failed with this complaint has what only a classroom accepts.
    pub needs_a_classroom: fn(&str, &Complaint) -> bool,
    /// A classroom lets it use the packages that are installed on the computer.
    pub has_classroom_packages: bool,
    /// What it has to say on a topic, given the solution's source.
    pub advice: fn(Topic, &str) -> Option<Words>,
    pub grammar: Option<&'static Grammar>,
    pub harmless: &'static Harmless,
    /// With a grammar and these two, it gets hints.
    pub idioms: Option<&'static Idioms>,
    pub trials: Option<&'static Trials>,
    /// With these, its runs can be recorded.
    pub probes: Option<&'static Probes>,
    /// With this, hints are also fitted in a model of the program.
    pub semantics: Option<&'static Semantics>,
}

impl SourceLanguage {
    pub(super) const DEFAULT: SourceLanguage = SourceLanguage {
        name: "",
        extensions: &[],
        is_evident_in: |_| false,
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
        needs_a_classroom: |_, _| false,
        has_classroom_packages: false,
        advice: |_, _| None,
        grammar: None,
        harmless: &Harmless::NOTHING,
        idioms: None,
        trials: None,
        probes: None,
        semantics: None,
    };

    /// The name that a source is built under, if this is a language and not a command.
    pub fn file_name(&self) -> Option<String> {
        Some(format!("Main.{}", self.extensions.first()?))
    }

    /// Whether its runtime has words for `cause` at all.
    pub fn reports(&self, cause: Cause) -> bool {
        self.signs.iter().any(|sign| sign.cause == cause)
    }

    /// What its compiler or its runtime said.
    pub fn read(&self, report: &str) -> ToolReport {
        let others = self.also_reads.iter().flat_map(|other| other.signs);
        let signs = self.signs.iter().chain(others).chain(COMMON_SIGNS);
        ToolReport::parse(report, signs, self.missing)
    }

    /// None if it has no grammar, or the source nests too deep to be walked.
    pub fn parse(&self, source: &str) -> Option<Syntax> {
        Some(Syntax::parse(source, self.grammar?)).filter(Syntax::is_shallow)
    }

    /// None if the source can do no more than read its input and print.
    pub fn reach(&self, source: &str) -> Option<Reach> {
        let Some(grammar) = self.grammar else {
            return Some(Reach {
                line: 1,
                name: self.name.to_owned(),
                is_safe_to_build: false,
            });
        };
        let syntax = Syntax::parse(&with_line_feeds(source), grammar);
        survey(&syntax, self.harmless).first(&syntax)
    }
}
