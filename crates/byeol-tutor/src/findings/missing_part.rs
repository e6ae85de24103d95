//! A fractal lacks one or more of its smaller copies, and has nothing else wrong.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::parts::{Part, count_stars, stars_of, whole_fractal};
use crate::verdict::Place;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::MissingPart, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let whole = whole_fractal(picture)?;
    let unit: Vec<_> = stars_of(whole.unit()).collect();
    let stars_at = |corner: Place| {
        let is_drawn = |(row, column): &&(usize, usize)| {
            picture
                .sheet
                .is_visible(corner.row + row, corner.column + column)
        };
        unit.iter().filter(is_drawn).count()
    };
    let mut stars = 0;
    let units_are_whole_or_absent = whole.all_units(&mut |corner| {
        let here = stars_at(corner);
        stars += here;
        here % unit.len() == 0
    });
    if !units_are_whole_or_absent || stars == 0 || stars != count_stars(picture) {
        return None;
    }
    let every_unit_has =
        |part: &Part, stars: usize| part.all_units(&mut |corner| stars_at(corner) == stars);
    let mut parent = whole;
    loop {
        let absent: Vec<_> = parent
            .copies()
            .filter(|part| every_unit_has(part, 0))
            .collect();
        if let Some(&part) = absent.first() {
            return Some(found(part, absent.len()));
        }
        parent = parent
            .copies()
            .find(|part| !every_unit_has(part, unit.len()))?;
    }
}

fn found(part: Part, absent: usize) -> Found {
    let Place { row, column } = part.first_star();
    Found::new(|language| {
        let (name, place, others) = (
            part.name(language),
            part.where_it_belongs(language),
            absent - 1,
        );
        (
            match others {
                0 => tr!(
                    language,
                    "the {name} is missing",
                    "{name} 부분이 빠졌습니다"
                ),
                _ => tr!(
                    language,
                    "the {name} is missing, with {others} more",
                    "{name} 부분과 그 밖의 {others}곳이 빠졌습니다"
                ),
            },
            tr!(
                language,
                "{place}; check that its call is made, and that it adds the parent's row and column to its own offset",
                "{place}. 그 조각을 그리는 호출이 있는지, 위치에 부모의 좌표를 더하는지 확인하세요"
            ),
        )
    })
    .at(row, column)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_call_that_is_left_out() {
        assert_named("missing-part", &[2448], |id, n| {
            recursive(id, n, |h| vec![(h, 0), (h, 2 * h)])
        });
        assert_named("missing-part", &[2447], |id, n| {
            recursive(id, n, |h| ninths_without(4, h)[..7].to_vec())
        });
    }
}
