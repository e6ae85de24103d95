//! The languages that errors are worded in.

use std::fmt;

/// A language that byeol speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// An error in words: what went wrong, and the way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub(crate) cause: String,
    pub(crate) help: String,
}

impl Message {
    /// What went wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn help(&self) -> &str {
        &self.help
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.cause, self.help)
    }
}
