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

/// Formats one of two texts. Both are required, so a missing translation does not compile.
macro_rules! tr {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Korean => format!($korean),
        }
    };
}
pub(crate) use tr;

/// A user's text as a message shows it: in quotes, short, and with no live control character.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).collect();
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("'{}{more}'", shown.escape_debug())
}
