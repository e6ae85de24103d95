//! Why a class, or one file of it, cannot be marked, and the limits behind that.

use std::io;
use std::path::PathBuf;

use byeol_core::Language;
use byeol_tutor::error::{Fault, WordedError, Wording, system_reason};
use byeol_tutor::words::{grouped, quoted_path, tr};

pub const MAX_ENTRIES: usize = 300_000;
/// What is passed over does not count: Visual Studio's `.vs` alone takes tens of megabytes a student.
pub const MAX_UNPACKED_BYTES: u64 = 4 << 30;
/// Of the whole class, since they are held in memory.
pub const MAX_SOURCES_BYTES: usize = 64 << 20;
pub const MAX_INNER_ZIP_BYTES: u64 = 256 << 20;
pub const MAX_FILES_OF_A_STUDENT: usize = 50;

#[derive(Debug)]
pub enum MarkError {
    NotAZip(PathBuf),
    TooMuch(PathBuf),
    NoStudents(PathBuf),
    TooManyFiles,
    NotAFile,
    ZipInAZip,
    HasAPassword,
    Damaged(io::Error),
}

impl WordedError for MarkError {
    fn fault(&self) -> Fault {
        match self {
            // Damage shows when a zip is unpacked, or at most as a bad offset. Any other error of
            // the system's is about a disk or a right on this computer.
            Self::Damaged(error)
                if error.raw_os_error().is_some()
                    && error.kind() != io::ErrorKind::InvalidInput =>
            {
                Fault::Computer
            }
            _ => Fault::Input,
        }
    }

    fn wording(&self, language: Language) -> Wording {
        let hand_in_again = tr!(
            language,
            "hand in the source file itself",
            "소스 파일을 그대로 다시 제출하세요"
        );
        match self {
            Self::NotAZip(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "{path} is not a zip, or is damaged",
                        "{path} 파일은 zip이 아니거나 손상됐습니다"
                    ),
                    tr!(
                        language,
                        "give a zip or a folder; unpack any other kind of archive first",
                        "zip 파일이나 폴더를 주세요. 7z, egg, alz 같은 압축 파일은 먼저 풀어야 합니다"
                    ),
                )
            }
            Self::TooMuch(path) => {
                let (path, entries) = (quoted_path(path), grouped(MAX_ENTRIES as u64));
                let (gib, mib) = (MAX_UNPACKED_BYTES >> 30, MAX_SOURCES_BYTES >> 20);
                (
                    tr!(
                        language,
                        "{path} holds too much: over {entries} files, {gib} GiB when unpacked, or {mib} MiB of sources",
                        "{path}의 내용이 너무 많습니다. 파일 {entries}개, 풀었을 때 {gib} GiB, 소스 {mib} MiB까지만 읽습니다"
                    ),
                    tr!(
                        language,
                        "leave out what is not a source, or mark it in parts",
                        "소스가 아닌 파일을 빼거나 여러 번에 나눠 채점하세요"
                    ),
                )
            }
            Self::NoStudents(path) => {
                let path = quoted_path(path);
                (
                    tr!(
                        language,
                        "there are no submissions in {path}",
                        "{path} 안에 제출물이 없습니다"
                    ),
                    tr!(
                        language,
                        "it needs a file or a folder for each student",
                        "학생마다 파일이나 폴더가 하나씩 있어야 합니다"
                    ),
                )
            }
            Self::TooManyFiles => (
                tr!(
                    language,
                    "there are over {MAX_FILES_OF_A_STUDENT} source files, so none was judged",
                    "소스 파일이 {MAX_FILES_OF_A_STUDENT}개를 넘어 채점하지 않았습니다"
                ),
                tr!(
                    language,
                    "hand in only the file for this problem",
                    "이 문제의 파일만 제출하세요"
                ),
            ),
            Self::ZipInAZip => (
                tr!(
                    language,
                    "it is a zip within the student's zip, and was not opened",
                    "학생의 zip 안에 또 들어 있는 zip이라 열지 않았습니다"
                ),
                hand_in_again,
            ),
            Self::NotAFile => (
                tr!(
                    language,
                    "it is a link or a device, not a file",
                    "파일이 아니라 링크나 장치입니다"
                ),
                hand_in_again,
            ),
            Self::HasAPassword => (
                tr!(
                    language,
                    "it is locked with a password",
                    "암호가 걸려 있어 읽을 수 없습니다"
                ),
                hand_in_again,
            ),
            Self::Damaged(error) if self.fault() == Fault::Computer => {
                let reason = system_reason(error, language);
                (
                    tr!(
                        language,
                        "a submission cannot be read or unpacked on this computer: {reason}",
                        "이 컴퓨터에서 제출물을 읽거나 풀 수 없습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "check that you may read the file, and that the temporary folder has free space",
                        "파일을 읽을 권한이 있는지, 임시 폴더에 빈 공간이 있는지 확인하세요"
                    ),
                )
            }
            Self::Damaged(error) => {
                let reason = system_reason(error, language);
                (
                    tr!(
                        language,
                        "it cannot be read: {reason}",
                        "파일을 읽을 수 없습니다: {reason}"
                    ),
                    hand_in_again,
                )
            }
        }
    }
}
