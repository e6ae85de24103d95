//! The rows of a large fractal as slices of one smaller copy of it and one run of blanks.

use std::io;

use byeol_core::Figure;
use memmap2::{Advice, Mmap, MmapMut};

/// One huge page, where the system grants it: one fault to fill, and cheap for the kernel to pin.
const MAPPING_BYTES: usize = 2 << 20;
/// Of the copy in the tile. A rule may make it tall and narrow, and each of its rows takes memory.
const MAX_SIDE: u64 = 8192;
const BLANKS: usize = 64 << 10;

/// One step from a figure down to the copies that it is made of.
struct Level {
    copy: Figure,
    /// For each band of rows, the columns at which its copies start.
    bands: Vec<Vec<u64>>,
}

/// The mapping holds `BLANKS` blanks and a line feed, then each distinct row of the copy between
/// a blank and a line feed. A pipe spends a slot on each slice, so single bytes ride along.
pub struct Tile {
    mapping: Mmap,
    /// Where in the mapping each row of the copy starts.
    row_starts: Vec<usize>,
    copy_width: u64,
    figure_width: u64,
    /// From the whole figure down to the copy.
    levels: Vec<Level>,
}

impl Tile {
    /// `None` if the figure is no fractal, or the system refuses the mapping.
    pub fn of(figure: Figure) -> Option<Self> {
        let mut levels = levels_of(figure);
        let (depth, shapes) = (0..levels.len())
            .filter(|&depth| levels[depth].copy.width().max(levels[depth].copy.height()) < MAX_SIDE)
            .map(|depth| (depth, RowShapes::of(&levels[depth..])))
            .find(|(depth, shapes)| {
                let stride = levels[*depth].copy.width() as usize + 2;
                BLANKS + 1 + shapes.count * stride <= MAPPING_BYTES
            })?;
        let copy = levels[depth].copy;
        levels.truncate(depth + 1);

        let width = copy.width() as usize;
        let row_starts: Vec<_> = shapes
            .of_row
            .iter()
            .map(|shape| BLANKS + 2 + shape * (width + 2))
            .collect();
        let mut mapping = MmapMut::map_anon(MAPPING_BYTES).ok()?;
        let _ = mapping.advise(Advice::HugePage);
        mapping[..BLANKS].fill(b' ');
        mapping[BLANKS] = b'\n';
        for (row, &start) in (0..).zip(&row_starts) {
            if mapping[start + width] != b'\n' {
                mapping[start - 1] = b' ';
                copy.fill_row(row, 0, &mut mapping[start..start + width]);
                mapping[start + width] = b'\n';
            }
        }
        Some(Tile {
            mapping: mapping.make_read_only().ok()?,
            row_starts,
            copy_width: copy.width(),
            figure_width: figure.width(),
            levels,
        })
    }

    /// Gives `take` one row of the figure, at full width and with its line feed.
    pub fn slices_of_row<'a>(
        &'a self,
        row: u64,
        take: &mut impl FnMut(&'a [u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let start = self.row_starts[row as usize % self.row_starts.len()];
        let mut column = 0;
        for_each_copy(&self.levels, row, 0, &mut |left| {
            let gap = left - column;
            let leading_blank = usize::from(gap == 1);
            if gap > 1 {
                self.blanks(gap, false, take)?;
            }
            column = left + self.copy_width;
            let line_feed = usize::from(column == self.figure_width);
            take(&self.mapping[start - leading_blank..start + self.copy_width as usize + line_feed])
        })?;
        match self.figure_width - column {
            0 => Ok(()),
            padding => self.blanks(padding, true, take),
        }
    }

    fn blanks<'a>(
        &'a self,
        mut count: u64,
        ends_row: bool,
        take: &mut impl FnMut(&'a [u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        while count > BLANKS as u64 {
            take(&self.mapping[..BLANKS])?;
            count -= BLANKS as u64;
        }
        take(&self.mapping[BLANKS - count as usize..BLANKS + usize::from(ends_row)])
    }
}

fn levels_of(figure: Figure) -> Vec<Level> {
    let wholes = std::iter::successors(Some(figure), |whole| Some(whole.parts()?.figure()));
    let level = |whole: Figure| {
        let parts = whole.parts()?;
        let copy = parts.figure();
        let mut bands = vec![Vec::new(); (whole.height() / copy.height()) as usize];
        for (row, column) in parts.corners() {
            bands[(row / copy.height()) as usize].push(column);
        }
        Some(Level { copy, bands })
    };
    wholes.filter_map(level).collect()
}

/// Visits the first column of each smallest copy that `row` passes through, left to right.
fn for_each_copy(
    levels: &[Level],
    row: u64,
    left: u64,
    visit: &mut impl FnMut(u64) -> io::Result<()>,
) -> io::Result<()> {
    let Some((level, smaller)) = levels.split_first() else {
        return visit(left);
    };
    let height = level.copy.height();
    level.bands[(row / height) as usize]
        .iter()
        .try_for_each(|column| for_each_copy(smaller, row % height, left + column, visit))
}

/// Which rows of a figure are alike. The carpet of 6561 has only 256 distinct ones.
struct RowShapes {
    of_row: Vec<usize>,
    count: usize,
}

impl RowShapes {
    /// For the copy of the first of `levels`.
    fn of(levels: &[Level]) -> Self {
        let Some(next) = levels.get(1) else {
            let unit = levels[0].copy.to_string();
            return RowShapes::by_equality(&unit.lines().collect::<Vec<_>>());
        };
        let (bands, rows) = (
            RowShapes::by_equality(&next.bands),
            RowShapes::of(&levels[1..]),
        );
        let in_band = |band: usize| rows.of_row.iter().map(move |row| band * rows.count + row);
        RowShapes {
            of_row: bands.of_row.iter().copied().flat_map(in_band).collect(),
            count: bands.count * rows.count,
        }
    }

    fn by_equality<T: PartialEq>(items: &[T]) -> Self {
        let first_alike = |item: &T| items.iter().take_while(|other| *other != item).count();
        let of_row: Vec<_> = items.iter().map(first_alike).collect();
        RowShapes {
            count: of_row.iter().max().map_or(0, |last| last + 1),
            of_row,
        }
    }
}
