//! `runs`: each row as so many blanks, so many stars, and so on.

use byeol_core::Figure;

use super::MAX_STEPS;
use super::formula::{self, Section};

pub struct Runs {
    /// Each row's run lengths, blanks first.
    pub rows: Vec<Vec<u64>>,
    /// Empty if the lengths are not linear in the row and N.
    pub formula: Vec<Section>,
}

impl Runs {
    /// None if there would be too many runs of stars, each of which is a step.
    pub fn trace(figure: Figure) -> Option<Self> {
        if figure.height() > MAX_STEPS {
            return None;
        }
        let (mut rows, mut steps_left) = (Vec::new(), MAX_STEPS as usize);
        for row in 0..figure.height() {
            rows.push(lengths(figure, row, steps_left + 1));
            steps_left = steps_left.checked_sub(rows[row as usize].len() / 2)?;
        }
        Some(Runs {
            formula: formula::find(figure, &rows).unwrap_or_default(),
            rows,
        })
    }
}

/// As the row is printed, so 2448's padding is a last run of blanks.
pub fn lengths(figure: Figure, row: u64, max_star_runs: usize) -> Vec<u64> {
    let (mut lengths, mut column) = (Vec::new(), 0);
    for stars in figure.runs(row).take(max_star_runs) {
        lengths.extend([stars.start - column, stars.end - stars.start]);
        column = stars.end;
    }
    if figure.pattern().is_padded() && column < figure.width() {
        lengths.push(figure.width() - column);
    }
    lengths
}

pub fn drawn(lengths: &[u64]) -> String {
    lengths
        .iter()
        .zip([" ", "*"].iter().cycle())
        .map(|(&length, cell)| cell.repeat(length as usize))
        .collect()
}
