//! `runs`: the table of run lengths, and the formula behind it.

use super::lesson::Lesson;
use crate::explain::runs::{Runs, drawn};
use crate::view::explain::pseudocode;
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
        "각 행을 공백 몇 개, 별 몇 개의 되풀이로 읽습니다. 그 하나하나가 안쪽 반복문 하나입니다. i는 0부터 센 행 번호입니다.",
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
                tr!(language, "Row", "행")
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
                format!("|{}", drawn(&trace.rows[row])),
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
        lesson.point(&tr!(
            language,
            "These lengths are not linear in i and N, so one loop for each run will not do. Decide each cell from its row and column, or draw into an array.",
            "이 길이들은 i와 N의 일차식이 아니어서 길이마다 반복문 하나로는 안 됩니다. 행과 열로 칸마다 판정하거나 배열에 그리세요.",
        ));
    }
    for section in &trace.formula {
        lesson.point(&pseudocode::section(section, language));
    }
}
