//! How near a wrong picture is to an answer.
//!
//! A beginner's slip mostly shifts every row by the same amount, so the steps from one row to the
//! next say more about what was meant than the cells do.

use crate::problem::{Answer, lines};

/// More of a picture tells no more.
const MAX_ROWS: usize = 60;

pub struct Outline {
    /// Each row that is not blank, without its indent.
    drawn: Vec<Vec<u8>>,
    /// Each holds a number for each row, or for each step to the next.
    measures: [Vec<isize>; 6],
    /// How often each visible byte occurs.
    ink: [usize; 256],
}

impl Outline {
    pub fn of_answer(answer: &Answer) -> Self {
        Outline::of_rows((0..answer.height()).map(|row| answer.bare_row(row)))
    }

    pub fn of_output(output: &[u8]) -> Self {
        let blank_out = |line: &[u8]| Vec::from_iter(line.iter().map(|&cell| cell.max(b' ')));
        Outline::of_rows(lines(output).map(blank_out))
    }

    fn of_rows(rows: impl Iterator<Item = Vec<u8>>) -> Self {
        let visible = rows.filter(|row| !row.trim_ascii().is_empty());
        let rows = Vec::from_iter(visible.take(MAX_ROWS));
        let each = |measure: fn(&[u8]) -> usize| {
            Vec::from_iter(rows.iter().map(|row| measure(row) as isize))
        };
        let steps = |measure| {
            let values = each(measure);
            Vec::from_iter(values.windows(2).map(|pair| pair[1] - pair[0]))
        };
        let mut ink = [0; 256];
        for &cell in rows.iter().flat_map(|row| pieces(row)).flatten() {
            ink[usize::from(cell)] += 1;
        }
        Outline {
            drawn: rows.iter().map(|row| row.trim_ascii().into()).collect(),
            measures: [
                each(crate::verdict::indent),
                steps(crate::verdict::indent),
                steps(|row| row.trim_ascii_end().len()),
                steps(|row| row.trim_ascii().len()),
                steps(|row| pieces(row).flatten().count()),
                steps(|row| pieces(row).count()),
            ],
            ink,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.drawn.is_empty()
    }

    pub fn shares_a_character_with(&self, other: &Outline) -> bool {
        self.shared_ink(other) > 0.0
    }

    /// From 0 to 1.
    pub fn nearness(&self, other: &Outline) -> f64 {
        let of_rows = likeness(&self.drawn, &other.drawn);
        let measures = self.measures.iter().zip(&other.measures);
        let of_measures = measures.map(|(one, other)| likeness(one, other));
        // The rows themselves count twice.
        let parts = of_measures.chain([of_rows, of_rows, Some(self.shared_ink(other))]);
        let parts = Vec::from_iter(parts.flatten());
        parts.iter().sum::<f64>() / parts.len() as f64
    }

    fn shared_ink(&self, other: &Outline) -> f64 {
        let pairs = || self.ink.iter().zip(&other.ink);
        let shared: usize = pairs().map(|(one, other)| one.min(other)).sum();
        let all: usize = pairs().map(|(one, other)| one.max(other)).sum();
        shared as f64 / all.max(1) as f64
    }
}

/// What stands between the blanks of a row.
fn pieces(row: &[u8]) -> impl Iterator<Item = &[u8]> {
    let between = row.split(u8::is_ascii_whitespace);
    between.filter(|piece| !piece.is_empty())
}

/// None if there is nothing to compare.
fn likeness<T: PartialEq>(one: &[T], other: &[T]) -> Option<f64> {
    let longer = one.len().max(other.len());
    let edits = strsim::generic_levenshtein(&Vec::from_iter(one), &Vec::from_iter(other));
    (longer > 0).then(|| 1.0 - edits as f64 / longer as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;

    #[test]
    fn a_slip_leaves_a_picture_nearest_to_its_own_problem() {
        let slips: [fn(&str) -> String; 5] = [
            |row| format!(" {row}\n"),
            |row| format!("{row}*\n"),
            |row| format!("{row}\n\n"),
            |row| row.replace('*', "#") + "\n",
            |row| row.replace(' ', "\0") + "\n",
        ];
        let ids = [2438, 2439, 2440, 2441, 2442, 2443, 2444, 2446, 2522, 10991];
        for id in ids {
            let right = answer(id, 6);
            let a_row_short = right.split_once('\n').unwrap().1.to_owned();
            let slipped = slips.map(|slip| right.lines().map(slip).collect::<String>());
            for output in slipped.into_iter().chain([a_row_short]) {
                let printed = Outline::of_output(output.as_bytes());
                let to =
                    |id| printed.nearness(&Outline::of_answer(&Answer::of_figure(figure(id, 6))));
                let nearest = ids.into_iter().max_by(|&a, &b| to(a).total_cmp(&to(b)));
                assert_eq!(nearest, Some(id), "{output}");
            }
        }
    }
}
