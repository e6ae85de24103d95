//! The picture is another right one, or this one flipped, turned or cropped.

use byeol_core::{Figure, Pattern};

use super::{Case, Detected};
use crate::verdict::can_check;
use crate::verdict::finding::Flaw;
use crate::verdict::sheet::{bare_row, full_row};

pub fn other_size(case: &Case) -> Option<Detected> {
    let (pattern, rows) = (case.figure.pattern(), case.sheet.rows.len() as u64);
    let mut figures = pattern.sizes().filter_map(|n| pattern.figure(n).ok());
    let other = figures.find(|figure| figure.height() >= rows)?;
    (other != case.figure && case.sheet.shows(other))
        .then(|| Flaw::OtherSize { n: other.n() }.into())
}

pub fn other_patterns(case: &Case) -> impl Iterator<Item = Detected> {
    let Case { figure, sheet, .. } = *case;
    // A fractal's unit is too plain a picture to tell which problem was meant.
    let is_telling = |figure: &Figure| !figure.pattern().is_fractal() || figure.parts().is_some();
    Pattern::all()
        .filter_map(move |pattern| pattern.figure(figure.n()).ok())
        .filter(move |other| is_telling(&figure) && is_telling(other) && can_check(other))
        .filter(move |&other| sheet.shows(other) && !sheet.shows(figure))
        .map(|other| Flaw::OtherPattern(other.pattern()).into())
}

pub fn upside_down(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    let mut flipped = sheet.rows.iter().rev().enumerate();
    (sheet.rows.len() == case.height()
        && flipped.all(|(row, line)| *line == bare_row(figure, row))
        && !sheet.shows(figure))
    .then(|| Flaw::UpsideDown.into())
}

/// Printed either whole, or cut to the rows that the figure should have.
pub fn transposed(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    let rows = [figure.width(), figure.height()]
        .into_iter()
        .find(|&rows| sheet.has_height(rows))? as usize;
    let is_column = |column: usize| {
        let cells = full_row(figure, column);
        (0..rows).all(|row| sheet.is_star(row, column) == (cells.get(row) == Some(&b'*')))
    };
    (sheet.widest_row() <= case.height()
        && (0..case.height()).all(is_column)
        && sheet.is_only_stars_and_blanks()
        && !sheet.shows(figure))
    .then(|| Flaw::Transposed.into())
}

pub fn cut_off(case: &Case) -> Option<Detected> {
    let width = case.sheet.widest_row();
    let cropped = |mut row: Vec<u8>| {
        row.truncate(width);
        row
    };
    ((1..case.width()).contains(&width) && case.sheet.shows_changed(case.figure, cropped))
        .then(|| Flaw::CutOff { width }.into())
}
