//! Reading a user's files, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use byeol_core::Language;
use byeol_tutor::error::{Result, WordedError, Wording, system_reason};
use byeol_tutor::words::{quoted_path, tr};

/// At most one byte more than `limit`, which shows that the file is too large.
pub fn read_past(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = File::open(path).and_then(|file| take_past(file, limit));
    Ok(read.map_err(|error| Unreadable(path.to_owned(), error))?)
}

pub fn take_past(reader: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Debug)]
pub struct Unreadable(pub PathBuf, pub io::Error);

impl From<walkdir::Error> for Unreadable {
    fn from(error: walkdir::Error) -> Self {
        let path = error.path().map(Path::to_owned).unwrap_or_default();
        let in_a_circle = || io::Error::other("a link leads back to its own folder");
        Unreadable(path, error.into_io_error().unwrap_or_else(in_a_circle))
    }
}

impl WordedError for Unreadable {
    fn wording(&self, language: Language) -> Wording {
        let (path, reason) = (quoted_path(&self.0), system_reason(&self.1, language));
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
}
