//! A fractal as a unit and the places its copies go.

use std::ops::Range;

pub(super) struct SelfSimilar {
    /// Rows of equal length, of `*` and blanks.
    pub unit: &'static [&'static [u8]],
    /// For each band of rows from the top, where its copies start, in steps.
    pub bands: &'static [&'static [u64]],
    /// The columns of a step between copies of the unit. It grows as the copies' height does.
    pub step: u64,
    /// The N of each level from the unit up. If there are none, N is the height.
    pub inputs: &'static [u64],
}

/// Row `row` of the copy that has this size and starts at column `left`.
#[derive(Clone, Copy)]
struct CopyRow {
    height: u64,
    width: u64,
    row: u64,
    left: u64,
}

impl CopyRow {
    fn overlap(self, columns: &Range<u64>) -> Range<u64> {
        self.left.max(columns.start)..(self.left + self.width).min(columns.end)
    }
}

impl SelfSimilar {
    fn unit_height(&self) -> u64 {
        self.unit.len() as u64
    }

    fn growth(&self) -> u64 {
        self.bands.len() as u64
    }

    /// The N and the height of each level from the unit up.
    pub fn levels(&self) -> impl Iterator<Item = (u64, u64)> {
        let heights = std::iter::successors(Some(self.unit_height()), |height| {
            height.checked_mul(self.growth())
        });
        heights
            .enumerate()
            .map_while(|(level, height)| match self.inputs {
                [] => Some((height, height)),
                inputs => Some((*inputs.get(level)?, height)),
            })
    }

    pub fn size_formula(&self) -> String {
        match (self.inputs, self.unit_height(), self.growth()) {
            ([], unit, growth) if unit == growth => format!("{growth}^k"),
            ([], unit, growth) => format!("{unit}*{growth}^k"),
            (inputs, ..) => {
                let inputs: Vec<_> = inputs.iter().map(u64::to_string).collect();
                inputs.join(", ")
            }
        }
    }

    /// The height of the copies that make up a figure; none for the unit.
    fn copy_height(&self, height: u64) -> Option<u64> {
        (height > self.unit_height()).then(|| height / self.growth())
    }

    fn step_at(&self, copy_height: u64) -> u64 {
        copy_height / self.unit_height() * self.step
    }

    pub fn width(&self, height: u64) -> u64 {
        match self.copy_height(height) {
            Some(copy) => self.last_place() * self.step_at(copy) + self.width(copy),
            None => self.unit[0].len() as u64,
        }
    }

    /// Whether every row of every level has a star in its last column.
    pub fn has_full_rows(&self) -> bool {
        let last = self.last_place();
        self.unit.iter().all(|row| row.ends_with(b"*"))
            && self.bands.iter().all(|band| band.ends_with(&[last]))
    }

    fn last_place(&self) -> u64 {
        let places = self.bands.iter().filter_map(|band| band.last());
        places.copied().max().unwrap_or(0)
    }

    /// The top-left cell of each copy of this height, in reading order.
    pub fn corners(&self, height: u64) -> impl Iterator<Item = (u64, u64)> + use<> {
        let step = self.step_at(height);
        (0..).zip(self.bands).flat_map(move |(band, places)| {
            places
                .iter()
                .map(move |place| (band * height, place * step))
        })
    }

    /// Paints onto blank `cells`, which start at column `first` of a figure of `size`: rows, then columns.
    pub fn paint(&self, size: (u64, u64), row: u64, first: u64, cells: &mut [u8]) {
        self.paint_copy(whole(size, row), first, cells);
    }

    fn paint_copy(&self, copy: CopyRow, first: u64, cells: &mut [u8]) {
        let columns = first..first + cells.len() as u64;
        let place = |shown: &Range<u64>, left: u64| {
            (shown.start - left) as usize..(shown.end - left) as usize
        };
        let Some(children) = self.children(copy) else {
            let shown = copy.overlap(&columns);
            if !shown.is_empty() {
                let unit_row = &self.unit[copy.row as usize][place(&shown, copy.left)];
                cells[place(&shown, first)].copy_from_slice(unit_row);
            }
            return;
        };
        // Copies in a band are alike, so one that was painted whole is duplicated as bytes.
        let mut painted_whole: Option<usize> = None;
        for child in children {
            let shown = child.overlap(&columns);
            if shown.is_empty() {
                continue;
            }
            let target = place(&shown, first);
            if let Some(source) = painted_whole {
                cells.copy_within(source..source + target.len(), target.start);
            } else {
                self.paint_copy(child, first, cells);
                painted_whole = (target.len() as u64 == child.width).then_some(target.start);
            }
        }
    }

    /// The column just past the last star in `columns`.
    pub fn end(&self, size: (u64, u64), row: u64, columns: &Range<u64>) -> Option<u64> {
        self.end_of_copy(whole(size, row), columns)
    }

    fn end_of_copy(&self, copy: CopyRow, columns: &Range<u64>) -> Option<u64> {
        let mut shown = copy.overlap(columns);
        if shown.is_empty() {
            return None;
        }
        match self.children(copy) {
            Some(children) => children
                .rev()
                .find_map(|child| self.end_of_copy(child, columns)),
            None => shown
                .rfind(|&column| self.unit_has_star(copy, column))
                .map(|column| column + 1),
        }
    }

    /// The column of every star in a row, left to right.
    pub fn stars(&self, size: (u64, u64), row: u64) -> impl Iterator<Item = u64> {
        let mut pending = vec![whole(size, row)];
        let units = std::iter::from_fn(move || {
            loop {
                let copy = pending.pop()?;
                match self.children(copy) {
                    Some(children) => pending.extend(children.rev()),
                    None => return Some(copy),
                }
            }
        });
        units.flat_map(move |unit| {
            (unit.left..unit.left + unit.width).filter(move |&at| self.unit_has_star(unit, at))
        })
    }

    fn unit_has_star(&self, unit: CopyRow, column: u64) -> bool {
        self.unit[unit.row as usize][(column - unit.left) as usize] == b'*'
    }

    /// The smaller copies that a row passes through; none for the unit.
    fn children(&self, copy: CopyRow) -> Option<impl DoubleEndedIterator<Item = CopyRow> + use<>> {
        let height = self.copy_height(copy.height)?;
        let step = self.step_at(height);
        let width = copy.width - self.last_place() * step;
        let (band, row) = (copy.row / height, copy.row % height);
        Some(self.bands[band as usize].iter().map(move |place| CopyRow {
            height,
            width,
            row,
            left: copy.left + place * step,
        }))
    }
}

fn whole((height, width): (u64, u64), row: u64) -> CopyRow {
    CopyRow {
        height,
        width,
        row,
        left: 0,
    }
}
