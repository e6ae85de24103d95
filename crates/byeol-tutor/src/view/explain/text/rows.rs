//! `rows`: each stage, with its gaps marked.

use super::lesson::Lesson;
use crate::explain::rows::Rows;
use crate::words::{first_few, tr};

pub fn teach(lesson: &mut Lesson, trace: &Rows) {
    let language = lesson.language;
    lesson.say(&tr!(
        language,
        "There is no grid: the rows of each size are joined from the rows of the size before. Dots mark the blanks that a stage adds. x is the column and y the row, both counted from 0.",
        "격자 없이, 한 단계 작은 그림의 줄을 이어 붙여 다음 크기의 줄을 만듭니다. 그 단계에서 더한 공백은 점으로 표시합니다. x는 칸, y는 줄 번호이고 둘 다 0부터 셉니다.",
    ));
    lesson.program();
    for (number, stage) in trace.stages.iter().enumerate() {
        if !lesson.explanation.shows_depth(number) {
            continue;
        }
        let size = stage.size;
        let gaps = if number > 0 {
            trace.gaps(number)
        } else {
            Vec::new()
        };
        let gaps = first_few(gaps.iter().map(u64::to_string), 6, ", ");
        lesson.heading(&match number {
            0 => tr!(
                language,
                "Stage 0: the unit, of size {size}",
                "0단계: 크기 {size}의 가장 작은 조각"
            ),
            _ if gaps.is_empty() => tr!(
                language,
                "Stage {number}: size {size}",
                "{number}단계: 크기 {size}"
            ),
            _ => tr!(
                language,
                "Stage {number}: size {size}, with gaps of {gaps}",
                "{number}단계: 크기 {size}, 사이 공백 {gaps}"
            ),
        });
        lesson.picture((size, stage.width), 0, |row| trace.row(number, row, '.'));
    }
    if trace.is_flush_left && lesson.explanation.request.depth.is_none() {
        lesson.heading(&tr!(
            language,
            "Last, the padding: N - 1 - i blanks on each side of row i",
            "마지막으로 여백: i번 줄의 양쪽에 공백 N - 1 - i개"
        ));
        let last = trace.last_stage();
        lesson.picture((last.size, last.width), 0, |row| {
            trace.finished_row(row, '.')
        });
    }
}
