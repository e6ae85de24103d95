//! Why `byeol check` refused its arguments.

use std::path::PathBuf;

use byeol_core::{Figure, Language};

use byeol_tutor::error::{WordedError, Wording};
use byeol_tutor::languages::known_extensions;
use byeol_tutor::problem::can_check;
use byeol_tutor::words::{quoted_path, tr};

#[derive(Debug)]
pub enum CheckError {
    PatternComesFirst,
    NothingToCheck,
    NoSourcesIn(PathBuf),
    UnknownLanguage(PathBuf),
    TooLarge(Figure),
    Limit {
        flag: &'static str,
        least: f64,
        most: f64,
    },
}

impl WordedError for CheckError {
    fn wording(&self, language: Language) -> Wording {
        let known = known_extensions();
        match self {
            Self::PatternComesFirst => (
                tr!(language, "the problem is missing", "문제 번호가 빠졌습니다"),
                tr!(
                    language,
                    "it comes before the file: `byeol check 2448 star.cpp`",
                    "파일 앞에 적으세요: `byeol check 2448 star.cpp`"
                ),
            ),
            Self::NothingToCheck => (
                tr!(
                    language,
                    "there is nothing to check",
                    "채점할 대상이 없습니다"
                ),
                tr!(
                    language,
                    "name a source file (`byeol check 2448 star.cpp`), a command after --, or --saved FILE",
                    "소스 파일(`byeol check 2448 star.cpp`)이나 -- 뒤의 명령, 또는 --saved FILE을 주세요"
                ),
            ),
            Self::NoSourcesIn(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "the folder {path} holds no source file",
                        "{path} 폴더에 소스 파일이 없습니다"
                    ),
                    tr!(
                        language,
                        "folders within it are not searched; source files end in {known}",
                        "하위 폴더는 찾지 않습니다. 소스 파일의 확장자: {known}"
                    ),
                )
            }
            Self::UnknownLanguage(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "the name {path} does not say which language it is in",
                        "파일 이름으로는 언어를 알 수 없습니다: {path}"
                    ),
                    tr!(
                        language,
                        "source files end in {known}; put any other program after --, and an output after --saved",
                        "소스 파일의 확장자는 {known}입니다. 다른 프로그램은 -- 뒤에, 출력 파일은 --saved 뒤에 적으세요"
                    ),
                )
            }
            Self::TooLarge(figure) => {
                let (pattern, n) = (figure.pattern(), figure.n());
                let fitting = pattern
                    .sizes()
                    .take_while(|&n| pattern.figure(n).is_ok_and(|figure| can_check(&figure)));
                let most = fitting.last().unwrap_or_default();
                (
                    tr!(
                        language,
                        "N = {n} is too large to check: the figure has over 2^27 cells",
                        "N = {n}: 그림이 2^27칸을 넘어 채점할 수 없습니다"
                    ),
                    tr!(
                        language,
                        "the largest that can be checked is {most}",
                        "채점할 수 있는 가장 큰 N은 {most}입니다"
                    ),
                )
            }
            Self::Limit { flag, least, most } => (
                tr!(
                    language,
                    "--{flag} is out of range",
                    "--{flag} 값이 범위를 벗어났습니다"
                ),
                tr!(
                    language,
                    "give a number from {least} to {most}",
                    "{least}부터 {most}까지의 수를 쓰세요"
                ),
            ),
        }
    }
}
