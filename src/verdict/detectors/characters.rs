//! Characters that do not belong: NULs, words, or stand-ins for stars and blanks.

use super::{Case, Detected, narrow_array};
use crate::encoding::decode_unmarked;
use crate::verdict::finding::Flaw;
use crate::verdict::sheet::{bare_row, full_row, has_star, indent};

pub fn nul_bytes(case: &Case) -> Option<Detected> {
    let (mut first, mut count, mut on_stars) = (None, 0, 0);
    for (row, line) in case.sheet.lines.iter().enumerate() {
        if memchr::memchr(0, line).is_none() {
            continue;
        }
        let expected = full_row(case.figure, row);
        for column in (0..line.len()).filter(|&column| line[column] == 0) {
            if expected.get(column) == Some(&b'*') {
                on_stars += 1;
            } else {
                count += 1;
                first.get_or_insert((row, column));
            }
        }
    }
    let (row, column) = first?;
    // The last rows of a narrow array are read past its end, where NULs lie: a mere consequence.
    let is_past_the_array = row + 2 >= case.height() && narrow_array::narrow_array(case).is_some();
    (!is_past_the_array && (count >= on_stars || case.sheet.rows.iter().any(|row| has_star(row))))
        .then(|| Flaw::NulBytes { count }.at(row, column))
}

/// Each row stops where its first blank belongs, as a C string does at a NUL.
pub fn empty_rows(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    let up_to_a_blank = |row: Vec<u8>| row.into_iter().take_while(|&cell| cell == b'*').collect();
    let only_unindented = |row: Vec<u8>| if indent(&row) == 0 { row } else { Vec::new() };
    let fits =
        sheet.shows_changed(figure, up_to_a_blank) || sheet.shows_changed(figure, only_unindented);
    let prints_no_blanks = || sheet.lines.iter().all(|line| !line.ends_with(b" "));
    (fits && prints_no_blanks() && !sheet.shows(figure)).then(|| Flaw::EmptyRows.into())
}

pub fn extra_text(case: &Case) -> Option<Detected> {
    // Whole lines are tried first: a banner may happen to contain a row of the picture.
    text_beside_picture(case, false).or_else(|| text_beside_picture(case, true))
}

fn is_text(bytes: &[u8]) -> bool {
    bytes
        .iter()
        .any(|&byte| !byte.is_ascii_whitespace() && byte != b'*' && byte != 0)
}

fn text_beside_picture(case: &Case, within_rows: bool) -> Option<Detected> {
    let (mut matched, mut first) = (0, None);
    let mut expected = bare_row(case.figure, 0);
    for (row, &line) in case.sheet.rows.iter().enumerate() {
        let is_due = matched < case.height();
        let (text, holds_row) = if is_due && line == expected {
            (None, true)
        } else if let Some(text) = (is_due && within_rows)
            .then(|| text_beside_row(line, &expected))
            .flatten()
        {
            (Some(text), true)
        } else if is_text(line) {
            (Some((0, line)), false)
        } else if line.is_empty() {
            (None, false)
        } else {
            return None;
        };
        first = first.or(text.map(|(column, text)| (row, column, text)));
        if holds_row {
            matched += 1;
            expected = bare_row(case.figure, matched);
        }
    }
    let (row, column, text) = first.filter(|_| matched == case.height())?;
    let text = decode_unmarked(&text[..text.len().min(200)])
        .trim()
        .to_owned();
    Some(Flaw::ExtraText { text }.at(row, column))
}

/// The column and the text before or after `row` in `line`, if that is all there is to it.
fn text_beside_row<'a>(line: &'a [u8], row: &[u8]) -> Option<(usize, &'a [u8])> {
    let start = memchr::memchr(b'*', line)?.checked_sub(indent(row))?;
    let (before, after) = (&line[..start], line[start..].strip_prefix(row)?);
    if has_star(after) {
        None
    } else if before.is_empty() {
        let text = after.trim_ascii_start();
        is_text(text).then_some((line.len() - text.len(), text))
    } else {
        is_text(before).then_some((0, before))
    }
}

pub fn wrong_character(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    if sheet.rows.len() != case.height() || sheet.is_only_stars_and_blanks() {
        return None;
    }
    // Beside a double-width star, a blank may be written as two.
    [1, 2].into_iter().find_map(|blank_length| {
        let (mut star, mut blank) = (None, None);
        for (row, line) in sheet.rows.iter().enumerate() {
            let line = decode_unmarked(line);
            let mut found = line.chars();
            for cell in bare_row(figure, row) {
                let (stand_in, length) = if cell == b'*' {
                    (&mut star, 1)
                } else {
                    (&mut blank, blank_length)
                };
                for _ in 0..length {
                    found.next().filter(|c| c == stand_in.get_or_insert(*c))?;
                }
            }
            found.all(|c| c == *blank.get_or_insert(c)).then_some(())?;
        }
        let star =
            star.filter(|&star| Some(star) != blank && !star.is_whitespace() && star != '\0')?;
        let for_star = star != '*';
        let found = if for_star {
            star
        } else {
            blank.filter(|&blank| blank != ' ')?
        };
        Some(Flaw::WrongCharacter { found, for_star }.into())
    })
}
