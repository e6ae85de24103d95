//! A rectangle cut from a figure.

use std::fmt;
use std::io::BufRead;
use std::ops::{Bound, Range, RangeBounds};

use super::{Figure, PatternError, Text};

/// A rectangle of a [`Figure`] that holds at least one cell. Made by [`Figure::window`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    pub(super) figure: Figure,
    pub(super) rows: Range<u64>,
    pub(super) columns: Range<u64>,
}

impl Window {
    pub(super) fn new(
        figure: Figure,
        rows: impl RangeBounds<u64>,
        columns: impl RangeBounds<u64>,
    ) -> Result<Self, PatternError> {
        let (height, width) = (figure.height(), figure.width());
        Ok(Window {
            figure,
            rows: clip(rows, height).ok_or(PatternError::RowsOutside { height })?,
            columns: clip(columns, width).ok_or(PatternError::ColumnsOutside { width })?,
        })
    }

    pub(super) fn whole(figure: Figure) -> Self {
        Window {
            figure,
            rows: 0..figure.height(),
            columns: 0..figure.width(),
        }
    }

    /// The figure that this was cut from.
    pub fn figure(&self) -> Figure {
        self.figure
    }

    /// The figure's rows that it covers.
    pub fn rows(&self) -> Range<u64> {
        self.rows.clone()
    }

    /// The figure's columns that it covers.
    pub fn columns(&self) -> Range<u64> {
        self.columns.clone()
    }

    /// The number of rows.
    pub fn height(&self) -> u64 {
        self.rows.end - self.rows.start
    }

    /// The number of columns.
    pub fn width(&self) -> u64 {
        self.columns.end - self.columns.start
    }

    /// The window as a stream of bytes, in constant memory.
    pub fn text(&self) -> Text {
        Text::new(self.clone())
    }

    /// The pixels a square cell gets: `scale`, or as many as make it comfortable to look at.
    #[cfg(any(feature = "png", feature = "svg"))]
    pub(super) fn square_scale(&self, scale: Option<u64>) -> u64 {
        scale.unwrap_or((1000 / self.width().max(self.height())).clamp(1, 32))
    }

    /// The width and height of a picture whose cells have this size.
    #[cfg(any(feature = "png", feature = "svg"))]
    pub(super) fn picture_size(
        &self,
        cell_width: u64,
        cell_height: u64,
    ) -> Result<(u64, u64), PatternError> {
        /// libpng, which most viewers use, refuses more.
        const MAX_SIDE: u64 = 1_000_000;
        let width = self.width().saturating_mul(cell_width);
        let height = self.height().saturating_mul(cell_height);
        match (width.min(height), width.max(height)) {
            (1.., ..=MAX_SIDE) => Ok((width, height)),
            (side @ 0, _) | (_, side) => Err(PatternError::PictureSide { side }),
        }
    }
}

fn clip(range: impl RangeBounds<u64>, length: u64) -> Option<Range<u64>> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&start) => start.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&end) => end.saturating_add(1).min(length),
        Bound::Excluded(&end) => end.min(length),
        Bound::Unbounded => length,
    };
    (start < end).then_some(start..end)
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.text();
        while let Ok(chunk @ [_, ..]) = text.fill_buf() {
            f.write_str(str::from_utf8(chunk).map_err(|_| fmt::Error)?)?;
            let length = chunk.len();
            text.consume(length);
        }
        Ok(())
    }
}
