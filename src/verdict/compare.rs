//! Whether an output is the answer, and where it first is not.

use byeol_core::Figure;

use super::sheet::{bare_row, judge_row, lines, lines_with_ends};
use super::{Place, Verdict};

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

pub fn compare(figure: Figure, output: &[u8], whitespace: Whitespace) -> Verdict {
    if first_difference(figure, output, whitespace).is_none() {
        Verdict::Accepted
    } else if has_the_same_runs(figure, output) {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}

pub fn first_difference(figure: Figure, output: &[u8], whitespace: Whitespace) -> Option<Place> {
    let height = figure.height() as usize;
    let mut lines: Box<dyn Iterator<Item = &[u8]>> = match whitespace {
        Whitespace::Exact => Box::new(lines_with_ends(output)),
        Whitespace::Judge | Whitespace::Loose => Box::new(lines(output)),
    };
    for row in 0..height {
        let Some(line) = lines.next() else {
            return Some(Place { row, column: 0 });
        };
        if let Some(column) = difference_in_row(figure, row, line, whitespace) {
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

pub fn difference_in_row(
    figure: Figure,
    row: usize,
    line: &[u8],
    whitespace: Whitespace,
) -> Option<usize> {
    match whitespace {
        Whitespace::Exact => first_unequal(line, &[&judge_row(figure, row), &b"\n"[..]].concat()),
        Whitespace::Judge => {
            let expected = judge_row(figure, row);
            let with_a_blank = line.strip_suffix(b" ") == Some(&expected);
            if with_a_blank {
                None
            } else {
                first_unequal(line, &expected)
            }
        }
        Whitespace::Loose => {
            let (line, expected) = (line.trim_ascii_end(), bare_row(figure, row));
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

/// Whether only the whitespace differs between the runs of stars.
fn has_the_same_runs(figure: Figure, output: &[u8]) -> bool {
    let mut rest = output;
    for run in (0..figure.height()).flat_map(|row| figure.runs(row)) {
        rest = skip_whitespace(rest);
        let stars = rest.iter().take_while(|&&cell| cell == b'*').count();
        if stars as u64 != run.end - run.start {
            return false;
        }
        rest = &rest[stars..];
    }
    skip_whitespace(rest).is_empty()
}

fn skip_whitespace(mut bytes: &[u8]) -> &[u8] {
    // Most of a large figure is blanks, which go faster in blocks.
    while let Some(rest) = bytes.strip_prefix(&[b' '; 16]) {
        bytes = rest;
    }
    bytes.trim_ascii_start()
}

/// Whether an unfinished output could still become the answer.
pub fn is_right_so_far(figure: Figure, output: &[u8]) -> bool {
    let last = lines(output).enumerate().last();
    match (first_difference(figure, output, Whitespace::Loose), last) {
        (Some(place), Some((row, line))) => (place.row, place.column) >= (row, line.len()),
        _ => true,
    }
}
