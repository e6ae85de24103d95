//! Straight lines of stars, which frames and units are drawn with.

use std::collections::BTreeSet;

use byeol_core::Figure;
use serde::Serialize;

/// As (x, y).
pub type Cell = (i64, i64);

pub const ACROSS: Cell = (1, 0);
const DIRECTIONS: [Cell; 4] = [ACROSS, (0, 1), (-1, 1), (1, 1)];
/// Two stars make a slanted line round every corner, so a line takes three.
const SHORTEST: i64 = 3;

/// `length` stars, from (x, y) on in steps of `direction`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Line<Number = i64> {
    pub x: Number,
    pub y: Number,
    pub length: Number,
    pub direction: Cell,
}

impl Line {
    pub fn star((x, y): Cell) -> Line {
        Line {
            x,
            y,
            length: 1,
            direction: ACROSS,
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (right, down) = self.direction;
        (0..self.length).map(move |step| (self.x + step * right, self.y + step * down))
    }

    /// The columns of its stars in row `y`.
    pub fn columns_in(self, y: i64) -> std::ops::Range<i64> {
        let step = y - self.y;
        match self.direction {
            ACROSS if step == 0 => self.x..self.x + self.length,
            (right, 1) if (0..self.length).contains(&step) => {
                self.x + step * right..self.x + step * right + 1
            }
            _ => 0..0,
        }
    }
}

pub fn stars_of(figure: Figure) -> BTreeSet<Cell> {
    let row = |y| figure.runs(y).flatten().map(move |x| (x as i64, y as i64));
    (0..figure.height()).flat_map(row).collect()
}

/// Every whole line that `stars` hold, direction by direction, and then each star that is left.
pub fn lines_of(stars: &BTreeSet<Cell>) -> Vec<Line> {
    let mut lines = Vec::new();
    for direction @ (right, down) in DIRECTIONS {
        for &(x, y) in stars {
            let has_star = |step: &i64| stars.contains(&(x + step * right, y + step * down));
            if !has_star(&-1) && (1..SHORTEST).all(|step| has_star(&step)) {
                let length = (0..).take_while(has_star).count() as i64;
                lines.push(Line {
                    x,
                    y,
                    length,
                    direction,
                });
            }
        }
    }
    let covered: BTreeSet<_> = lines.iter().flat_map(|line| line.cells()).collect();
    lines.extend(stars.difference(&covered).copied().map(Line::star));
    lines
}
