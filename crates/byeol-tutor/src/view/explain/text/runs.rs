//! `runs`: the table of run lengths, and the formula behind it.

use byeol_core::Language;

use super::lesson::Lesson;
use crate::explain::Method;
use crate::explain::formula::{Kind, Section};
use crate::explain::linear::Linear;
use crate::explain::runs::{Runs, drawn};
use crate::view::table::{Align, Table, width};
use crate::words::{first_few, tr};

const MAX_RUNS_SHOWN: usize = 12;
/// Of a figure too wide to show, this many rows from each end.
const END_ROWS: usize = 4;

pub fn teach(lesson: &mut Lesson, trace: &Runs) {
    let (language, figure) = (lesson.language, lesson.explanation.request.figure);
    lesson.say(&tr!(
        language,
        "Read each row as so many blanks, so many stars, and so on: one inner loop for each. i is the row, counted from 0.",
        "각 줄을 공백 몇 개, 별 몇 개의 되풀이로 읽습니다. 그 하나하나가 안쪽 반복문 하나입니다. i는 0부터 센 줄 번호입니다.",
    ));
    let lengths = |row: usize| {
        first_few(
            trace.rows[row].iter().map(u64::to_string),
            MAX_RUNS_SHOWN,
            " ",
        )
    };
    let heading = tr!(language, "Blanks, stars, ...", "공백, 별, ...");
    let height = trace.rows.len();
    let widest = (0..height.min(lesson.columns))
        .map(|row| lengths(row).len())
        .fold(width(&heading), usize::max);
    let fits = figure.width() + widest as u64 + 8 <= lesson.columns as u64;
    lesson.left_out_a_picture |= !fits;

    let mut table = Table::new([
        ("i".to_owned(), Align::Right),
        (heading, Align::Left),
        (
            if fits {
                tr!(language, "Row", "줄")
            } else {
                String::new()
            },
            Align::Left,
        ),
    ]);
    for row in 0..height {
        if fits {
            table.push([
                row.to_string(),
                lengths(row),
                format!("|{}", lesson.with_star(&drawn(&trace.rows[row]))),
            ]);
        } else if row < END_ROWS || row + END_ROWS >= height {
            table.push([row.to_string(), lengths(row), String::new()]);
        } else if row == END_ROWS {
            table.push(["...".to_owned(), String::new(), String::new()]);
        }
    }
    lesson.text += &format!("\n{table}");

    lesson.heading(&tr!(language, "Formula", "식"));
    if trace.formula.is_empty() {
        let method = Method::default_for(figure.pattern()).name();
        return lesson.point(&tr!(
            language,
            "These lengths are not linear in i and N, so loops that count blanks and stars will not do. For a program that works, see `--method {method}`.",
            "이 개수들은 i와 N의 일차식이 아니어서, 공백과 별을 세는 반복문만으로는 풀 수 없습니다. 풀이 코드는 `--method {method}` 옵션으로 보세요.",
        ));
    }
    for section in &trace.formula {
        lesson.point(&in_words(section, language));
    }
    lesson.program();
}

fn in_words(section: &Section, language: Language) -> String {
    let Section {
        first,
        last,
        parity,
        terms,
    } = section;
    let rows = match parity {
        Some(0) => tr!(language, "even i", "짝수 i"),
        Some(_) => tr!(language, "odd i", "홀수 i"),
        None if first == last => format!("i = {first}"),
        None => format!("i = {first} .. {last}"),
    };
    let term = |(kind, length): &(Kind, Linear)| {
        let length = length.to_string();
        let (plural, length) = match length.contains(' ') {
            true => ("s", format!("({length})")),
            false => (if length == "1" { "" } else { "s" }, length),
        };
        match kind {
            Kind::Blanks => tr!(language, "{length} blank{plural}", "공백 {length}개"),
            Kind::Stars => tr!(language, "{length} star{plural}", "별 {length}개"),
            Kind::Spaced => tr!(
                language,
                "{length} stars with a blank between",
                "한 칸씩 띄운 별 {length}개"
            ),
        }
    };
    let terms: Vec<_> = terms
        .iter()
        .filter(|(_, length)| *length != Linear::default())
        .map(term)
        .collect();
    format!("{rows}: {}", terms.join(", "))
}
