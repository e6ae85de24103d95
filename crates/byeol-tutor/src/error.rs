//! Why a request cannot be carried out. Each module has its own errors, worded beside them.

use std::io;
use std::ops::RangeInclusive;
use std::sync::Arc;

use byeol_core::{Language, Message, Pattern, PatternError, StarError};

pub use crate::words::Wording;
use crate::words::tr;

pub type Result<T> = std::result::Result<T, Error>;

/// What kept a request from being carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// What was given cannot be used.
    Input,
    /// The computer was kept safe from a program, which may still be right.
    Precaution,
    Computer,
}

pub trait WordedError: std::fmt::Debug + Send + Sync {
    fn wording(&self, language: Language) -> Wording;

    fn fault(&self) -> Fault {
        Fault::Input
    }
}

#[derive(Clone, Debug)]
pub struct Error(Arc<dyn WordedError>);

impl Error {
    pub fn wording(&self, language: Language) -> Wording {
        self.0.wording(language)
    }

    pub fn fault(&self) -> Fault {
        self.0.fault()
    }
}

impl<T: WordedError + 'static> From<T> for Error {
    fn from(error: T) -> Self {
        Error(Arc::new(error))
    }
}

/// In the library's own words, which name no command or flag.
pub fn library_wording(message: Message) -> Wording {
    (message.cause().to_owned(), message.help().to_owned())
}

impl WordedError for PatternError {
    fn wording(&self, language: Language) -> Wording {
        let (cause, mut help) = library_wording(self.message(language));
        match self {
            PatternError::UnknownPattern { .. } => {
                let count = Pattern::all().count();
                help += &tr!(
                    language,
                    "; `byeol list` shows all {count}",
                    ". {count}개 전체는 `byeol list`로 볼 수 있습니다"
                )
            }
            PatternError::PictureSide { .. } | PatternError::TooManyPixels { .. } => {
                help += " (--scale, --rows, --cols)"
            }
            PatternError::TooManyCellsForSvg { .. } => help += " (--rows, --cols)",
            _ => {}
        }
        (cause, help)
    }
}

impl WordedError for StarError {
    fn wording(&self, language: Language) -> Wording {
        let (cause, help) = library_wording(self.message(language));
        let flags = match self {
            StarError::NoOutline { .. } => " (--inner 0.4)",
            StarError::NothingToDraw => " (--dots, --fill, --stroke)",
            StarError::TooManyPointsToDraw { .. } => " (--info, --json)",
            StarError::NoStarOf { n, .. } => &tr!(
                language,
                ", and `byeol star {n} --inner 0.4` draws a pointed outline",
                ". 뾰족한 외곽선은 `byeol star {n} --inner 0.4`로 그립니다"
            ),
            _ => "",
        };
        (cause, help + flags)
    }
}

/// For a number outside `allowed`. `what` names its flag or its key.
pub fn out_of_range(what: &str, allowed: &RangeInclusive<f64>, language: Language) -> Wording {
    let (least, most) = (allowed.start(), allowed.end());
    (
        tr!(
            language,
            "{what} is out of range",
            "{what} 값이 범위를 벗어났습니다"
        ),
        tr!(
            language,
            "give a number from {least} to {most}",
            "{least}부터 {most}까지의 수를 쓰세요"
        ),
    )
}

/// The system's reason for a failure. The system itself gives it in English only.
pub fn system_reason(error: &io::Error, language: Language) -> String {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => tr!(
            language,
            "no such file or folder",
            "그런 파일이나 폴더가 없습니다"
        ),
        PermissionDenied => tr!(language, "permission denied", "권한이 없습니다"),
        StorageFull | QuotaExceeded => tr!(
            language,
            "no space left on the disk",
            "디스크에 남은 공간이 없습니다"
        ),
        IsADirectory => tr!(language, "it is a folder", "파일이 아니라 폴더입니다"),
        NotADirectory => tr!(
            language,
            "a part of the path is not a folder",
            "경로에 폴더가 아닌 것이 있습니다"
        ),
        AlreadyExists => tr!(
            language,
            "a file of that name is in the way",
            "같은 이름의 파일이 이미 있습니다"
        ),
        ReadOnlyFilesystem => tr!(language, "the disk is read-only", "읽기 전용 디스크입니다"),
        FileTooLarge => tr!(
            language,
            "the file would be too large",
            "파일이 너무 커집니다"
        ),
        _ => error.to_string(),
    }
}
