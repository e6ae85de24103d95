//! Rows and columns are swapped: printed whole, or cut to the rows that the answer has.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::Transposed, detect);

fn detect(&Picture { answer, sheet, .. }: &Picture) -> Option<Found> {
    let rows = [answer.width(), answer.height()]
        .into_iter()
        .find(|&rows| sheet.has_height(rows))?;
    let cell = |line: &[u8], at: usize| line.get(at).copied().unwrap_or(b' ');
    let is_column = |column: usize| {
        let cells = answer.full_row(column);
        (0..rows).all(|row| cell(sheet.row(row), column) == cell(&cells, row))
    };
    (answer.is_a_grid()
        && sheet.widest_row() <= answer.height()
        && (0..answer.height()).all(is_column)
        && !sheet.shows(answer))
    .then(|| {
        Found::new(|language| {
            (
                tr!(
                    language,
                    "the picture lies on its side: cell (r, c) holds what belongs at (c, r)",
                    "그림이 옆으로 누웠습니다. (r, c) 칸에 (c, r) 칸의 내용이 있습니다"
                ),
                tr!(
                    language,
                    "use one order of indices, [row][column], for both drawing and printing",
                    "그릴 때와 출력할 때 모두 [행][열] 순서로 쓰세요"
                ),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn indices_in_the_other_order() {
        assert_named("transposed", &[2448, 10997], |id, n| {
            let figure = figure(id, n);
            grid(figure.width(), figure.height(), |r, c| figure.is_star(c, r))
        });
    }
}
