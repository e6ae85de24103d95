//! PDF: one page of vector paths, at true size.

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, PathEl};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref};

use super::marks::Mark;
use super::{Colour, Drawing, FillRule, Unit};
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
        for alphas in marks.iter().map(alphas_of).collect::<BTreeSet<_>>() {
            let [fill, stroke] = alphas.map(|alpha| f32::from(alpha) / 255.0);
            let mut state = states
                .insert(Name(state_name(alphas).as_bytes()))
                .start::<pdf_writer::writers::ExtGraphicsState>();
            state.stroking_alpha(stroke).non_stroking_alpha(fill);
        }
        states.finish();
        resources.finish();
        page.finish();
        pdf.stream(stream, &content.finish());
        Ok(pdf.finish())
    }
}

/// Those of the fill and of the stroke.
fn alphas_of(mark: &Mark) -> [u8; 2] {
    [
        mark.fill.map_or(u8::MAX, |(colour, _)| colour.alpha),
        mark.stroke.map_or(u8::MAX, |(colour, _)| colour.alpha),
    ]
}

fn state_name([fill, stroke]: [u8; 2]) -> String {
    format!("F{fill}S{stroke}")
}

fn paint(content: &mut Content, mark: &Mark, to_points: Affine) {
    let channels = |colour: Colour| colour.rgb.map(|channel| f32::from(channel) / 255.0);
    content.set_parameters(Name(state_name(alphas_of(mark)).as_bytes()));
    if let Some((colour, _)) = mark.fill {
        let [red, green, blue] = channels(colour);
        content.set_fill_rgb(red, green, blue);
    }
    if let Some((colour, pen)) = mark.stroke {
        let [red, green, blue] = channels(colour);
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
        };
    }
    trace(content, &(to_points * &mark.path));
    match (mark.fill, mark.stroke) {
        (Some((_, FillRule::NonZero)), None) => content.fill_nonzero(),
        (Some((_, FillRule::EvenOdd)), None) => content.fill_even_odd(),
        (Some((_, FillRule::NonZero)), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some((_, FillRule::EvenOdd)), Some(_)) => content.fill_even_odd_and_stroke(),
        (None, _) => content.stroke(),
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
