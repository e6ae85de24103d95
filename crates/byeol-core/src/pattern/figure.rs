//! A pattern at one size. It holds no cells: every question is answered from the rule.

use std::fmt;
use std::ops::{Range, RangeBounds};

use super::catalogue::Shape;
use super::self_similar::SelfSimilar;
use super::stroke::Pen;
use super::{Pattern, PatternError, Text, Window};

/// A pattern at a valid size. Rows and columns count from 0, and all that lies outside is blank.
///
/// `Display` gives the judge's answer, byte for byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pattern: Pattern,
    n: u64,
    height: u64,
    width: u64,
}

impl Figure {
    pub(super) fn new(pattern: Pattern, n: u64) -> Self {
        let (height, width) = match &pattern.0.shape {
            Shape::Loops(loops) => (loops.size)(n),
            Shape::Fractal(fractal) => {
                let level = fractal.levels().find(|&(size, _)| size == n);
                let (_, height) = level.expect("the size was checked");
                (height, fractal.width(height))
            }
        };
        Figure {
            pattern,
            n,
            height,
            width,
        }
    }

    /// The pattern that this is a figure of.
    pub fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// The N that it was made for.
    pub fn n(&self) -> u64 {
        self.n
    }

    /// The number of rows.
    pub fn height(&self) -> u64 {
        self.height
    }

    /// The number of columns in the widest row.
    pub fn width(&self) -> u64 {
        self.width
    }

    /// Whether one cell holds a star.
    pub fn is_star(&self, row: u64, column: u64) -> bool {
        self.end_of_stars(row, &(column..column.saturating_add(1)))
            .is_some()
    }

    /// Fills `cells` with the `b'*'` and `b' '` of `row`, from `first_column` on.
    ///
    /// The cost follows the length of `cells`, not the size of the figure.
    pub fn fill_row(&self, row: u64, first_column: u64, cells: &mut [u8]) {
        cells.fill(b' ');
        self.paint(row, first_column, cells);
    }

    /// The columns of each unbroken run of stars in `row`, left to right.
    ///
    /// In a fractal, finding a run takes time in proportion to its length.
    pub fn runs(&self, row: u64) -> impl Iterator<Item = Range<u64>> + use<> {
        let pieces: Box<dyn Iterator<Item = Range<u64>> + Send> = match self.shape() {
            _ if row >= self.height => Box::new(std::iter::empty()),
            Shape::Fractal(fractal) => {
                Box::new(fractal.stars(self.size(), row).map(|at| at..at + 1))
            }
            Shape::Loops(loops) => {
                let mut strokes = Vec::new();
                (loops.row)(self.n, row, &mut Pen(&mut |stroke| strokes.push(stroke)));
                strokes.sort_by_key(|stroke| stroke.start);
                Box::new(strokes.into_iter().flat_map(|stroke| stroke.runs()))
            }
        };
        let mut pieces = pieces.peekable();
        std::iter::from_fn(move || {
            let mut run = pieces.next()?;
            while let Some(touching) = pieces.next_if(|next| next.start <= run.end) {
                run.end = run.end.max(touching.end);
            }
            Some(run)
        })
    }

    /// The smaller copies that a fractal is made of; `None` for its unit and for other patterns.
    pub fn parts(&self) -> Option<Parts> {
        let Shape::Fractal(fractal) = self.shape() else {
            return None;
        };
        let (smaller, _) = fractal.levels().take_while(|&(n, _)| n < self.n).last()?;
        let figure = Figure::new(self.pattern, smaller);
        Some(Parts { figure, fractal })
    }

    /// A rectangle of the figure; `figure.window(.., ..)` is all of it. A range that overshoots
    /// is clipped.
    ///
    /// # Errors
    ///
    /// If a range holds none of the figure's rows or columns.
    pub fn window(
        &self,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
    ) -> Result<Window, PatternError> {
        Window::new(*self, rows, columns)
    }

    /// The judge's answer as a stream of bytes, in constant memory.
    pub fn text(&self) -> Text {
        Window::whole(*self).text()
    }

    /// The length of the judge's answer. Where rows differ in length, it visits each.
    pub fn byte_count(&self) -> u64 {
        if self.pattern.is_padded()
            || matches!(self.shape(), Shape::Fractal(fractal) if fractal.has_full_rows())
        {
            return self.height * (self.width + 1);
        }
        let length = |row| self.end_of_stars(row, &(0..self.width)).unwrap_or(0) + 1;
        (0..self.height).map(length).sum()
    }

    /// Like `fill_row`, for cells that are blank already.
    pub(super) fn paint(&self, row: u64, first_column: u64, cells: &mut [u8]) {
        if row >= self.height || first_column >= self.width {
            return;
        }
        let columns = first_column..first_column + cells.len() as u64;
        match self.shape() {
            Shape::Fractal(fractal) => fractal.paint(self.size(), row, first_column, cells),
            Shape::Loops(loops) => (loops.row)(
                self.n,
                row,
                &mut Pen(&mut |stroke| {
                    if let Some(shown) = stroke.clip(&columns) {
                        shown.paint(first_column, cells);
                    }
                }),
            ),
        }
    }

    /// The column just past the last star of `row` within `columns`.
    pub(super) fn end_of_stars(&self, row: u64, columns: &Range<u64>) -> Option<u64> {
        match self.shape() {
            _ if row >= self.height => None,
            Shape::Fractal(fractal) => fractal.end(self.size(), row, columns),
            Shape::Loops(loops) => {
                let mut end = None;
                let mut pen = Pen(&mut |stroke| {
                    end = end.max(stroke.clip(columns).map(|shown| shown.end()));
                });
                (loops.row)(self.n, row, &mut pen);
                end
            }
        }
    }

    fn shape(&self) -> &'static Shape {
        &self.pattern.0.shape
    }

    fn size(&self) -> (u64, u64) {
        (self.height, self.width)
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Window::whole(*self).fmt(f)
    }
}

/// How a fractal divides: one smaller figure, and the places where it is repeated.
#[derive(Clone, Copy)]
pub struct Parts {
    figure: Figure,
    fractal: &'static SelfSimilar,
}

impl Parts {
    /// The figure of the next smaller size.
    pub fn figure(&self) -> Figure {
        self.figure
    }

    /// The row and column of each copy's top-left cell, in reading order.
    pub fn corners(&self) -> impl Iterator<Item = (u64, u64)> + use<> {
        self.fractal.corners(self.figure.height)
    }
}

impl fmt::Debug for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let corners: Vec<_> = self.corners().collect();
        write!(f, "Parts({:?} at {corners:?})", self.figure)
    }
}
