//! Why there is nothing to judge.

use byeol_core::Language;

use crate::error::{WordedError, Wording};
use crate::languages::known_extensions;
use crate::words::tr;

/// Why a file, or all that a student handed in, holds nothing to judge.
#[derive(Debug)]
pub enum Unusable {
    NothingHandedIn,
    NoFileForTheQuestion,
    NoSource,
    NoEvidentLanguage,
    NoCode,
    BrokenNotebook,
    TooLarge(u64),
}

impl WordedError for Unusable {
    fn wording(&self, language: Language) -> Wording {
        let cause = match self {
            Self::NothingHandedIn => tr!(
                language,
                "no file was handed in, other than what a build leaves behind",
                "제출한 파일이 없거나 빌드 결과물뿐입니다"
            ),
            Self::NoFileForTheQuestion => tr!(
                language,
                "no file answers this question",
                "이 문제에 해당하는 파일이 없습니다"
            ),
            Self::NoSource => tr!(language, "there is no source file", "소스 파일이 없습니다"),
            Self::NoEvidentLanguage => tr!(
                language,
                "it is not evidently a program in a language that can be judged",
                "채점할 수 있는 언어로 쓴 프로그램인지 알 수 없습니다"
            ),
            Self::NoCode => tr!(language, "it holds no code", "코드가 들어 있지 않습니다"),
            Self::BrokenNotebook => tr!(
                language,
                "it is not a notebook that can be read",
                "읽을 수 있는 노트북 파일이 아닙니다"
            ),
            Self::TooLarge(bytes) => {
                let mib = bytes >> 20;
                tr!(
                    language,
                    "it is over {mib} MiB, too large to be read",
                    "{mib} MiB를 넘어 읽지 않았습니다"
                )
            }
        };
        if let Self::NoFileForTheQuestion = self {
            let help = tr!(
                language,
                "hand in a source file of its own for each question",
                "문제마다 소스 파일을 따로 하나씩 제출하세요"
            );
            return (cause, help);
        }
        let known = known_extensions();
        (
            cause,
            tr!(
                language,
                "hand in the source itself, in a file that ends in one of {known} .ipynb",
                "코드를 소스 파일로 제출하세요. 확장자: {known} .ipynb"
            ),
        )
    }
}
