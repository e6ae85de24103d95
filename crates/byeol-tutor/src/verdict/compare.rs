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
    /// One blank more or fewer at the end of a row passes, as do CRLF and any whitespace after the
    /// last visible character.
    #[default]
    Judge,
    /// All trailing whitespace is ignored.
    Loose,
    /// Only the bytes of `byeol print` pass, but for CRLF, which Windows makes of every LF.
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
    if whitespace == Whitespace::Exact {
        return first_inexact_byte(answer, output);
    }
    let (height, mut lines) = (answer.height(), lines(output));
    let last_visible = (0..height)
        .rfind(|&row| !answer.bare_row(row).is_empty())
        .unwrap_or(0);
    for row in 0..height {
        let whitespace = if row < last_visible {
            whitespace
        } else {
            Whitespace::Loose
        };
        let column = match lines.next() {
            Some(line) => difference_in_row(answer, row, line, whitespace),
            None => (row <= last_visible).then_some(0),
        };
        if let Some(column) = column {
            return Some(Place { row, column });
        }
    }
    let extra = lines.position(|line| !line.trim_ascii_end().is_empty())?;
    Some(Place {
        row: height + extra,
        column: 0,
    })
}

fn first_inexact_byte(answer: &Answer, output: &[u8]) -> Option<Place> {
    let (mut due, mut printed) = (answer.exact_lines(), lines_with_ends(output));
    let pairs = std::iter::from_fn(|| match (printed.next(), due.next()) {
        (None, None) => None,
        (line, expected) => Some((line.unwrap_or_default(), expected.unwrap_or_default())),
    });
    pairs.enumerate().find_map(|(row, (line, expected))| {
        let with_line_feed = line
            .strip_suffix(b"\r\n")
            .map(|cells| [cells, b"\n"].concat());
        Some(Place {
            row,
            column: first_unequal(with_line_feed.as_deref().unwrap_or(line), &expected)?,
        })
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

/// `line` has no line end.
pub fn difference_in_row(
    answer: &Answer,
    row: usize,
    line: &[u8],
    whitespace: Whitespace,
) -> Option<usize> {
    match whitespace {
        Whitespace::Exact => first_unequal(line, &answer.row(row)),
        Whitespace::Judge => {
            let expected = answer.row(row);
            // The judge's own file has one more blank than a padded row that byeol prints.
            let most_extra = 1 + usize::from(answer.is_padded());
            let has_extra = line.strip_prefix(&expected[..]).is_some_and(|extra| {
                extra.len() <= most_extra && extra.iter().all(|&cell| cell == b' ')
            });
            let lacks_one = !answer.is_padded() && expected.strip_suffix(b" ") == Some(line);
            first_unequal(line, &expected).filter(|_| !has_extra && !lacks_one)
        }
        Whitespace::Loose => {
            let (line, expected) = (line.trim_ascii_end(), answer.bare_row(row));
            let column = first_unequal(line, &expected)?;
            // Where one has ended, the other's blanks look the same: point at what can be seen.
            let cell = |row: &[u8], at: usize| row.get(at).copied().unwrap_or(b' ');
            (column..line.len().max(expected.len()))
                .find(|&at| cell(line, at) != cell(&expected, at))
                .map(|at| character_start(&expected, at))
        }
    }
}

fn first_unequal(line: &[u8], expected: &[u8]) -> Option<usize> {
    let alike = || {
        line.iter()
            .zip(expected)
            .take_while(|(a, b)| a == b)
            .count()
    };
    (line != expected).then(|| character_start(expected, alike()))
}

/// Where the character starts that has a byte at `at`. Answers are UTF-8.
fn character_start(row: &[u8], at: usize) -> usize {
    let continues = |&at: &usize| row.get(at).is_some_and(|byte| byte & 0xc0 == 0x80);
    (0..=at).rev().find(|at| !continues(at)).unwrap_or(0)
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
