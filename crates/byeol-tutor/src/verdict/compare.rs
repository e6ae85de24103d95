//! Whether an output is the answer, and where it first is not.

use serde::Serialize;

use super::kind::Verdict;
use crate::problem::{Answer, lines, lines_with_ends};

/// A cell of an output, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whitespace {
    /// One extra blank on a row, CRLF, no final LF and one blank line at the end all pass.
    #[default]
    Judge,
    /// All trailing whitespace is ignored.
    Loose,
    /// Only the bytes of `byeol print` pass.
    Exact,
}

pub fn compare(answer: &Answer, output: &[u8], whitespace: Whitespace) -> Verdict {
    if first_difference(answer, output, whitespace).is_none() {
        Verdict::Accepted
    } else if has_the_same_runs(answer, output) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}

pub fn first_difference(answer: &Answer, output: &[u8], whitespace: Whitespace) -> Option<Place> {
    let height = answer.height();
    let mut lines: Box<dyn Iterator<Item = &[u8]>> = match whitespace {
        Whitespace::Exact => Box::new(lines_with_ends(output)),
        Whitespace::Judge | Whitespace::Loose => Box::new(lines(output)),
    };
    for row in 0..height {
        let Some(line) = lines.next() else {
            return Some(Place { row, column: 0 });
        };
        if let Some(column) = difference_in_row(answer, row, line, whitespace) {
            return Some(Place { row, column });
        }
    }
    let surplus = match whitespace {
        Whitespace::Exact => lines.next().map(|_| 0),
        Whitespace::Loose => lines.position(|line| !line.trim_ascii_end().is_empty()),
        Whitespace::Judge => (0..)
            .zip(lines)
            .position(|(extra, line)| extra > 0 || !matches!(line, b"" | b" ")),
    };
    surplus.map(|extra| Place {
        row: height + extra,
        column: 0,
    })
}

/// The first difference that can be seen, or else the first in whitespace.
pub fn first_visible_difference(
    answer: &Answer,
    output: &[u8],
    whitespace: Whitespace,
) -> Option<Place> {
    first_difference(answer, output, Whitespace::Loose)
        .or_else(|| first_difference(answer, output, whitespace))
}

pub fn difference_in_row(
    answer: &Answer,
    row: usize,
    line: &[u8],
    whitespace: Whitespace,
) -> Option<usize> {
    match whitespace {
        Whitespace::Exact => first_unequal(line, &[&answer.row(row), &b"\n"[..]].concat()),
        Whitespace::Judge => {
            let expected = answer.row(row);
            let with_a_blank = line.strip_suffix(b" ") == Some(&expected);
            if with_a_blank {
                None
            } else {
                first_unequal(line, &expected)
            }
        }
        Whitespace::Loose => {
            let (line, expected) = (line.trim_ascii_end(), answer.bare_row(row));
            let column = first_unequal(line, &expected)?;
            // Where one has ended, the other's blanks look the same: point at what can be seen.
            let cell = |row: &[u8], at: usize| row.get(at).copied().unwrap_or(b' ');
            (column..line.len().max(expected.len()))
                .find(|&at| cell(line, at) != cell(&expected, at))
        }
    }
}

fn first_unequal(one: &[u8], other: &[u8]) -> Option<usize> {
    (one != other).then(|| one.iter().zip(other).take_while(|(a, b)| a == b).count())
}

/// Whether only the whitespace differs between the runs of visible characters.
fn has_the_same_runs(answer: &Answer, output: &[u8]) -> bool {
    let mut rest = output;
    for row in (0..answer.height()).map(|row| answer.bare_row(row)) {
        let mut due = skip_whitespace(&row);
        while !due.is_empty() {
            rest = skip_whitespace(rest);
            let run = first_run(due);
            if first_run(rest) != run {
                return false;
            }
            (due, rest) = (skip_whitespace(&due[run.len()..]), &rest[run.len()..]);
        }
    }
    skip_whitespace(rest).is_empty()
}

fn first_run(bytes: &[u8]) -> &[u8] {
    bytes
        .split(u8::is_ascii_whitespace)
        .next()
        .unwrap_or_default()
}

fn skip_whitespace(mut bytes: &[u8]) -> &[u8] {
    // Most of a large figure is blanks, which go faster in blocks.
    while let Some(rest) = bytes.strip_prefix(&[b' '; 16]) {
        bytes = rest;
    }
    bytes.trim_ascii_start()
}

/// Whether an unfinished output could still become the answer.
pub fn is_right_so_far(answer: &Answer, output: &[u8]) -> bool {
    let last = lines(output).enumerate().last();
    match (first_difference(answer, output, Whitespace::Loose), last) {
        (Some(place), Some((row, line))) => (place.row, place.column) >= (row, line.len()),
        _ => true,
    }
}
