//! Sizing the page, and giving each star a square cell on it.

use kurbo::{Point, Vec2};

use super::font::Label;
use super::panel::{Panel, Shape};
use super::{Size, Style, Unit};
use crate::polygon::StarError;

const DEFAULT_WIDTH: f64 = 800.0;
/// The share of a cell that its star fills.
const FILLED: f64 = 0.92;
/// The room under a cell for its label, as a share of the cell.
const CAPTION: f64 = 0.12;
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

#[derive(Clone, Copy)]
struct Grid {
    count: usize,
    columns: usize,
}

impl Grid {
    fn row_height(self) -> f64 {
        if self.count > 1 { 1.0 + CAPTION } else { 1.0 }
    }

    /// In cells.
    fn size(self) -> kurbo::Size {
        let rows = self.count.div_ceil(self.columns);
        kurbo::Size::new(self.columns as f64, rows as f64 * self.row_height())
    }

    fn largest_cell_in(self, room: kurbo::Size) -> f64 {
        (room.width / self.size().width).min(room.height / self.size().height)
    }

    /// In cells.
    fn centre_of(self, index: usize) -> Vec2 {
        let (row, column) = (index / self.columns, index % self.columns);
        Vec2::new(column as f64 + 0.5, row as f64 * self.row_height() + 0.5)
    }
}

pub(super) fn arrange(shapes: &[Shape], style: &Style) -> Result<(Page, Vec<Panel>), StarError> {
    let paper = style.paper.map(|paper| {
        let (width, height, unit) = paper.sides();
        Page {
            size: kurbo::Size::new(width, height) * unit.px(),
            unit,
        }
    });
    let grid = grid_for(shapes.len(), paper);
    let (cell, unit, mut panels) = sized(shapes, style, grid, paper)?;
    let content = grid.size() * cell;
    let page = paper.unwrap_or(Page {
        size: content,
        unit,
    });

    let margins = cell * (1.0 - FILLED);
    let needed = content - kurbo::Size::new(margins, margins);
    if needed.width > page.size.width || needed.height > page.size.height {
        return Err(StarError::LargerThanPaper {
            needed_mm: (needed / Unit::Mm.px()).into(),
        });
    }
    let origin = Point::ZERO + (page.size - content).to_vec2() / 2.0;
    for (index, panel) in panels.iter_mut().enumerate() {
        panel.centre = origin + grid.centre_of(index) * cell;
        panel.caption = (shapes.len() > 1).then(|| Label {
            text: panel.shape.star.to_string(),
            centre: panel.centre + Vec2::new(0.0, cell * (0.5 + CAPTION / 4.0)),
            height: cell * CAPTION * 0.45,
            angle: 0.0,
        });
    }
    Ok((page, panels))
}

fn grid_for(count: usize, paper: Option<Page>) -> Grid {
    let grid = |columns| Grid { count, columns };
    match paper {
        None if count <= 4 => grid(count),
        None => grid((count - 1).isqrt() + 1),
        Some(paper) => (1..=count).map(grid).fold(grid(1), |best, other| {
            if other.largest_cell_in(paper.size) > best.largest_cell_in(paper.size) {
                other
            } else {
                best
            }
        }),
    }
}

/// The side of a cell, the unit that it was asked in, and the panels that go in the cells.
fn sized(
    shapes: &[Shape],
    style: &Style,
    grid: Grid,
    paper: Option<Page>,
) -> Result<(f64, Unit, Vec<Panel>), StarError> {
    let cell_grows = |unit: Unit, radius: &dyn Fn(&Shape) -> f64| {
        let panels: Vec<_> = shapes
            .iter()
            .map(|shape| Panel::new(*shape, radius(shape), style))
            .collect();
        let cell = panels.iter().map(Panel::extent).fold(0.0, f64::max) * 2.0 / FILLED;
        // Such a tip is a needle whose mitre never ends.
        if cell > 1e15 {
            return Err(StarError::NoRoom);
        }
        Ok((
            (cell / unit.px() * steps_per(unit)).ceil() * unit.px() / steps_per(unit),
            unit,
            panels,
        ))
    };
    let stars_shrink = |unit: Unit, cell: f64| {
        let panels = shapes
            .iter()
            .map(|shape| fitted(*shape, cell * FILLED / 2.0, style));
        Ok((cell, unit, panels.collect::<Result<_, _>>()?))
    };
    match (style.size, paper) {
        (Some(Size::Radius(radius)), _) => cell_grows(radius.unit(), &|_| radius.px()),
        (Some(Size::Edge(edge)), _) => {
            cell_grows(edge.unit(), &|shape| edge.px() / shape.measures.edge)
        }
        (Some(Size::Page(side)), _) => stars_shrink(side.unit(), side.px() / grid.size().width),
        (None, None) => stars_shrink(Unit::Px, DEFAULT_WIDTH / grid.size().width),
        (None, Some(paper)) => {
            let margins = 2.0 * PAPER_MARGIN_MM * Unit::Mm.px();
            stars_shrink(
                paper.unit,
                grid.largest_cell_in(paper.size - kurbo::Size::new(margins, margins)),
            )
        }
    }
}

/// A page that grows to fit is rounded up to a tidy number of its unit.
fn steps_per(unit: Unit) -> f64 {
    if matches!(unit, Unit::Cm | Unit::In) {
        10.0
    } else {
        1.0
    }
}

/// The largest panel that stays within `extent`, by bisection: lines and numbers grow with it.
fn fitted(shape: Shape, extent: f64, style: &Style) -> Result<Panel, StarError> {
    let (mut fits, mut too_large) = (0.0, extent);
    for _ in 0..60 {
        let radius = f64::midpoint(fits, too_large);
        if Panel::new(shape, radius, style).extent() <= extent {
            fits = radius;
        } else {
            too_large = radius;
        }
    }
    if fits < extent / 100.0 {
        return Err(StarError::NoRoom);
    }
    Ok(Panel::new(shape, fits, style))
}
