//! What rule files and sheets share: reading TOML, with each mistake told by its line.

use std::ops::RangeInclusive;

use byeol_core::Language;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::encoding::{decode, with_line_feeds};
use crate::error::{Error, Fault, Result, WordedError, Wording, out_of_range};
use crate::words::{harmless, quoted, shortened_path, tr};

pub const MAX_TOML_BYTES: usize = 64 << 10;

/// The keys of a table, each with a value that it may have.
pub type Known = &'static [(&'static str, &'static str)];

pub struct TomlFile<'a> {
    /// What errors call it.
    name: &'a str,
    text: String,
}

impl<'a> TomlFile<'a> {
    pub fn new(name: &'a str, bytes: &[u8]) -> Result<Self> {
        let mut file = TomlFile {
            name,
            text: String::new(),
        };
        if bytes.len() > MAX_TOML_BYTES {
            return Err(file.error_at(None, Mistake::TooLong.into()));
        }
        // What is copied from a web page or a slide has no-break spaces for its blanks.
        file.text = with_line_feeds(&decode(bytes)).replace('\u{a0}', " ");
        Ok(file)
    }

    /// Its outermost table. `newest` is the newest version of its format.
    pub fn keys(&self, known: Known, newest: u64) -> Result<Keys<'_>> {
        let table = DeTable::parse(&self.text).map_err(|error| {
            let mistake = Mistake::Syntax(error.message().to_owned(), example(known, "name"));
            self.error_at(error.span().map(|span| span.start), mistake.into())
        })?;
        let keys = Keys {
            file: self,
            table: table.into_inner(),
            start: None,
            known,
        };
        // A newer file may well have keys that are unknown here, so its version is looked at first.
        match keys.optional("version")? {
            Some(0) => return Err(keys.refuse("version")),
            Some(version) if version > newest => {
                return Err(keys.blame("version", Mistake::Newer { version, newest }));
            }
            _ => keys.refuse_unknown()?,
        }
        keys.required::<u64>("version")?;
        Ok(keys)
    }

    fn error_at(&self, offset: Option<usize>, error: Error) -> Error {
        let line = |offset| {
            let before = self.text.bytes().take(offset);
            before.filter(|&byte| byte == b'\n').count() + 1
        };
        let (file, line) = (self.name.to_owned(), offset.map(line));
        Located { file, line, error }.into()
    }
}

pub struct Keys<'a> {
    file: &'a TomlFile<'a>,
    table: DeTable<'a>,
    /// Of its heading, where a missing key is reported.
    start: Option<usize>,
    known: Known,
}

impl<'a> Keys<'a> {
    pub fn blame(&self, key: &str, error: impl Into<Error>) -> Error {
        let start = self.table.get(key).map(|value| value.span().start);
        self.file.error_at(start.or(self.start), error.into())
    }

    /// For a value of the wrong kind, where an example says enough.
    pub fn refuse(&self, key: &'static str) -> Error {
        self.blame(key, Mistake::Value(key, example(self.known, key)))
    }

    pub fn missing(&self, key: &'static str) -> Error {
        self.blame(key, Mistake::MissingKey(key, example(self.known, key)))
    }

    fn refuse_unknown(&self) -> Result<()> {
        let is_known = |key: &str| self.known.iter().any(|(known, _)| *known == key);
        let unknown = self.table.keys().filter(|key| !is_known(key.get_ref()));
        let Some(key) = unknown.min_by_key(|key| key.span().start) else {
            return Ok(());
        };
        let mistake = Mistake::UnknownKey(key.get_ref().to_string(), self.known);
        Err(self.file.error_at(Some(key.span().start), mistake.into()))
    }

    pub fn optional<T: DeserializeOwned>(&self, key: &'static str) -> Result<Option<T>> {
        let read =
            |value: &Spanned<DeValue>| T::deserialize(ValueDeserializer::from(value.clone()));
        let value = self.table.get(key).map(read);
        value.transpose().map_err(|_| self.refuse(key))
    }

    pub fn required<T: DeserializeOwned>(&self, key: &'static str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| self.missing(key))
    }

    pub fn within(&self, key: &'static str, allowed: RangeInclusive<f64>) -> Result<Option<f64>> {
        match self.optional(key)? {
            Some(value) if !allowed.contains(&value) => {
                Err(self.blame(key, Mistake::OutOfRange(key, allowed)))
            }
            value => Ok(value),
        }
    }

    /// Each `[[key]]`. None if the key holds anything else.
    pub fn tables(&self, key: &str, known: Known) -> Option<Result<Vec<Keys<'a>>>> {
        let keys = |item: &Spanned<DeValue<'a>>| {
            let keys = Keys {
                file: self.file,
                table: item.get_ref().as_table()?.clone(),
                start: Some(item.span().start),
                known,
            };
            Some(keys.refuse_unknown().map(|()| keys))
        };
        let items = self.table.get(key)?.get_ref().as_array()?;
        items.iter().map(keys).collect()
    }
}

fn example(known: Known, key: &str) -> String {
    let entry = known.iter().find(|(known, _)| *known == key);
    format!("`{key} = {}`", entry.map_or("", |(_, value)| value))
}

/// The parser gives its reason only as an English sentence.
fn in_korean(reason: &str) -> &'static str {
    #[rustfmt::skip]
    const REASONS: &[(&[&str], &str)] = &[
        (&["duplicate key"], "같은 항목을 두 번 적었습니다"),
        (&["must be quoted", "opening quote"], "글자를 곧은 따옴표로 감싸지 않았습니다"),
        (&["escape", "unicode"], "큰따옴표 안에 \\를 그대로 쓸 수 없습니다"),
        (&["basic string", "literal string"], "따옴표가 닫히지 않았거나 그 안에 쓸 수 없는 글자가 있습니다"),
        (&["unclosed"], "괄호가 닫히지 않았습니다"),
        (&["missing comma"], "값 사이에 쉼표가 빠졌습니다"),
        (&["extra comma"], "쉼표가 하나 더 있습니다"),
        (&["no value", "missing value", "missing assignment"], "`항목 = 값` 꼴이 아닙니다"),
        (&["unquoted key"], "항목 이름이 없거나 이름에 쓸 수 없는 글자가 있습니다"),
        (&["leading zero", "number", "digits", "radix"], "숫자를 잘못 적었습니다"),
    ];
    let fits = |pieces: &[&str]| pieces.iter().any(|piece| reason.contains(piece));
    let known = REASONS.iter().find(|(pieces, _)| fits(pieces));
    known.map_or("그 자리에 올 수 없는 내용이 있습니다", |(_, words)| words)
}

#[derive(Debug)]
struct Located {
    file: String,
    line: Option<usize>,
    error: Error,
}

impl WordedError for Located {
    fn wording(&self, language: Language) -> Wording {
        let (cause, help) = self.error.wording(language);
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let file = shortened_path(&self.file);
        (format!("{file}{line}: {cause}"), help)
    }

    fn fault(&self) -> Fault {
        self.error.fault()
    }
}

/// A last `String` is an example of a right line.
#[derive(Debug)]
enum Mistake {
    TooLong,
    Syntax(String, String),
    Newer { version: u64, newest: u64 },
    UnknownKey(String, Known),
    MissingKey(&'static str, String),
    Value(&'static str, String),
    OutOfRange(&'static str, RangeInclusive<f64>),
}

impl WordedError for Mistake {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::TooLong => {
                let most = MAX_TOML_BYTES >> 10;
                (
                    tr!(
                        language,
                        "it is over {most} KiB, too long for a rule file or a sheet",
                        "{most} KiB를 넘어 규칙 파일이나 문제지로 볼 수 없습니다"
                    ),
                    tr!(
                        language,
                        "such a file has a page at most; check that this is the file you meant",
                        "이런 파일은 길어야 한 쪽입니다. 파일을 맞게 골랐는지 확인하세요"
                    ),
                )
            }
            Self::Syntax(reason, example) => {
                let (reason, in_korean) = (harmless(reason), in_korean(reason));
                (
                    tr!(
                        language,
                        "this is not valid TOML: {reason}",
                        "TOML 문법에 맞지 않습니다: {in_korean}"
                    ),
                    tr!(
                        language,
                        "write each key once, as in {example}, with straight quotes round any text and / in any path",
                        "{example}처럼 항목마다 한 번씩 적고, 글자는 곧은 따옴표로 감싸세요. 경로에는 /를 씁니다"
                    ),
                )
            }
            Self::Newer { version, newest } => (
                tr!(
                    language,
                    "the file is of version {version}, and this byeol reads up to version {newest}",
                    "파일의 버전은 {version}인데, 이 byeol은 버전 {newest}까지만 읽습니다"
                ),
                tr!(
                    language,
                    "install a newer byeol",
                    "더 새로운 byeol을 설치하세요"
                ),
            ),
            Self::UnknownKey(key, known) => {
                let known: Vec<_> = known.iter().map(|(known, _)| *known).collect();
                let (key, known) = (quoted(key), known.join(", "));
                (
                    tr!(
                        language,
                        "unknown key {key}",
                        "알 수 없는 항목입니다: {key}"
                    ),
                    tr!(language, "the keys are {known}", "쓸 수 있는 항목: {known}"),
                )
            }
            Self::MissingKey(key, example) => (
                tr!(
                    language,
                    "the key `{key}` is missing",
                    "`{key}` 항목이 빠졌습니다"
                ),
                tr!(
                    language,
                    "add a line such as {example}",
                    "{example} 같은 줄을 넣으세요"
                ),
            ),
            Self::Value(key, example) => (
                tr!(
                    language,
                    "`{key}` cannot have this value",
                    "`{key}` 항목에는 이 값을 쓸 수 없습니다"
                ),
                tr!(
                    language,
                    "write it as in {example}",
                    "{example}처럼 적으세요"
                ),
            ),
            Self::OutOfRange(key, allowed) => out_of_range(&format!("`{key}`"), allowed, language),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_has_its_reason_in_korean() {
        for (text, reason) in [
            ("a = 1\na = 2", "두 번"),
            ("a = cross", "감싸지"),
            ("a = “cross”", "감싸지"),
            (r#"a = "C:\Users""#, "그대로"),
            (r#"a = "hw\cases""#, "그대로"),
            ("a = \"cross", "따옴표가 닫히지"),
            ("a = [1, 2", "괄호"),
            (r#"a = ["x" "y"]"#, "쉼표가 빠졌"),
            ("a = [1,, 2]", "하나 더"),
            ("a: 1", "꼴이"),
            ("이름 = 1", "항목 이름"),
            ("a = 01", "숫자"),
            ("a = = 1", "올 수 없는"),
        ] {
            let file = TomlFile::new("a.toml", text.as_bytes()).unwrap();
            let error = file.keys(&[], 1).err().unwrap();
            let (cause, _) = error.wording(Language::Korean);
            assert!(cause.contains(reason), "{text}: {cause}");
        }
    }
}
