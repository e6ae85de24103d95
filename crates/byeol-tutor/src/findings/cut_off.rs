//! Every row is right up to some column, and stops there.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::CutOff, detect);

fn detect(
    &Picture {
        case,
        answer,
        sheet,
        ..
    }: &Picture,
) -> Option<Found> {
    let (found, width) = (sheet.widest_row(), answer.width());
    let cropped = |mut row: Vec<u8>| {
        row.truncate(found);
        row
    };
    (answer.is_a_grid()
        && (1..width).contains(&found)
        && sheet.shows_changed(answer, cropped)
        && !sheet.shows(answer))
    .then(|| {
        Found::new(|language| {
            let input = case.label(language);
            (
                tr!(
                    language,
                    "every row is right up to column {found} and stops there",
                    "출력의 모든 줄이 {found}번째 칸까지는 맞고 거기서 끊깁니다"
                ),
                tr!(
                    language,
                    "at {input} the picture is {width} wide: check where the loop over columns ends, and the width of any array",
                    "{input}일 때 그림의 너비는 {width}칸입니다. 칸을 도는 반복문의 끝과 배열의 너비를 확인하세요"
                ),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn n_columns_where_more_belong() {
        assert_named("cut-off", &[10992, 2448], |id, n| {
            each_row(id, n, |row| row.chars().take(n as usize).collect())
        });
    }
}
