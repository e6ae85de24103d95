//! A program's lines, each with the part that it belongs to, so that a page can mark it.

use byeol_core::{Language, Pattern};
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// What no step of a page points at.
    Other,
    /// Where the work begins: the first call, or the unit's rows.
    Start,
    /// The recursion's base case.
    Base,
    /// The sizes that a call works out.
    Sizes,
    /// One of the ways to draw: a frame, a band of rows or a section of the figure.
    Draw(usize),
    /// One of the places where the function calls itself.
    Call(usize),
    Print,
}

/// As `print` or `draw0`.
impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&format!("{self:?}").to_lowercase().replace(['(', ')'], ""))
    }
}

#[derive(Serialize)]
pub struct CodeLine {
    pub text: String,
    part: Part,
    /// If the line is an inner loop, which of a row's counts says how often it runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<usize>,
}

pub struct Listing {
    pub lines: Vec<CodeLine>,
    pub(super) pattern: Pattern,
    pub(super) language: Language,
    /// The level of the lines that are added next.
    pub(super) indent: usize,
}

impl Listing {
    pub(super) fn new(pattern: Pattern, language: Language) -> Self {
        Listing {
            lines: Vec::new(),
            pattern,
            language,
            indent: 0,
        }
    }

    /// Adds one line or several.
    pub(super) fn add(&mut self, part: Part, code: &str) {
        let indent = "    ".repeat(self.indent);
        self.lines.extend(code.split('\n').map(|line| CodeLine {
            text: format!("{indent}{line}").trim_end().to_owned(),
            part,
            count: None,
        }));
    }

    /// Adds a heading such as `for ...:`, and whatever `body` adds one level further in.
    pub(super) fn block(&mut self, part: Part, heading: &str, body: impl FnOnce(&mut Self)) {
        self.add(part, heading);
        self.indent += 1;
        body(self);
        self.indent -= 1;
    }

    /// Adds a loop that runs as often as a row's count of this index says.
    pub(super) fn counted_loop(&mut self, part: Part, count: usize, times: &str, body: &str) {
        let heading = self.lines.len();
        self.add(part, &format!("for j in range({times}):\n    {body}"));
        self.lines[heading].count = Some(count);
    }

    pub(super) fn gap(&mut self) {
        self.add(Part::Other, "");
    }

    /// Cells as a Python string, drawn with the pattern's own star. A star is printable ASCII,
    /// which Rust and Python escape alike.
    pub(super) fn literal(&self, cells: &str) -> String {
        format!("{:?}", cells.replace('*', &self.pattern.star().to_string()))
    }

    /// The statement that prints a row of full width as the judge wants it.
    pub(super) fn print_row(&self, row: &str) -> String {
        match self.pattern.is_padded() {
            true => format!("print({row})"),
            false => format!("print({row}.rstrip())"),
        }
    }
}
