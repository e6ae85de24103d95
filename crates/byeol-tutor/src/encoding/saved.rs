//! A file that is to be changed in a few places and otherwise stay as it is, byte for byte.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{CP949, detected};

/// How a file is saved.
#[derive(Clone, Copy, Debug)]
pub struct Saved {
    encoding: &'static Encoding,
    has_bom: bool,
    is_ascii: bool,
}

impl Saved {
    /// With it comes the file's body, in which ASCII is single bytes: it has no BOM, and UTF-16 has
    /// become UTF-8. Unlike a source, such a file may be in any country's code page.
    pub fn of(file: &[u8]) -> (Saved, Vec<u8>) {
        let bom = Encoding::for_bom(file);
        let (encoding, start) = bom.unwrap_or_else(|| (unmarked(file), 0));
        let saved = Saved {
            encoding,
            has_bom: bom.is_some(),
            is_ascii: file.is_ascii(),
        };
        let body = match saved.is_utf16() {
            true => encoding.decode(file).0.into_owned().into_bytes(),
            false => file[start..].to_vec(),
        };
        (saved, body)
    }

    fn is_utf16(self) -> bool {
        [UTF_16LE, UTF_16BE].contains(&self.encoding)
    }

    /// The text of a piece of the body.
    pub fn decode(self, piece: &[u8]) -> String {
        let encoding = self.encoding.output_encoding();
        encoding.decode_without_bom_handling(piece).0.into_owned()
    }

    /// A piece for the body. None if the encoding lacks one of its characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let (bytes, _, is_lossy) = self.encoding.encode(text);
        (!is_lossy).then(|| bytes.into_owned())
    }

    /// The file with this body. If it is no longer ASCII, Excel needs a BOM to read it.
    pub fn file(self, body: &[u8]) -> Vec<u8> {
        let needs_bom = self.has_bom || (self.is_ascii && !body.is_ascii());
        let file = [if needs_bom { "\u{feff}" } else { "" }.as_bytes(), body].concat();
        let order = match self.encoding {
            it if it == UTF_16LE => u16::to_le_bytes,
            it if it == UTF_16BE => u16::to_be_bytes,
            _ => return file,
        };
        String::from_utf8_lossy(&file)
            .encode_utf16()
            .flat_map(order)
            .collect()
    }
}

fn unmarked(file: &[u8]) -> &'static Encoding {
    if str::from_utf8(file).is_ok() {
        return UTF_8;
    }
    if detected(file) == CP949 {
        return CP949;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(None, Utf8Detection::Deny)
}
