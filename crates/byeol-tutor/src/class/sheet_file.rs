//! A sheet of questions as a TOML file. docs/sheet.md describes the format.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use byeol_core::Language;
use serde::Deserialize;
use strum::VariantNames;
use unicode_normalization::UnicodeNormalization;

use super::homework::{Homework, Question, in_hundredths};
use crate::encoding::decode;
use crate::error::{Result, WordedError, Wording};
use crate::judge::{Options, Task};
use crate::problem::Problem;
use crate::record::Method;
use crate::toml_file::{Keys, Known, MAX_TOML_BYTES, TomlFile};
use crate::verdict::Whitespace;
use crate::words::{quoted, tr};

pub const MAX_SHEET_BYTES: usize = MAX_TOML_BYTES;
/// The columns of a sheet's gradebook that are not questions.
pub const OTHER_COLUMNS: [&str; 4] = ["student", "id", "total", "note"];
/// The newest version of the format. Every older one must keep opening.
const VERSION: u64 = 1;
const POINTS: RangeInclusive<f64> = 0.0..=10_000.0;
const WHITESPACES: [(&str, Whitespace); 3] = [
    ("loose", Whitespace::Loose),
    ("judge", Whitespace::Judge),
    ("exact", Whitespace::Exact),
];
const KEYS: Known = &[
    ("version", "1"),
    ("name", r#""Week 3""#),
    ("whitespace", r#""loose""#),
    ("show_fixes", "false"),
    ("questions", ""),
];
const QUESTION_KEYS: Known = &[
    ("name", r#""pyramid""#),
    ("problem", r#""2442""#),
    ("points", "10"),
    ("needs", r#"["while"]"#),
];

/// Whether a file is meant as a sheet, even if it is no valid one.
pub fn is_a_sheet(file_name: &str, bytes: &[u8]) -> bool {
    let text = decode(&bytes[..bytes.len().min(MAX_SHEET_BYTES)]);
    let starts_a_line = |keys: &[&str]| {
        text.split(['\n', '\r']).any(|line| {
            let key = line.split_once(['=', ']']).map(|(key, _)| key);
            key.is_some_and(|key| keys.contains(&key.trim().trim_start_matches('[').trim()))
        })
    };
    let is_named_so = file_name.to_lowercase().ends_with("sheet.toml");
    let only_a_sheet_has = [
        "questions",
        "question",
        "problem",
        "whitespace",
        "show_fixes",
    ];
    !starts_a_line(&["unit", "copies"]) && (is_named_so || starts_a_line(&only_a_sheet_has))
}

impl Homework {
    /// `name` is what errors call the file. `load` gives the problem that a question names, and
    /// `options` completes those that the sheet sets.
    pub fn of_sheet_file(
        name: &str,
        bytes: &[u8],
        mut load: impl FnMut(&str) -> Result<Problem>,
        options: impl FnOnce(Whitespace) -> Options,
    ) -> Result<Self> {
        let file = TomlFile::new(name, bytes)?;
        let keys = file.keys(KEYS, VERSION)?;
        let options = Options {
            classroom: true,
            all: true,
            ..options(whitespace(&keys)?)
        };
        let sheet_name = Some(keys.optional("name")?.unwrap_or_default());
        let shows_fixes = keys.optional("show_fixes")?.unwrap_or(false);
        let tables = keys.tables("questions", QUESTION_KEYS).transpose()?;
        let Some(tables) = tables.filter(|tables| !tables.is_empty()) else {
            return Err(keys.blame("questions", Mistake::NoQuestions));
        };
        let (mut questions, mut loaded) = (Vec::new(), HashMap::<String, Rc<Problem>>::new());
        for keys in &tables {
            let name = question_name(keys, &questions)?;
            let named = text(keys, "problem")?;
            let points = keys.within("points", POINTS)?;
            let (points, needs) = (points.ok_or_else(|| keys.missing("points"))?, needs(keys)?);
            if !loaded.contains_key(&named) {
                let problem = load(&named).map_err(|error| keys.blame("problem", error))?;
                loaded.insert(named.clone(), problem.into());
            }
            let (problem, options) = (loaded[&named].clone(), options.clone());
            questions.push(Question {
                name,
                task: Task { problem, options },
                points: in_hundredths(points),
                needs,
            });
        }
        Ok(Homework {
            sheet_name,
            questions,
            shows_fixes,
        })
    }
}

fn whitespace(keys: &Keys) -> Result<Whitespace> {
    let Some(given) = keys.optional::<String>("whitespace")? else {
        return Ok(Whitespace::Loose);
    };
    let found = WHITESPACES.iter().find(|(name, _)| *name == given);
    let refuse = || {
        let names = WHITESPACES.map(|(name, _)| name).into();
        keys.blame(
            "whitespace",
            Mistake::NotAmong("whitespace", given.clone(), names),
        )
    };
    found.map(|&(_, whitespace)| whitespace).ok_or_else(refuse)
}

/// A problem's id, or a question's number, may be written without quotes.
fn text(keys: &Keys, key: &'static str) -> Result<String> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Given {
        Text(String),
        Number(u64),
    }
    match keys.required(key)? {
        Given::Text(text) if text.trim().is_empty() => Err(keys.refuse(key)),
        Given::Text(text) => Ok(text.trim().to_owned()),
        Given::Number(number) => Ok(number.to_string()),
    }
}

fn question_name(keys: &Keys, earlier: &[Question]) -> Result<String> {
    let name: String = text(keys, "name")?.nfc().collect();
    let earlier = earlier.iter().map(|question| question.name.as_str());
    let mut columns = earlier.chain(OTHER_COLUMNS);
    match columns.any(|column| column.to_lowercase() == name.to_lowercase()) {
        true => Err(keys.blame("name", Mistake::NameIsTaken(name))),
        false => Ok(name),
    }
}

fn needs(keys: &Keys) -> Result<Vec<Method>> {
    let method = |name: String| {
        let found = name.trim().parse().ok();
        let mistake = Mistake::NotAmong("needs", name, Method::VARIANTS.into());
        found.ok_or_else(|| keys.blame("needs", mistake))
    };
    let names: Vec<String> = keys.optional("needs")?.unwrap_or_default();
    let mut methods = names.into_iter().map(method).collect::<Result<Vec<_>>>()?;
    methods.sort();
    methods.dedup();
    Ok(methods)
}

#[derive(Debug)]
enum Mistake {
    NoQuestions,
    NameIsTaken(String),
    /// A key, its value, and those that it may have.
    NotAmong(&'static str, String, Vec<&'static str>),
}

impl WordedError for Mistake {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::NoQuestions => (
                tr!(
                    language,
                    "the sheet has no questions",
                    "문제지에 문제가 없습니다"
                ),
                tr!(
                    language,
                    "start each with the line `[[questions]]`, in double brackets, and give it a `name`, a `problem` and `points`",
                    "문제마다 대괄호를 두 겹으로 쓴 `[[questions]]` 줄로 시작하고, 그 아래에 `name`, `problem`, `points`를 적으세요"
                ),
            ),
            Self::NameIsTaken(name) => {
                let (name, others) = (quoted(name), OTHER_COLUMNS.join(", "));
                (
                    tr!(
                        language,
                        "the name {name} would stand twice among the columns of the grades",
                        "성적표에 같은 이름의 열이 두 번 생깁니다: {name}"
                    ),
                    tr!(
                        language,
                        "give each question a name of its own, other than {others}",
                        "문제마다 다른 이름을 붙이세요. 쓸 수 없는 이름: {others}"
                    ),
                )
            }
            Self::NotAmong(key, given, allowed) => {
                let (given, allowed) = (quoted(given), allowed.join("\", \""));
                (
                    tr!(
                        language,
                        "`{key}` cannot have the value {given}",
                        "`{key}` 항목에 쓸 수 없는 값입니다: {given}"
                    ),
                    tr!(
                        language,
                        "choose from \"{allowed}\"",
                        "쓸 수 있는 값: \"{allowed}\""
                    ),
                )
            }
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    const SHEET: &str = "version = 1\nname = \"3주차\"\n\n[[questions]]\nname = \"a\"\nproblem = \"2442\"\npoints = 10\n\n[[questions]]\nname = \"b\"\nproblem = 2438\npoints = 2.5\nneeds = [\"while\"]\n";

    pub fn read(text: &str) -> Result<Homework> {
        let load = |name: &str| Ok(Problem::of_pattern(name.parse()?));
        let options = |whitespace| Options {
            whitespace,
            ..Options::default()
        };
        Homework::of_sheet_file("s.toml", text.as_bytes(), load, options)
    }

    #[test]
    fn a_sheet_is_loose_and_shows_no_fixes_unless_it_says_so() {
        let settings = |text: &str| {
            let homework = read(text).unwrap();
            let options = &homework.questions[1].task.options;
            (options.whitespace, options.classroom, homework.shows_fixes)
        };
        assert_eq!(settings(SHEET), (Whitespace::Loose, true, false));
        let strict = format!("whitespace = \"exact\"\nshow_fixes = true\n{SHEET}");
        assert_eq!(settings(&strict), (Whitespace::Exact, true, true));
    }

    #[test]
    fn full_marks_are_what_right_answers_earn() {
        for (points, each, all) in [("3.333", "3.33", "6.66"), ("-0.0", "0", "0")] {
            let text = SHEET.replace("= 10", "= 2.5").replace("2.5", points);
            let homework = read(&text).unwrap();
            let first = &homework.questions[0];
            assert_eq!(first.points_for(first.inputs()).to_string(), each);
            assert_eq!(first.points.to_string(), each);
            assert_eq!(homework.full_marks().to_string(), all);
        }
    }

    #[test]
    fn a_mistake_gets_its_line_and_cause() {
        for (old, new, expected) in [
            ("version = 1", "version = 2", "1: the file is of version 2"),
            (
                "name = \"3주차\"",
                "whitespace = \"lose\"",
                "2: `whitespace` cannot",
            ),
            ("[[questions]]", "[[question]]", "4: unknown key 'question'"),
            ("points = 10", "point = 10", "7: unknown key 'point'"),
            ("points = 2.5", "", "9: the key `points` is missing"),
            ("2.5", "-1", "12: `points` is out of range"),
            ("2.5", "\"many\"", "12: `points` cannot have"),
            ("2.5", "2,5", "12: this is not valid TOML"),
            ("\"b\"", "\"A\"", "10: the name 'A' would stand twice"),
            ("\"b\"", "\"total\"", "10: the name 'total' would"),
            ("\"b\"", "\" \"", "10: `name` cannot have"),
            ("2438", "24380", "11: "),
            ("while", "goto", "13: `needs` cannot have the value 'goto'"),
            (&SHEET[12..], "[questions]", "2: the sheet has no questions"),
        ] {
            let text = SHEET.replace(old, new);
            let (cause, _) = read(&text).unwrap_err().wording(Language::English);
            assert!(cause.starts_with(&format!("s.toml:{expected}")), "{cause}");
            assert!(is_a_sheet("s.toml", text.as_bytes()));
        }
    }

    #[test]
    fn a_rule_file_or_a_picture_is_no_sheet() {
        assert!(!is_a_sheet("sheet.toml", b"version = 1\nunit = ['*']"));
        assert!(!is_a_sheet("a.txt", b"problem 1\n[*]\n==="));
        assert!(is_a_sheet("week3/Sheet.toml", b"version = 1"));
    }
}
