//! A file that cannot be read as text.

use byeol_core::Language;

use crate::error::{WordedError, Wording};
use crate::words::{shortened_path, tr};

/// It has the file's path, unless the message will stand beside that.
#[derive(Debug)]
pub struct NotText(pub Option<String>);

impl WordedError for NotText {
    fn wording(&self, language: Language) -> Wording {
        let file = match self.0.as_ref().map(|path| shortened_path(path)) {
            Some(path) => tr!(language, "'{path}'", "'{path}' 파일은"),
            None => tr!(language, "it", "이 파일은"),
        };
        (
            tr!(
                language,
                "{file} is not text in UTF-8, CP949, or UTF-16 with a BOM",
                "{file} UTF-8, CP949, BOM이 있는 UTF-16 중 어느 것으로도 읽을 수 없습니다"
            ),
            tr!(
                language,
                "save it as plain text in UTF-8",
                "UTF-8 텍스트 파일로 다시 저장하세요"
            ),
        )
    }
}
