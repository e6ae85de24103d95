//! What a learner is told about their source.

use std::rc::Rc;

use serde::Serialize;

use crate::record::Record;
use crate::words::Words;

/// The search looks for no more mistakes than this.
pub const MAX_HINTS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// Counted from 1, in the learner's file.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The characters to underline.
    pub length: usize,
    pub line_text: String,
    pub code: &'static str,
    pub message: Words,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Hints {
    /// Proved ones are in the order of their lines, and observed ones in that of their causes.
    pub list: Vec<Hint>,
    /// With one, all the hints are proved. With none, they are only what was observed.
    pub proof: Option<Proof>,
    /// The learner's own program, on the input that shows its mistake best.
    #[serde(skip)]
    pub record: Option<Rc<Record>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Proof {
    /// The learner's source with every hinted change. The judge accepted exactly this text.
    pub fixed_source: String,
    pub inputs: usize,
    /// How many lines have a mistake.
    pub lines: usize,
}
