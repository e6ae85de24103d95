//! The one place where bytes become text. They may be UTF-8, CP949, or UTF-16 with a BOM.

mod saved;
mod source;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

pub use saved::Saved;
pub use source::as_submitted;

/// What Korean Windows saves by default. encoding_rs knows it by the name of its predecessor.
const CP949: &Encoding = EUC_KR;
/// The detector is slow, and an output may be many megabytes long.
const SAMPLE_BYTES: usize = 64 << 10;

/// Damaged text counts as UTF-8, so that it shows as damaged and not as some other alphabet.
fn detected(bytes: &[u8]) -> &'static Encoding {
    let telling = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    if str::from_utf8(telling).is_ok() {
        return UTF_8;
    }
    let sample = &telling[..telling.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    // The hint is also what the detector answers when nothing fits. The last character may be cut.
    let fits = || {
        let (text, _) = guess.decode_without_bom_handling(sample);
        !text
            .trim_end_matches(char::REPLACEMENT_CHARACTER)
            .contains(char::REPLACEMENT_CHARACTER)
    };
    if guess == CP949 && fits() {
        CP949
    } else {
        UTF_8
    }
}

fn encoding_of(file: &[u8]) -> &'static Encoding {
    Encoding::for_bom(file).map_or_else(|| detected(file), |(marked, _)| marked)
}

/// The text of a file.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    encoding_of(file).decode(file).0
}

/// What a program has printed, or a piece of it. A BOM stays a character.
pub fn decode_unmarked(bytes: &[u8]) -> Cow<'_, str> {
    detected(bytes).decode_without_bom_handling(bytes).0
}

/// The texts of files that belong together. A few words in CP949, such as 짝 and 홍창호, are valid
/// UTF-8 too, and only the other files can tell which is meant.
pub fn decode_together<'a>(files: &[&'a [u8]]) -> Vec<Cow<'a, str>> {
    let encodings: Vec<_> = files.iter().map(|file| encoding_of(file)).collect();
    let some_are_cp949 = encodings.contains(&CP949);
    let text = |(file, encoding): (&&'a [u8], &'static Encoding)| {
        let hangul = some_are_cp949.then(|| as_hangul(file)).flatten();
        hangul.unwrap_or_else(|| encoding.decode(file).0)
    };
    files.iter().zip(encodings).map(text).collect()
}

/// The names of the files in one folder or zip. 홍창호 may be the only Korean there, but nobody is
/// called ȫâȣ, so a name that holds a whole Korean word needs no others to vouch for it.
pub fn decode_names<'a>(names: &[&'a [u8]]) -> Vec<Cow<'a, str>> {
    let is_korean = |word: &str| word.chars().count() > 1 && word.chars().all(is_hangul);
    let name = |(bytes, text): (&&'a [u8], Cow<'a, str>)| {
        // Only a file has a BOM. A name would lose it, and might be left empty.
        if Encoding::for_bom(bytes).is_some() {
            return String::from_utf8_lossy(bytes);
        }
        as_hangul(bytes)
            .filter(|name| name.split(|c: char| !c.is_alphabetic()).any(is_korean))
            .unwrap_or(text)
    };
    names.iter().zip(decode_together(names)).map(name).collect()
}

/// The bytes read as CP949, if that gives nothing but ASCII and Hangul. Korean in UTF-8 never does.
fn as_hangul(bytes: &[u8]) -> Option<Cow<'_, str>> {
    CP949
        .decode_without_bom_handling_and_without_replacement(bytes)
        .filter(|text| text.chars().all(|c| c.is_ascii() || is_hangul(c)))
}

/// A whole syllable, and not a single letter such as ㅋ.
pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// With CRLF and CR as LF.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cp949(text: &str) -> Vec<u8> {
        CP949.encode(text).0.into()
    }

    #[test]
    fn short_texts_are_told_apart() {
        for text in ["// 별\n", "printf(\"★\");", "★", "３０７２\r\n", "똠\n"] {
            assert_eq!(decode(&cp949(text)), text);
            assert_eq!(decode(text.as_bytes()), text);
            assert_eq!(decode(format!("\u{feff}{text}").as_bytes()), text);
        }
        assert_eq!(decode(b"\xff\xfe\xc4\xbc\n\0"), "별\n");
    }

    #[test]
    fn any_one_syllable_in_cp949_is_read_unless_it_is_utf8_too() {
        for syllable in '가'..='힣' {
            let text = format!("print('{syllable}')");
            let bytes = cp949(&text);
            assert!(
                str::from_utf8(&bytes).is_ok() || decode(&bytes) == text,
                "{text}"
            );
        }
    }

    #[test]
    fn the_signs_of_korean_keyboards_are_read() {
        for sign in "★☆■□●○◆◇▲△※＊ㅁㅇㅋ→│─\u{3000}“”①星".chars()
        {
            for text in [
                sign.to_string(),
                format!("{sign}{sign}{sign}\n{sign} {sign}\n"),
            ] {
                assert_eq!(decode_unmarked(&cp949(&text)), text);
            }
        }
    }

    #[test]
    fn a_cut_or_damaged_output_keeps_its_other_characters() {
        assert_eq!(decode_unmarked(&"★★".as_bytes()[..5]), "★\u{fffd}");
        assert_eq!(decode_unmarked(&cp949("★★")[..3]), "★\u{fffd}");
        let joined = ["오류".as_bytes(), b"\x85 ", "입니다".as_bytes()].concat();
        assert_eq!(decode_unmarked(&joined), "오류\u{fffd} 입니다");
        assert_eq!(decode_unmarked("\u{feff}*".as_bytes()), "\u{feff}*");
    }

    #[test]
    fn a_word_that_fits_both_encodings_follows_the_other_files() {
        let (clap, star, utf8) = (cp949("1 2 짝\n"), cp949("별\n"), "별별\n".as_bytes());
        assert_eq!(
            decode_together(&[&clap, &star, utf8]),
            ["1 2 짝\n", "별\n", "별별\n"]
        );
        assert_eq!(
            decode_together(&["··\n".as_bytes(), utf8]),
            ["··\n", "별별\n"]
        );
    }

    #[test]
    fn a_name_has_no_bom() {
        assert_eq!(
            decode_names(&[b"\xef\xbb\xbf", b"\xff\xfekim.py"]),
            ["\u{feff}", "\u{fffd}\u{fffd}kim.py"]
        );
    }

    #[test]
    fn a_name_by_itself_is_read_rightly() {
        for name in ["홍창호", "홍창호_2026.py", "허창 (1).c", "김민준"] {
            assert_eq!(decode_names(&[&cp949(name), b"kim"]), [name, "kim"]);
        }
        for name in ["홍창호", "별별", "José", "Conceição", "Иван", "王伟", "3×3"] {
            assert_eq!(decode_names(&[name.as_bytes()]), [name]);
        }
    }
}
