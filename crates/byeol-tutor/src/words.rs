//! Small tools for wording messages in English and Korean.

use std::ops::Add;
use std::path::Path;

use byeol_core::Language;
pub use byeol_core::words::{harmless, quoted, shortened, tr};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::encoding::decode_names;

/// What is wrong, then the way out.
pub type Wording = (String, String);

/// A text in both languages, so that the choice is left to a view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Words {
    en: String,
    ko: String,
}

impl Words {
    pub fn new(say: impl Fn(Language) -> String) -> Self {
        Words {
            en: say(Language::English),
            ko: say(Language::Korean),
        }
    }

    pub fn get(&self, language: Language) -> &str {
        if language == Language::Korean {
            &self.ko
        } else {
            &self.en
        }
    }
}

impl Add<&Words> for Words {
    type Output = Words;

    fn add(self, next: &Words) -> Words {
        Words::new(|language| format!("{}{}", self.get(language), next.get(language)))
    }
}

/// Formats both texts, as `tr!` formats one. After a `;` come the names in them that are [`Words`]
/// themselves, each with its value if that is no variable of the same name.
macro_rules! words {
    ($english:literal, $korean:literal $(; $($part:ident $(= $value:expr)?),+)? $(,)?) => {{
        $($($(let $part = &$value;)?)+)?
        $crate::words::Words::new(|language| {
            $($(let $part = $part.get(language);)+)?
            $crate::words::tr!(language, $english, $korean)
        })
    }};
}
pub(crate) use words;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    let groups: Vec<_> = groups.map(String::from_utf8_lossy).collect();
    groups.join(",")
}

pub fn quoted_path(path: &Path) -> String {
    format!("'{}'", shortened_path(&shown_path(path)))
}

/// A path gets far more room in a message than other text, since its end matters most.
pub fn shortened_path(path: &str) -> String {
    shortened(path, 300)
}

/// A zip from Korean Windows leaves names in CP949, which are shown as the Hangul that they are.
pub fn shown_path(path: &Path) -> String {
    let parts = path
        .as_os_str()
        .as_encoded_bytes()
        .split(|&byte| byte == b'/');
    decode_names(&parts.collect::<Vec<_>>()).join("/")
}

/// A file's name as one word of a command line, which no shell takes for more than a name.
pub fn argument(name: &str) -> String {
    let name = harmless(name);
    let is_plain = |c: char| c.is_alphanumeric() || r"._-+/\:".contains(c);
    // Windows's cmd knows only double quotes, within which other shells still expand these.
    let expands = name.contains(['$', '`', '"', '!']);
    match name {
        _ if name.starts_with('-') => argument(&format!("./{name}")),
        _ if name.chars().all(is_plain) => name,
        _ if expands => format!("'{}'", name.replace('\'', r"'\''")),
        _ => format!("\"{name}\""),
    }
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

/// A spreadsheet takes what starts with one of these signs for a formula, unless `'` comes first.
pub fn inert(text: &str) -> String {
    let signs = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    match text.trim_start().starts_with(signs) {
        true => format!("'{}", harmless(text)),
        false => harmless(text),
    }
}

/// The first few of `items`, and a sign that there are more.
pub fn first_few(items: impl Iterator<Item = String>, few: usize, separator: &str) -> String {
    let mut shown: Vec<_> = items.take(few + 1).collect();
    if let Some(more) = shown.get_mut(few) {
        *more = "...".to_owned();
    }
    shown.join(separator)
}
