//! What a proved change does to a source, line by line.

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

/// Lines that stay as they are, before and after each change.
const CONTEXT: usize = 2;

pub struct Hunk {
    /// As in a unified diff.
    pub header: String,
    pub lines: Vec<Line>,
}

#[derive(Serialize)]
pub struct Line {
    /// `-`, `+` or a blank.
    pub sign: char,
    /// In the learner's source. A line that is added has none.
    pub number: Option<usize>,
    pub text: String,
}

pub fn hunks(before: &str, after: &str) -> Vec<Hunk> {
    let diff = TextDiff::from_lines(before, after);
    let line = |change: similar::Change<&str>| Line {
        sign: match change.tag() {
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
            ChangeTag::Equal => ' ',
        },
        number: change.old_index().map(|index| index + 1),
        text: change.value().trim_end_matches(['\r', '\n']).to_owned(),
    };
    diff.unified_diff()
        .context_radius(CONTEXT)
        .iter_hunks()
        .map(|hunk| Hunk {
            header: hunk.header().to_string(),
            lines: hunk.iter_changes().map(line).collect(),
        })
        .collect()
}
