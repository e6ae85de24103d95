//! PNG: anti-aliased, and rendered in bands so that memory does not grow with the page.

use std::io::{self, Write};

use kurbo::{Affine, BezPath, Cap, Join, PathEl, Stroke, StrokeOpts};
use vello_cpu::color::AlphaColor;
use vello_cpu::peniko::Fill;
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::marks::Mark;
use super::{Colour, Drawing, FillRule};
use crate::picture::Picture;
use crate::polygon::StarError;

const MAX_SIDE: u64 = 16_384;
const PIXELS_PER_METRE: u32 = 3780;
const PIXELS_PER_BAND: usize = 1 << 18;
/// The rasteriser keeps a record for each line in each few pixels, and sorts them.
const LINE_PIXELS_PER_BAND: f64 = 4e6;

impl Drawing {
    /// The drawing as a PNG file, at 96 pixels to the inch.
    ///
    /// # Errors
    ///
    /// If a side of the page is over 16,384 px.
    pub fn png(&self) -> Result<Picture, StarError> {
        self.check_page_side(MAX_SIDE)?;
        let drawing = self.clone();
        Ok(Picture::new(move |out, progress| {
            drawing.write_png(out, progress)
        }))
    }

    fn write_png(&self, out: &mut dyn Write, progress: &mut dyn FnMut(f64)) -> io::Result<()> {
        let (width, height) = self.page.whole_pixels();
        let (width, height) = (width as u16, height as u16);
        let mut encoder = png::Encoder::new(out, width.into(), height.into());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: PIXELS_PER_METRE,
            yppu: PIXELS_PER_METRE,
            unit: png::Unit::Meter,
        }));
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(64 << 10)?;

        // A page of 793.7 px is stretched over 794, so that its background reaches the edges.
        let stretch = Affine::scale_non_uniform(
            f64::from(width) / self.page.size.width,
            f64::from(height) / self.page.size.height,
        );
        let areas: Vec<_> = self.marks().into_iter().flat_map(Area::all_of).collect();
        let band = band_height(&areas, width, height);
        let mut context = RenderContext::new(width, band);
        let (mut pixmap, mut resources) = (Pixmap::new(width, band), Resources::new());
        for top in (0..height).step_by(band.into()) {
            context.reset();
            context.set_transform(Affine::translate((0.0, -f64::from(top))) * stretch);
            areas.iter().for_each(|area| area.paint(&mut context));
            context.flush();
            context.render(&mut pixmap, &mut resources);
            let rows = band.min(height - top);
            let pixels =
                &mut pixmap.data_as_u8_slice_mut()[..usize::from(width) * usize::from(rows) * 4];
            unpremultiply(pixels);
            stream.write_all(pixels)?;
            progress(f64::from(top + rows) / f64::from(height));
        }
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

/// A fill, or a stroke already turned into an outline: once, not once for each band.
struct Area {
    path: BezPath,
    colour: Colour,
    rule: Fill,
}

impl Area {
    fn all_of(Mark { path, fill, stroke }: Mark) -> impl Iterator<Item = Area> {
        let line = stroke.map(|(colour, pen)| {
            let round = Stroke::new(pen.width);
            let stroke = match pen.miter_limit {
                Some(limit) => round
                    .with_join(Join::Miter)
                    .with_miter_limit(limit)
                    .with_caps(Cap::Butt),
                None => round,
            };
            Area {
                path: kurbo::stroke(&path, &stroke, &StrokeOpts::default(), 0.02),
                colour,
                rule: Fill::NonZero,
            }
        });
        let inside = fill.map(|(colour, rule)| Area {
            path,
            colour,
            rule: match rule {
                FillRule::NonZero => Fill::NonZero,
                FillRule::EvenOdd => Fill::EvenOdd,
            },
        });
        inside.into_iter().chain(line)
    }

    fn paint(&self, context: &mut RenderContext) {
        let [red, green, blue] = self.colour.rgb;
        context.set_paint(AlphaColor::from_rgba8(red, green, blue, self.colour.alpha));
        context.set_fill_rule(self.rule);
        context.fill_path(&self.path);
    }

    fn rough_perimeter(&self) -> f64 {
        let ends = |pair: &[PathEl]| match pair[1] {
            PathEl::MoveTo(_) => None,
            next => Some(pair[0].end_point()?.distance(next.end_point()?)),
        };
        self.path.elements().windows(2).filter_map(ends).sum()
    }
}

fn band_height(areas: &[Area], width: u16, height: u16) -> u16 {
    let line_pixels_per_row =
        areas.iter().map(Area::rough_perimeter).sum::<f64>() / f64::from(height);
    let rows = (PIXELS_PER_BAND / usize::from(width))
        .min((LINE_PIXELS_PER_BAND / line_pixels_per_row) as usize);
    // The rasteriser works in tiles of four rows.
    rows.clamp(16, 1024).next_multiple_of(4) as u16
}

fn unpremultiply(pixels: &mut [u8]) {
    for [colour @ .., alpha] in pixels.as_chunks_mut::<4>().0 {
        if !matches!(*alpha, 0 | u8::MAX) {
            let scale = 255.0 / f32::from(*alpha);
            *colour = colour.map(|channel| (f32::from(channel) * scale + 0.5) as u8);
        }
    }
}
