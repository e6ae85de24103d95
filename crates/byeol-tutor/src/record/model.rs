//! What a record holds. Steps and calls are named by their indices, and places count from 0.

use std::ops::Range;
use std::rc::Rc;

use super::loss::Loss;
use super::value::Value;
use crate::instrument::{Site, SiteKind};
use crate::languages::{Complaint, SourceLanguage};
use crate::problem::Case;
use crate::verdict::{Ending, Place, Verdict, Whitespace};
use crate::words::shortened;

/// One run of a learner's program on one input.
#[derive(Clone, Debug)]
pub struct Record {
    pub case: Case,
    pub language: &'static SourceLanguage,
    /// With line feeds alone.
    pub source: Rc<str>,
    /// What was printed, with line feeds alone and without a prompt.
    pub output: String,
    /// That of the real run on this input.
    pub verdict: Verdict,
    pub ending: Ending,
    /// The error that ended the real run, if one did.
    pub complaint: Complaint,
    pub whitespace: Whitespace,
    pub sites: Rc<[Site]>,
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub stores: Vec<Store>,
    /// In the order of their steps. Where two cover one cell, the later is in the output.
    pub writes: Vec<Write>,
    /// For each row of the output, the step that ended it.
    pub row_ends: Vec<Option<usize>>,
    /// Why it shows less than it might.
    pub losses: Vec<Loss>,
}

/// A statement starts, a test is made, or a loop begins a round.
#[derive(Clone, Debug)]
pub struct Step {
    pub site: usize,
    /// None at the top level, and in the `main` of C, C++ and Java.
    pub call: Option<usize>,
    /// The round, the test or the calling step that made this one run. For a round it is the loop.
    pub cause: Option<usize>,
    /// For each of its site's names, the whole number that it held just before.
    pub values: Box<[Option<i64>]>,
    /// Whether a test held.
    pub outcome: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    pub arguments: Vec<(String, Value)>,
    /// The call as it stands in the source, and its line.
    pub range: Range<usize>,
    pub line: usize,
    pub parent: Option<usize>,
    /// The step that made it.
    pub made_by: Option<usize>,
    /// Its own steps and those of the calls that it made.
    pub steps: Range<usize>,
    pub returned: Value,
}

/// A value that was put into a grid, at the program's own indices.
#[derive(Clone, Debug)]
pub struct Store {
    pub step: usize,
    pub site: usize,
    pub row: i64,
    pub column: i64,
    pub value: Value,
}

/// Characters side by side that one step made, where they land in the output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// Its column counts characters.
    pub place: Place,
    pub text: String,
    pub step: usize,
    pub way: Way,
    pub is_painted_over: bool,
}

/// How characters got on their way to the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Printed,
    /// Into a text or a list that was printed later.
    Gathered,
    /// Into a grid that was printed later.
    Stored,
}

impl Record {
    pub fn site(&self, step: usize) -> &Site {
        &self.sites[self.steps[step].site]
    }

    /// Counted from 1.
    pub fn line(&self, step: usize) -> usize {
        self.site(step).line
    }

    /// The whole numbers in scope.
    pub fn values(&self, step: usize) -> impl Iterator<Item = (&str, i64)> + Clone {
        let named = self.site(step).names.iter().zip(&self.steps[step].values);
        named.filter_map(|(name, value)| Some((name.as_str(), (*value)?)))
    }

    pub fn value(&self, step: usize, name: &str) -> Option<i64> {
        let mut values = self.values(step);
        values.find_map(|(own, value)| (own == name).then_some(value))
    }

    /// The calls that led to a step, the innermost first.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.steps[step].call, |&call| self.calls[call].parent)
    }

    /// The rounds, loops, tests and calling steps that led to a step, the innermost first.
    pub fn causes(&self, step: usize) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(self.steps[step].cause, |&it| self.steps[it].cause)
    }

    pub fn steps_at(&self, site: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.steps.len()).filter(move |&step| self.steps[step].site == site)
    }

    pub fn reaches(&self, site: usize) -> bool {
        self.steps_at(site).next().is_some()
    }

    /// Every write that covers a cell, the earliest first.
    pub fn writes_at(&self, place: Place) -> impl DoubleEndedIterator<Item = &Write> {
        self.writes.iter().filter(move |write| write.covers(place))
    }

    /// The writes that are in the output.
    pub fn lasting_writes(&self) -> impl DoubleEndedIterator<Item = &Write> + Clone {
        self.writes.iter().filter(|write| !write.is_painted_over)
    }

    /// Whether it has every step of the run.
    pub fn is_whole(&self) -> bool {
        !self.losses.iter().any(Loss::drops_steps)
    }

    /// The lines that have statements, of which none ran. Empty unless the record is whole.
    pub fn never_ran(&self) -> Vec<usize> {
        let mut has_run = vec![false; self.source.lines().count() + 2];
        for step in 0..self.steps.len() {
            has_run[self.line(step)] = true;
        }
        let is_a_statement = |it: &&Site| matches!(it.kind, SiteKind::Statement | SiteKind::Test);
        let statements = self.sites.iter().filter(is_a_statement);
        let mut lines = Vec::from_iter(statements.map(|site| site.line));
        lines.retain(|&line| self.is_whole() && !has_run[line]);
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}

impl Call {
    /// As in `draw(0, 5, 6)`. An argument that has no short form keeps its name.
    pub fn shown(&self) -> String {
        let shown = |(name, value): &(String, Value)| match value {
            Value::Unknown | Value::Rows(_) => name.clone(),
            _ => shortened(&value.to_string(), 14),
        };
        let arguments = Vec::from_iter(self.arguments.iter().map(shown));
        format!("{}({})", self.name, arguments.join(", "))
    }
}

impl Write {
    pub fn cells(&self) -> impl Iterator<Item = (Place, char)> + Clone {
        let Place { row, column } = self.place;
        let columns = (column..).map(move |column| Place { row, column });
        columns.zip(self.text.chars())
    }

    pub fn covers(&self, place: Place) -> bool {
        let columns = || self.place.column..self.place.column + self.text.chars().count();
        place.row == self.place.row && columns().contains(&place.column)
    }
}
