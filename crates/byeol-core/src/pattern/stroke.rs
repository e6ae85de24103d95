//! Evenly spaced stars in one row: what the loop patterns are written in.

use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub start: u64,
    count: u64,
    step: u64,
}

/// Receives the strokes of one row. They may touch or share stars, but never interleave.
pub(super) struct Pen<'a>(pub &'a mut dyn FnMut(Stroke));

impl Pen<'_> {
    pub fn dot(&mut self, column: u64) {
        self.solid(column, 1);
    }

    pub fn solid(&mut self, start: u64, count: u64) {
        self.stroke(start, count, 1);
    }

    /// `count` stars with one blank between neighbours.
    pub fn dotted(&mut self, start: u64, count: u64) {
        self.stroke(start, count, 2);
    }

    fn stroke(&mut self, start: u64, count: u64, step: u64) {
        if count > 0 {
            (self.0)(Stroke { start, count, step });
        }
    }
}

impl Stroke {
    /// The column just past the last star.
    pub fn end(self) -> u64 {
        self.start + (self.count - 1) * self.step + 1
    }

    /// The stars that lie in `columns`, if any do.
    pub fn clip(self, columns: &Range<u64>) -> Option<Stroke> {
        let stars_before = |column: u64| {
            let distance = column.saturating_sub(self.start);
            distance.div_ceil(self.step).min(self.count)
        };
        let (first, last) = (stars_before(columns.start), stars_before(columns.end));
        (first < last).then(|| Stroke {
            start: self.start + first * self.step,
            count: last - first,
            step: self.step,
        })
    }

    /// Paints onto blank `cells` that start at column `left` and hold the whole stroke.
    pub fn paint(self, left: u64, cells: &mut [u8]) {
        let cells = &mut cells[(self.start - left) as usize..(self.end() - left) as usize];
        if self.step == 1 {
            return cells.fill(b'*');
        }
        let (pairs, last) = cells.as_chunks_mut();
        pairs.fill(*b"* ");
        last.fill(b'*');
    }

    pub fn runs(self) -> impl Iterator<Item = Range<u64>> {
        let (runs, length) = match self.step {
            1 => (1, self.count),
            _ => (self.count, 1),
        };
        (0..runs)
            .map(move |index| self.start + index * self.step)
            .map(move |start| start..start + length)
    }
}
