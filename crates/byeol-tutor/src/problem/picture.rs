//! A text file as a problem: no input, and that one answer.

use byeol_core::Language;

use super::case::Case;
use super::case_file_error::MAX_CASE_BYTES;
use super::case_files::case_texts;
use crate::encoding::with_line_feeds;
use crate::error::{Result, WordedError, Wording};
use crate::not_text::NotText;
use crate::words::{shortened_path, tr};

/// The picture in a file, however that was saved. `name` is what errors call the file.
pub fn text_of_picture(name: &str, bytes: &[u8]) -> Result<String> {
    if bytes.len() as u64 > MAX_CASE_BYTES {
        return Err(PictureError::TooLarge(name.to_owned()).into());
    }
    let text = case_texts(&[bytes]).remove(0);
    let text = text.ok_or_else(|| NotText(Some(name.to_owned())))?;
    // What is copied from a web page or a slide has no-break spaces for its blanks.
    let mut text = with_line_feeds(&text).replace('\u{a0}', " ");
    if text.trim().is_empty() {
        return Err(PictureError::Empty(name.to_owned()).into());
    }
    // Nobody sees whether the last row has a line end, or has several.
    text.truncate(text.trim_end_matches('\n').len());
    Ok(text + "\n")
}

pub(super) fn case(name: &str, bytes: &[u8]) -> Result<Case> {
    Ok(Case::of_texts("", "", &text_of_picture(name, bytes)?))
}

#[derive(Debug)]
enum PictureError {
    Empty(String),
    TooLarge(String),
}

impl WordedError for PictureError {
    fn wording(&self, language: Language) -> Wording {
        let (Self::Empty(name) | Self::TooLarge(name)) = self;
        let (name, mib) = (shortened_path(name), MAX_CASE_BYTES >> 20);
        match self {
            Self::Empty(_) => (
                tr!(
                    language,
                    "there is no picture in '{name}'",
                    "'{name}' 파일에 그림이 없습니다"
                ),
                tr!(
                    language,
                    "type what a solution must print into the file, and save it",
                    "프로그램이 출력해야 할 그림을 파일에 적고 저장하세요"
                ),
            ),
            Self::TooLarge(_) => (
                tr!(
                    language,
                    "'{name}' is over {mib} MiB, too large for a picture",
                    "'{name}' 파일은 {mib} MiB를 넘어 그림으로 쓸 수 없습니다"
                ),
                tr!(
                    language,
                    "check that this is the file you meant",
                    "파일을 맞게 골랐는지 확인하세요"
                ),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::Problem;
    use crate::testing::*;

    #[test]
    fn any_editors_file_gives_the_same_picture() {
        let windows = " ★\r\n★ ★\r\n ★";
        let marked = format!("\u{feff}{windows}");
        for bytes in [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
            encoding_rs::EUC_KR.encode(windows).0.into(),
            format!("{windows}\r\n\r\n").into_bytes(),
            windows.replace(' ', "\u{a0}").into_bytes(),
        ] {
            let problem = Problem::of_file("a.txt", &bytes).unwrap();
            let [case] = &problem.cases[..] else {
                panic!("not one case")
            };
            assert_eq!(case.answer.saved_bytes(), Some(" ★\n★ ★\n ★\n".as_bytes()));
            assert!(case.input.is_empty());
        }
    }

    #[test]
    fn a_rule_file_is_known_by_its_name_or_its_keys() {
        let cause = |name, text: &str| {
            let error = Problem::of_file(name, text.as_bytes()).unwrap_err();
            error.wording(Language::English).0
        };
        assert!(cause("a.TOML", "*").contains("not valid TOML"));
        assert!(cause("a.toml.txt", "*").contains("not valid TOML"));
        assert!(cause("a.txt", "# mine\nversion = 1").contains("`name` is missing"));
        assert!(cause("a.txt", " \r\n").contains("no picture"));
        assert!(cause("a.exe", "MZ\0").contains("not text"));
        assert!(Problem::of_file("a.txt", b"name = Kim\n2 * 1 = 2").is_ok());
    }
}
