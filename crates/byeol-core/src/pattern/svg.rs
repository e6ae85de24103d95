//! A window as an SVG, a rectangle for each run of stars.

use std::io::{self, Write};

use super::{PatternError, Window};
use crate::picture::Picture;

/// Holds the judge's largest figures; viewers struggle with much more.
const MAX_CELLS: u64 = 1 << 25;

impl Window {
    /// A star as a black square of `scale` pixels on white; with no scale, one that suits the size.
    ///
    /// # Errors
    ///
    /// If a side would be 0 or over 1,000,000 pixels, or the window has over 2²⁵ cells.
    pub fn svg(&self, scale: Option<u64>) -> Result<Picture, PatternError> {
        let scale = self.square_scale(scale);
        self.svg_with_cells(scale, scale)
    }

    /// Like [`svg`](Self::svg), with cells of this width and height in pixels. At 4 by 7, the
    /// Sierpinski triangle is equilateral.
    ///
    /// # Errors
    ///
    /// As for [`svg`](Self::svg).
    pub fn svg_with_cells(&self, width: u64, height: u64) -> Result<Picture, PatternError> {
        let size = self.picture_size(width, height)?;
        let cells = self.width() * self.height();
        if cells > MAX_CELLS {
            return Err(PatternError::TooManyCellsForSvg { cells });
        }
        let window = self.clone();
        Ok(Picture::new(move |out, progress| {
            window.write_svg(size, out, progress)
        }))
    }

    fn write_svg(
        &self,
        (width, height): (u64, u64),
        out: &mut dyn Write,
        progress: &mut dyn FnMut(f64),
    ) -> io::Result<()> {
        let (columns, rows) = (self.width(), self.height());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" shape-rendering="crispEdges">"#
        )?;
        writeln!(
            out,
            r#"<rect width="{columns}" height="{rows}" fill="white"/>"#
        )?;
        let mut cells = vec![0; columns as usize];
        for y in 0..rows {
            self.figure
                .fill_row(self.rows.start + y, self.columns.start, &mut cells);
            if cells.contains(&b'*') {
                write_row(out, y, &cells)?;
            }
            progress((y + 1) as f64 / rows as f64);
        }
        writeln!(out, "</svg>")
    }
}

fn write_row(out: &mut dyn Write, y: u64, cells: &[u8]) -> io::Result<()> {
    write!(out, r#"<path d=""#)?;
    let mut x = 0;
    for run in cells.chunk_by(|one, next| one == next) {
        let length = run.len();
        if run[0] == b'*' {
            write!(out, "M{x} {y}h{length}v1h-{length}z")?;
        }
        x += length;
    }
    writeln!(out, r#""/>"#)
}
