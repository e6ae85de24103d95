//! A drawing as filled and stroked paths: all that SVG, PNG and PDF need to know.

use kurbo::{BezPath, Circle, Point, Shape};

use super::font::Label;
use super::panel::Panel;
use super::{Colour, Drawing, FillRule, Join};

/// XML readers refuse an attribute of over 10 MB, which more dots in one path would reach.
const DOTS_PER_PATH: usize = 10_000;

pub(super) struct Mark {
    pub path: BezPath,
    pub colour: Colour,
    pub paint: Paint,
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fill(FillRule),
    Stroke(Pen),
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
        let mut marks = self.marks_under_lines();
        marks.extend(self.panels.iter().flat_map(|panel| self.line_marks(panel)));
        marks.extend(self.marks_over_lines());
        marks
    }

    pub(super) fn marks_under_lines(&self) -> Vec<Mark> {
        let page = self.style.background.map(|colour| Mark {
            path: self.page.size.to_rect().to_path(0.1),
            colour,
            paint: Paint::Fill(FillRule::NonZero),
        });
        let fills = self
            .panels
            .iter()
            .filter(|panel| panel.shape.is_closed())
            .filter_map(|panel| {
                Some(Mark {
                    colour: self.style.fill?,
                    path: panel
                        .lines()
                        .iter()
                        .flat_map(|line| polyline(line, true))
                        .collect(),
                    paint: Paint::Fill(self.style.fill_rule),
                })
            });
        page.into_iter().chain(fills).collect()
    }

    /// One mark per colour: painted one by one, thousands of faint lines would round to nothing.
    fn line_marks(&self, panel: &Panel) -> Vec<Mark> {
        let (lines, colours) = (panel.lines(), self.style.stroke_colours());
        let marks = colours
            .iter()
            .take(lines.len())
            .enumerate()
            .map(|(first, &colour)| {
                let own = lines[first..].iter().step_by(colours.len());
                Mark {
                    path: own
                        .flat_map(|line| polyline(line, panel.shape.is_closed()))
                        .collect(),
                    colour,
                    paint: Paint::Stroke(self.pen(panel)),
                }
            });
        marks.collect()
    }

    pub(super) fn pen(&self, panel: &Panel) -> Pen {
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
            Some(Mark {
                paint: Paint::Stroke(Pen {
                    width: labels.first()?.pen_width(),
                    miter_limit: None,
                }),
                path: labels.iter().flat_map(Label::path).collect(),
                colour,
            })
        };
        let mut marks = Vec::new();
        for panel in &self.panels {
            if self.style.dots {
                let dots: Vec<_> = (0..panel.shape.star.n())
                    .map(|index| Circle::new(panel.point(index), panel.dot_radius))
                    .collect();
                marks.extend(dots.chunks(DOTS_PER_PATH).map(|dots| {
                    Mark {
                        path: dots
                            .iter()
                            .flat_map(|dot| dot.path_elements(dot.radius / 100.0))
                            .collect(),
                        colour,
                        paint: Paint::Fill(FillRule::NonZero),
                    }
                }));
                marks.extend(writing(panel.numbers().collect()));
            }
            marks.extend(writing(panel.caption.iter().cloned().collect()));
        }
        marks
    }
}

pub(super) fn polyline(corners: &[Point], closed: bool) -> BezPath {
    let mut path = BezPath::with_capacity(corners.len() + 1);
    path.move_to(corners[0]);
    corners[1..].iter().for_each(|&corner| path.line_to(corner));
    if closed {
        path.close_path();
    }
    path
}
