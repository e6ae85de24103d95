//! `digits`: no recursion; one cell is decided by the digits of its place.

use byeol_core::Figure;

use super::error::ExplainError;
use super::fractal::Fractal;

pub struct Digits {
    pub fractal: Fractal,
    pub row: u64,
    pub column: u64,
    pub reasoning: Reasoning,
    pub is_star: bool,
}

pub enum Reasoning {
    /// The cell lies in the padding beside a triangle.
    Outside {
        indent: u64,
    },
    /// Pushed flush left, a triangle's units lie in a grid.
    Triangle {
        indent: u64,
        lookup: Lookup,
    },
    Grid(Lookup),
}

/// Which unit a cell is in, whether that unit exists, and where in it the cell lies.
pub struct Lookup {
    /// The rows and the columns from one unit to the next.
    pub pitch: [u64; 2],
    /// The cell's row and column in the grid.
    pub cell: [u64; 2],
    /// The digits of its unit's row and column, the highest first.
    pub digits: Vec<[u64; 2]>,
    /// The pairs of digits that put a unit in a hole.
    pub holes: Vec<[u64; 2]>,
    /// The row of the unit that the cell is in.
    pub unit_row: String,
}

impl Lookup {
    fn new(
        cell: [u64; 2],
        unit: &[&str],
        columns: u64,
        (base, places): (u64, u32),
        holes: Vec<[u64; 2]>,
    ) -> Self {
        let pitch = [unit.len() as u64, columns];
        let digits = (0..places.max(1))
            .rev()
            .map(|place| [0, 1].map(|axis| cell[axis] / pitch[axis] / base.pow(place) % base));
        Lookup {
            pitch,
            cell,
            digits: digits.collect(),
            holes,
            unit_row: unit[(cell[0] % pitch[0]) as usize].to_owned(),
        }
    }

    pub fn finds_a_hole(&self) -> bool {
        self.digits.iter().any(|pair| self.holes.contains(pair))
    }

    fn finds_a_star(&self) -> bool {
        let in_unit = self
            .unit_row
            .as_bytes()
            .get((self.cell[1] % self.pitch[1]) as usize);
        !self.finds_a_hole() && in_unit == Some(&b'*')
    }
}

impl Digits {
    /// With no cell given, it takes one low in the figure, where the digits have something to say.
    pub fn trace(
        fractal: Fractal,
        figure: Figure,
        cell: Option<(u64, u64)>,
    ) -> Result<Self, ExplainError> {
        let (height, width) = (figure.height(), figure.width());
        let (row, column) = cell.unwrap_or((height - 1 - height / 8, width / 3));
        if row >= height || column >= width {
            return Err(ExplainError::CellOutside { height, width });
        }
        let (base, depth, indent) = (fractal.growth(), fractal.depth_of(figure), height - 1 - row);
        let unit = fractal.unit.iter().map(String::as_str);
        let reasoning = match fractal.holes() {
            Some(holes) if fractal.unit_repeats_the_grid() => Reasoning::Grid(Lookup::new(
                [row, column],
                &["*"],
                1,
                (base, depth + 1),
                holes,
            )),
            Some(holes) => {
                let unit: Vec<_> = unit.collect();
                Reasoning::Grid(Lookup::new(
                    [row, column],
                    &unit,
                    fractal.unit_width(),
                    (base, depth),
                    holes,
                ))
            }
            None if !(indent..=indent + 2 * row).contains(&column) => Reasoning::Outside { indent },
            None => {
                let unit: Vec<_> = unit.map(str::trim).collect();
                let columns = 2 * fractal.unit_height();
                let lookup = Lookup::new(
                    [row, column - indent],
                    &unit,
                    columns,
                    (base, depth),
                    vec![[0, 1]],
                );
                Reasoning::Triangle { indent, lookup }
            }
        };
        let is_star = match &reasoning {
            Reasoning::Outside { .. } => false,
            Reasoning::Triangle { lookup, .. } | Reasoning::Grid(lookup) => lookup.finds_a_star(),
        };
        Ok(Digits {
            fractal,
            row,
            column,
            reasoning,
            is_star,
        })
    }
}
