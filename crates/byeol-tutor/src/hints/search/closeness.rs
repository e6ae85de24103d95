//! How near an output is to the answer, so that the search can follow edits that help.

use crate::problem::{Answer, lines};
use crate::verdict::indent;

pub const PERFECT: u32 = 1000;
/// A row is compared with those of the answer that are at most this far above or below it.
const MAX_SHIFT: usize = 3;
/// What a row that is wrong gets, out of `PERFECT`, for each part of it that is right.
const FOR_THE_INDENT: u32 = 250;
const FOR_A_NEAR_INDENT: u32 = 100;
const FOR_WHAT_FOLLOWS_IT: u32 = 400;

pub struct Target {
    rows: Vec<Vec<u8>>,
}

impl Target {
    pub fn new(answer: &Answer) -> Self {
        let rows = Vec::from_iter((0..answer.height()).map(|row| answer.bare_row(row)));
        Target { rows }
    }

    /// From 0 to `PERFECT`.
    pub fn closeness(&self, output: &[u8]) -> u32 {
        let printed = lines(output.trim_ascii_end()).take(3 * self.rows.len().max(1));
        let printed = Vec::from_iter(printed.map(<[u8]>::trim_ascii_end));
        // With its line breaks wrong, a picture still shows in the order of its characters.
        let due = || self.rows.iter().flatten();
        let pairs = due().zip(printed.iter().copied().flatten());
        let in_order = pairs.take_while(|(one, other)| one == other).count();
        let is_ink = |cell: &&u8| !cell.is_ascii_whitespace();
        let printed_ink = output.iter().filter(is_ink).count();
        let ink = ratio(printed_ink, due().filter(is_ink).count());
        // The rows count for eight tenths.
        (self.of_rows(&printed) * 8 + ratio(in_order, due().count()) + ink) / 10
    }

    /// Rows are paired in order, and any may be left out, so that a row too many or too few does
    /// not spoil those after it.
    fn of_rows(&self, printed: &[&[u8]]) -> u32 {
        let height = self.rows.len().max(1);
        let shift = MAX_SHIFT + height.abs_diff(printed.len());
        let mut best = vec![0; height + 1];
        for (at, line) in printed.iter().enumerate() {
            let mut diagonal = 0;
            for (row, due) in self.rows.iter().enumerate() {
                let paired = (at.abs_diff(row) <= shift).then(|| diagonal + likeness(line, due));
                diagonal = best[row + 1];
                best[row + 1] = paired.unwrap_or(0).max(best[row]).max(diagonal);
            }
        }
        best[height] / height.max(printed.len()) as u32
    }
}

fn ratio(one: usize, other: usize) -> u32 {
    let share = (one.min(other) * PERFECT as usize).checked_div(one.max(other));
    share.map_or(PERFECT, |share| share as u32)
}

/// A row's indent and what follows it usually come from different code, so each counts by itself.
fn likeness(line: &[u8], due: &[u8]) -> u32 {
    if line == due {
        return PERFECT;
    }
    let (line_indent, due_indent) = (indent(line), indent(due));
    let (drawn, due_drawn) = (&line[line_indent..], &due[due_indent..]);
    let overlap = |one: &[u8], other: &[u8]| {
        let pairs = one.iter().zip(other);
        let shared = pairs.filter(|&(a, b)| a == b && *a != b' ').count();
        let ink = |row: &[u8]| row.iter().filter(|&&cell| cell != b' ').count();
        ratio(shared, ink(one) + ink(other) - shared)
    };
    let of_indent = if line_indent == due_indent && !drawn.is_empty() {
        FOR_THE_INDENT
    } else {
        FOR_A_NEAR_INDENT / (1 + line_indent.abs_diff(due_indent)) as u32
    };
    let of_drawn = if drawn == due_drawn {
        FOR_WHAT_FOLLOWS_IT
    } else {
        overlap(drawn, due_drawn) / 5
    };
    of_indent + of_drawn + overlap(line, due) / 4
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;

    #[test]
    fn each_mended_slip_brings_it_closer() {
        let target = Target::new(&Answer::of_figure(figure(2442, 5)));
        let with = |extra_blanks: usize, extra_stars: usize, rows: usize| {
            let row = |i: usize| {
                " ".repeat(4 - i + extra_blanks) + &"*".repeat(2 * i + 1 + extra_stars) + "\n"
            };
            target.closeness((0..rows).map(row).collect::<String>().as_bytes())
        };
        assert!(target.closeness(b"") < with(1, 1, 4));
        for one_mended in [with(0, 1, 4), with(1, 0, 4), with(1, 1, 5)] {
            assert!(with(1, 1, 4) < one_mended && one_mended < PERFECT);
        }
        assert_eq!(with(0, 0, 5), PERFECT);
    }
}
