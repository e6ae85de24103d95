//! `runs`: each row as so many blanks, so many stars, and so on.

use byeol_core::Figure;

use super::formula::{self, Section, lengths};
use super::limits::MAX_STEPS;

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

pub fn drawn(lengths: &[u64]) -> String {
    lengths
        .iter()
        .zip([" ", "*"].iter().cycle())
        .map(|(&length, cell)| cell.repeat(length as usize))
        .collect()
}
