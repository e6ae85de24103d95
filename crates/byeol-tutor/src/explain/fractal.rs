//! A fractal's rule, read back from the core's figures, and what its shape allows.

use byeol_core::{Figure, Pattern};

#[derive(Clone, Debug)]
pub struct Fractal {
    pattern: Pattern,
    /// The smallest figure, at its full width.
    pub unit: Vec<String>,
    /// For each band of rows from the top, the columns at which copies of the unit start.
    pub bands: Vec<Vec<u64>>,
}

impl Fractal {
    pub fn of(pattern: Pattern) -> Option<Fractal> {
        let parts = pattern.figure(pattern.sizes().nth(1)?).ok()?.parts()?;
        let (unit, whole) = (parts.figure(), figures(pattern).nth(1)?);
        let band = |index| {
            let corners = parts
                .corners()
                .filter(|&(row, _)| row == index * unit.height());
            corners.map(|(_, column)| column).collect()
        };
        let cell = |row, column| if unit.is_star(row, column) { '*' } else { ' ' };
        let row = |row| (0..unit.width()).map(|column| cell(row, column)).collect();
        Some(Fractal {
            pattern,
            unit: (0..unit.height()).map(row).collect(),
            bands: (0..whole.height() / unit.height()).map(band).collect(),
        })
    }

    /// From the unit up.
    pub fn levels(&self) -> impl Iterator<Item = Figure> + use<> {
        figures(self.pattern)
    }

    pub fn unit_height(&self) -> u64 {
        self.unit.len() as u64
    }

    pub fn unit_width(&self) -> u64 {
        self.unit[0].len() as u64
    }

    /// How many times taller each level is than the one before.
    pub fn growth(&self) -> u64 {
        self.bands.len() as u64
    }

    /// How many levels lie between the unit and `figure`.
    pub fn depth_of(&self, figure: Figure) -> u32 {
        (figure.height() / self.unit_height()).ilog(self.growth())
    }

    /// Where each copy of this height starts in its parent, as (x, y), in reading order.
    pub fn copies(&self, height: u64) -> impl Iterator<Item = (u64, u64)> {
        let scale = height / self.unit_height();
        (0..).zip(&self.bands).flat_map(move |(band, columns)| {
            columns
                .iter()
                .map(move |column| (column * scale, band * height))
        })
    }

    /// Whether row y runs from y columns left of the top star to y columns right of it.
    pub fn is_triangle(&self) -> bool {
        // Widths and offsets are linear in the height, so what holds at two levels holds at all.
        self.levels().take(2).all(|figure| {
            let apex = figure.height() - 1;
            let span = |y| Some((figure.runs(y).next()?.start, figure.runs(y).last()?.end));
            figure.width() == 2 * apex + 1
                && (0..=apex).all(|y| span(y) == Some((apex - y, apex + y + 1)))
        })
    }

    /// A triangle with one copy above two. Pushed flush left, it only grows downward.
    pub fn is_doubling_triangle(&self) -> bool {
        self.is_triangle() && matches!(&self.bands[..], [_, lower] if lower.len() == 2)
    }

    /// If the copies sit in a square grid with no gaps, the (row, column) of its empty places.
    pub fn holes(&self) -> Option<Vec<[u64; 2]>> {
        let (side, width) = (self.growth(), self.unit_width());
        let columns = || self.bands.iter().flatten();
        let is_grid = columns().all(|column| column % width == 0)
            && columns().max() == Some(&((side - 1) * width));
        let places = (0..side).flat_map(|row| (0..side).map(move |column| [row, column]));
        let is_empty =
            |&[row, column]: &[u64; 2]| !self.bands[row as usize].contains(&(column * width));
        is_grid.then(|| places.filter(is_empty).collect())
    }

    /// Whether the unit is the grid of copies in small, so that the rule holds down to single cells.
    pub fn unit_repeats_the_grid(&self) -> bool {
        let side = self.growth();
        let blanks = (0..)
            .zip(&self.unit)
            .flat_map(|(y, row)| row.match_indices(' ').map(move |(x, _)| [y, x as u64]));
        (self.unit_height(), self.unit_width()) == (side, side)
            && self.holes() == Some(blanks.collect())
    }
}

fn figures(pattern: Pattern) -> impl Iterator<Item = Figure> {
    pattern.sizes().filter_map(move |n| pattern.figure(n).ok())
}
