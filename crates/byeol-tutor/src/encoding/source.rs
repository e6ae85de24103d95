//! A source file as the judge gets it.

use super::decode;

const MIN_BYTES_PER_NUL: usize = 10;

/// As UTF-8 without a BOM, which is what the judge gets from a browser. None if it is no text, as a
/// renamed document is not, nor UTF-16 that lacks its BOM.
pub fn as_submitted(file: &[u8]) -> Option<String> {
    let mut text = decode(file).into_owned();
    // A compiler passes over a stray NUL, so one alone does not make a file binary.
    if text.matches('\0').count() * MIN_BYTES_PER_NUL > text.len() {
        return None;
    }
    // Python obeys a `# coding:` line, which would now be untrue.
    if let Some(name) = declared_encoding(&text).filter(|_| text.as_bytes() != file) {
        text.replace_range(name, "utf-8");
    }
    Some(text)
}

/// Where a comment in the first two lines names an encoding, as PEP 263 has it.
fn declared_encoding(source: &str) -> Option<std::ops::Range<usize>> {
    let mut line_end = 0;
    source.split_inclusive('\n').take(2).find_map(|line| {
        line_end += line.len();
        let (_, rest) = line.trim_start().strip_prefix('#')?.split_once("coding")?;
        let name = rest.strip_prefix([':', '='])?.trim_start();
        let after = name.trim_start_matches(|c: char| c.is_alphanumeric() || "-_.".contains(c));
        Some(line_end - name.len()..line_end - after.len()).filter(|name| !name.is_empty())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coding_line_stays_true() {
        let source = "#!/bin/python\r\n# -*- coding: euc-kr -*-\r\nprint('별')";
        assert_eq!(
            as_submitted(&encoding_rs::EUC_KR.encode(source).0).unwrap(),
            source.replace("euc-kr", "utf-8")
        );
        let unchanged = "# coding: cp949\nprint('*')";
        assert_eq!(as_submitted(unchanged.as_bytes()).unwrap(), unchanged);
    }

    #[test]
    fn utf16_needs_its_bom() {
        let read = |text: &str| {
            as_submitted(&Vec::from_iter(
                text.encode_utf16().flat_map(u16::to_le_bytes),
            ))
        };
        assert_eq!(read("\u{feff}print('별')").unwrap(), "print('별')");
        assert_eq!(read("print('별')"), None);
        assert!(as_submitted(b"int main() {}\n\0").is_some());
    }
}
