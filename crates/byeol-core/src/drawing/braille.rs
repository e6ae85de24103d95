//! The terminal: Braille characters, each two dots wide and four tall, which makes dots square.

use std::fmt;

use kurbo::{Point, Vec2};

use super::panel::Panel;
use super::{Colour, Drawing, Join};
use crate::polygon::StarError;

/// In rows of text. In less than this a star cannot be made out, nor the numbers round it.
const MIN_STAR_ROWS: usize = 3;
const MIN_NUMBERED_STAR_ROWS: usize = 6;
const MAX_STAR_ROWS: usize = 200;
/// For more stars than one screen can hold.
const SCROLLING_STAR_ROWS: usize = 10;

/// A drawing as Braille characters, fitted to a terminal. `Display` gives it without colour.
#[derive(Clone, Debug)]
pub struct Braille<'a> {
    drawing: &'a Drawing,
    tiling: Tiling,
}

/// How the screen is shared among the stars.
#[derive(Clone, Copy, Debug)]
struct Tiling {
    per_row: usize,
    columns: usize,
    /// A star's own, without its caption.
    rows: usize,
}

impl Drawing {
    /// The drawing as large as fits a terminal of this size. It takes more rows only if the stars
    /// would otherwise be too small to make out.
    ///
    /// # Errors
    ///
    /// If the style has a size, a paper, a line width, sharp joins, a fill or a background.
    pub fn braille(&self, columns: usize, rows: usize) -> Result<Braille<'_>, StarError> {
        let style = &self.style;
        super::refuse([
            ("size", style.size.is_some()),
            ("paper", style.paper.is_some()),
            ("stroke_width", style.stroke_width.is_some()),
            ("join", style.join != Join::Round),
            ("fill", style.fill.is_some()),
            ("background", style.background.is_some()),
        ])?;
        Ok(Braille {
            drawing: self,
            tiling: self.tiling(columns, rows),
        })
    }

    fn tiling(&self, columns: usize, rows: usize) -> Tiling {
        let count = self.panels.len();
        let captions = self.panels.iter().flat_map(|panel| &panel.caption);
        let caption_columns = captions.map(|caption| caption.text.len() + 1).max();
        let tiling = |star_rows: usize| {
            let least = (2 * star_rows).max(caption_columns.unwrap_or(0));
            let bands = count.div_ceil((columns / least).max(1));
            let per_row = count.div_ceil(bands);
            let tiling = Tiling {
                per_row,
                // Neighbours stand a little apart where there is room.
                columns: (columns / per_row).clamp(least, least + 4 * usize::from(count > 1)),
                rows: star_rows,
            };
            let height = bands * (star_rows + usize::from(caption_columns.is_some()));
            (tiling, least <= columns && height <= rows)
        };
        let least = match self.style.dots || count == 1 {
            true => MIN_NUMBERED_STAR_ROWS,
            false => MIN_STAR_ROWS,
        };
        let mut largest_first = (least..=MAX_STAR_ROWS).rev().map(tiling);
        let scrolling = (columns / 2).min(rows).clamp(least, SCROLLING_STAR_ROWS);
        let fitting = largest_first.find(|&(_, fits)| fits);
        fitting.unwrap_or_else(|| tiling(scrolling)).0
    }
}

impl Braille<'_> {
    /// The number of edges in the star that has the most.
    pub fn edges(&self) -> usize {
        let edges = self
            .drawing
            .panels
            .iter()
            .map(|panel| edges_of(panel).len());
        edges.max().unwrap_or(0)
    }

    /// The picture once `edges` edges of each star are drawn, with ANSI colours if `coloured`.
    /// Every frame has the same number of lines, and all but the last show the turtle.
    pub fn frame(&self, edges: usize, coloured: bool) -> String {
        let mut text = String::new();
        for panels in self.drawing.panels.chunks(self.tiling.per_row) {
            let tiles: Vec<_> = panels.iter().map(|panel| self.tile(panel, edges)).collect();
            for row in 0..tiles[0].cells.len() {
                push_line(
                    &mut text,
                    tiles.iter().flat_map(|tile| &tile.cells[row]),
                    coloured,
                );
            }
        }
        text
    }

    fn tile(&self, panel: &Panel, drawn: usize) -> Tile {
        let (style, n) = (&self.drawing.style, panel.shape.star().n());
        let (columns, rows) = (self.tiling.columns, self.tiling.rows);
        let mut tile = Tile {
            cells: vec![
                vec![Cell::default(); columns];
                rows + usize::from(panel.caption.is_some())
            ],
        };
        let centre = Point::new(columns as f64, rows as f64 * 2.0);
        let number_width = 2.0 * (n - 1).to_string().len() as f64;
        let margin = if style.dots {
            (number_width + 3.0).max(6.0)
        } else {
            1.5
        };
        let radius = (centre.y - margin).max(2.0);
        let place = |point: Point| centre + (point - panel.centre) * (radius / panel.radius);

        let (edges, colours) = (edges_of(panel), style.stroke_colours());
        if style.has_stroke() {
            let lines = edges.last().map_or(0, |&(.., line)| line + 1);
            for &(from, to, line) in edges.iter().take(drawn) {
                tile.line(
                    place(from),
                    place(to),
                    colours[style.colour_index(line, lines)],
                );
            }
        }
        for index in (0..n).filter(|_| style.dots) {
            let outward = panel.shape.direction(index as f64);
            tile.blob(centre + outward * radius);
            let number = index.to_string();
            let clearance = Vec2::new(outward.x * (number.len() as f64 + 3.0), outward.y * 4.0);
            tile.write(centre + outward * radius + clearance, &number);
        }
        if let Some(caption) = &panel.caption {
            tile.write(Point::new(centre.x, rows as f64 * 4.0), &caption.text);
        }
        if let Some(&(turtle, ..)) = edges.get(drawn) {
            let at = place(turtle);
            if let Some(cell) = tile.cell(at) {
                cell.letter = Some('@');
            }
        }
        tile
    }
}

impl fmt::Display for Braille<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.frame(usize::MAX, false))
    }
}

/// Both ends of each edge in drawing order, and the line that it is part of.
fn edges_of(panel: &Panel) -> Vec<(Point, Point, usize)> {
    let mut edges = Vec::new();
    for (line, corners) in panel.lines().iter().enumerate() {
        let count = corners.len() - usize::from(!panel.shape.is_closed());
        edges.extend((0..count).map(|at| (corners[at], corners[(at + 1) % corners.len()], line)));
    }
    edges
}

#[derive(Clone, Copy, Default)]
struct Cell {
    dots: u8,
    colour: Option<Colour>,
    letter: Option<char>,
}

impl Cell {
    fn character(self) -> char {
        let braille = char::from_u32(0x2800 + u32::from(self.dots)).filter(|_| self.dots != 0);
        self.letter.or(braille).unwrap_or(' ')
    }
}

/// One star's cells. Points are measured in dots.
struct Tile {
    cells: Vec<Vec<Cell>>,
}

impl Tile {
    fn cell(&mut self, at: Point) -> Option<&mut Cell> {
        self.cells
            .get_mut(at.y as usize / 4)?
            .get_mut(at.x as usize / 2)
    }

    fn dot(&mut self, at: Point, colour: Option<Colour>) {
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        // Rounding noise must not scatter a level or upright line over two rows of dots.
        let at = at + Vec2::new(1e-6, 1e-6);
        if let Some(cell) = self.cell(at) {
            cell.dots |= BITS[at.y as usize % 4][at.x as usize % 2];
            cell.colour = colour;
        }
    }

    fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let steps = (to.x - from.x)
            .abs()
            .max((to.y - from.y).abs())
            .ceil()
            .max(1.0);
        for step in 0..=steps as u32 {
            self.dot(from.lerp(to, f64::from(step) / steps), Some(colour));
        }
    }

    fn blob(&mut self, at: Point) {
        for offset in [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)] {
            self.dot(at + offset, None);
        }
    }

    /// Writes `text` centred on `at`, unless it would touch other text.
    fn write(&mut self, at: Point, text: &str) {
        let Some(row) = self.cells.get_mut(at.y as usize / 4) else {
            return;
        };
        let first = ((at.x - text.len() as f64) / 2.0).round() as usize;
        let first = first.min(row.len().saturating_sub(text.len()));
        let mut around = row
            .iter()
            .take(first + text.len() + 1)
            .skip(first.saturating_sub(1));
        if around.all(|cell| cell.letter.is_none()) {
            for (cell, letter) in row[first..].iter_mut().zip(text.chars()) {
                cell.letter = Some(letter);
            }
        }
    }
}

fn push_line<'a>(text: &mut String, cells: impl Iterator<Item = &'a Cell>, coloured: bool) {
    let mut pen = None;
    for cell in cells {
        let colour = cell.colour.filter(|_| coloured && cell.letter.is_none());
        if colour != pen && cell.character() != ' ' {
            pen = colour;
            *text += &escape_code(pen);
        }
        text.push(cell.character());
    }
    text.truncate(text.trim_end_matches(' ').len());
    if pen.is_some() {
        *text += &escape_code(None);
    }
    text.push('\n');
}

/// The nearest of the 216 colours that every terminal has; not all have 24 bits.
fn escape_code(colour: Option<Colour>) -> String {
    let Some(colour) = colour else {
        return "\x1b[39m".to_owned();
    };
    let [red, green, blue] = colour.rgb.map(|channel| match channel {
        0..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    });
    format!("\x1b[38;5;{}m", 16 + 36 * red + 6 * green + blue)
}
