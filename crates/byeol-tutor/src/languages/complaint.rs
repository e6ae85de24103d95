//! The one error of a report that a finding rests on.

use super::signs::Cause;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Complaint {
    /// The telling lines of the report. They are for people to read, and nothing is decided by them.
    pub quoted: Vec<String>,
    /// The one line of the report that says what is wrong.
    pub sentence: Option<String>,
    /// The line of the source that is blamed, from 1.
    pub line: Option<usize>,
    pub causes: Vec<Cause>,
    /// The names or numbers that the error is about.
    pub names: Vec<String>,
}

impl Complaint {
    pub fn has(&self, cause: Cause) -> bool {
        self.causes.contains(&cause)
    }

    /// Whether a name of the source is one that the error is about, or a part of one.
    pub fn is_about(&self, word: &str) -> bool {
        let is_a_sign = |c: char| !c.is_alphanumeric() && c != '_';
        self.names
            .iter()
            .any(|name| name.split(is_a_sign).any(|part| part == word))
    }

    /// Whether it is the same error as `earlier`, though a change may have moved it by a line.
    pub fn repeats(&self, earlier: &Complaint) -> bool {
        let without_numbers = |it: &Complaint| {
            let texts = it.sentence.iter().chain(&it.names);
            String::from_iter(texts.flat_map(|text| text.chars().filter(|c| !c.is_ascii_digit())))
        };
        let slack = usize::from(!self.has(Cause::Unexpected));
        let is_later = self
            .line
            .zip(earlier.line)
            .is_some_and(|(line, was)| line > was + slack);
        !is_later && without_numbers(self) == without_numbers(earlier)
    }
}
