//! Why a student's program has no verdict, when a precaution is the cause.

use byeol_core::Language;
use byeol_tutor::error::{Fault, WordedError, Wording};
use byeol_tutor::syntax::Reach;
use byeol_tutor::words::{grouped, shortened, tr};

use super::order::Restraint;
use super::quota::{FILE_BYTES, FILES, PROCESSES, THREADS};

#[derive(Debug)]
pub enum Refusal {
    /// It was not run, since nothing can be confined here.
    Reaches(Reach),
    /// With the line of its report that says so.
    Denied(String),
    Restrained(Restraint),
}

impl WordedError for Refusal {
    fn fault(&self) -> Fault {
        Fault::Precaution
    }

    fn wording(&self, language: Language) -> Wording {
        let cause = match self {
            Self::Reaches(Reach { line, name, .. }) => {
                let name = shortened(name, 60).replace('`', "'");
                tr!(
                    language,
                    "the program was not run, because `{name}` on line {line} may reach files, processes or the network",
                    "코드 {line}번째 줄의 `{name}` 부분이 파일, 프로세스, 네트워크에 접근할 수 있어서 실행하지 않았습니다"
                )
            }
            Self::Denied(line) => {
                let line = shortened(line.trim(), 160).replace('`', "'");
                tr!(
                    language,
                    "the program failed because it was confined, which keeps it from the network, shared memory and files outside its folder: `{line}`",
                    "격리된 상태에서는 네트워크, 공유 메모리, 자기 폴더 밖의 파일을 쓸 수 없어서 프로그램이 멈췄습니다: `{line}`"
                )
            }
            Self::Restrained(Restraint::Denial) => tr!(
                language,
                "the program was confined: it was denied the network, shared memory or a file outside its folder, and then it failed",
                "격리된 프로그램이 네트워크, 공유 메모리, 자기 폴더 밖의 파일 중 하나를 쓰려다 막혔고, 그 뒤에 비정상 종료됐습니다"
            ),
            Self::Restrained(Restraint::Processes) => tr!(
                language,
                "the program was stopped at the limit of {PROCESSES} processes or {THREADS} threads for a confined run",
                "격리 실행의 한도인 프로세스 {PROCESSES}개나 스레드 {THREADS}개를 넘어서 프로그램을 멈췄습니다"
            ),
            Self::Restrained(Restraint::Files) => {
                let (mib, files) = (FILE_BYTES >> 20, grouped(FILES as u64));
                tr!(
                    language,
                    "the program was stopped at the limit on files for a confined run: {mib} MiB, or {files} files",
                    "격리 실행의 한도인 파일 크기 {mib} MiB나 파일 {files}개를 넘어서 프로그램을 멈췄습니다"
                )
            }
        };
        let help = tr!(
            language,
            "if the code is harmless, --unconfined runs it anyway",
            "코드를 읽어 보고 문제가 없으면 --unconfined를 붙여 실행하세요"
        );
        (cause, help)
    }
}
