//! Looking at one side of a picture only.
//!
//! Two mistakes often show at the same cell, so that neither change gets the output any further.
//! But one of them may put all the values right, and the other all that stands between them.

use crate::problem::Answer;

#[derive(Clone, Copy)]
pub enum Aspect {
    /// Each row's digits and letters, or its marks if the picture has none of those.
    Values,
    /// Each row's cells and the marks between them, whatever their values and widths are.
    Layout,
}

/// Lets through what an aspect sees of an output.
#[derive(Clone, Copy)]
pub struct Lens {
    aspect: Aspect,
    has_values: bool,
    /// Then a run of digits is one cell.
    has_separated_numbers: bool,
    is_in_a_number: bool,
    last: u8,
}

impl Lens {
    /// None if the picture has no such side.
    pub fn new(aspect: Aspect, picture: &Answer) -> Option<Lens> {
        let rows = Vec::from_iter((0..picture.height()).map(|it| picture.bare_row(it)));
        let has_several_numbers = |row: &Vec<u8>| {
            let runs = row.split(|it| !it.is_ascii_digit());
            runs.filter(|it| !it.is_empty()).count() > 1
        };
        let lens = Lens {
            aspect,
            has_values: rows.iter().flatten().any(u8::is_ascii_alphanumeric),
            has_separated_numbers: rows.iter().any(has_several_numbers),
            is_in_a_number: false,
            last: b'\n',
        };
        (lens.has_values || matches!(aspect, Aspect::Values)).then_some(lens)
    }

    pub fn pass(&mut self, byte: u8) -> Option<u8> {
        let pads = byte == b'0' && self.has_separated_numbers && !self.is_in_a_number;
        self.is_in_a_number = byte.is_ascii_digit() && !pads;
        self.last = match (self.aspect, byte, self.last) {
            (Aspect::Values, ..) if pads => return None,
            (_, b'\n' | b' ' | b'\t', b'\n') => return None,
            (_, b'\n', _) => byte,
            (Aspect::Values, ..) if byte.is_ascii_alphanumeric() => byte,
            (Aspect::Values, ..) if self.has_values || byte.is_ascii_whitespace() => return None,
            (Aspect::Layout, b' ' | b'\t', b' ') => return None,
            (Aspect::Layout, b'\t', _) => b' ',
            (Aspect::Layout, b'0'..=b'9', b'0') if self.has_separated_numbers => return None,
            (Aspect::Layout, ..) if byte.is_ascii_alphanumeric() => b'0',
            _ => byte,
        };
        Some(self.last)
    }

    pub fn view(mut self, output: &[u8]) -> Vec<u8> {
        output.iter().filter_map(|&it| self.pass(it)).collect()
    }
}

#[test]
fn each_aspect_is_blind_to_the_other() {
    let seen = |aspect, picture: &str, output: &str| {
        let lens = Lens::new(aspect, &Answer::of_text(picture))?;
        String::from_utf8(lens.view(output.as_bytes())).ok()
    };
    for (aspect, picture, output, due) in [
        (Aspect::Values, "1*2\n", " *01, 20\n\n3\n", Some("120\n3\n")),
        (Aspect::Values, " *\n*-*\n", "  * - *\n", Some("*-*\n")),
        (Aspect::Layout, "1*2\n", "  7*10\t 3\n", Some("0*0 0\n")),
        (Aspect::Layout, "121\n", "2a2\n", Some("000\n")),
        (Aspect::Layout, "*\n", "*\n", None),
    ] {
        assert_eq!(seen(aspect, picture, output).as_deref(), due);
    }
}
