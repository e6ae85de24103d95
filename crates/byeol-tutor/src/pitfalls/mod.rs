//! Mistakes that a source shows by itself, a file for each.
//!
//! A finding names one as its help, and the search for hints tries its change. Both get it from
//! here, so that it is detected once and worded once.

pub mod missing_address;
pub mod package_line;
pub mod shared_rows;
pub mod unfilled_array;
pub mod unflushed_writer;
pub mod void_main;

use crate::languages::{SourceLanguage, Topic};
use crate::syntax::Syntax;
use crate::words::Words;

/// Reading a source takes time that grows faster than its length.
const MAX_SOURCE_BYTES: usize = 64 << 10;

pub fn parsed(language: &SourceLanguage, source: &str) -> Option<Syntax> {
    (source.len() <= MAX_SOURCE_BYTES).then(|| language.parse(source))?
}

/// What there is to say on a topic: a pitfall that the source has, or else its language's advice.
pub fn advice(topic: Topic, language: &SourceLanguage, source: &str) -> Option<Words> {
    let pitfall: fn(&Syntax) -> Option<Words> = match topic {
        Topic::ExitStatus => |syntax| Some(void_main::find(syntax)?.message),
        Topic::BadAddress => missing_address::advice,
        Topic::SharedRows => shared_rows::advice,
        Topic::NulBytes => unfilled_array::advice,
        Topic::StringEndsEarly => unfilled_array::advice_on_strings,
        Topic::NoOutput | Topic::Unflushed => unflushed_writer::advice,
        _ => return (language.advice)(topic, source),
    };
    let found = parsed(language, source).and_then(|syntax| pitfall(&syntax));
    found.or_else(|| (language.advice)(topic, source))
}
