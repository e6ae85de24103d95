//! Ink: a character is replaced by a spare one that also says which step made it.
//!
//! Each character that takes ink has `base` spare ones, which spell one digit of the step's
//! number. Where one digit is too few, each further run spells the next.

use std::collections::BTreeSet;
use std::ops::Range;

/// CJK and Hangul. Each is one letter in Python, Java and JavaScript alike.
const SPARE_CHARACTERS: Range<u32> = 0x3400..0xAC00;
const SPARE_BYTES: Range<u32> = 0x80..0x100;
/// Korean text and signs such as ★ have none of these in UTF-8.
const SPARE_BYTES_BESIDE_TEXT: Range<u32> = 0xC0..0xE0;
/// Following more is slow, and nobody looks at such a picture.
const MAX_OUTPUT_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ink {
    characters: Vec<char>,
    first: u32,
    pub base: u32,
    pub is_in_bytes: bool,
}

impl Ink {
    pub const NONE: Ink = Ink {
        characters: Vec::new(),
        first: 0,
        base: 1,
        is_in_bytes: false,
    };

    /// The inks to try for a program that prints `output`, from the most to none. A program may
    /// notice ink on blanks, as `rstrip` does, or on digits and letters that it calculates with.
    pub fn choices(output: &[u8], is_in_bytes: bool) -> Vec<Ink> {
        let spare = match (is_in_bytes, output.is_ascii()) {
            (false, _) => SPARE_CHARACTERS,
            (true, true) => SPARE_BYTES,
            (true, false) => SPARE_BYTES_BESIDE_TEXT,
        };
        let output = if output.len() <= MAX_OUTPUT_BYTES {
            output
        } else {
            b""
        };
        let mut all = BTreeSet::from_iter(String::from_utf8_lossy(output).chars());
        all.retain(|&c| c.is_ascii() || (!is_in_bytes && u32::from(c) < spare.start));
        all.retain(|&c| !c.is_control() || matches!(c, '\n' | '\t'));
        let filters: [fn(&char) -> bool; 5] = [
            |_| true,
            |c| !c.is_whitespace(),
            |c| !c.is_alphanumeric(),
            |c| !c.is_whitespace() && !c.is_alphanumeric(),
            |_| false,
        ];
        let mut choices = Vec::new();
        for keeps in filters {
            let characters = Vec::from_iter(all.iter().copied().filter(keeps));
            let ink = Ink {
                base: spare.len() as u32 / characters.len().max(1) as u32,
                characters,
                first: spare.start,
                is_in_bytes,
            };
            if ink.base >= 2 && !choices.contains(&ink) {
                choices.push(ink);
            }
        }
        choices
    }

    pub fn is_none(&self) -> bool {
        self.characters.is_empty()
    }

    pub fn is_on_visible_characters(&self) -> bool {
        self.characters.iter().any(|c| !c.is_whitespace())
    }

    /// As the probes read them: the base, the first spare code, and the characters.
    pub fn settings(&self) -> impl Iterator<Item = u32> {
        let characters = self.characters.iter().map(|&c| u32::from(c));
        [self.base, self.first].into_iter().chain(characters)
    }

    /// The character and the digit that a code stands for, if it is ink.
    pub fn read(&self, code: u32) -> Option<(char, u32)> {
        let offset = code.checked_sub(self.first)?;
        let character = self.characters.get((offset / self.base) as usize)?;
        Some((*character, offset % self.base))
    }
}
