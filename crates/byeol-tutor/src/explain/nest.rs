//! The rule of a figure that is a frame round the figure of N - 1, read back from the core's
//! figures. It is fitted to two sizes, and counts only if it then draws the others too.

use std::collections::BTreeSet;

use byeol_core::{Figure, Pattern};

use super::line::{ACROSS, Cell, Line, lines_of, stars_of};
use super::runs::Runs;
use super::size_formula::SizeFormula;

/// Large enough for a frame to have all its lines.
const SAMPLE_N: i64 = 3;
const LAST_CHECKED_N: i64 = 7;
/// The figure of this size is one star, so the next has the smallest frame.
pub const BASE_N: i64 = 1;

#[derive(Clone, Debug)]
pub struct Nest {
    pub height: SizeFormula,
    pub width: SizeFormula,
    /// One frame for all sizes, or one for even sizes and one for odd.
    pub frames: Vec<Frame>,
    /// Stars that only the smallest frame has.
    pub extra_stars: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub lines: Vec<Line<Distance>>,
    /// The x and y of the next smaller figure.
    pub inner: [Distance; 2],
}

/// A number of cells that follows the size of a frame's box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Distance {
    pub span: Span,
    pub plus: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    Nothing,
    Height,
    Width,
    HalfHeight,
    HalfWidth,
}

/// What a distance across or down is tried with, in the order that reads best.
const SPANS_ACROSS: &[Span] = &[
    Span::Nothing,
    Span::Width,
    Span::HalfWidth,
    Span::HalfHeight,
];
const SPANS_DOWN: &[Span] = &[Span::Nothing, Span::Height, Span::HalfHeight];

/// A box's height and width.
type Sides = (i64, i64);

impl Nest {
    /// None also if plain loops draw the pattern: a solid figure holds its smaller self too, but
    /// nobody needs recursion for it.
    pub fn of(pattern: Pattern) -> Option<Nest> {
        let figure = |n: i64| pattern.figure(n as u64).ok();
        if pattern.is_fractal() || !Runs::trace(figure(SAMPLE_N)?)?.formula.is_empty() {
            return None;
        }
        [1, 2].into_iter().find_map(|period| {
            let frame = |remainder| {
                let n = (SAMPLE_N..).find(|n| n % period == remainder)?;
                Frame::fit([Sample::of(pattern, n)?, Sample::of(pattern, n + period)?])
            };
            let mut nest = Nest {
                height: SizeFormula::fit(pattern, Figure::height)?,
                width: SizeFormula::fit(pattern, Figure::width)?,
                frames: (0..period).map(frame).collect::<Option<_>>()?,
                extra_stars: Vec::new(),
            };
            let smallest = BASE_N + 1;
            let missing = &stars_of(figure(smallest)?) - &nest.stars(smallest);
            nest.extra_stars = missing.into_iter().collect();
            let draws = |n| figure(n).is_some_and(|figure| stars_of(figure) == nest.stars(n));
            (BASE_N..=LAST_CHECKED_N).all(draws).then_some(nest)
        })
    }

    pub fn sides(&self, n: i64) -> Sides {
        (self.height.at(n), self.width.at(n))
    }

    /// Which of `frames` has size `n`.
    pub fn frame_index(&self, n: i64) -> usize {
        n as usize % self.frames.len()
    }

    /// What a call of size `n` draws itself, from its own (x, y).
    pub fn lines(&self, n: i64) -> Vec<Line> {
        if n == BASE_N {
            return vec![Line::star((0, 0))];
        }
        let (frame, sides) = (&self.frames[self.frame_index(n)], self.sides(n));
        let lines = frame.lines.iter().map(|line| Line {
            x: line.x.at(sides),
            y: line.y.at(sides),
            length: line.length.at(sides),
            direction: line.direction,
        });
        let extra = self.extra_stars.iter().filter(|_| n == BASE_N + 1);
        lines.chain(extra.copied().map(Line::star)).collect()
    }

    /// The place and size of each call, from that of size `n` at (0, 0) down to the base case.
    pub fn calls(&self, n: i64) -> impl Iterator<Item = (Cell, i64)> {
        std::iter::successors(Some(((0, 0), n)), |&((x, y), n)| {
            let inner = self.frames[self.frame_index(n)].inner;
            let [right, down] = inner.map(|distance| distance.at(self.sides(n)));
            (n > BASE_N).then_some(((x + right, y + down), n - 1))
        })
    }

    fn stars(&self, n: i64) -> BTreeSet<Cell> {
        let drawn = self.calls(n).flat_map(|(corner, n)| {
            let cells = self.lines(n).into_iter().flat_map(Line::cells);
            cells.map(move |cell| moved(cell, corner))
        });
        drawn.collect()
    }
}

/// One figure, taken apart into its frame and the figure inside.
struct Sample {
    sides: Sides,
    lines: Vec<Line>,
    inner: Cell,
}

impl Sample {
    fn of(pattern: Pattern, n: i64) -> Option<Sample> {
        let figure = pattern.figure(n as u64).ok()?;
        let (outer, smaller) = (
            stars_of(figure),
            stars_of(pattern.figure(n as u64 - 1).ok()?),
        );
        let (height, width) = (figure.height() as i64, figure.width() as i64);
        let mut places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        let smaller_at = |place| smaller.iter().map(move |&cell| moved(cell, place));
        let inner = places.find(|&place| smaller_at(place).all(|cell| outer.contains(&cell)))?;
        Some(Sample {
            sides: (height, width),
            lines: lines_of(&(&outer - &smaller_at(inner).collect())),
            inner,
        })
    }
}

impl Frame {
    fn fit([small, large]: [Sample; 2]) -> Option<Frame> {
        let distance = |spans: &[Span], in_small: i64, in_large: i64| {
            let mut candidates = spans.iter().map(|&span| Distance {
                span,
                plus: in_small - span.of(small.sides),
            });
            candidates.find(|distance| distance.at(large.sides) == in_large)
        };
        let line = |(one, other): (&Line, &Line)| {
            let along = match one.direction {
                ACROSS => SPANS_ACROSS,
                _ => SPANS_DOWN,
            };
            Some(Line {
                x: distance(SPANS_ACROSS, one.x, other.x)?,
                y: distance(SPANS_DOWN, one.y, other.y)?,
                length: distance(along, one.length, other.length)?,
                direction: one.direction,
            })
        };
        let pairs = small.lines.iter().zip(&large.lines);
        Some(Frame {
            lines: pairs.map(line).collect::<Option<_>>()?,
            inner: [
                distance(SPANS_ACROSS, small.inner.0, large.inner.0)?,
                distance(SPANS_DOWN, small.inner.1, large.inner.1)?,
            ],
        })
    }
}

impl Distance {
    fn at(self, sides: Sides) -> i64 {
        self.span.of(sides) + self.plus
    }
}

impl Span {
    fn of(self, (height, width): Sides) -> i64 {
        match self {
            Span::Nothing => 0,
            Span::Height => height,
            Span::Width => width,
            Span::HalfHeight => height / 2,
            Span::HalfWidth => width / 2,
        }
    }
}

fn moved((x, y): Cell, (right, down): Cell) -> Cell {
    (x + right, y + down)
}
