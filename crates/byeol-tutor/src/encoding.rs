//! Text as editors and shells save it: UTF-8, UTF-16 or CP949.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

/// UTF-16 without a BOM shows itself by the zero byte beside each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, rest) = bytes.as_chunks::<2>();
    let ascii_at = |side: usize| {
        let is_ascii = |unit: &[u8; 2]| unit[side] != 0 && unit[1 - side] == 0;
        units.len() > 1 && rest.is_empty() && units.iter().take(256).all(is_ascii)
    };
    [UTF_16LE, UTF_16BE]
        .into_iter()
        .zip([0, 1])
        .find_map(|(encoding, side)| ascii_at(side).then_some(encoding))
}

/// The encoding that the start of a text reveals, if it does.
pub fn evident(start: &[u8]) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
    marked.or_else(|| unmarked_utf16(start))
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match evident(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0,
        None => decode_unmarked(bytes),
    }
}

/// UTF-8, even if it was cut in the middle of a character, else CP949 if that fits.
pub fn decode_unmarked(bytes: &[u8]) -> Cow<'_, str> {
    let is_utf8 = str::from_utf8(bytes).map_or_else(|error| error.error_len().is_none(), |_| true);
    if !is_utf8 {
        // encoding_rs's EUC-KR is CP949, what Korean Windows saves by default.
        let (korean, _) = EUC_KR.decode_without_bom_handling(bytes);
        if !korean
            .trim_end_matches(char::REPLACEMENT_CHARACTER)
            .contains(char::REPLACEMENT_CHARACTER)
        {
            return korean;
        }
    }
    String::from_utf8_lossy(bytes)
}

/// A source as UTF-8 without a BOM, which is what the judge gets from a browser.
pub fn as_submitted(bytes: Vec<u8>) -> Vec<u8> {
    let text = decode(&bytes);
    // Python obeys a `# coding:` line, so a file that has one must keep its bytes.
    let declares_encoding = evident(&bytes).is_none()
        && text.lines().take(2).any(|line| {
            line.starts_with('#') && (line.contains("coding:") || line.contains("coding="))
        });
    if declares_encoding {
        bytes
    } else {
        text.into_owned().into_bytes()
    }
}

/// With CRLF and CR as LF.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
