//! Why a folder's files cannot be replaced.

use std::io;
use std::path::PathBuf;

use byeol_core::Language;
use byeol_tutor::error::{WordedError, Wording, system_reason};
use byeol_tutor::words::{quoted_path, tr};

#[derive(Debug)]
pub enum FolderError {
    InUse(PathBuf),
    CannotReplace(PathBuf, io::Error),
}

impl WordedError for FolderError {
    fn wording(&self, language: Language) -> Wording {
        let (Self::InUse(path) | Self::CannotReplace(path, _)) = self;
        let path = quoted_path(path);
        match self {
            Self::InUse(_) => (
                tr!(
                    language,
                    "another byeol is already writing to {path}",
                    "다른 byeol이 이미 {path} 폴더에 저장하는 중입니다"
                ),
                tr!(
                    language,
                    "wait until it has finished, or choose another folder",
                    "끝날 때까지 기다리거나 다른 폴더를 고르세요"
                ),
            ),
            Self::CannotReplace(_, error) => {
                let reason = system_reason(error, language);
                (
                    tr!(
                        language,
                        "cannot replace {path}: {reason}",
                        "{path} 파일을 바꿀 수 없습니다: {reason}"
                    ),
                    tr!(
                        language,
                        "close it if it is open in Excel or an editor, or choose another folder",
                        "Excel이나 편집기에서 열어 두었다면 닫으세요. 아니면 다른 폴더를 고르세요"
                    ),
                )
            }
        }
    }
}
