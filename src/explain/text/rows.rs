//! `rows`: each stage, with its gaps marked.

use super::Lesson;
use crate::explain::rows::Rows;
use crate::explain::{Fractal, pseudocode};
use crate::words::{first_few, tr};

pub fn teach(lesson: &mut Lesson, trace: &Rows) {
    let (language, is_triangle) = (lesson.language, trace.fractal == Fractal::Triangle);
    lesson.say(&tr!(
        language,
        "There is no grid: the rows of each size are joined from the rows of the size before. Dots mark the blanks that a stage adds. x is the column and y the row, both counted from 0.",
        "격자 없이, 한 단계 작은 그림의 행을 이어 붙여 다음 크기의 행을 만듭니다. 그 단계에서 더한 공백은 점으로 표시합니다. x는 열, y는 행이고 둘 다 0부터 셉니다.",
    ));
    lesson.code(&pseudocode::rows(trace.fractal, language));
    let dimensions = |size: u64| (size, if is_triangle { 2 * size - 1 } else { size });

    if lesson.explanation.shows_depth(0) {
        lesson.heading(&tr!(
            language,
            "Stage 0: the unit, of size 3",
            "0단계: 크기 3의 가장 작은 조각"
        ));
        lesson.picture(dimensions(3), 0, |row| trace.row(0, row, "."));
    }
    for (number, stage) in (1..).zip(&trace.stages) {
        if lesson.explanation.shows_depth(number) {
            let (size, gaps) = (
                stage.size,
                first_few(stage.gaps().iter().map(u64::to_string), 6, ", "),
            );
            lesson.heading(&tr!(
                language,
                "Stage {number}: size {size}, with gaps of {gaps}",
                "{number}단계: 크기 {size}, 사이 공백 {gaps}"
            ));
            lesson.picture(dimensions(size), 0, |row| trace.row(number, row, "."));
        }
    }
    if is_triangle && lesson.explanation.request.depth.is_none() {
        lesson.heading(&tr!(
            language,
            "Last, the padding: N - 1 - i blanks on each side of row i",
            "마지막으로 여백: i행의 양쪽에 공백 N - 1 - i개"
        ));
        lesson.picture(dimensions(trace.n), 0, |row| trace.finished_row(row, "."));
    }
}
