//! `corner` and `apex`: the calls of each depth, marked on the figure.

use super::lesson::Lesson;
use crate::explain::calls::{Call, Calls};
use crate::words::{first_few, grouped, plural, tr};

pub fn teach(lesson: &mut Lesson, trace: &Calls) {
    let (language, figure) = (lesson.language, lesson.explanation.request.figure);
    let place = match trace.by_apex {
        true => tr!(language, "its top star", "맨 위 별이"),
        false => tr!(
            language,
            "the top-left corner of its box",
            "상자의 왼쪽 위 모서리가"
        ),
    };
    let counting = match trace.origin {
        0 => tr!(language, "both counted from 0", "둘 다 0부터 셉니다"),
        _ => tr!(
            language,
            "both counted from the top star, so the array index is x + N - 1",
            "둘 다 맨 위의 별에서부터 세므로 배열 인덱스는 x + N - 1입니다"
        ),
    };
    lesson.say(&tr!(
        language,
        "A call (x, y, n) draws the figure of size n with {place} at (x, y), marked O. x is the column and y the row, {counting}.",
        "호출 (x, y, n)은 {place} (x, y)에 오는 크기 n의 그림을 그립니다. 그 자리를 O로 표시합니다. x는 칸, y는 줄 번호이고 {counting}.",
    ));
    lesson.program();

    let levels = trace.fractal.depth_of(figure) as usize;
    let has_pictures = lesson.has_room_for((figure.height(), figure.width()));
    if !has_pictures {
        lesson.heading(&tr!(language, "Calls by depth", "깊이별 호출"));
    }
    for depth in (0..=levels).filter(|&depth| lesson.explanation.shows_depth(depth)) {
        let calls: Vec<&Call> = trace
            .calls
            .iter()
            .filter(|call| call.depth == depth)
            .collect();
        let (count, counted, size) = (
            grouped(calls.len() as u64),
            plural(calls.len(), "call"),
            calls[0].size,
        );
        let heading = tr!(
            language,
            "Depth {depth}: {counted} of size {size}",
            "깊이 {depth}: 크기 {size}의 호출 {count}번"
        );
        let places = calls
            .iter()
            .map(|Call { x, y, size, .. }| format!("({x},{y},{size})"));
        if has_pictures {
            lesson.heading(&heading);
            lesson.point(&first_few(places, 9, " "));
        } else {
            lesson.point(&format!("{heading}: {}", first_few(places, 2, " ")));
        }
        lesson.picture((figure.height(), figure.width()), trace.origin, |y| {
            let mut row = trace.row(y);
            for call in calls.iter().filter(|call| call.y as usize == y) {
                let column = (call.x + trace.origin) as usize;
                row.replace_range(column..=column, "O");
            }
            row
        });
    }

    let unit_is_evident = trace.unit.len() == 1 || trace.fractal.unit_repeats_the_grid();
    if !unit_is_evident && lesson.explanation.shows_depth(levels) {
        let count = trace.unit.len();
        lesson.heading(&tr!(
            language,
            "The unit: {count} stars, as offsets from (x, y)",
            "가장 작은 조각: 별 {count}개의 (x, y) 기준 상대 좌표"
        ));
        for row in trace.unit.chunk_by(|one, next| one.1 == next.1) {
            lesson.point(
                &row.iter()
                    .map(|(x, y)| format!("({x},{y})"))
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
    }
}
