//! `rows`: no grid; each size's rows are joined from the rows of the size before.

use super::{Fractal, MAX_STEPS};

#[derive(Clone, Copy)]
pub struct NewRow {
    /// The row of the stage before that it is made of.
    pub source: usize,
    /// The source twice round this many blanks; with no gap, the source three times.
    pub gap: Option<u64>,
}

pub struct Stage {
    pub size: u64,
    /// The last rows of this size. Those above them are kept from the stage before.
    pub new_rows: Vec<NewRow>,
}

impl Stage {
    pub fn kept(&self) -> usize {
        self.size as usize - self.new_rows.len()
    }

    pub fn gaps(&self) -> Vec<u64> {
        self.new_rows.iter().filter_map(|row| row.gap).collect()
    }
}

/// Rows are kept as how they were joined, so the trace grows with N and not with its square.
pub struct Rows {
    pub fractal: Fractal,
    pub n: u64,
    /// Stage 1 onward; stage 0 is the unit.
    pub stages: Vec<Stage>,
}

impl Rows {
    /// None if there would be too many rows.
    pub fn trace(fractal: Fractal, n: u64) -> Option<Self> {
        if n > MAX_STEPS {
            return None;
        }
        let stage = |level| {
            let size = 3 * fractal.growth().pow(level);
            let sources = 0..(size / fractal.growth()) as usize;
            let new_rows = match fractal {
                Fractal::Triangle => sources
                    .map(|i| NewRow {
                        source: i,
                        gap: Some(size - 1 - 2 * i as u64),
                    })
                    .collect(),
                Fractal::Carpet => [None, Some(size / 3), None]
                    .into_iter()
                    .flat_map(|gap| sources.clone().map(move |source| NewRow { source, gap }))
                    .collect(),
            };
            Stage { size, new_rows }
        };
        Some(Rows {
            fractal,
            n,
            stages: (1..=fractal.levels(n)).map(stage).collect(),
        })
    }

    /// A row of a stage, flush left, with the gap that this stage added written in `gap_mark`.
    pub fn row(&self, stage: usize, row: usize, gap_mark: &str) -> String {
        let Some(before) = stage.checked_sub(1) else {
            return self.fractal.unit()[row].to_owned();
        };
        let Some(new) = row.checked_sub(self.stages[before].kept()) else {
            return self.row(before, row, " ");
        };
        let NewRow { source, gap } = self.stages[before].new_rows[new];
        let source = self.row(before, source, " ");
        match gap {
            Some(gap) => format!("{source}{}{source}", gap_mark.repeat(gap as usize)),
            None => source.repeat(3),
        }
    }

    /// The blanks on each side of a finished row.
    pub fn padding(&self, row: usize) -> usize {
        match self.fractal {
            Fractal::Triangle => self.n as usize - 1 - row,
            Fractal::Carpet => 0,
        }
    }

    pub fn finished_row(&self, row: usize, padding_mark: &str) -> String {
        let padding = padding_mark.repeat(self.padding(row));
        format!(
            "{padding}{}{padding}",
            self.row(self.stages.len(), row, " ")
        )
    }
}
