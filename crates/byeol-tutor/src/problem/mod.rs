//! What is asked of a solution: inputs, the answer to each, and limits.

mod answer;
mod case;

use std::time::Duration;

use byeol_core::Pattern;

pub use answer::{Answer, MAX_CELLS, can_check, lines, lines_with_ends};
pub use case::Case;

#[derive(Debug)]
pub struct Problem {
    /// What names it on the command line.
    pub name: String,
    /// The pattern that gives its answers, if one does.
    pub pattern: Option<Pattern>,
    /// The judge's inputs, smallest first. There is at least one.
    pub cases: Vec<Case>,
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
}

impl Problem {
    pub fn of_pattern(pattern: Pattern) -> Self {
        let figures = pattern.judge_sizes().filter_map(|n| pattern.figure(n).ok());
        Problem {
            name: pattern.label(byeol_core::Language::English),
            pattern: Some(pattern),
            cases: figures.map(Case::of_figure).collect(),
            time_limit: pattern.time_limit(),
            memory_limit_mib: pattern.memory_limit_mib(),
        }
    }

    /// None if there is no case.
    pub fn of_cases(name: &str, mut cases: Vec<Case>) -> Option<Self> {
        cases.sort_by_key(|case| (case.answer.byte_count(), case.n));
        (!cases.is_empty()).then(|| Problem {
            name: name.to_owned(),
            pattern: None,
            cases,
            time_limit: Duration::from_secs(1),
            memory_limit_mib: 256,
        })
    }

    /// Every input whose answer is known and can be checked, smallest first. For a pattern, these
    /// go beyond the judge's.
    pub fn known_cases(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        match self.pattern {
            Some(pattern) => {
                let figures = pattern.sizes().filter_map(move |n| pattern.figure(n).ok());
                Box::new(figures.take_while(can_check).map(Case::of_figure))
            }
            None => Box::new(self.cases.iter().cloned()),
        }
    }

    pub fn case_for(&self, n: u64) -> Option<Case> {
        self.known_cases().find(|case| case.n == Some(n))
    }

    pub fn smallest(&self) -> &Case {
        &self.cases[0]
    }

    pub fn largest(&self) -> &Case {
        &self.cases[self.cases.len() - 1]
    }
}
