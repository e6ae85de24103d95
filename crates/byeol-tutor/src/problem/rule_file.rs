//! A fractal's rule as a TOML file. docs/problems.md describes the format.

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

use byeol_core::{Language, Pattern, Rule, RuleError};
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use super::answer::{can_check, too_large_to_check};
use super::{MEMORY_LIMITS_MIB, TIME_LIMITS_SECONDS};
use crate::encoding::{decode, with_line_feeds};
use crate::error::{Result, WordedError, Wording, library_wording, out_of_range};
use crate::words::{harmless, quoted, shortened, tr};

pub const MAX_RULE_BYTES: usize = 64 << 10;
/// The newest version of the format. Every older one must keep opening.
const VERSION: u64 = 1;
/// Each with a value that it may have.
const KEYS: &[(&str, &str)] = &[
    ("version", "1"),
    ("name", r#""sierpinski""#),
    ("unit", r#"["  *  ", " * * ", "*****"]"#),
    ("copies", r#"[" X ", "X X"]"#),
    ("step", "3"),
    ("inputs", "[3, 6, 12, 24]"),
    ("star", r##""#""##),
    ("pad", r#""full""#),
    ("time_limit", "1.5"),
    ("memory_limit", "256"),
];

/// Whether a file is meant as one, even if it has a mistake. Any other text is a picture.
pub fn is_rule_file(name: &str, bytes: &[u8]) -> bool {
    let name = name.to_ascii_lowercase();
    let start = decode(&bytes[..bytes.len().min(MAX_RULE_BYTES)]);
    let mut keys = start.lines().filter_map(|line| line.split_once('='));
    name.trim_end_matches(".txt").ends_with(".toml")
        || keys.any(|(key, _)| matches!(key.trim(), "version" | "copies"))
}

/// The fractal that a rule file describes. `name` is what errors call the file.
pub fn pattern_of_rule_file(name: &str, bytes: &[u8]) -> Result<Pattern> {
    read(name, bytes, |_| true)
}

/// As [`pattern_of_rule_file`], if each of its figures is small enough to be checked.
pub(super) fn checkable_pattern(name: &str, bytes: &[u8]) -> Result<Pattern> {
    read(name, bytes, can_check)
}

fn read(name: &str, bytes: &[u8], fits: fn(&byeol_core::Figure) -> bool) -> Result<Pattern> {
    let is_too_long = bytes.len() > MAX_RULE_BYTES;
    let text = with_line_feeds(&decode(if is_too_long { &[] } else { bytes }));
    // What is copied from a web page or a slide has no-break spaces for its blanks.
    let text = text.replace('\u{a0}', " ");
    let parsed = match is_too_long {
        true => Err((None, Mistake::TooLong)),
        false => parse(&text, fits),
    };
    parsed.map_err(|(place, mistake)| {
        let line = |place: Range<usize>| {
            text.bytes()
                .take(place.start)
                .filter(|&byte| byte == b'\n')
                .count()
                + 1
        };
        RuleFileError {
            file: name.to_owned(),
            line: place.map(line),
            mistake,
        }
        .into()
    })
}

/// A mistake, with its place in the text if it has one.
type Parsed<T> = std::result::Result<T, (Option<Range<usize>>, Mistake)>;

fn parse(text: &str, fits: fn(&byeol_core::Figure) -> bool) -> Parsed<Pattern> {
    let table = DeTable::parse(text)
        .map_err(|error| (error.span(), Mistake::Syntax(error.message().to_owned())))?;
    let keys = Keys(table.into_inner());
    // A newer file may well have keys that are unknown here, so its version is looked at first.
    match keys.optional("version")? {
        Some(0) => return Err(keys.blame("version", Mistake::Value("version"))),
        Some(version) if version > VERSION => {
            return Err(keys.blame("version", Mistake::Newer(version)));
        }
        _ => keys.refuse_unknown()?,
    }
    keys.required::<u64>("version")?;

    let mut rule = Rule::new(&keys.required::<String>("name")?, &[], &[], &[]);
    rule.unit = keys.required("unit")?;
    rule.copies = keys.required("copies")?;
    rule.inputs = keys.required("inputs")?;
    rule.step = keys.optional("step")?;
    rule.star = keys.optional("star")?.unwrap_or(rule.star);
    rule.padded = match keys.optional::<String>("pad")?.as_deref() {
        None | Some("none") => false,
        Some("full") => true,
        Some(_) => return Err(keys.blame("pad", Mistake::Pad)),
    };
    if let Some(seconds) = keys.within("time_limit", TIME_LIMITS_SECONDS)? {
        rule.time_limit = Duration::from_secs_f64(seconds);
    }
    if let Some(mib) = keys.within("memory_limit", MEMORY_LIMITS_MIB)? {
        rule.memory_limit_mib = mib.round() as u64;
    }
    let pattern = rule
        .pattern()
        .map_err(|error| keys.blame(error.field(), Mistake::Rule(error)))?;
    match pattern
        .sizes()
        .find(|&n| !pattern.figure(n).is_ok_and(|figure| fits(&figure)))
    {
        Some(n) => Err(keys.blame("inputs", Mistake::TooLargeToCheck(n))),
        None => Ok(pattern),
    }
}

struct Keys<'a>(DeTable<'a>);

impl<'a> Keys<'a> {
    fn get(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        self.0.get(key)
    }

    fn blame(&self, key: &str, mistake: Mistake) -> (Option<Range<usize>>, Mistake) {
        (self.get(key).map(Spanned::span), mistake)
    }

    fn refuse_unknown(&self) -> Parsed<()> {
        let unknown = self
            .0
            .keys()
            .filter(|key| KEYS.iter().all(|(known, _)| known != key.get_ref()));
        match unknown.min_by_key(|key| key.span().start) {
            Some(key) => Err((
                Some(key.span()),
                Mistake::UnknownKey(key.get_ref().to_string()),
            )),
            None => Ok(()),
        }
    }

    fn optional<T: DeserializeOwned>(&self, key: &'static str) -> Parsed<Option<T>> {
        let value = self
            .get(key)
            .map(|value| T::deserialize(ValueDeserializer::from(value.clone())));
        value
            .transpose()
            .map_err(|_| self.blame(key, Mistake::Value(key)))
    }

    fn required<T: DeserializeOwned>(&self, key: &'static str) -> Parsed<T> {
        self.optional(key)?.ok_or((None, Mistake::MissingKey(key)))
    }

    fn within(&self, key: &'static str, allowed: RangeInclusive<f64>) -> Parsed<Option<f64>> {
        match self.optional(key)? {
            Some(value) if !allowed.contains(&value) => {
                Err(self.blame(key, Mistake::OutOfRange(key, allowed)))
            }
            value => Ok(value),
        }
    }
}

#[derive(Debug)]
struct RuleFileError {
    file: String,
    line: Option<usize>,
    mistake: Mistake,
}

#[derive(Debug)]
enum Mistake {
    TooLong,
    Syntax(String),
    Newer(u64),
    UnknownKey(String),
    MissingKey(&'static str),
    Value(&'static str),
    OutOfRange(&'static str, RangeInclusive<f64>),
    Pad,
    Rule(RuleError),
    TooLargeToCheck(u64),
}

impl WordedError for RuleFileError {
    fn wording(&self, language: Language) -> Wording {
        let (cause, help) = self.mistake.wording(language);
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        (
            format!("{}{line}: {cause}", shortened(&self.file, 300)),
            help,
        )
    }
}

fn example(key: &str) -> String {
    let value = KEYS
        .iter()
        .find(|(known, _)| *known == key)
        .map_or("", |(_, value)| value);
    format!("`{key} = {value}`")
}

impl Mistake {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::TooLong => {
                let most = MAX_RULE_BYTES >> 10;
                (
                    tr!(
                        language,
                        "it is over {most} KiB, too long for a rule file",
                        "{most} KiB를 넘어 규칙 파일로 볼 수 없습니다"
                    ),
                    tr!(
                        language,
                        "a rule file has about ten lines; check that this is the file you meant",
                        "규칙 파일은 열 줄 안팎입니다. 파일을 맞게 골랐는지 확인하세요"
                    ),
                )
            }
            Self::Syntax(reason) => {
                let (reason, example) = (harmless(reason), example("copies"));
                (
                    tr!(
                        language,
                        "this is not valid TOML: {reason}",
                        "TOML 문법에 맞지 않습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "write each key once, as in {example}, with straight quotes round any text",
                        "{example}처럼 항목마다 한 번씩 적고, 글자는 곧은 따옴표로 감싸세요"
                    ),
                )
            }
            Self::Newer(version) => (
                tr!(
                    language,
                    "the file is of version {version}, and this byeol reads up to version {VERSION}",
                    "파일의 버전은 {version}인데, 이 byeol은 버전 {VERSION}까지만 읽습니다"
                ),
                tr!(
                    language,
                    "install a newer byeol",
                    "더 새로운 byeol을 설치하세요"
                ),
            ),
            Self::UnknownKey(key) => {
                let known: Vec<_> = KEYS.iter().map(|(known, _)| *known).collect();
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
            Self::MissingKey(key) => {
                let example = example(key);
                (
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
                )
            }
            Self::Value(key) => {
                let example = example(key);
                (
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
                )
            }
            Self::OutOfRange(key, allowed) => out_of_range(&format!("`{key}`"), allowed, language),
            Self::Pad => (
                tr!(
                    language,
                    "`pad` is neither \"none\" nor \"full\"",
                    "`pad` 값은 \"none\"이나 \"full\"이어야 합니다"
                ),
                tr!(
                    language,
                    "\"full\" fills every row with blanks to the figure's width",
                    "\"full\"로 하면 모든 줄을 그림의 너비까지 공백으로 채웁니다"
                ),
            ),
            Self::Rule(error) => library_wording(error.message(language)),
            Self::TooLargeToCheck(n) => (
                too_large_to_check(*n, language),
                tr!(
                    language,
                    "end `inputs` before {n}",
                    "`inputs`에서 {n}부터는 빼세요"
                ),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::answer;

    const SIERPINSKI: &str = "version = 1\nname = \"삼각형\"\nunit = [\"  *  \", \" * * \", \"*****\"]\ncopies = [\" X \", \"X X\"]\nstep = 3\ninputs = [3, 6, 12, 24]\npad = \"full\"\n";

    #[test]
    fn any_editors_file_opens() {
        let windows = SIERPINSKI.replace('\n', "\r\n");
        let utf16 = format!("\u{feff}{windows}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [
            format!("\u{feff}{windows}").into_bytes(),
            encoding_rs::EUC_KR.encode(&windows).0.into(),
            utf16,
            windows.replace(' ', "\u{a0}").into_bytes(),
        ] {
            let pattern = pattern_of_rule_file("a.toml", &bytes).unwrap();
            assert_eq!(pattern.name(), "삼각형");
            assert_eq!(pattern.figure(24).unwrap().to_string(), answer(2448, 24));
        }
    }

    #[test]
    fn a_mistake_gets_its_line_and_cause() {
        for (old, new, expected) in [
            (
                "step = 3",
                "step = 2",
                "a.toml:4: the copies overlap at N = 6",
            ),
            ("step", "stpe", "a.toml:5: unknown key 'stpe'"),
            (
                "version = 1",
                "version = 2\ncolour = 1",
                "a.toml:1: the file is of version 2",
            ),
            ("version = 1", "", "a.toml: the key `version` is missing"),
            (
                "12, 24",
                "12, -24",
                "a.toml:6: `inputs` cannot have this value",
            ),
            ("\"full\"", "“full”", "a.toml:7: this is not valid TOML"),
            ("\"full\"", "\"left\"", "a.toml:7: `pad` is neither"),
            (
                "step = 3",
                "step = 3\nstar = \"##\"",
                "a.toml:6: `star` cannot have",
            ),
            (
                "step = 3",
                "step = 3\nstar = \"★\"",
                "a.toml:6: `star` is not one printable",
            ),
            (
                "step = 3",
                "step = 3\ntime_limit = nan",
                "a.toml:6: `time_limit` is out of range",
            ),
            (
                "24]",
                "24, 25, 26, 27, 28, 29, 30, 31, 32, 33]",
                "a.toml:6: N = 33 is too large to check",
            ),
        ] {
            let error =
                checkable_pattern("a.toml", SIERPINSKI.replace(old, new).as_bytes()).unwrap_err();
            let (cause, _) = error.wording(Language::English);
            assert!(cause.starts_with(expected), "{cause}");
        }
    }
}
