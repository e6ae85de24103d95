//! The digits, braces and slash as pen strokes, so that no format needs a font.

use kurbo::{Affine, BezPath, Point};

/// Glyphs are drawn in a box of this size, with y growing downward.
const BOX: (f64, f64) = (6.0, 10.0);
const ADVANCE: f64 = 8.2;

#[derive(Clone, Debug)]
pub(super) struct Label {
    pub text: String,
    pub centre: Point,
    pub height: f64,
    /// Radians clockwise.
    pub angle: f64,
}

impl Label {
    pub fn pen_width(&self) -> f64 {
        self.height / 8.0
    }

    pub fn path(&self) -> BezPath {
        let place = Affine::translate(self.centre.to_vec2())
            * Affine::rotate(self.angle)
            * Affine::scale(self.height / BOX.1)
            * Affine::translate((-width(self.text.len(), BOX.1) / 2.0, -BOX.1 / 2.0));
        let glyphs = self.text.chars().zip(0..).flat_map(|(c, index)| {
            let strokes = BezPath::from_svg(glyph(c)).expect("the glyphs are well formed");
            place * Affine::translate((f64::from(index) * ADVANCE, 0.0)) * strokes
        });
        glyphs.collect()
    }
}

pub(super) fn width(characters: usize, height: f64) -> f64 {
    ((characters as f64 - 1.0) * ADVANCE + BOX.0) * height / BOX.1
}

fn glyph(c: char) -> &'static str {
    match c {
        '0' => "M3 0C.6 0 0 2.5 0 5S.6 10 3 10S6 7.5 6 5S5.4 0 3 0Z",
        '1' => "M1 2L3.6 0V10",
        '2' => "M.3 2.3C.6-.8 5.7-.8 5.7 2.7C5.7 5 2.5 7 0 10H6",
        '3' => {
            "M.4 1.6C1.5-.7 5.5-.4 5.5 2.4C5.5 4 4 4.7 2.5 4.7C4.5 4.7 6 5.5 6 7.3C6 10.6 1 10.8 0 8.2"
        }
        '4' => "M4.6 10V0L0 7H6.2",
        '5' => "M5.4 0H1L.5 4.5C2.5 3 6 3.7 6 6.8C6 10.6 1 10.8 0 8.3",
        '6' => {
            "M5.2 .7C2-1.2 0 1.5 0 6C0 8.6 1.2 10 3.1 10C7 10 7 3.9 3.1 3.9C1.6 3.9 .3 4.8 0 6.3"
        }
        '7' => "M0 0H6L2 10",
        '8' => "M3 4.6C-.4 4.6-.4 0 3 0S6.4 4.6 3 4.6S-1 10 3 10S7 4.6 3 4.6Z",
        '9' => {
            "M.8 9.3C4 11.2 6 8.5 6 4C6 1.4 4.8 0 2.9 0C-1 0-1 6.1 2.9 6.1C4.4 6.1 5.7 5.2 6 3.7"
        }
        '/' => "M5-1L1 11",
        '{' => "M5.5-1.5C1.5-1.5 5 5 1.5 5C5 5 1.5 11.5 5.5 11.5",
        '}' => "M.5-1.5C4.5-1.5 1 5 4.5 5C1 5 4.5 11.5 .5 11.5",
        _ => "",
    }
}
