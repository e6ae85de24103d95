//! A drawing as filled and stroked paths: all that SVG, PNG and PDF need to know.

use kurbo::{BezPath, Circle, Point, Shape};

use super::font::Label;
use super::panel::Panel;
use super::{Colour, Drawing, FillRule, Join};

/// XML readers refuse an attribute of over 10 MB, which more dots in one path would reach.
const DOTS_PER_PATH: usize = 10_000;

/// A path that is filled, stroked, or both.
pub(super) struct Mark {
    pub path: BezPath,
    pub fill: Option<(Colour, FillRule)>,
    pub stroke: Option<(Colour, Pen)>,
}

impl Mark {
    fn filled(path: BezPath, colour: Colour, rule: FillRule) -> Mark {
        Mark {
            path,
            fill: Some((colour, rule)),
            stroke: None,
        }
    }

    fn stroked(path: BezPath, colour: Colour, pen: Pen) -> Mark {
        Mark {
            path,
            fill: None,
            stroke: Some((colour, pen)),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub width: f64,
    /// Round joins and ends if there is none; else sharp joins and square-cut ends.
    pub miter_limit: Option<f64>,
}

impl Drawing {
    /// Back to front.
    pub(super) fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::from_iter(self.background());
        for panel in &self.panels {
            // Painted one by one, thousands of faint lines would round to nothing.
            let mut by_colour = vec![BezPath::new(); self.style.stroke_colours().len()];
            for (colour, line) in self.coloured_lines(panel) {
                by_colour[colour].extend(line);
            }
            let paths = by_colour.into_iter().enumerate();
            let used = paths.filter(|(_, path)| !path.is_empty());
            marks.extend(self.star_marks(panel, used));
        }
        marks.extend(self.marks_over_lines());
        marks
    }

    pub(super) fn background(&self) -> Option<Mark> {
        let page = self.page.size.to_rect().to_path(0.1);
        Some(Mark::filled(
            page,
            self.style.background?,
            FillRule::NonZero,
        ))
    }

    /// Each line that is drawn, with the index of its colour.
    pub(super) fn coloured_lines(&self, panel: &Panel) -> Vec<(usize, BezPath)> {
        let lines = paths_of(panel);
        let count = lines.len();
        let drawn = lines.into_iter().filter(|_| self.style.has_stroke());
        drawn
            .enumerate()
            .map(|(index, line)| (self.style.colour_index(index, count), line))
            .collect()
    }

    /// A star's fill, then its `lines`. A single line takes the fill itself, because a cutter
    /// would cut two paths twice.
    pub(super) fn star_marks(
        &self,
        panel: &Panel,
        lines: impl IntoIterator<Item = (usize, BezPath)>,
    ) -> Vec<Mark> {
        let (colours, pen) = (self.style.stroke_colours(), self.pen(panel));
        let mut marks: Vec<_> = lines
            .into_iter()
            .map(|(colour, path)| Mark::stroked(path, colours[colour], pen))
            .collect();
        let Some(colour) = self.style.fill.filter(|_| panel.shape.is_closed()) else {
            return marks;
        };
        if let [only] = &mut marks[..] {
            only.fill = Some((colour, self.style.fill_rule));
        } else {
            let whole = paths_of(panel).into_iter().flatten().collect();
            marks.insert(0, Mark::filled(whole, colour, self.style.fill_rule));
        }
        marks
    }

    fn pen(&self, panel: &Panel) -> Pen {
        // A little over what the tips need, so that rounded coordinates do not blunt one.
        let limit = (panel.shape.miter_ratio() * 1.05).ceil();
        Pen {
            width: panel.line_width,
            miter_limit: (self.style.join == Join::Miter).then_some(limit),
        }
    }

    pub(super) fn marks_over_lines(&self) -> Vec<Mark> {
        let colour = self.style.ink();
        let writing = |labels: Vec<Label>| {
            let pen = Pen {
                width: labels.first()?.pen_width(),
                miter_limit: None,
            };
            let path = labels.iter().flat_map(Label::path).collect();
            Some(Mark::stroked(path, colour, pen))
        };
        let mut marks = Vec::new();
        for panel in &self.panels {
            if self.style.dots {
                let dots: Vec<_> = (0..panel.shape.star().n())
                    .map(|index| Circle::new(panel.point(index), panel.dot_radius))
                    .collect();
                marks.extend(dots.chunks(DOTS_PER_PATH).map(|dots| {
                    let curves = dots
                        .iter()
                        .flat_map(|dot| dot.path_elements(dot.radius / 100.0));
                    Mark::filled(curves.collect(), colour, FillRule::NonZero)
                }));
                marks.extend(writing(panel.numbers().collect()));
            }
            marks.extend(writing(panel.caption.iter().cloned().collect()));
        }
        marks
    }
}

fn paths_of(panel: &Panel) -> Vec<BezPath> {
    let (lines, closed) = (panel.lines(), panel.shape.is_closed());
    lines.iter().map(|line| polyline(line, closed)).collect()
}

fn polyline(corners: &[Point], closed: bool) -> BezPath {
    let mut path = BezPath::with_capacity(corners.len() + 1);
    path.move_to(corners[0]);
    corners[1..].iter().for_each(|&corner| path.line_to(corner));
    if closed {
        path.close_path();
    }
    path
}
