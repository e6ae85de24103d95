//! Following an output along the answer, byte by byte.

use super::aspect::Lens;
use crate::model::Stop;
use crate::problem::{Answer, Case};
use crate::verdict::{Whitespace, first_difference};

pub struct Expected {
    pub case: Case,
    /// The case's, as far as the lens shows it.
    answer: Answer,
    lens: Option<Lens>,
    whitespace: Whitespace,
    /// Each row up to its last visible character, and how long it may get with blanks.
    rows: Vec<(Vec<u8>, usize)>,
}

impl Expected {
    pub fn new(case: &Case, whitespace: Whitespace) -> Expected {
        Expected::of(case, case.answer.clone(), None, whitespace)
    }

    pub fn through(&self, lens: Lens) -> Expected {
        let rows =
            (0..self.answer.height()).map(|it| [&self.answer.bare_row(it)[..], b"\n"].concat());
        let seen = lens.view(&Vec::from_iter(rows.flatten()));
        let answer = Answer::of_text(&String::from_utf8_lossy(&seen));
        Expected::of(&self.case, answer, Some(lens), Whitespace::Loose)
    }

    fn of(case: &Case, answer: Answer, lens: Option<Lens>, whitespace: Whitespace) -> Expected {
        let row = |at: usize| {
            let spare = match whitespace {
                Whitespace::Exact => 0,
                Whitespace::Judge if at + 1 < answer.height() => {
                    1 + usize::from(answer.is_padded())
                }
                _ => 2 * answer.width() + 8,
            };
            (answer.bare_row(at), answer.row(at).len() + spare)
        };
        Expected {
            case: case.clone(),
            whitespace,
            rows: (0..answer.height()).map(row).collect(),
            answer,
            lens,
        }
    }

    pub fn right_rows(&self, output: &[u8]) -> usize {
        let mut follower = Follower::new(self);
        follower.follow(output).ok();
        follower.row
    }

    pub fn is_met_by(&self, output: &[u8]) -> bool {
        let seen = self.lens.map(|it| it.view(output));
        first_difference(
            &self.answer,
            seen.as_deref().unwrap_or(output),
            self.whitespace,
        )
        .is_none()
    }
}

/// It lets a little more pass than the judge, so it has the last word only on what is wrong.
pub struct Follower<'a> {
    expected: &'a Expected,
    lens: Option<Lens>,
    output: Vec<u8>,
    row: usize,
    column: usize,
    /// How many bytes of the answer have been printed.
    pub progress: usize,
}

impl<'a> Follower<'a> {
    pub fn new(expected: &'a Expected) -> Self {
        Follower {
            expected,
            lens: expected.lens,
            output: Vec::new(),
            row: 0,
            column: 0,
            progress: 0,
        }
    }

    pub fn follow(&mut self, text: &[u8]) -> Result<(), Stop> {
        for &byte in text {
            let Some(byte) = self.lens.as_mut().map_or(Some(byte), |it| it.pass(byte)) else {
                continue;
            };
            let row = self.expected.rows.get(self.row);
            let (due, longest) = row.map_or((None, usize::MAX), |it| (it.0.get(self.column), it.1));
            match due {
                Some(&due) if due == byte => self.progress += 1,
                None if byte == b'\n' => self.progress += usize::from(row.is_some()),
                None if byte.is_ascii_whitespace() && self.column < longest => {}
                _ => return Err(Stop::Fault),
            }
            (self.row, self.column) = match byte {
                b'\n' => (self.row + 1, 0),
                _ => (self.row, self.column + 1),
            };
        }
        self.output.extend_from_slice(text);
        Ok(())
    }

    /// Whether the row that it is in has all its visible characters.
    pub fn has_a_full_row(&self) -> bool {
        let row = self.expected.rows.get(self.row);
        row.is_none_or(|it| self.column >= it.0.len())
    }

    pub fn is_complete(&self) -> bool {
        self.row + 1 >= self.expected.rows.len() && self.expected.is_met_by(&self.output)
    }
}
