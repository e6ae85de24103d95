//! Cases as files: `NAME.in` with `NAME.out` or `NAME.ans`.

use std::collections::BTreeMap;

use byeol_core::Language;

use super::case::Case;
use crate::encoding::{decode, with_line_feeds};
use crate::error::{Result, WordedError, Wording};
use crate::words::{grouped, shortened, tr};

pub const MAX_CASES: usize = 10_000;
/// Of all inputs and answers together, since they are held in memory.
pub const MAX_CASE_BYTES: u64 = 256 << 20;

/// Where both answers are there, the later wins: with Kattis, `.out` is only a program's output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Input,
    Output,
    Answer,
}

/// The name of the case that a file belongs to, and which part of it the file is.
fn part_of(path: &str) -> Option<(&str, Part)> {
    let (name, extension) = path.rsplit_once('.')?;
    let part = match extension.to_ascii_lowercase().as_str() {
        "in" => Part::Input,
        "out" => Part::Output,
        "ans" => Part::Answer,
        _ => return None,
    };
    let is_hidden = path
        .split('/')
        .any(|piece| piece.starts_with('.') || piece == "__MACOSX");
    (!is_hidden).then_some((name, part))
}

/// Whether a file is worth reading, by its path within the folder of cases.
pub fn is_case_file(path: &str) -> bool {
    part_of(path).is_some()
}

/// Refuses files that are too many or too large, before they are read.
pub fn check_case_files(folder: &str, files: usize, bytes: u64) -> Result<()> {
    match files > 2 * MAX_CASES || bytes > MAX_CASE_BYTES {
        true => Err(CaseFileError::TooMuch(folder.to_owned()).into()),
        false => Ok(()),
    }
}

/// There is at least one.
pub(super) fn cases(folder: &str, mut files: Vec<(String, Vec<u8>)>) -> Result<Vec<Case>> {
    files.retain(|(path, _)| is_case_file(path));
    check_case_files(
        folder,
        files.len(),
        files.iter().map(|(_, bytes)| bytes.len() as u64).sum(),
    )?;
    let mut by_name: BTreeMap<String, BTreeMap<Part, (String, Vec<u8>)>> = BTreeMap::new();
    for (path, bytes) in files {
        if let Some((name, part)) = part_of(&path) {
            let shown = format!("{}/{path}", folder.trim_end_matches(['/', '\\']));
            by_name
                .entry(name.to_owned())
                .or_default()
                .insert(part, (shown, bytes));
        }
    }
    let mut cases = Vec::new();
    for (name, mut parts) in by_name {
        match (parts.remove(&Part::Input), parts.into_values().next_back()) {
            (Some(input), Some(answer)) => {
                cases.push(Case::of_texts(&name, &text(input)?, &text(answer)?))
            }
            (Some((path, _)), None) => return Err(CaseFileError::NoAnswer(path).into()),
            // That is what gcc calls a program.
            (None, Some((path, _))) if !path.ends_with("/a.out") => {
                return Err(CaseFileError::NoInput(path).into());
            }
            (None, _) => {}
        }
    }
    match cases.is_empty() {
        true => Err(CaseFileError::NoCases(folder.to_owned()).into()),
        false => Ok(cases),
    }
}

fn text((path, bytes): (String, Vec<u8>)) -> Result<String> {
    case_text(&bytes).ok_or_else(|| CaseFileError::NotText(path).into())
}

/// As the judge would keep it, however it was saved: in UTF-8, with line feeds.
pub fn case_text(bytes: &[u8]) -> Option<String> {
    let text = decode(bytes);
    let is_damaged = text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err();
    (!is_damaged && !text.contains('\0')).then(|| with_line_feeds(&text))
}

#[derive(Debug)]
enum CaseFileError {
    NoCases(String),
    TooMuch(String),
    NoAnswer(String),
    NoInput(String),
    NotText(String),
}

impl WordedError for CaseFileError {
    fn wording(&self, language: Language) -> Wording {
        let (Self::NoCases(path)
        | Self::TooMuch(path)
        | Self::NoAnswer(path)
        | Self::NoInput(path)
        | Self::NotText(path)) = self;
        let path = format!("'{}'", shortened(path, 300));
        let pairs = tr!(
            language,
            "a case is a pair of files: NAME.in, and NAME.out or NAME.ans",
            "케이스 하나는 파일 두 개입니다. NAME.in과 NAME.out(또는 NAME.ans)을 함께 두세요"
        );
        match self {
            Self::NoCases(_) => (
                tr!(
                    language,
                    "there are no cases in {path}",
                    "{path} 안에 케이스가 없습니다"
                ),
                pairs,
            ),
            Self::NoAnswer(_) => (
                tr!(
                    language,
                    "the input {path} has no answer",
                    "입력 파일 {path}의 정답 파일이 없습니다"
                ),
                pairs,
            ),
            Self::NoInput(_) => (
                tr!(
                    language,
                    "the answer {path} has no input",
                    "정답 파일 {path}의 입력 파일이 없습니다"
                ),
                pairs,
            ),
            Self::NotText(_) => (
                tr!(
                    language,
                    "{path} is not text in UTF-8, UTF-16 or CP949",
                    "{path} 파일은 UTF-8, UTF-16, CP949로 된 텍스트가 아닙니다"
                ),
                tr!(language, "save it as UTF-8", "UTF-8로 다시 저장하세요"),
            ),
            Self::TooMuch(_) => {
                let (cases, mib) = (grouped(MAX_CASES as u64), MAX_CASE_BYTES >> 20);
                (
                    tr!(
                        language,
                        "the cases in {path} are too many or too large",
                        "{path}의 케이스가 너무 많거나 큽니다"
                    ),
                    tr!(
                        language,
                        "a problem may have {cases} cases, of {mib} MiB in all",
                        "케이스는 {cases}개, 모두 합쳐 {mib} MiB까지 쓸 수 있습니다"
                    ),
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use byeol_core::Language;

    use crate::error::Result;
    use crate::problem::Problem;

    fn open(files: &[(&str, &[u8])]) -> Result<Problem> {
        Problem::of_case_files(
            "t/",
            files
                .iter()
                .map(|&(path, bytes)| (path.into(), bytes.into()))
                .collect(),
        )
    }

    #[test]
    fn files_are_paired_decoded_and_sorted() {
        let problem = open(&[
            ("secret/big.IN", b"\xef\xbb\xbf3 4\r\n"),
            ("secret/big.out", b"what a program printed"),
            ("secret/big.ans", b"\xba\xb0\t7\r\n"),
            ("z.in", b"1\n"),
            ("z.out", b"1\n"),
            ("a.out", b"\x7fELF\0"),
            ("__MACOSX/z.in", b"\0"),
            ("._z.in", b"\0"),
            ("README.md", b""),
        ])
        .unwrap();
        let seen: Vec<_> = problem
            .cases
            .iter()
            .map(|case| {
                (
                    case.name.as_str(),
                    case.n,
                    &*case.input,
                    case.answer.saved_bytes().unwrap(),
                )
            })
            .collect();
        assert_eq!(
            seen,
            [
                ("z", Some(1), &b"1\n"[..], &b"1\n"[..]),
                ("secret/big", None, b"3 4\n", "별\t7\n".as_bytes())
            ]
        );
    }

    #[test]
    fn half_a_case_is_never_dropped_in_silence() {
        let cause = |files| open(files).unwrap_err().wording(Language::English).0;
        assert_eq!(cause(&[("1.in", b"1")]), "the input 't/1.in' has no answer");
        assert_eq!(
            cause(&[("1.ans", b"1")]),
            "the answer 't/1.ans' has no input"
        );
        assert_eq!(cause(&[("1.txt", b"1")]), "there are no cases in 't/'");
        assert!(
            cause(&[("1.in", b"1"), ("1.out", b"\xff\xff\xff\n")])
                .contains("'t/1.out' is not text")
        );
    }
}
