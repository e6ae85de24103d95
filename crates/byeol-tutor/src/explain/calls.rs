//! `corner` and `apex`: a recursion that stamps the unit into a grid.

use byeol_core::Figure;
use serde::Serialize;

use super::fractal::Fractal;
use super::limits::MAX_STEPS;

/// The grid takes a bit for each cell.
const MAX_CELLS: u64 = 1 << 30;

#[derive(Clone, Copy, Serialize)]
pub struct Call {
    pub depth: usize,
    pub x: i64,
    pub y: i64,
    /// Its n, which for a fractal is the height of what it draws.
    pub size: i64,
}

pub struct Calls {
    pub fractal: Fractal,
    /// A call is its top star, not the corner of its box.
    pub by_apex: bool,
    /// x counts from the figure's top star.
    pub from_apex: bool,
    /// The grid's column for x = 0.
    pub origin: i64,
    /// In the order in which they are made.
    pub calls: Vec<Call>,
    /// The unit's stars, as offsets (x, y) from the place of a call.
    pub unit: Vec<(i64, i64)>,
    width: usize,
    grid: Vec<u64>,
}

impl Calls {
    /// None if there would be too many calls.
    pub fn trace(fractal: Fractal, figure: Figure, by_apex: bool, from_apex: bool) -> Option<Self> {
        let children = fractal.bands.iter().flatten().count() as u64;
        let count = (0..=fractal.depth_of(figure))
            .map(|depth| children.saturating_pow(depth))
            .fold(0, u64::saturating_add);
        if count > MAX_STEPS || figure.height().saturating_mul(figure.width()) > MAX_CELLS {
            return None;
        }
        let (size, width) = (figure.height() as i64, figure.width() as usize);
        let apex = |size: i64| if by_apex { size - 1 } else { 0 };
        let unit_apex = apex(fractal.unit_height() as i64);
        let stars = (0..).zip(&fractal.unit).flat_map(|(y, row)| {
            row.match_indices('*')
                .map(move |(x, _)| (x as i64 - unit_apex, y))
        });
        let origin = if from_apex { apex(size) } else { 0 };
        let mut trace = Calls {
            unit: stars.collect(),
            fractal,
            by_apex,
            from_apex,
            origin,
            calls: Vec::with_capacity(count as usize),
            width,
            grid: vec![0; (width * size as usize).div_ceil(64)],
        };
        trace.draw(Call {
            depth: 0,
            x: apex(size) - origin,
            y: 0,
            size,
        });
        Some(trace)
    }

    /// What a call adds to its (x, y) for each of its children, which have this size.
    pub fn offsets(&self, size: i64) -> Vec<(i64, i64)> {
        // A child's apex is size - 1 from its corner, and the parent's likewise from its own.
        let shift = if self.by_apex {
            size - size * self.fractal.growth() as i64
        } else {
            0
        };
        let corners = self.fractal.copies(size as u64);
        corners.map(|(x, y)| (x as i64 + shift, y as i64)).collect()
    }

    fn draw(&mut self, call: Call) {
        self.calls.push(call);
        let Call { depth, x, y, size } = call;
        if size == self.fractal.unit_height() as i64 {
            for &(right, down) in &self.unit {
                let at = (y + down) as usize * self.width + (self.origin + x + right) as usize;
                self.grid[at / 64] |= 1 << (at % 64);
            }
            return;
        }
        let size = size / self.fractal.growth() as i64;
        for (right, down) in self.offsets(size) {
            self.draw(Call {
                depth: depth + 1,
                x: x + right,
                y: y + down,
                size,
            });
        }
    }

    /// A row of the grid that the recursion filled.
    pub fn row(&self, y: usize) -> String {
        let cell = |at: usize| {
            if self.grid[at / 64] >> (at % 64) & 1 == 1 {
                '*'
            } else {
                ' '
            }
        };
        (y * self.width..(y + 1) * self.width).map(cell).collect()
    }
}
