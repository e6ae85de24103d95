//! PDF: one page of vector paths, at true size.

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, PathEl};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref};

use super::marks::{Mark, Paint};
use super::{Drawing, FillRule, Unit};
use crate::polygon::StarError;

/// 200 inches, the largest page that common readers open.
const MAX_SIDE: u64 = 19_200;

impl Drawing {
    /// The drawing as a PDF file of one page.
    ///
    /// # Errors
    ///
    /// If a side of the page is over 200 inches (19,200 px).
    pub fn to_pdf(&self) -> Result<Vec<u8>, StarError> {
        self.check_page_side(MAX_SIDE)?;
        let (size, scale) = (self.page.size / Unit::Pt.px(), 1.0 / Unit::Pt.px());
        let to_points = Affine::new([scale, 0.0, 0.0, -scale, 0.0, size.height]);
        let marks = self.marks();
        let mut content = Content::new();
        marks
            .iter()
            .for_each(|mark| paint(&mut content, mark, to_points));

        let [catalog, tree, page_id, stream] = [1, 2, 3, 4].map(Ref::new);
        let mut pdf = Pdf::new();
        let mut root = pdf.catalog(catalog);
        // Asks the print dialogue not to shrink the page to fit, so that 60 mm stays 60 mm.
        root.pages(tree)
            .viewer_preferences()
            .pair(Name(b"PrintScaling"), Name(b"None"));
        root.finish();
        pdf.pages(tree).kids([page_id]).count(1);
        let mut page = pdf.page(page_id);
        page.parent(tree).contents(stream).media_box(Rect::new(
            0.0,
            0.0,
            size.width as f32,
            size.height as f32,
        ));
        let mut resources = page.resources();
        let mut states = resources.ext_g_states();
        for alpha in marks
            .iter()
            .map(|mark| mark.colour.alpha)
            .collect::<BTreeSet<_>>()
        {
            let opacity = f32::from(alpha) / 255.0;
            let mut state = states
                .insert(Name(state_name(alpha).as_bytes()))
                .start::<pdf_writer::writers::ExtGraphicsState>();
            state.stroking_alpha(opacity).non_stroking_alpha(opacity);
        }
        states.finish();
        resources.finish();
        page.finish();
        pdf.stream(stream, &content.finish());
        Ok(pdf.finish())
    }
}

fn state_name(alpha: u8) -> String {
    format!("A{alpha}")
}

fn paint(content: &mut Content, mark: &Mark, to_points: Affine) {
    let [red, green, blue] = mark.colour.rgb.map(|channel| f32::from(channel) / 255.0);
    content.set_parameters(Name(state_name(mark.colour.alpha).as_bytes()));
    match mark.paint {
        Paint::Fill(_) => content.set_fill_rgb(red, green, blue),
        Paint::Stroke(pen) => {
            content
                .set_stroke_rgb(red, green, blue)
                .set_line_width((pen.width / Unit::Pt.px()) as f32);
            match pen.miter_limit {
                Some(limit) => content
                    .set_line_join(LineJoinStyle::MiterJoin)
                    .set_miter_limit(limit as f32)
                    .set_line_cap(LineCapStyle::ButtCap),
                None => content
                    .set_line_join(LineJoinStyle::RoundJoin)
                    .set_line_cap(LineCapStyle::RoundCap),
            }
        }
    };
    trace(content, &(to_points * &mark.path));
    match mark.paint {
        Paint::Fill(FillRule::NonZero) => content.fill_nonzero(),
        Paint::Fill(FillRule::EvenOdd) => content.fill_even_odd(),
        Paint::Stroke(_) => content.stroke(),
    };
}

fn trace(content: &mut Content, path: &BezPath) {
    for element in path {
        match element {
            PathEl::MoveTo(to) => content.move_to(to.x as f32, to.y as f32),
            PathEl::LineTo(to) => content.line_to(to.x as f32, to.y as f32),
            PathEl::CurveTo(a, b, to) => content.cubic_to(
                a.x as f32,
                a.y as f32,
                b.x as f32,
                b.y as f32,
                to.x as f32,
                to.y as f32,
            ),
            PathEl::QuadTo(..) => unreachable!("dots and glyphs are made of cubic curves"),
            PathEl::ClosePath => content.close_path(),
        };
    }
}
