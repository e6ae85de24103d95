//! `corner` and `apex`: a recursion that stamps the unit into a grid.

use serde::Serialize;

use super::{Fractal, MAX_STEPS, Method, Request};

#[derive(Clone, Copy, Serialize)]
pub struct Call {
    pub depth: usize,
    pub x: i64,
    pub y: i64,
    pub size: i64,
}

pub struct Calls {
    pub fractal: Fractal,
    /// A call is its top star, not the corner of its box.
    pub by_apex: bool,
    /// The grid's column for x = 0.
    pub origin: i64,
    /// In the order in which they are made.
    pub calls: Vec<Call>,
    /// The unit's stars, as offsets (x, y) from the place of a call.
    pub unit: Vec<(i64, i64)>,
    width: usize,
    /// One bit a cell.
    grid: Vec<u64>,
}

impl Calls {
    /// None if there would be too many calls.
    pub fn trace(fractal: Fractal, request: Request) -> Option<Self> {
        let (n, by_apex) = (request.figure.n() as i64, request.method == Method::Apex);
        let children: u64 = if fractal == Fractal::Triangle { 3 } else { 8 };
        let count = (0..=fractal.levels(n as u64))
            .map(|depth| children.saturating_pow(depth))
            .fold(0, u64::saturating_add);
        if count > MAX_STEPS {
            return None;
        }
        let width = request.figure.width() as usize;
        let origin = if request.from_apex { n - 1 } else { 0 };
        let mut trace = Calls {
            fractal,
            by_apex,
            origin,
            calls: Vec::with_capacity(count as usize),
            unit: unit_offsets(fractal, by_apex),
            width,
            grid: vec![0; (width * n as usize).div_ceil(64)],
        };
        trace.draw(Call {
            depth: 0,
            x: if by_apex { n - 1 - origin } else { 0 },
            y: 0,
            size: n,
        });
        Some(trace)
    }

    fn draw(&mut self, call: Call) {
        self.calls.push(call);
        let Call {
            depth,
            x,
            y,
            size: n,
        } = call;
        if n == 3 {
            for &(right, down) in &self.unit {
                let at = (y + down) as usize * self.width + (self.origin + x + right) as usize;
                self.grid[at / 64] |= 1 << (at % 64);
            }
            return;
        }
        let size = n / self.fractal.growth() as i64;
        let children = match self.fractal {
            Fractal::Triangle if self.by_apex => {
                vec![(x, y), (x - size, y + size), (x + size, y + size)]
            }
            Fractal::Triangle => vec![(x + size, y), (x, y + size), (x + n, y + size)],
            Fractal::Carpet => (0..9)
                .filter(|&k| k != 4)
                .map(|k| (x + k % 3 * size, y + k / 3 * size))
                .collect(),
        };
        for (x, y) in children {
            self.draw(Call {
                depth: depth + 1,
                x,
                y,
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

fn unit_offsets(fractal: Fractal, by_apex: bool) -> Vec<(i64, i64)> {
    let rows = (0..).zip(fractal.unit()).flat_map(|(y, row)| {
        let indent = match fractal {
            Fractal::Triangle if by_apex => -y,
            Fractal::Triangle => 2 - y,
            Fractal::Carpet => 0,
        };
        row.match_indices('*')
            .map(move |(x, _)| (indent + x as i64, y))
    });
    rows.collect()
}
