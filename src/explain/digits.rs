//! `digits`: no recursion; one cell is decided by the digits of its place.

use byeol_core::Figure;

use super::{ExplainError, Fractal};

pub struct Digits {
    pub row: u64,
    pub column: u64,
    pub reasoning: Reasoning,
    pub is_star: bool,
}

pub enum Reasoning {
    /// The cell lies in the padding beside the triangle.
    Outside {
        indent: u64,
    },
    /// Flush left, units are 3 rows tall and 6 columns apart.
    Triangle {
        indent: u64,
        flush_column: u64,
        units: Comparison,
    },
    Carpet(Comparison),
}

/// Two numbers digit by digit, the highest first.
pub struct Comparison {
    pub numbers: [u64; 2],
    pub digits: Vec<[u64; 2]>,
    /// The pair of digits that puts a cell in a hole.
    pub hole: [u64; 2],
}

impl Comparison {
    fn new(numbers: [u64; 2], base: u64, places: u32, hole: [u64; 2]) -> Self {
        let digits = (0..places.max(1))
            .rev()
            .map(|place| numbers.map(|number| number / base.pow(place) % base));
        Comparison {
            numbers,
            digits: digits.collect(),
            hole,
        }
    }

    pub fn finds_a_hole(&self) -> bool {
        self.digits.contains(&self.hole)
    }
}

impl Digits {
    /// With no cell given, it takes one low in the figure, where the digits have something to say.
    pub fn trace(
        fractal: Fractal,
        figure: Figure,
        cell: Option<(u64, u64)>,
    ) -> Result<Self, ExplainError> {
        let (n, width) = (figure.n(), figure.width());
        let (row, column) = cell.unwrap_or((n - 1 - n / 8, width / 3));
        if row >= n || column >= width {
            return Err(ExplainError::CellOutside { height: n, width });
        }
        let (levels, indent) = (fractal.levels(n), n - 1 - row);
        let (is_star, reasoning) = match fractal {
            Fractal::Carpet => {
                let places = Comparison::new([row, column], 3, levels + 1, [1, 1]);
                (!places.finds_a_hole(), Reasoning::Carpet(places))
            }
            Fractal::Triangle if !(indent..=indent + 2 * row).contains(&column) => {
                (false, Reasoning::Outside { indent })
            }
            Fractal::Triangle => {
                let flush_column = column - indent;
                let units = Comparison::new([row / 3, flush_column / 6], 2, levels, [0, 1]);
                let in_unit = fractal.unit()[(row % 3) as usize]
                    .as_bytes()
                    .get((flush_column % 6) as usize);
                (
                    !units.finds_a_hole() && in_unit == Some(&b'*'),
                    Reasoning::Triangle {
                        indent,
                        flush_column,
                        units,
                    },
                )
            }
        };
        Ok(Digits {
            row,
            column,
            reasoning,
            is_star,
        })
    }
}
