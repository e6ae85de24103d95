//! Why a solution could not be tried at all, which is trouble and not a verdict.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use byeol_core::Language;

use byeol_tutor::error::{WordedError, Wording, system_reason};
use byeol_tutor::languages::Tool;
use byeol_tutor::words::{quoted_path, tr};

#[derive(Debug)]
pub enum RunError {
    Unreadable(PathBuf, io::Error),
    SourceTooLarge(PathBuf, u64),
    ToolMissing(&'static Tool),
    NamedToolMissing(&'static Tool, OsString),
    CannotStart(PathBuf, io::Error),
    Scratch(io::Error),
}

impl WordedError for RunError {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::Unreadable(path, error) => {
                let (path, reason) = (quoted_path(path), system_reason(error, language));
                (
                    tr!(
                        language,
                        "cannot read {path}: {reason}",
                        "{path} 파일을 읽을 수 없습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "check the name and the folder",
                        "이름과 폴더를 확인하세요"
                    ),
                )
            }
            Self::SourceTooLarge(path, max_bytes) => {
                let (path, limit) = (quoted_path(path), max_bytes >> 20);
                (
                    tr!(
                        language,
                        "{path} is over {limit} MiB, too large for a source file",
                        "{path} 파일이 {limit} MiB를 넘어 소스 파일로 볼 수 없습니다"
                    ),
                    tr!(
                        language,
                        "if it is a program's output, use --saved",
                        "프로그램의 출력이라면 --saved를 쓰세요"
                    ),
                )
            }
            Self::ToolMissing(Tool {
                names, variable, ..
            }) => {
                let names = names.join(" / ");
                (
                    tr!(
                        language,
                        "{names} was not found on the PATH",
                        "PATH에서 찾을 수 없습니다: {names}"
                    ),
                    tr!(
                        language,
                        "install it, or set {variable} to its path",
                        "설치하거나 환경 변수 {variable}에 경로를 적으세요"
                    ),
                )
            }
            Self::NamedToolMissing(Tool { variable, .. }, named) => {
                let named = quoted_path(named.as_ref());
                (
                    tr!(
                        language,
                        "{variable} names {named}, which was not found",
                        "{variable}에 적힌 프로그램을 찾을 수 없습니다: {named}"
                    ),
                    tr!(
                        language,
                        "set it to a program's name or path, without arguments, or unset it",
                        "인자 없이 프로그램의 이름이나 경로만 적거나, 그 변수를 지우세요"
                    ),
                )
            }
            Self::CannotStart(path, error) => {
                let (path, reason) = (quoted_path(path), system_reason(error, language));
                (
                    tr!(
                        language,
                        "cannot run {path}: {reason}",
                        "{path} 프로그램을 실행할 수 없습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "no shell is used: give the program and each argument as words of their own, and ./ for a program in this folder",
                        "셸을 거치지 않습니다. 프로그램과 인자를 따로 적고, 이 폴더의 프로그램에는 ./를 붙이세요"
                    ),
                )
            }
            Self::Scratch(error) => {
                let reason = system_reason(error, language);
                (
                    tr!(
                        language,
                        "cannot use a temporary folder: {reason}",
                        "임시 폴더를 쓸 수 없습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "set TMPDIR (on Windows, TMP) to a folder that you can write to",
                        "TMPDIR(Windows에서는 TMP)을 쓸 수 있는 폴더로 정하세요"
                    ),
                )
            }
        }
    }
}
