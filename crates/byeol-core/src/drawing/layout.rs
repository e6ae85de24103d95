//! Sizing the page and its stars, and placing them on it.

use kurbo::{Point, Rect};

use super::font::Label;
use super::grid::{FILLED, Grid};
use super::panel::Panel;
use super::{Size, StarShape, Style, Unit};
use crate::polygon::StarError;

const DEFAULT_WIDTH: f64 = 800.0;
/// Printers leave about this much of a sheet's edge blank.
const PAPER_MARGIN_MM: f64 = 6.0;

/// In pixels; `unit` is what a format with real units should use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Page {
    pub size: kurbo::Size,
    pub unit: Unit,
}

impl Page {
    pub fn whole_pixels(&self) -> (u64, u64) {
        let whole = |side: f64| (side - 1e-6).ceil().max(1.0) as u64;
        (whole(self.size.width), whole(self.size.height))
    }
}

pub(super) fn arrange(
    shapes: &[StarShape],
    style: &Style,
) -> Result<(Page, Vec<Panel>), StarError> {
    let layout = Layout {
        shapes,
        style,
        paper: style.paper.map(|paper| {
            let (width, height, unit) = paper.sides();
            Page {
                size: kurbo::Size::new(width, height) * unit.px(),
                unit,
            }
        }),
    };
    let mut panels = layout.sized_panels()?;
    let (page, grid) = match layout.paper {
        Some(paper) => (paper, layout.grid_on_paper(&panels)),
        None => layout.own_page(&panels),
    };
    if grid.overflow(page.size) > 1.0 {
        return Err(StarError::LargerThanPaper {
            needed_mm: (grid.size() / Unit::Mm.px()).into(),
        });
    }
    let corner = first_ink(&grid, page);
    for (index, panel) in panels.iter_mut().enumerate() {
        panel.centre = grid.centre_of(index, corner);
        panel.caption = grid.has_captions.then(|| Label {
            text: panel.shape.star().to_string(),
            centre: panel.centre + grid.to_caption(),
            height: grid.caption_height(),
            angle: 0.0,
        });
    }
    Ok((page, panels))
}

struct Layout<'a> {
    shapes: &'a [StarShape],
    style: &'a Style,
    paper: Option<Page>,
}

impl Layout<'_> {
    fn panels(&self, radius: impl Fn(&StarShape) -> f64) -> Vec<Panel> {
        let is_alone = self.shapes.len() == 1;
        let panel = |shape: &StarShape| Panel::new(*shape, radius(shape), self.style, is_alone);
        self.shapes.iter().map(panel).collect()
    }

    fn sized_panels(&self) -> Result<Vec<Panel>, StarError> {
        let within_page = |width: f64| {
            let extent = width / self.columns_for(square(1.0)) as f64 * FILLED / 2.0;
            self.largest(extent, |panels| largest_extent(panels) <= extent)
        };
        match (self.style.size, self.paper) {
            (Some(Size::Page(side)), _) => within_page(side.px()),
            (None, None) => within_page(DEFAULT_WIDTH),
            (None, Some(paper)) => self.largest(paper.size.min_side(), |panels| {
                self.grid_on_paper(panels).overflow(printable(paper)) <= 1.0
            }),
            (Some(size), _) => {
                let panels = self.panels(|shape| shape.measures().radius * size.unit().px());
                // Such a tip is a needle whose mitre never ends.
                (largest_extent(&panels) < 5e14)
                    .then_some(panels)
                    .ok_or(StarError::NoRoom)
            }
        }
    }

    /// The panels at the largest radius that `fits`, by bisection: lines and numbers grow with it.
    fn largest(&self, most: f64, fits: impl Fn(&[Panel]) -> bool) -> Result<Vec<Panel>, StarError> {
        let (mut fitting, mut too_large) = (0.0, most);
        for _ in 0..60 {
            let radius = f64::midpoint(fitting, too_large);
            if fits(&self.panels(|_| radius)) {
                fitting = radius;
            } else {
                too_large = radius;
            }
        }
        if fitting < most / 100.0 / self.shapes.len() as f64 {
            return Err(StarError::NoRoom);
        }
        Ok(self.panels(|_| fitting))
    }

    fn grid(&self, columns: usize, ink: Rect) -> Grid {
        // A worksheet states its task.
        let is_worksheet = self.style.dots && self.paper.is_some();
        Grid {
            count: self.shapes.len(),
            columns,
            ink,
            has_captions: self.shapes.len() > 1 || is_worksheet,
        }
    }

    /// The columns that suit the paper, for cells that hold `ink`. With no paper, a near square.
    fn columns_for(&self, ink: Rect) -> usize {
        let count = self.shapes.len();
        let Some(paper) = self.paper else {
            return if count <= 4 {
                count
            } else {
                (count - 1).isqrt() + 1
            };
        };
        let overflow = |columns: &usize| self.grid(*columns, ink).overflow(printable(paper));
        (1..=count)
            .min_by(|one, other| overflow(one).total_cmp(&overflow(other)))
            .unwrap_or(1)
    }

    /// Paper is scarce, so there a cell holds the stars' real bounds, and not their circle.
    fn grid_on_paper(&self, panels: &[Panel]) -> Grid {
        let bounds = panels.iter().map(Panel::bounds);
        let ink = bounds.fold(Rect::ZERO, |all, one| all.union(one));
        match self.style.size {
            Some(Size::Page(_)) => self.grid(self.columns_for(square(1.0)), ink),
            _ => self.grid(self.columns_for(ink), ink),
        }
    }

    /// A page of square cells, each with a star's circle at its centre.
    fn own_page(&self, panels: &[Panel]) -> (Page, Grid) {
        let columns = self.columns_for(square(1.0));
        let unit = self.style.size.map_or(Unit::Px, Size::unit);
        let cell = match self.style.size {
            None => DEFAULT_WIDTH / columns as f64,
            Some(Size::Page(side)) => side.px() / columns as f64,
            Some(_) => rounded_up(largest_extent(panels) * 2.0 / FILLED, unit),
        };
        let grid = self.grid(columns, square(cell * FILLED));
        let size = grid.outer_size();
        (Page { size, unit }, grid)
    }
}

/// Where the grid starts. The circles are centred on the page, unless that would push a lopsided
/// star into the margin.
fn first_ink(grid: &Grid, page: Page) -> Point {
    let (spare, lopsided) = ((page.size - grid.size()) / 2.0, grid.off_centre());
    let start = |spare: f64, lopsided: f64| {
        let play = (spare - PAPER_MARGIN_MM * Unit::Mm.px()).max(0.0);
        spare + lopsided.clamp(-play, play)
    };
    Point::new(
        start(spare.width, lopsided.x),
        start(spare.height, lopsided.y),
    )
}

fn printable(paper: Page) -> kurbo::Size {
    let margins = 2.0 * PAPER_MARGIN_MM * Unit::Mm.px();
    paper.size - kurbo::Size::new(margins, margins)
}

fn largest_extent(panels: &[Panel]) -> f64 {
    panels.iter().map(Panel::extent).fold(0.0, f64::max)
}

fn square(side: f64) -> Rect {
    Rect::from_center_size(Point::ZERO, (side, side))
}

/// A page that grows to fit is a tidy number of its unit.
fn rounded_up(px: f64, unit: Unit) -> f64 {
    let step = match unit {
        Unit::Cm | Unit::In => unit.px() / 10.0,
        _ => unit.px(),
    };
    (px / step).ceil() * step
}
