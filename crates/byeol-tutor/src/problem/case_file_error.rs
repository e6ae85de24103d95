//! Why a folder's files are not a problem's cases.

use byeol_core::Language;

use crate::error::{WordedError, Wording};
use crate::words::{grouped, shortened_path, tr};

pub const MAX_CASES: usize = 10_000;
/// Of all inputs and answers together, since they are held in memory.
pub const MAX_CASE_BYTES: u64 = 256 << 20;

#[derive(Debug)]
pub(super) enum CaseFileError {
    NoCases(String),
    TooMuch(String),
    NoAnswer(String),
    NoInput(String),
    TwoAnswers(String, String),
    /// Names that differ only in how the extension is written.
    Twins(String, String),
}

impl WordedError for CaseFileError {
    fn wording(&self, language: Language) -> Wording {
        let (Self::NoCases(path)
        | Self::TooMuch(path)
        | Self::NoAnswer(path)
        | Self::NoInput(path)
        | Self::TwoAnswers(path, _)
        | Self::Twins(path, _)) = self;
        let quoted = |path| format!("'{}'", shortened_path(path));
        let path = quoted(path);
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
            Self::TwoAnswers(_, other) => {
                let other = quoted(other);
                (
                    tr!(
                        language,
                        "{path} and {other} give different answers to the same input",
                        "입력은 같은데 정답이 서로 다릅니다: {path}, {other}"
                    ),
                    tr!(
                        language,
                        "keep the right one, and take the other out of the folder with its input",
                        "맞는 쪽만 남기고, 다른 쪽은 입력 파일과 함께 폴더에서 빼세요"
                    ),
                )
            }
            Self::Twins(_, other) => {
                let other = quoted(other);
                (
                    tr!(
                        language,
                        "{path} and {other} are the same part of one case, and they differ",
                        "한 케이스에 내용이 다른 파일이 두 개 있습니다: {path}, {other}"
                    ),
                    tr!(
                        language,
                        "keep the right one, and take the other out of the folder",
                        "맞는 쪽만 남기고 다른 쪽은 폴더에서 빼세요"
                    ),
                )
            }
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
