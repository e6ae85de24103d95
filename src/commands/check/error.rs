//! Why `byeol check` refused its arguments.

use std::path::PathBuf;

use byeol_core::Language;

use byeol_tutor::error::{WordedError, Wording};
use byeol_tutor::languages::known_extensions;
use byeol_tutor::words::{quoted_path, tr};

#[derive(Debug)]
pub enum CheckError {
    /// With the flag that was given.
    NotForASheet(&'static str),
    NothingToCheck,
    NoSourcesIn(PathBuf),
}

impl WordedError for CheckError {
    fn wording(&self, language: Language) -> Wording {
        let known = known_extensions();
        match self {
            Self::NotForASheet(flag) => (
                tr!(
                    language,
                    "`{flag}` is for one problem, and this is a sheet of questions",
                    "문제지에는 쓸 수 없고 문제 하나에만 쓸 수 있는 옵션입니다: `{flag}`"
                ),
                tr!(
                    language,
                    "give the sheet your source files, or name the question's `problem` in its place",
                    "문제지 뒤에는 소스 파일만 적으세요. 아니면 문제지 대신 그 문제의 `problem` 값을 적으세요"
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
        }
    }
}
