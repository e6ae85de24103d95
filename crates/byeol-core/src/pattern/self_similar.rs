//! A fractal as a unit and the places its copies go. N is its height.

use std::ops::Range;

pub(super) struct SelfSimilar {
    unit: &'static [&'static [u8]],
    /// For each band of rows from the top, where its copies start, in heights of a copy.
    bands: &'static [&'static [u64]],
}

pub(super) const TRIANGLE: SelfSimilar = SelfSimilar {
    unit: &[b"  *  ", b" * * ", b"*****"],
    bands: &[&[1], &[0, 2]],
};

pub(super) const CARPET: SelfSimilar = SelfSimilar {
    unit: &[b"***", b"* *", b"***"],
    bands: &[&[0, 1, 2], &[0, 2], &[0, 1, 2]],
};

/// Row `row` of the copy that is `n` tall, `width` wide and starts at column `left`.
#[derive(Clone, Copy)]
struct CopyRow {
    n: u64,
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
    fn unit_size(&self) -> u64 {
        self.unit.len() as u64
    }

    pub fn growth(&self) -> u64 {
        self.bands.len() as u64
    }

    pub fn size_formula(&self) -> String {
        match (self.unit_size(), self.growth()) {
            (unit, growth) if unit == growth => format!("{growth}^k"),
            (unit, growth) => format!("{unit}*{growth}^k"),
        }
    }

    /// The largest size up to `max_rows`, which is at least the unit's.
    pub fn largest_size(&self, max_rows: u64) -> u64 {
        let levels = (max_rows / self.unit_size()).ilog(self.growth());
        self.unit_size() * self.growth().pow(levels)
    }

    /// The size of the copies that make up size `n`; none for the unit.
    pub fn copy_size(&self, n: u64) -> Option<u64> {
        (n > self.unit_size()).then(|| n / self.growth())
    }

    pub fn width(&self, n: u64) -> u64 {
        match self.copy_size(n) {
            Some(size) => self.last_place() * size + self.width(size),
            None => self.unit[0].len() as u64,
        }
    }

    fn last_place(&self) -> u64 {
        let places = self.bands.iter().filter_map(|band| band.last());
        places.copied().max().unwrap_or(0)
    }

    /// The top-left cell of each copy of height `size`, in reading order.
    pub fn corners(&self, size: u64) -> impl Iterator<Item = (u64, u64)> + use<> {
        (0..).zip(self.bands).flat_map(move |(band, places)| {
            places.iter().map(move |place| (band * size, place * size))
        })
    }

    /// Paints onto blank `cells`, which start at column `first` of a figure `n` by `width`.
    pub fn paint(&self, (n, width): (u64, u64), row: u64, first: u64, cells: &mut [u8]) {
        self.paint_copy(whole(n, width, row), first, cells);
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
    pub fn end(&self, (n, width): (u64, u64), row: u64, columns: &Range<u64>) -> Option<u64> {
        self.end_of_copy(whole(n, width, row), columns)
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
    pub fn stars(&self, (n, width): (u64, u64), row: u64) -> impl Iterator<Item = u64> {
        let mut pending = vec![whole(n, width, row)];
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
        let n = self.copy_size(copy.n)?;
        let width = copy.width - self.last_place() * n;
        let (band, row) = (copy.row / n, copy.row % n);
        Some(self.bands[band as usize].iter().map(move |place| CopyRow {
            n,
            width,
            row,
            left: copy.left + place * n,
        }))
    }
}

fn whole(n: u64, width: u64, row: u64) -> CopyRow {
    CopyRow {
        n,
        width,
        row,
        left: 0,
    }
}
