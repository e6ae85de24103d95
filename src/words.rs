//! Small tools for wording messages in English and Korean.

use std::fmt::Write;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

/// Formats one of two texts. Both are required, so a missing translation does not compile.
macro_rules! tr {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $language {
            byeol_core::Language::Korean => format!($korean),
            _ => format!($english),
        }
    };
}
pub(crate) use tr;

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

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    let groups: Vec<_> = groups.map(String::from_utf8_lossy).collect();
    groups.join(",")
}

pub fn quoted_path(path: &Path) -> String {
    format!("'{}'", shortened(&path.to_string_lossy(), 300))
}

/// `1 row` or `2 rows`, in English.
pub fn plural(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count as u64))
}

/// Rounded up, so that what passes a limit never looks equal to it.
pub fn mebibytes(kib: u64) -> String {
    ((kib as f64 / 102.4 - 1e-9).ceil().abs() / 10.0).to_string()
}

/// Broken at blanks into lines of `columns`, all but the first indented.
pub fn wrapped(text: &str, columns: usize, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    // Between backticks stands something to be copied, which stays in one piece.
    let mut in_code = false;
    let words = text.split(|c| {
        in_code ^= c == '`';
        c == ' ' && !in_code
    });
    // Nor is `N = 3` taken apart.
    let mut pieces: Vec<String> = Vec::new();
    for word in words {
        match pieces.last_mut() {
            Some(piece) if word == "=" || piece.ends_with(" =") => *piece += &format!(" {word}"),
            _ => pieces.push(word.to_owned()),
        }
    }
    for word in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= columns => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word),
        }
    }
    lines.join(&format!("\n{}", " ".repeat(indent)))
}

/// The first few of `items`, and a sign that there are more.
pub fn first_few(items: impl Iterator<Item = String>, few: usize, separator: &str) -> String {
    let mut shown: Vec<_> = items.take(few + 1).collect();
    if let Some(more) = shown.get_mut(few) {
        *more = "...".to_owned();
    }
    shown.join(separator)
}
