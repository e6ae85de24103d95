//! A fractal's rule as a TOML file. docs/problems.md describes the format.

use std::time::Duration;

use byeol_core::{Language, Pattern, Rule, RuleError};

use super::answer::{can_check, too_large_to_check};
use super::{MEMORY_LIMITS_MIB, TIME_LIMITS_SECONDS};
use crate::encoding::decode;
use crate::error::{Result, WordedError, Wording, library_wording};
use crate::toml_file::{Known, MAX_TOML_BYTES, TomlFile};
use crate::words::tr;

pub const MAX_RULE_BYTES: usize = MAX_TOML_BYTES;
/// The newest version of the format. Every older one must keep opening.
const VERSION: u64 = 1;
const KEYS: Known = &[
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
    let file = TomlFile::new(name, bytes)?;
    let keys = file.keys(KEYS, VERSION)?;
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

#[derive(Debug)]
enum Mistake {
    Pad,
    Rule(RuleError),
    TooLargeToCheck(u64),
}

impl WordedError for Mistake {
    fn wording(&self, language: Language) -> Wording {
        match self {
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
