//! `rows`: no grid; each size's rows are joined from the rows of the size before.

use byeol_core::Figure;
use serde::Serialize;

use super::fractal::Fractal;
use super::limits::MAX_STEPS;

#[derive(Serialize)]
pub struct Stage {
    pub size: u64,
    pub width: u64,
    /// For each band of new rows, the columns at which a row of the stage before is repeated.
    /// The rows above the first band are kept as they were.
    pub bands: Vec<Vec<u64>>,
}

/// Rows are kept as how they were joined, so the trace grows with N and not with its square.
pub struct Rows {
    pub fractal: Fractal,
    /// Rows are built without their indent, and padded at the end.
    pub is_flush_left: bool,
    /// From the unit, which has no bands, up.
    pub stages: Vec<Stage>,
}

impl Rows {
    /// None if there would be too many rows.
    pub fn trace(fractal: Fractal, figure: Figure) -> Option<Self> {
        if figure.height() > MAX_STEPS {
            return None;
        }
        let is_flush_left = fractal.is_doubling_triangle();
        let stage = |level: Figure| {
            let scale = level.height() / fractal.growth() / fractal.unit_height();
            let bands = fractal
                .bands
                .iter()
                .skip(is_flush_left.into())
                .filter(|_| level.parts().is_some());
            Stage {
                size: level.height(),
                width: level.width(),
                bands: bands
                    .map(|columns| columns.iter().map(|column| column * scale).collect())
                    .collect(),
            }
        };
        let stages = fractal
            .levels()
            .take_while(|level| level.n() <= figure.n())
            .map(stage)
            .collect();
        Some(Rows {
            fractal,
            is_flush_left,
            stages,
        })
    }

    pub fn unit(&self) -> Vec<&str> {
        let rows = self.fractal.unit.iter();
        rows.map(|row| if self.is_flush_left { row.trim() } else { row })
            .collect()
    }

    fn length(&self, stage: usize, row: u64) -> u64 {
        if self.is_flush_left {
            2 * row + 1
        } else {
            self.stages[stage].width
        }
    }

    /// The blanks between neighbouring copies in each row that `stage` adds, where there are any.
    pub fn gaps(&self, stage: usize) -> Vec<u64> {
        let gaps_in = |starts: &[u64], source| {
            let length = self.length(stage - 1, source);
            starts
                .windows(2)
                .map(|pair| pair[1] - pair[0] - length)
                .collect::<Vec<_>>()
        };
        let sources = 0..self.stages[stage - 1].size;
        let bands = self.stages[stage].bands.iter();
        let gaps =
            bands.flat_map(|starts| sources.clone().flat_map(|source| gaps_in(starts, source)));
        gaps.filter(|&gap| gap > 0).collect()
    }

    /// A row of a stage, with the blanks that this stage added written as `mark`.
    pub fn row(&self, stage: usize, row: usize, mark: char) -> String {
        let Some(before) = stage.checked_sub(1) else {
            return self.unit()[row].to_owned();
        };
        let height = self.stages[before].size as usize;
        let source = self.row(before, row % height, ' ');
        let Some(band) = (row / height).checked_sub(self.is_flush_left.into()) else {
            return source;
        };
        let mut joined = String::new();
        let fill_to = |joined: &mut String, column: u64| {
            joined.extend(std::iter::repeat_n(mark, column as usize - joined.len()))
        };
        for &start in &self.stages[stage].bands[band] {
            fill_to(&mut joined, start);
            joined += &source;
        }
        fill_to(&mut joined, self.length(stage, row as u64));
        joined
    }

    pub fn last_stage(&self) -> &Stage {
        &self.stages[self.stages.len() - 1]
    }

    /// The blanks on each side of a finished row.
    pub fn padding(&self, row: usize) -> usize {
        if self.is_flush_left {
            self.last_stage().size as usize - 1 - row
        } else {
            0
        }
    }

    pub fn finished_row(&self, row: usize, mark: char) -> String {
        let padding = mark.to_string().repeat(self.padding(row));
        format!(
            "{padding}{}{padding}",
            self.row(self.stages.len() - 1, row, ' ')
        )
    }
}
