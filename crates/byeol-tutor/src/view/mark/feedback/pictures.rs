//! A student's output beside the answer.

use byeol_core::Language;
use maud::{Markup, html};

use super::markup::numbered;
use crate::findings::{Excerpt, ExcerptRow, Piece};
use crate::view::symbols::{legend_of, symbol};
use crate::words::{harmless, tr};

pub fn pictures(excerpt: &Excerpt, input: &str, language: Language) -> Markup {
    type Side = fn(&ExcerptRow) -> &Option<Piece>;
    let sides: [(String, Side); 2] = [
        (tr!(language, "Your output", "내 출력"), |row| &row.yours),
        (tr!(language, "The answer", "정답"), |row| &row.expected),
    ];
    let lead = if excerpt.first_column > 0 { "…" } else { "" };
    let line = |row: &ExcerptRow, side: Side| match side(row) {
        Some(piece) => numbered(row.row + 1, "", html! { (lead) (cells(piece, &row.marks)) }),
        None => numbered(
            row.row + 1,
            "absent",
            html! { (tr!(language, "(no row)", "(줄 없음)")) },
        ),
    };
    let mut notes = vec![tr!(
        language,
        "The cells that differ are marked",
        "서로 다른 칸에 색을 칠했습니다"
    )];
    notes.extend(legend_of(excerpt, language));
    html! {
        div.pictures {
            @for (caption, side) in sides {
                figure {
                    figcaption { (caption) " (" (harmless(input)) ")" }
                    pre.panel.picture tabindex="0" {
                        @for row in &excerpt.rows { (line(row, side)) }
                    }
                }
            }
        }
        p.quiet { (notes.join(". ")) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Marked,
    Blank,
    Plain,
}

fn cells(piece: &Piece, marks: &[usize]) -> Markup {
    let cell = |(at, c): (usize, char)| match c {
        _ if marks.contains(&at) => (Cell::Marked, symbol(c)),
        ' ' => (Cell::Blank, symbol(c)),
        _ => (Cell::Plain, symbol(c)),
    };
    let cells = Vec::from_iter(piece.text.chars().enumerate().map(cell));
    html! {
        @for alike in cells.chunk_by(|one, next| one.0 == next.0) {
            @let text = harmless(&String::from_iter(alike.iter().map(|(_, shown)| shown)));
            @match alike[0].0 {
                Cell::Marked => mark { (text) },
                Cell::Blank => i { (text) },
                Cell::Plain => (text),
            }
        }
        @if piece.goes_on { "…" }
    }
}
