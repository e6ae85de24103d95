//! Why a solution could not be tried at all, which is trouble and not a verdict.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use byeol_core::Language;

use byeol_tutor::error::{Fault, WordedError, Wording, system_reason};
use byeol_tutor::languages::{SourceLanguage, Tool};
use byeol_tutor::verdict::{Crash, Ending};
use byeol_tutor::words::{quoted_path, shortened, tr};

/// Windows's errors for a program that Smart App Control or another policy on applications, a group
/// policy, or a virus scanner has blocked. No other system has errors with these numbers.
const BLOCKED: [i32; 3] = [4551, 1260, 225];

#[derive(Debug)]
pub enum RunError {
    ToolMissing(&'static Tool),
    NamedToolMissing(&'static Tool, OsString),
    CannotStart(PathBuf, io::Error),
    Blocked,
    Scratch(io::Error),
    ScratchForbidsPrograms,
    /// The loader's own words, if it had any.
    MissingLibrary(Option<String>),
    /// Even a program that is known to be right fails.
    Broken {
        language: &'static SourceLanguage,
        ending: Ending,
        report: Vec<String>,
    },
    /// A program that is known to be right fails only when it is confined.
    BrokenWhenConfined(&'static SourceLanguage, Vec<String>),
    OnlyThisCompilerRefuses(Vec<String>),
    /// By something other than byeol.
    CompilerKilled,
    Worker(io::Error),
    /// The request was withdrawn, so nobody is told of this.
    Cancelled,
}

impl RunError {
    pub fn not_started(executable: PathBuf, error: io::Error) -> Self {
        match error.raw_os_error() {
            Some(code) if BLOCKED.contains(&code) => Self::Blocked,
            _ => Self::CannotStart(executable, error),
        }
    }

    pub fn disk_is_full() -> Self {
        Self::Scratch(io::ErrorKind::StorageFull.into())
    }
}

impl WordedError for RunError {
    fn fault(&self) -> Fault {
        Fault::Computer
    }

    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::ToolMissing(Tool {
                names,
                variable,
                package,
                ..
            }) => {
                let names: Vec<_> = names
                    .iter()
                    .copied()
                    .filter(|&name| name != "cl" || cfg!(windows))
                    .collect();
                let names = names.join(" / ");
                (
                    tr!(
                        language,
                        "{names} was not found on the PATH",
                        "PATH에서 찾을 수 없습니다: {names}"
                    ),
                    tr!(
                        language,
                        "install {package}, or set {variable} to its path; a program that is already built can be checked too: `byeol check 2448 -- star.exe`",
                        "{package} 설치가 필요합니다. 이미 있다면 환경 변수 {variable}에 경로를 적으세요. 빌드해 둔 프로그램도 채점할 수 있습니다: `byeol check 2448 -- star.exe`"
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
            Self::Blocked => (
                tr!(
                    language,
                    "Windows has blocked the program, through Smart App Control or another security setting",
                    "Windows의 스마트 앱 컨트롤이나 다른 보안 설정이 프로그램 실행을 막았습니다"
                ),
                tr!(
                    language,
                    "this says nothing about the solution: a program that was just built has no signature; use byeol's site or WSL, or see Windows Security, under App & browser control",
                    "풀이의 잘못이 아닙니다. 방금 빌드한 프로그램에는 서명이 없어서 막힐 수 있습니다. byeol 사이트나 WSL에서 채점하거나, Windows 보안의 '앱 및 브라우저 컨트롤'을 확인하세요"
                ),
            ),
            Self::ScratchForbidsPrograms => (
                tr!(
                    language,
                    "the system does not let programs run from the temporary folder",
                    "임시 폴더에 있는 프로그램은 실행할 수 없게 되어 있습니다"
                ),
                tr!(
                    language,
                    "set TMPDIR (on Windows, TMP) to a folder where they may, one that is not mounted noexec",
                    "TMPDIR(Windows에서는 TMP)을 프로그램을 실행할 수 있는 다른 폴더로 정하세요"
                ),
            ),
            Self::MissingLibrary(line) => {
                let line = shortened(line.as_deref().unwrap_or("DLL"), 200);
                (
                    tr!(
                        language,
                        "the program cannot start, because a library is missing on this computer: {line}",
                        "이 컴퓨터에 라이브러리가 없어서 프로그램이 시작되지 않습니다: {line}"
                    ),
                    tr!(
                        language,
                        "this says nothing about the solution; put the compiler's folder on the PATH, or link with -static",
                        "풀이의 잘못이 아닙니다. 컴파일러의 폴더를 PATH에 넣거나 -static으로 링크하세요"
                    ),
                )
            }
            Self::Broken {
                language: source,
                ending,
                report,
            } => {
                let (
                    name,
                    Tool {
                        variable, package, ..
                    },
                ) = (source.name, source.tools[0]);
                let reason = match ending {
                    Ending::Crashed(Crash::Other(code @ 256..)) => format!("{code:#X}"),
                    _ if report.is_empty() => format!("{ending:?}"),
                    _ => indented(report),
                };
                (
                    tr!(
                        language,
                        "{name} does not work on this computer, even for a program that is known to be right: {reason}",
                        "이 컴퓨터에서는 틀림없는 {name} 프로그램도 실행되지 않습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "this says nothing about the solution; install {package} again, or set {variable} to one that works",
                        "풀이의 잘못이 아닙니다. {package} 설치를 확인하거나, 환경 변수 {variable}에 잘 되는 프로그램의 경로를 적으세요"
                    ),
                )
            }
            Self::BrokenWhenConfined(source, report) => {
                let (name, variable) = (source.name, source.tools[0].variable);
                let report = indented(report);
                (
                    tr!(
                        language,
                        "{name} works on this computer, but not when it is confined{report}",
                        "이 컴퓨터의 {name} 도구가 격리된 상태에서는 동작하지 않습니다{report}"
                    ),
                    tr!(
                        language,
                        "if it is started through a script, set {variable} to the real program",
                        "스크립트를 거쳐 실행되는 도구라면 환경 변수 {variable}에 실제 프로그램의 경로를 적으세요"
                    ),
                )
            }
            Self::CompilerKilled => (
                tr!(
                    language,
                    "something on this computer killed the compiler",
                    "컴파일러가 도중에 강제로 종료됐습니다"
                ),
                try_again(language),
            ),
            Self::OnlyThisCompilerRefuses(report) => {
                let report = indented(report);
                (
                    tr!(
                        language,
                        "Visual Studio's compiler wants a constant where the judge's may not, as for an array of n items: {report}",
                        "Visual Studio의 컴파일러는 크기가 변수인 배열 등을 지원하지 않습니다. 채점 서버에서는 될 수도 있습니다: {report}"
                    ),
                    tr!(
                        language,
                        "give the array a fixed size, or install gcc",
                        "배열의 크기를 상수로 정하거나 gcc를 설치하세요"
                    ),
                )
            }
            Self::Worker(error) => {
                let reason = match error.kind() {
                    io::ErrorKind::UnexpectedEof | io::ErrorKind::BrokenPipe => {
                        tr!(language, "it was killed", "강제로 종료됐습니다")
                    }
                    _ => system_reason(error, language),
                };
                (
                    tr!(
                        language,
                        "byeol lost the process that runs solutions: {reason}",
                        "풀이를 실행하는 프로세스와 연결이 끊겼습니다: {reason}"
                    ),
                    try_again(language),
                )
            }
            Self::Cancelled => (
                tr!(language, "the run was cancelled", "실행이 취소됐습니다"),
                tr!(language, "try again", "다시 해 보세요"),
            ),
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
                        "set TMPDIR (on Windows, TMP) to a folder that you can write to, with some free space",
                        "TMPDIR(Windows에서는 TMP)을 빈 공간이 있고 쓸 수 있는 폴더로 정하세요"
                    ),
                )
            }
        }
    }
}

fn try_again(language: Language) -> String {
    tr!(
        language,
        "try again, with --jobs 1 if the computer is short of memory",
        "다시 해 보세요. 메모리가 모자라면 --jobs 1을 붙이세요"
    )
}

fn indented(report: &[String]) -> String {
    report
        .iter()
        .map(|line| format!("\n  {}", shortened(line, 200)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_windows_blocks_is_the_computers_trouble() {
        let error = RunError::not_started("Main.exe".into(), io::Error::from_raw_os_error(4551));
        assert_eq!(error.fault(), Fault::Computer);
        assert!(
            error
                .wording(Language::English)
                .0
                .contains("Smart App Control")
        );
    }
}
