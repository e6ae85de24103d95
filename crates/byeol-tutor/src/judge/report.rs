//! All that was established about one solution. Every view is made from this alone.

use super::prompts::Prompts;
use crate::findings::Finding;
use crate::verdict::{Limits, Usage, Verdict};

#[derive(Clone, Debug)]
pub struct Report {
    /// What names the problem on the command line.
    pub problem: String,
    /// What compilers and runtimes call the source, such as `Main.py`.
    pub built_as: Option<String>,
    /// That of the first failure.
    pub verdict: Verdict,
    /// None for a saved output, which was not run.
    pub limits: Option<Limits>,
    /// The inputs that were tried, smallest first.
    pub cases: Vec<CaseResult>,
    pub finding: Option<Finding>,
    /// None are known outside a classroom, nor of a program that passed as it is.
    pub prompts: Prompts,
}

#[derive(Clone, Debug)]
pub struct CaseResult {
    pub name: String,
    pub n: Option<u64>,
    pub verdict: Verdict,
    pub usage: Option<Usage>,
}

impl Report {
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn passed(&self) -> usize {
        self.cases
            .iter()
            .filter(|case| case.verdict == Verdict::Accepted)
            .count()
    }

    pub fn first_failure(&self) -> Option<&CaseResult> {
        self.cases
            .iter()
            .find(|case| case.verdict != Verdict::Accepted)
    }
}
