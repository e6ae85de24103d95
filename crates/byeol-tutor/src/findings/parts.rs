//! A fractal's smaller copies, as the findings about them see and name them.

use byeol_core::{Figure, Language};

use super::evidence::Picture;
use crate::verdict::Place;
use crate::words::tr;

/// A figure at a place in the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub figure: Figure,
    /// The top-left cell of its box.
    pub corner: Place,
    /// Which of its parent's copies it is, in reading order.
    index: usize,
}

/// How many calls deep a fractal's recursion goes.
pub fn recursion_depth(figure: Figure) -> Option<usize> {
    figure
        .pattern()
        .is_fractal()
        .then(|| Part::whole(figure).first_copies().count())
}

/// The whole fractal, if the output has its height and characters.
pub fn whole_fractal(&Picture { answer, sheet, .. }: &Picture) -> Option<Part> {
    let figure = answer
        .figure()
        .filter(|figure| figure.pattern().is_fractal())?;
    (sheet.has_height(answer.height()) && sheet.is_drawn_like(answer)).then(|| Part::whole(figure))
}

pub fn count_stars(&Picture { answer, sheet, .. }: &Picture) -> usize {
    answer
        .star()
        .map_or(0, |star| memchr::memchr_iter(star, sheet.bytes).count())
}

pub fn stars_of(figure: Figure) -> impl Iterator<Item = (usize, usize)> {
    (0..figure.height()).flat_map(move |row| {
        figure
            .runs(row)
            .flatten()
            .map(move |column| (row as usize, column as usize))
    })
}

impl Part {
    pub fn whole(figure: Figure) -> Self {
        Part {
            figure,
            corner: Place { row: 0, column: 0 },
            index: 0,
        }
    }

    pub fn copies(self) -> impl Iterator<Item = Part> {
        self.figure.parts().into_iter().flat_map(move |parts| {
            parts
                .corners()
                .enumerate()
                .map(move |(index, (row, column))| Part {
                    figure: parts.figure(),
                    index,
                    corner: Place {
                        row: self.corner.row + row as usize,
                        column: self.corner.column + column as usize,
                    },
                })
        })
    }

    /// Itself, its first copy, that one's first copy, and so on down to the unit.
    pub fn first_copies(self) -> impl Iterator<Item = Part> {
        std::iter::successors(Some(self), |part| part.copies().next())
    }

    pub fn unit(self) -> Figure {
        self.first_copies().last().unwrap_or(self).figure
    }

    /// Calls `visit` with the corner of each unit, until it returns false.
    pub fn all_units(self, visit: &mut impl FnMut(Place) -> bool) -> bool {
        match self.figure.parts() {
            None => visit(self.corner),
            Some(_) => self.copies().all(|copy| copy.all_units(visit)),
        }
    }

    pub fn first_star(self) -> Place {
        let (row, column) = stars_of(self.figure).next().unwrap_or_default();
        Place {
            row: self.corner.row + row,
            column: self.corner.column + column,
        }
    }

    pub fn name(self, language: Language) -> String {
        let (name, size) = (self.position(language), self.figure.n());
        tr!(
            language,
            "{name} copy of size {size}",
            "크기 {size}짜리 {name}"
        )
    }

    pub fn where_it_belongs(self, language: Language) -> String {
        let (row, column) = (self.first_star().row + 1, self.first_star().column + 1);
        tr!(
            language,
            "its first star belongs at row {row}, column {column}",
            "이 조각의 첫 별은 출력 {row}번째 줄 {column}번째 칸에 있어야 합니다"
        )
    }

    /// Where it lies among its siblings, or its number where no word singles it out.
    pub fn position(self, language: Language) -> String {
        let pattern = self.figure.pattern();
        let parts = pattern
            .sizes()
            .nth(1)
            .and_then(|n| pattern.figure(n).ok()?.parts());
        let corners: Vec<_> = parts.iter().flat_map(|parts| parts.corners()).collect();
        let side = |at: u64, of: fn(&(u64, u64)) -> u64| {
            let (first, last) = (corners.iter().map(of).min(), corners.iter().map(of).max());
            1 + usize::from(Some(at) == last) - usize::from(Some(at) == first)
        };
        let sides = |&(row, column): &(u64, u64)| {
            (
                side(row, |corner| corner.0),
                side(column, |corner| corner.1),
            )
        };
        let own = sides(&corners[self.index]);
        if corners.iter().filter(|corner| sides(corner) == own).count() > 1 {
            let number = self.index + 1;
            return tr!(language, "no. {number}", "{number}번째");
        }
        match own {
            (0, 0) => tr!(language, "top-left", "왼쪽 위"),
            (0, 1) => tr!(language, "top", "위쪽"),
            (0, _) => tr!(language, "top-right", "오른쪽 위"),
            (1, 0) => tr!(language, "left", "왼쪽"),
            (1, 1) => tr!(language, "middle", "가운데"),
            (1, _) => tr!(language, "right", "오른쪽"),
            (_, 0) => tr!(language, "lower-left", "왼쪽 아래"),
            (_, 1) => tr!(language, "bottom", "아래쪽"),
            _ => tr!(language, "lower-right", "오른쪽 아래"),
        }
    }
}
