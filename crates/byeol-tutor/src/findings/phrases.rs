//! Pieces of sentences that several findings use.

use byeol_core::{Figure, Language};

use crate::problem::Answer;
use crate::words::{harmless, mebibytes, plural, tr};

pub fn sideways(by: i64, language: Language) -> String {
    let (count, columns) = (
        by.unsigned_abs(),
        plural(by.unsigned_abs() as usize, "column"),
    );
    match by > 0 {
        true => tr!(language, "{columns} to the right", "오른쪽으로 {count}칸"),
        false => tr!(language, "{columns} to the left", "왼쪽으로 {count}칸"),
    }
}

pub fn character(c: char, language: Language) -> String {
    match c {
        '*' => tr!(language, "a star", "별"),
        ' ' => tr!(language, "a blank", "공백"),
        '\t' => tr!(language, "a tab", "탭"),
        _ if c.is_ascii_graphic() => format!("'{c}'"),
        _ => format!("'{}' (U+{:04X})", harmless(&c.to_string()), u32::from(c)),
    }
}

pub fn memory_usage(used_kib: u64, limit_kib: u64, language: Language) -> String {
    let (used, limit) = (mebibytes(used_kib), mebibytes(limit_kib));
    match used_kib > limit_kib {
        true => tr!(
            language,
            "{used} MiB of {limit}",
            "{used} MiB, 제한 {limit} MiB"
        ),
        false => tr!(
            language,
            "it asked for more than the system would give",
            "시스템이 줄 수 있는 것보다 많이 요청했습니다"
        ),
    }
}

/// The answer's width, with its formula where that is the usual one of a triangle.
pub fn width_formula(answer: &Answer) -> String {
    let is_2n_minus_1 = |figure: Figure| figure.width() + 1 == 2 * figure.n();
    let holds = answer.figure().is_some_and(|figure| {
        let figures = figure
            .pattern()
            .sizes()
            .filter_map(|n| figure.pattern().figure(n).ok());
        figures.take(3).all(is_2n_minus_1)
    });
    format!("{}{}", if holds { "2N-1 = " } else { "" }, answer.width())
}
