//! Equal cells in rows, each for a star and its caption.

use kurbo::{Point, Rect, Size, Vec2};

/// The share of a cell's side that its star fills; the rest is the gap to the next.
pub(super) const FILLED: f64 = 0.92;
/// The room under a star for its caption, as a share of the cell's side.
const CAPTION: f64 = 0.12;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub count: usize,
    pub columns: usize,
    /// What a star takes, round its centre.
    pub ink: Rect,
    pub has_captions: bool,
}

impl Grid {
    fn side(&self) -> f64 {
        self.ink.size().max_side() / FILLED
    }

    fn gap(&self) -> f64 {
        self.side() * (1.0 - FILLED)
    }

    /// From one star to the next, across and down.
    fn pitch(&self) -> Size {
        let caption = if self.has_captions { CAPTION } else { 0.0 };
        self.ink.size() + Size::new(self.gap(), self.gap() + self.side() * caption)
    }

    /// With half a gap all round.
    pub fn outer_size(&self) -> Size {
        let (pitch, rows) = (self.pitch(), self.count.div_ceil(self.columns));
        Size::new(
            pitch.width * self.columns as f64,
            pitch.height * rows as f64,
        )
    }

    /// From the first ink to the last.
    pub fn size(&self) -> Size {
        self.outer_size() - Size::new(self.gap(), self.gap())
    }

    /// How many times too large it is for `room`: at most 1 if it fits.
    pub fn overflow(&self, room: Size) -> f64 {
        (self.size().width / room.width).max(self.size().height / room.height)
    }

    /// How far the middle of the ink lies from that of the circles. The captions of several stars
    /// are part of the whole, while a single one only hangs below its star.
    pub fn off_centre(&self) -> Vec2 {
        let caption = match self.count {
            1 => self.size().height - self.ink.height(),
            _ => 0.0,
        };
        self.ink.center().to_vec2() + Vec2::new(0.0, caption / 2.0)
    }

    /// The centre of a star, if the first ink is at `corner`.
    pub fn centre_of(&self, index: usize, corner: Point) -> Point {
        let (row, column, pitch) = (index / self.columns, index % self.columns, self.pitch());
        let cell = Vec2::new(column as f64 * pitch.width, row as f64 * pitch.height);
        corner + cell - self.ink.origin().to_vec2()
    }

    /// From a star's centre to that of its caption.
    pub fn to_caption(self) -> Vec2 {
        let below = self.gap() / 2.0 + self.side() * CAPTION / 4.0;
        Vec2::new(0.0, self.ink.y1 + below)
    }

    pub fn caption_height(&self) -> f64 {
        self.side() * CAPTION * 0.45
    }
}
