//! A fractal's smallest piece has the right size and the wrong shape, everywhere alike.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::parts::{count_stars, whole_fractal};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::WrongUnit, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let Picture { answer, sheet, .. } = *picture;
    let whole = whole_fractal(picture)?;
    if sheet.widest_line() < answer.width() || sheet.shows(answer) {
        return None;
    }
    let unit = whole.unit();
    let cells: Vec<_> = (0..unit.height() as usize)
        .flat_map(|row| (0..unit.width() as usize).map(move |column| (row, column)))
        .collect();
    let (mut first, mut stars) = (None, 0);
    let all_alike = whole.all_units(&mut |corner| {
        let drawn: Vec<_> = cells
            .iter()
            .map(|(row, column)| sheet.is_visible(corner.row + row, corner.column + column))
            .collect();
        stars += drawn.iter().filter(|&&star| star).count();
        *first.get_or_insert_with(|| drawn.clone()) == drawn
    });
    // With no copies to confirm it, only a picture that is nearly the unit counts as one.
    let wrong_cells = cells
        .iter()
        .zip(first?)
        .filter(|&(&(row, column), drawn)| unit.is_star(row as u64, column as u64) != drawn)
        .count();
    if whole.figure == unit && wrong_cells > 2 {
        return None;
    }
    let smallest = unit.n();
    (all_alike && stars > 0 && stars == count_stars(picture)).then(|| {
        Found::new(|language| {
            (
                tr!(
                    language,
                    "the smallest piece has the right size and the wrong shape",
                    "가장 작은 조각의 크기는 맞지만 모양이 틀렸습니다"
                ),
                tr!(
                    language,
                    "get N = {smallest} right first, since every larger picture is made of it",
                    "더 큰 그림은 모두 이 조각을 복사한 것이니 N = {smallest}부터 맞추세요"
                ),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_diagonal_is_no_unit() {
        let diagonal = |n| grid(n, n, |r, c| r == c);
        assert_eq!(code(&checked(2447, diagonal)), "mismatch");
        assert_eq!(
            code(&saved(2447, 3, &diagonal(3), Whitespace::Judge)),
            "mismatch"
        );
    }

    #[test]
    fn a_base_case_that_draws_something_else() {
        assert_named("wrong-unit", &[2448], |id, n| {
            answer(id, n).replace("*****", "** **")
        });
    }
}
