//! `nested`: the frames, from the outside in.

use super::lesson::Lesson;
use crate::explain::calls::Call;
use crate::explain::nest::BASE_N;
use crate::explain::nested::Nested;
use crate::words::tr;

/// Of a long chain of calls, this many are shown at each end.
const END_CALLS: usize = 3;

pub fn teach(lesson: &mut Lesson, trace: &Nested) {
    let language = lesson.language;
    lesson.say(&tr!(
        language,
        "The figure of size n is a frame with the figure of size n - 1 inside. A call (x, y, n) draws the frame, h rows by w columns, with the top-left corner of its box at (x, y), marked O. Then it calls n - 1 for the inside. x is the column and y the row, both counted from 0.",
        "크기가 n인 그림은 테두리 안에 크기가 n - 1인 그림이 들어 있는 모양입니다. 호출 (x, y, n)은 세로 h줄, 가로 w칸인 테두리만 그리고, 안쪽은 n - 1 호출에 맡깁니다. (x, y)는 테두리를 둘러싼 상자의 왼쪽 위 모서리이고 O로 표시합니다. x는 칸, y는 줄 번호이며 둘 다 0부터 셉니다.",
    ));
    lesson.program();

    let (count, wanted) = (trace.calls.len(), lesson.explanation.request.depth);
    let left_out = END_CALLS..count.saturating_sub(END_CALLS);
    let skips = wanted.is_none() && left_out.len() > 1;
    for call in &trace.calls {
        if !(skips && left_out.contains(&call.depth)) {
            if lesson.explanation.shows_depth(call.depth) {
                show(lesson, trace, call);
            }
        } else if call.depth == left_out.start {
            let (first, last) = (left_out.start, left_out.end - 1);
            lesson.text.push('\n');
            lesson.say(&tr!(
                language,
                "Depths {first} to {last} go on in the same way; --depth shows any one of them.",
                "깊이 {first}부터 {last}까지도 같은 방식입니다. 하나씩 보려면 --depth를 쓰세요."
            ));
        }
    }
}

fn show(lesson: &mut Lesson, trace: &Nested, &Call { depth, x, y, size }: &Call) {
    let (language, figure) = (lesson.language, lesson.explanation.request.figure);
    let (height, width) = trace.nest.sides(size);
    let call = format!("draw({x}, {y}, {size})");
    lesson.heading(&match size {
        BASE_N => tr!(
            language,
            "Depth {depth}: {call} is the base case, one star",
            "깊이 {depth}: {call} 호출은 종료 조건이라 별 하나만 찍습니다"
        ),
        _ => tr!(
            language,
            "Depth {depth}: {call} draws a frame with h = {height}, w = {width}",
            "깊이 {depth}: {call} 호출이 h = {height}, w = {width}인 테두리를 그립니다"
        ),
    });
    lesson.picture((figure.height(), figure.width()), 0, |row| {
        let mut cells = trace.row(row, depth);
        if row == y as usize {
            cells.replace_range(x as usize..=x as usize, "O");
        }
        cells
    });
}
