//! The numbers beside a star's points: how large they are, and which points get one.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::font::{self, Label};

/// More numbers than this round a circle would be too small to read on a sheet of paper.
const MAX_NUMBERS: u64 = 360;
/// In pixels: 2.5 mm, as tall as the digits of 10 pt type.
const READABLE_HEIGHT: f64 = 9.5;
/// The share of the way to its neighbour that a number's height may take.
const DENSEST: f64 = 0.65;

#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    points: u64,
    /// Every point is numbered, or every fifth, and so on.
    pub every: u64,
    pub height: f64,
    /// The width of the longest number.
    length: f64,
    /// Where there is no room for that, numbers read along the radius.
    upright: bool,
}

impl Numbering {
    /// A star alone is a template, and each pin needs its number however small. One of many is
    /// small already, so it leaves numbers out to keep the rest readable.
    pub fn new(points: u64, radius: f64, is_alone: bool) -> Numbering {
        let readable = READABLE_HEIGHT.min(radius / 3.0);
        let spacing = |every: u64| TAU * radius * every as f64 / points as f64;
        let has_room = |&every: &u64| match is_alone {
            true => points / every <= MAX_NUMBERS,
            false => spacing(every) * DENSEST >= readable,
        };
        let mut steps = (0..6).flat_map(|power| [1, 5].map(|digit| digit * 10u64.pow(power)));
        let every = steps.find(has_room).unwrap_or(points);
        let height = (radius / 18.0).max(readable).min(spacing(every) * DENSEST);
        let length = font::width((points - 1).to_string().len(), height);
        Numbering {
            points,
            every,
            height,
            length,
            upright: spacing(every) > length + height,
        }
    }

    /// How far the numbers reach past the lines and dots.
    pub fn depth(&self) -> f64 {
        self.length + 1.2 * self.height
    }

    /// The points that get a number. The last is left out if it would run into the 0.
    pub fn numbered(&self) -> impl Iterator<Item = u64> + use<> {
        let last = self.points - (3 * self.every).div_ceil(4).min(self.points);
        (0..=last).step_by(self.every as usize)
    }

    /// The number of a point whose ink ends at `edge`.
    pub fn label(&self, index: u64, edge: Point, outward: Vec2) -> Label {
        let (text, height) = (index.to_string(), self.height);
        let width = font::width(text.len(), height);
        let (depth, angle) = match self.upright {
            true => (width * outward.x.abs() + height * outward.y.abs(), 0.0),
            false if outward.x < -1e-9 => (width, (-outward).atan2()),
            false => (width, outward.atan2()),
        };
        Label {
            text,
            centre: edge + outward * (0.5 * height + depth / 2.0),
            height,
            angle,
        }
    }
}
