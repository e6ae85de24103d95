//! How stars look.

use super::{Colour, Length, Unit};

/// Mid tones, which show on a white page and on a dark terminal alike.
const PALETTE: [Colour; 6] = [
    Colour::rgb(0x25, 0x6e, 0xeb),
    Colour::rgb(0xe1, 0x3d, 0x48),
    Colour::rgb(0x16, 0xa3, 0x4a),
    Colour::rgb(0xe0, 0x8a, 0x06),
    Colour::rgb(0x9b, 0x4d, 0xea),
    Colour::rgb(0x08, 0x9b, 0xb2),
];

/// How stars look. Start from `Style::default()` and set the fields that matter.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// By default the page is 800 px wide, or the drawing is fitted to the paper.
    pub size: Option<Size>,
    /// Centres the drawing on this paper, at true size.
    pub paper: Option<Paper>,
    /// Degrees clockwise, from the first point straight up.
    pub rotation_deg: f64,
    /// The colours of the lines.
    pub stroke: Stroke,
    /// By default the line suits the radius, and gets thinner as the star gets denser.
    pub stroke_width: Option<Length>,
    /// The shape of the tips.
    pub join: Join,
    /// The colour inside.
    pub fill: Option<Colour>,
    /// What counts as inside.
    pub fill_rule: FillRule,
    /// The colour of the page, which is otherwise transparent.
    pub background: Option<Colour>,
    /// Draws the one closed contour of 2n sides, with no crossing line.
    pub outline: bool,
    /// The radius of the contour's notches, as a share of the star's. Implies `outline`.
    pub inner: Option<f64>,
    /// Adds the points, numbered from 0.
    pub dots: bool,
}

impl Style {
    pub(super) fn stroke_colours(&self) -> &[Colour] {
        match &self.stroke {
            Stroke::Palette => &PALETTE,
            Stroke::Colours(colours) => colours,
            Stroke::None => &[],
        }
    }

    /// Which of the stroke colours a line takes. They go round the lines, but the last line lies
    /// next to the first, so it passes over the first colour if there are enough.
    pub(super) fn colour_index(&self, line: usize, lines: usize) -> usize {
        let colours = self.stroke_colours().len();
        match line % colours {
            0 if line > 0 && line + 1 == lines && colours > 2 => 1,
            index => index,
        }
    }

    pub(super) fn has_stroke(&self) -> bool {
        !self.stroke_colours().is_empty()
    }

    /// For dots, numbers and labels.
    pub(super) fn ink(&self) -> Colour {
        match self.background {
            Some(background) if background.is_dark() => Colour::rgb(0xe5, 0xe7, 0xeb),
            _ => Colour::rgb(0x4b, 0x55, 0x63),
        }
    }
}

/// The colours of a star's lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// Built-in colours, one for each component.
    #[default]
    Palette,
    /// These colours, going round the components. With three or more, neighbours always differ.
    Colours(Vec<Colour>),
    /// No line at all.
    None,
}

/// What sets the size of a drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Size {
    /// The side of the page; for several stars, its width.
    Page(Length),
    /// The radius of each star. The page grows to fit.
    Radius(Length),
    /// The length of an edge. The page grows to fit.
    Edge(Length),
    /// The width of each star as it is turned, from its leftmost corner to its rightmost. The page
    /// grows to fit.
    Width(Length),
}

impl Size {
    pub(super) fn unit(self) -> Unit {
        let (Size::Page(length) | Size::Radius(length) | Size::Edge(length) | Size::Width(length)) =
            self;
        length.unit()
    }
}

/// A sheet of paper, upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 in.
    Letter,
    /// 297 by 420 mm.
    A3,
}

impl Paper {
    pub(super) fn sides(self) -> (f64, f64, Unit) {
        match self {
            Paper::A4 => (210.0, 297.0, Unit::Mm),
            Paper::A3 => (297.0, 420.0, Unit::Mm),
            Paper::Letter => (8.5, 11.0, Unit::In),
        }
    }
}

/// The shape of a tip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Join {
    /// Rounded.
    #[default]
    Round,
    /// Sharp, however narrow the tip.
    Miter,
}

/// What counts as the inside of a star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum FillRule {
    /// All that the outline encloses.
    #[default]
    NonZero,
    /// Every other region, which leaves a pentagram's centre empty.
    EvenOdd,
}
