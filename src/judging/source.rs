//! Reading one source file that the user has named.

use std::path::Path;

use byeol_core::Language;
use byeol_tutor::encoding::as_submitted;
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::judge::Source;
use byeol_tutor::languages::{self, PYPY, SourceLanguage, known_extensions};
use byeol_tutor::not_text::NotText;
use byeol_tutor::words::{quoted_path, shown_path, tr};

use crate::files;

const MAX_SOURCE_BYTES: u64 = 32 << 20;

pub fn language_of(path: &Path) -> Option<&'static SourceLanguage> {
    languages::by_extension(path.extension()?.to_str()?)
}

pub fn read(path: &Path) -> Result<Source> {
    let bytes = files::read_past(path, MAX_SOURCE_BYTES)?;
    let language = language_of(path).ok_or_else(|| UnknownLanguage(quoted_path(path)))?;
    if bytes.len() as u64 > MAX_SOURCE_BYTES {
        return Err(TooLarge(quoted_path(path)).into());
    }
    let text = as_submitted(&bytes).ok_or_else(|| NotText(Some(shown_path(path))))?;
    Ok(Source::new(language, text.as_bytes()))
}

/// As `--pypy` has it run.
pub fn with_pypy(source: Source, pypy: bool) -> Source {
    match pypy && source.language.extensions == PYPY.extensions {
        true => Source {
            language: &PYPY,
            ..source
        },
        false => source,
    }
}

#[derive(Debug)]
struct UnknownLanguage(String);

impl WordedError for UnknownLanguage {
    fn wording(&self, language: Language) -> Wording {
        let (path, known) = (&self.0, known_extensions());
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
}

#[derive(Debug)]
struct TooLarge(String);

impl WordedError for TooLarge {
    fn wording(&self, language: Language) -> Wording {
        let (path, limit) = (&self.0, MAX_SOURCE_BYTES >> 20);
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
}
