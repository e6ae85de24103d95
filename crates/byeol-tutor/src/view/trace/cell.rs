//! Why a cell has what it has, or how near the program came to one that it left out.

use byeol_core::Language;

use super::{pictures, step, text};
use crate::findings::character;
use crate::record::{Mistake, Record};
use crate::verdict::Place;
use crate::view::table::BOLD;
use crate::words::{plural, tr, wrapped};

/// Of the writes that were painted over, the latest.
const MAX_EARLIER_SHOWN: usize = 3;

/// For `--cell`.
pub fn why(
    name: &str,
    record: &Record,
    place: Place,
    columns: usize,
    language: Language,
) -> String {
    let pictures = pictures::side_by_side(record, Some(place), columns, language);
    let (input, what) = (
        record.case.label(language),
        content(record, place, language),
    );
    let heading = wrapped(
        &tr!(language, "At {input}, {what}.", "{input}일 때 {what}."),
        80,
        0,
    );
    format!(
        "{pictures}\n{BOLD}{heading}{BOLD:#}\n{}{}",
        writers(name, record, place, language),
        text::notes(record, language)
    )
}

pub fn first_mistake(name: &str, record: &Record, mistake: &Mistake, language: Language) -> String {
    let what = content(record, mistake.place, language);
    let (heading, body) = match record.steps.len().checked_sub(1) {
        _ if !mistake.is_missing => (
            tr!(
                language,
                "First wrong write: {what}.",
                "처음 틀리게 쓴 곳: {what}."
            ),
            writers(name, record, mistake.place, language),
        ),
        Some(last) if !record.verdict.ended_well() => (
            tr!(
                language,
                "The last step that was recorded:",
                "마지막으로 기록된 단계:"
            ),
            step::of(name, record, last, language),
        ),
        _ => (
            tr!(
                language,
                "First missing cell: {what}.",
                "처음 빠진 칸: {what}."
            ),
            writers(name, record, mistake.place, language),
        ),
    };
    format!("{BOLD}{}{BOLD:#}\n{body}", wrapped(&heading, 80, 0))
}

fn content(record: &Record, place: Place, language: Language) -> String {
    let (row, column) = (place.row + 1, place.column + 1);
    let named = |cells: Vec<char>| cells.get(place.column).map(|&it| character(it, language));
    match (
        named(record.row(place.row)),
        named(record.answer_row(place.row)),
    ) {
        (Some(got), Some(wanted)) if got == wanted => tr!(
            language,
            "row {row}, column {column} has {got}, as it should",
            "출력 {row}번째 줄 {column}번째 칸에는 {got} 문자가 있고, 정답과 같습니다"
        ),
        (Some(got), Some(wanted)) => tr!(
            language,
            "row {row}, column {column} has {got}, where the answer has {wanted}",
            "출력 {row}번째 줄 {column}번째 칸은 {wanted} 자리인데 {got} 문자가 있습니다"
        ),
        (Some(got), None) => tr!(
            language,
            "row {row}, column {column} has {got}, where the answer has nothing",
            "출력 {row}번째 줄 {column}번째 칸은 정답에 없는 칸인데 {got} 문자가 있습니다"
        ),
        (None, Some(wanted)) => tr!(
            language,
            "row {row}, column {column} has nothing, where the answer has {wanted}",
            "출력 {row}번째 줄 {column}번째 칸은 {wanted} 자리인데 아무것도 없습니다"
        ),
        (None, None) => tr!(
            language,
            "row {row}, column {column} is in neither the output nor the answer",
            "{row}번째 줄 {column}번째 칸은 출력에도 정답에도 없습니다"
        ),
    }
}

fn writers(name: &str, record: &Record, place: Place, language: Language) -> String {
    let at = |heading: String, step: usize| {
        format!("{heading}\n{}", step::of(name, record, step, language))
    };
    let mut drawn = record
        .strokes()
        .into_iter()
        .rev()
        .filter(|it| it.covers(place));
    if let Some(last) = drawn.next().filter(|it| !it.is_painted_over) {
        let earlier = drawn.take(MAX_EARLIER_SHOWN).map(|write| {
            let what = character(write.text.chars().next().unwrap_or(' '), language);
            at(
                tr!(
                    language,
                    "Before that it had {what}:",
                    "그 전에는 {what} 문자가 있었습니다:"
                ),
                write.step,
            )
        });
        return step::of(name, record, last.step, language) + &String::from_iter(earlier);
    }
    let background = record
        .writes_at(place)
        .next_back()
        .filter(|_| !record.is_wrong_at(place));
    match (background, record.nearest_write(place)) {
        (Some(write), _) => at(
            tr!(
                language,
                "Nothing was drawn there. It comes from:",
                "이 칸에는 그린 것이 없고, 처음 모습 그대로입니다:"
            ),
            write.step,
        ),
        (None, Some(write)) => {
            let away = |it: &Place| it.row.abs_diff(place.row) + it.column.abs_diff(place.column);
            let nearest = write
                .cells()
                .map(|(it, _)| it)
                .min_by_key(away)
                .unwrap_or(write.place);
            let (row, column, count) = (nearest.row + 1, nearest.column + 1, away(&nearest));
            let cells = plural(count, "cell");
            at(
                tr!(
                    language,
                    "Nothing was drawn there. The nearest write is {cells} away, at row {row}, column {column}:",
                    "이 칸에는 그린 것이 없습니다. 가장 가까이 쓴 곳은 {count}칸 떨어진 {row}번째 줄 {column}번째 칸입니다:"
                ),
                write.step,
            )
        }
        (None, None) => tr!(
            language,
            "The record has no write at all.\n",
            "기록에 글자를 쓴 곳이 하나도 없습니다.\n"
        ),
    }
}
