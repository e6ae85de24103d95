//! Which input a saved output was meant for.

use crate::findings;
use crate::problem::{Case, MAX_CELLS, Problem};
use crate::verdict::{MAX_LINES, Rules, Sheet};

/// Rows may have been added or dropped, so this many sizes near the row count are tried.
const CANDIDATES: usize = 5;

pub fn infer_case(problem: &Problem, output: &[u8], rules: Rules) -> Case {
    // Rows that end in CR alone are wrong, but they still say how many were meant.
    let ends_rows_with_cr =
        output.len() as u64 <= MAX_CELLS && memchr::memchr(b'\n', output).is_none();
    let with_line_feeds = ends_rows_with_cr.then(|| {
        output
            .split(|&byte| byte == b'\r')
            .take(MAX_LINES)
            .collect::<Vec<_>>()
            .join(&b'\n')
    });
    let Some(sheet) = Sheet::of(with_line_feeds.as_deref().unwrap_or(output)) else {
        return problem.largest().clone();
    };
    // Text beside the picture is left out of its size.
    let star = problem.largest().answer.star();
    let drawn_width = |row: &[u8]| match star {
        Some(star) => memchr::memrchr(star, row).map(|last| last + 1),
        None => Some(row.len()).filter(|&length| length > 0),
    };
    let widths: Vec<_> = sheet
        .rows
        .iter()
        .filter_map(|row| drawn_width(row))
        .collect();
    let width = widths.iter().copied().max().unwrap_or(0);

    let mut cases: Vec<_> = problem.known_cases().collect();
    cases.sort_by_key(|Case { answer, .. }| {
        let rows_off =
            [sheet.rows.len(), widths.len()].map(|count| answer.height().abs_diff(count));
        (rows_off[0].min(rows_off[1]), answer.width().abs_diff(width))
    });
    let as_wide = cases
        .iter()
        .take(CANDIDATES)
        .skip(1)
        .filter(|case| case.answer.width() == width);
    let candidates: Vec<_> = cases[..1].iter().chain(as_wide).collect();
    let explained = match candidates[..] {
        [_] => None,
        _ => candidates
            .into_iter()
            .find(|case| findings::explains(problem, case, &sheet, rules)),
    };
    explained.unwrap_or(&cases[0]).clone()
}
