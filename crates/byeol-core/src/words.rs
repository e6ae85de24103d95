//! Wording tools that byeol's own crates share. They are not part of the library's interface.

use std::fmt::Write;

/// Formats one of two texts. Both are required, so a missing translation does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! __tr {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            $crate::Language::Korean => format!($korean),
            _ => format!($english),
        }
    };
}
pub use __tr as tr;

/// A user's text with its control characters spelled out, so that no terminal obeys them.
pub fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || reorders_text {
            let _ = write!(shown, "{}", c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// At most `limit` characters of a user's text, made harmless.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((cut, _)) => harmless(&text[..cut]) + "...",
        None => harmless(text),
    }
}

/// A user's text as a message quotes it.
pub fn quoted(text: &str) -> String {
    format!("'{}'", shortened(text, 48))
}
