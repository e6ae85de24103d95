//! Which N a saved output was meant for.

use byeol_core::{Figure, Pattern};

use super::detectors::{self, Case};
use super::finding::Flaw;
use super::sheet::{MAX_LINES, Sheet, has_star};
use super::{MAX_CELLS, Whitespace, can_check};

/// Rows may have been added or dropped, so this many sizes near the row count are tried.
const CANDIDATES: usize = 5;

pub fn infer_figure(pattern: Pattern, output: &[u8]) -> Figure {
    let figures = pattern.sizes().filter_map(|n| pattern.figure(n).ok());
    let mut figures: Vec<_> = figures.take_while(can_check).collect();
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
        let judge_sizes = pattern.judge_sizes().count();
        return figures[judge_sizes - 1];
    };
    let counts = [
        sheet.rows.len(),
        sheet.rows.iter().filter(|row| has_star(row)).count(),
    ];
    let rows_off = |figure: &Figure| {
        counts
            .map(|count| figure.height().abs_diff(count as u64))
            .into_iter()
            .min()
    };
    let width = sheet
        .rows
        .iter()
        .filter_map(|row| memchr::memrchr(b'*', row))
        .max()
        .map_or(0, |last| last + 1) as u64;
    figures.sort_by_key(|figure| (rows_off(figure), figure.width().abs_diff(width)));

    let nearest = figures[0];
    let as_wide = figures[1..CANDIDATES]
        .iter()
        .copied()
        .filter(|figure| figure.width() == width);
    let rivals: Vec<_> = as_wide.collect();
    if rivals.is_empty() {
        return nearest;
    }
    let explains = |&figure: &Figure| {
        let case = Case {
            figure,
            sheet: &sheet,
            whitespace: Whitespace::Loose,
        };
        sheet.shows(figure)
            || detectors::all(&case)
                .next()
                .is_some_and(|found| !matches!(found.flaw, Flaw::OtherSize { .. }))
    };
    std::iter::once(nearest)
        .chain(rivals)
        .find(explains)
        .unwrap_or(nearest)
}
