//! What is asked of a solution: inputs, the answer to each, and limits.

mod answer;
mod case;
mod case_file_error;
mod case_files;
mod picture;
mod rule_file;

use std::ops::RangeInclusive;
use std::time::Duration;

use byeol_core::Pattern;

pub use answer::{Answer, MAX_CELLS, can_check, lines, lines_with_ends, too_large_to_check};
pub use case::{Case, case_label};
pub use case_file_error::{MAX_CASE_BYTES, MAX_CASES};
pub use case_files::{
    EARLIER, Part, case_texts, check_case_files, decode_case_files, is_case_file, is_same_answer,
    part_of,
};
pub use picture::text_of_picture;
pub use rule_file::{MAX_RULE_BYTES, is_rule_file, pattern_of_rule_file};

use crate::error::Result;
use crate::words::Words;

/// What a rule file or a flag may set.
pub const TIME_LIMITS_SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
pub const MEMORY_LIMITS_MIB: RangeInclusive<f64> = 1.0..=1_048_576.0;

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
    /// What its author should know of its files.
    pub note: Option<Words>,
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
            note: None,
        }
    }

    /// A rule file or a picture. `name` is the file's, as the user gave it.
    pub fn of_file(name: &str, bytes: &[u8]) -> Result<Self> {
        match is_rule_file(name, bytes) {
            true => Problem::of_rule_file(name, bytes),
            false => Problem::of_picture(name, bytes),
        }
    }

    pub fn of_picture(name: &str, bytes: &[u8]) -> Result<Self> {
        let cases = vec![picture::case(name, bytes)?];
        Ok(Problem::of_cases(name, cases).expect("there is a case"))
    }

    pub fn of_rule_file(name: &str, bytes: &[u8]) -> Result<Self> {
        let pattern = rule_file::checkable_pattern(name, bytes)?;
        Ok(Problem {
            name: name.to_owned(),
            ..Problem::of_pattern(pattern)
        })
    }

    /// `name` is the folder's. Each file has its path within that, with `/`.
    pub fn of_case_files(name: &str, files: Vec<(String, Vec<u8>)>) -> Result<Self> {
        let (cases, note) = case_files::cases(name, files)?;
        Ok(Problem {
            note,
            ..Problem::of_cases(name, cases).expect("there is a case")
        })
    }

    /// None if there is no case.
    pub fn of_cases(name: &str, mut cases: Vec<Case>) -> Option<Self> {
        if cases.iter().all(|case| case.n.is_some()) {
            cases.sort_by_key(|case| case.n);
        } else {
            cases.sort_by_key(|case| case.input.len() as u64 + case.answer.byte_count());
        }
        // A pyramid of digits is not drawn with `1`, though its smallest answer is.
        if cases
            .windows(2)
            .any(|pair| pair[0].answer.ink() != pair[1].answer.ink())
        {
            cases.iter_mut().for_each(|case| case.answer.forget_ink());
        }
        (!cases.is_empty()).then(|| Problem {
            name: name.to_owned(),
            pattern: None,
            cases,
            time_limit: Duration::from_secs(1),
            memory_limit_mib: 256,
            note: None,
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

    /// Its name as a word of a command line.
    pub fn argument(&self) -> String {
        crate::words::argument(&self.name)
    }

    pub fn smallest(&self) -> &Case {
        &self.cases[0]
    }

    pub fn largest(&self) -> &Case {
        &self.cases[self.cases.len() - 1]
    }
}
