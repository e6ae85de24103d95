//! A window as a PNG of one bit a pixel, streamed a row at a time.

use std::io::{self, Write};

use super::{PatternError, Window};
use crate::picture::Picture;

const MAX_PIXELS: u64 = 1 << 34;

impl Window {
    /// A star as a black square of `scale` pixels on white; with no scale, one that suits the size.
    ///
    /// # Errors
    ///
    /// If a side would be 0 or over 1,000,000 pixels, or the whole over 2³⁴.
    pub fn png(&self, scale: Option<u64>) -> Result<Picture, PatternError> {
        let scale = self.square_scale(scale);
        self.png_with_cells(scale, scale)
    }

    /// Like [`png`](Self::png), with cells of this width and height in pixels. At 4 by 7, the
    /// Sierpinski triangle is equilateral.
    ///
    /// # Errors
    ///
    /// As for [`png`](Self::png).
    pub fn png_with_cells(&self, width: u64, height: u64) -> Result<Picture, PatternError> {
        let size = self.picture_size(width, height)?;
        let pixels = size.0 * size.1;
        if pixels > MAX_PIXELS {
            return Err(PatternError::TooManyPixels { pixels });
        }
        let window = self.clone();
        Ok(Picture::new(move |out, progress| {
            window.write_png((width as usize, height as usize), out, progress)
        }))
    }

    fn write_png(
        &self,
        (cell_width, cell_height): (usize, usize),
        out: &mut dyn Write,
        progress: &mut dyn FnMut(f64),
    ) -> io::Result<()> {
        let (width, height) = (
            self.width() as usize * cell_width,
            self.height() as usize * cell_height,
        );
        let mut encoder = png::Encoder::new(out, width as u32, height as u32);
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(64 << 10)?;

        let mut cells = vec![b' '; self.width() as usize];
        let mut pixels = vec![b' '; width.next_multiple_of(8)];
        for (done, row) in (1..).zip(self.rows()) {
            if cell_width == 1 {
                self.figure
                    .fill_row(row, self.columns.start, &mut pixels[..width]);
            } else {
                self.figure.fill_row(row, self.columns.start, &mut cells);
                pixels
                    .chunks_mut(cell_width)
                    .zip(&cells)
                    .for_each(|(span, &cell)| span.fill(cell));
            }
            let bits: Vec<u8> = pixels
                .as_chunks()
                .0
                .iter()
                .map(|&eight| white_bits(eight))
                .collect();
            (0..cell_height).try_for_each(|_| stream.write_all(&bits))?;
            progress(f64::from(done) / self.height() as f64);
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

/// A star differs from a blank in bit 1. The product gathers that bit of all eight in its top byte.
fn white_bits(cells: [u8; 8]) -> u8 {
    let stars = (u64::from_le_bytes(cells) >> 1) & 0x0101_0101_0101_0101;
    !((stars.wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8)
}
