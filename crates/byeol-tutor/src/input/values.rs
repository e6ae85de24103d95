//! The values of flags: sizes, ranges, numbers, characters and cells.

use std::collections::BTreeSet;
use std::ops::Range;

use byeol_core::{Figure, Pattern};

use super::error::InputError;
use super::number::{NumberError, halfwidth, whole_number};
use crate::error::Result;
use crate::problem::MAX_CASES;

pub fn figure(pattern: Pattern, n: &str) -> Result<Figure> {
    let n = whole_number(n).map_err(|error| InputError::Size {
        pattern,
        given: n.trim().to_owned(),
        error,
    })?;
    Ok(pattern.figure(n)?)
}

/// A range as cut(1) writes it, 1-based and inclusive, as indices from 0. No range is everything.
pub fn range(option: &'static str, given: Option<&str>) -> Result<Range<u64>> {
    let Some(given) = given else {
        return Ok(0..u64::MAX);
    };
    let text = halfwidth(given);
    let (first, last) = text.split_once(['-', '~']).unwrap_or((&text, &text));
    let bound = |text: &str, open: u64| match whole_number(text) {
        Err(NumberError::Empty) => Some(open),
        Err(NumberError::TooLarge) => Some(u64::MAX),
        other => other.ok(),
    };
    let has_a_number = text.contains(|c: char| c.is_ascii_digit());
    match (bound(first, 1), bound(last, u64::MAX)) {
        (Some(first), Some(last)) if has_a_number && 1 <= first && first <= last => {
            Ok(first - 1..last)
        }
        _ => Err(InputError::Range {
            option,
            given: given.to_owned(),
        }
        .into()),
    }
}

/// Numbers and ranges such as `1-20,50`, rising and each once.
pub fn sizes(given: &str) -> Result<Vec<u64>> {
    let (text, mut sizes) = (halfwidth(given), BTreeSet::new());
    for piece in text.split(',') {
        let (first, last) = piece.split_once(['-', '~']).unwrap_or((piece, piece));
        match [first, last].map(whole_number) {
            [Ok(first), Ok(last)] if first <= last && sizes.len() <= MAX_CASES => {
                sizes.extend((first..=last).take(MAX_CASES + 1))
            }
            _ => return Err(InputError::Sizes(given.to_owned()).into()),
        }
    }
    match sizes.len() <= MAX_CASES {
        true => Ok(Vec::from_iter(sizes)),
        false => Err(InputError::Sizes(given.to_owned()).into()),
    }
}

pub fn character(given: &str) -> Result<char> {
    // Emoji keyboards add a variation selector that nobody sees.
    let single = given.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).parse();
    Ok(single.map_err(|_| InputError::NotOneCharacter(given.to_owned()))?)
}

pub fn real_number(option: &'static str, given: &str) -> Result<f64> {
    let number = halfwidth(given)
        .trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite());
    Ok(number.ok_or_else(|| InputError::NotANumber {
        option,
        given: given.to_owned(),
    })?)
}

pub fn count(option: &'static str, given: &str) -> Result<u64> {
    Ok(whole_number(given).map_err(|_| InputError::NotACount {
        option,
        given: given.to_owned(),
    })?)
}

/// `K` or `WxH`, as a width and a height.
pub fn cell_size(given: &str) -> Result<(u64, u64)> {
    let text = halfwidth(given);
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((&text, &text));
    match [width, height].map(whole_number) {
        [Ok(width), Ok(height)] => Ok((width, height)),
        _ => Err(InputError::NotACellSize(given.to_owned()).into()),
    }
}

/// `ROW,COL`
pub fn cell(given: &str) -> Result<(u64, u64)> {
    let text = halfwidth(given);
    let numbers = text
        .trim()
        .trim_start_matches('(')
        .trim_end_matches(')')
        .split(',');
    match numbers.map(whole_number).collect::<Vec<_>>()[..] {
        [Ok(row), Ok(column)] => Ok((row, column)),
        _ => Err(InputError::NotACell(given.to_owned()).into()),
    }
}
