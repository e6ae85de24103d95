//! SVG: plain paths with absolute coordinates, in the page's own unit.

use kurbo::{BezPath, PathEl, Point, Shape};

use super::marks::Mark;
use super::{Colour, Drawing, FillRule, Unit, decimal};
use crate::polygon::StarError;

const SECONDS_PER_EDGE: f64 = 0.5;
const MAX_SECONDS: f64 = 12.0;
/// libxml2, and so rsvg-convert, gives up once it holds 10 MB of a file. It is sure to let go of
/// what it has read only within text longer than one of its reads, so a large file gets a line of
/// blanks after every so many bytes.
const BYTES_BETWEEN_BLANKS: usize = 1 << 20;
const BLANKS: usize = 8 << 10;

impl Drawing {
    /// The drawing as an SVG file, whose `width` and `height` are its true size.
    pub fn to_svg(&self) -> String {
        let mut svg = Svg::new(self);
        self.marks().iter().for_each(|mark| svg.mark(mark, ""));
        svg.finish()
    }

    /// An SVG file in which a turtle draws edge by edge. Viewers that do not play it show the
    /// finished drawing.
    ///
    /// # Errors
    ///
    /// If the style has no stroke to draw.
    pub fn to_animated_svg(&self) -> Result<String, StarError> {
        super::refuse([("stroke", !self.style.has_stroke())])?;
        let mut svg = Svg::new(self);
        self.background().iter().for_each(|mark| svg.mark(mark, ""));
        for panel in &self.panels {
            let lines = self.coloured_lines(panel);
            let edges = panel.lines().iter().map(Vec::len).sum::<usize>();
            let seconds = (edges as f64 * SECONDS_PER_EDGE).min(MAX_SECONDS);
            let route: BezPath = lines.iter().flat_map(|(_, line)| line).collect();
            let (count, mut drawn) = (lines.len() as f64, 0.0);
            for mark in self.star_marks(panel, lines) {
                let mut reveal = String::new();
                if mark.stroke.is_some() {
                    let turn = [drawn, drawn + 1.0].map(|at| decimal(at / count, 6));
                    reveal = svg.reveal(mark.path.perimeter(1e-3), turn, seconds);
                    drawn += 1.0;
                }
                svg.mark(&mark, &reveal);
            }
            svg.turtle(
                &route,
                panel.radius / 25.0,
                &self.style.ink().hex(),
                seconds,
            );
        }
        self.marks_over_lines()
            .iter()
            .for_each(|mark| svg.mark(mark, ""));
        Ok(svg.finish())
    }
}

struct Svg {
    text: String,
    px_per_unit: f64,
    /// Enough decimals for eight digits across the page.
    places: usize,
    bytes_since_blanks: usize,
}

impl Svg {
    fn new(drawing: &Drawing) -> Svg {
        let (size, unit) = (drawing.page.size, drawing.page.unit);
        let places = (7.0 - (size.max_side() / unit.px()).log10().floor()).max(3.0) as usize;
        let mut svg = Svg {
            text: String::new(),
            px_per_unit: unit.px(),
            places,
            bytes_since_blanks: 0,
        };
        let (width, height) = (svg.number(size.width), svg.number(size.height));
        let unit = if unit == Unit::Px { "" } else { unit.symbol() };
        let stars: Vec<_> = drawing
            .panels
            .iter()
            .map(|panel| panel.shape.star().to_string())
            .collect();
        svg.text = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}{unit}\" height=\"{height}{unit}\" \
             viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n",
            stars.join(" "),
        );
        svg
    }

    fn push(&mut self, element: &str) {
        if self.bytes_since_blanks > BYTES_BETWEEN_BLANKS {
            self.text += &(" ".repeat(BLANKS) + "\n");
            self.bytes_since_blanks = 0;
        }
        self.text.extend([element, "\n"]);
        self.bytes_since_blanks += element.len();
    }

    fn finish(self) -> String {
        self.text + "</svg>\n"
    }

    fn number(&self, px: f64) -> String {
        decimal(px / self.px_per_unit, self.places)
    }

    fn data(&self, path: &BezPath) -> String {
        let mut data = String::new();
        for element in path {
            let (letter, points): (_, &[Point]) = match element {
                PathEl::MoveTo(to) => ("M", &[to]),
                PathEl::LineTo(to) => ("L", &[to]),
                PathEl::QuadTo(via, to) => ("Q", &[via, to]),
                PathEl::CurveTo(first, second, to) => ("C", &[first, second, to]),
                PathEl::ClosePath => ("Z ", &[]),
            };
            data += letter;
            for point in points {
                data.extend([&self.number(point.x), " ", &self.number(point.y), " "]);
            }
        }
        data.pop();
        data
    }

    fn mark(&mut self, mark: &Mark, animation: &str) {
        let mut paint = match mark.fill {
            None => r#"fill="none""#.to_owned(),
            Some((colour, FillRule::NonZero)) => ink("fill", colour) + r#" fill-rule="nonzero""#,
            Some((colour, FillRule::EvenOdd)) => ink("fill", colour) + r#" fill-rule="evenodd""#,
        };
        if let Some((colour, pen)) = mark.stroke {
            let width = decimal(pen.width / self.px_per_unit, self.places + 2);
            let joins = match pen.miter_limit {
                Some(limit) => format!(r#"stroke-linejoin="miter" stroke-miterlimit="{limit}""#),
                None => r#"stroke-linejoin="round" stroke-linecap="round""#.to_owned(),
            };
            let stroke = ink("stroke", colour);
            paint += &format!(r#" {stroke} stroke-width="{width}" {joins}"#);
        }
        let end = if animation.is_empty() {
            "/>".to_owned()
        } else {
            format!(">{animation}</path>")
        };
        self.push(&format!(
            "<path {paint} d=\"{}\"{end}",
            self.data(&mark.path)
        ));
    }

    /// Uncovers a line between two moments, given as shares of the whole. The dashes exist only
    /// while it plays, which keeps the still view complete.
    fn reveal(&self, length: f64, [from, to]: [String; 2], seconds: f64) -> String {
        let (dash, gap) = (self.number(length), self.number(2.0 * length));
        // Just past the dash, or its round end would show as a dot before its turn.
        let hidden = self.number(length * 1.0001);
        format!(
            r#"<set attributeName="stroke-dasharray" to="{dash} {gap}" dur="{seconds}s"/><animate attributeName="stroke-dashoffset" values="{hidden};{hidden};0;0" keyTimes="0;{from};{to};1" dur="{seconds}s"/>"#
        )
    }

    fn turtle(&mut self, route: &BezPath, size: f64, colour: &str, seconds: f64) {
        let arrow = [(1.0, 0.0), (-0.8, 0.7), (-0.3, 0.0), (-0.8, -0.7)]
            .map(|(x, y)| Point::new(x * size, y * size));
        self.push(&format!(
            "<polygon visibility=\"hidden\" fill=\"{colour}\" points=\"{}\">\
             <set attributeName=\"visibility\" to=\"visible\" dur=\"{seconds}s\"/>\
             <animateMotion rotate=\"auto\" dur=\"{seconds}s\" path=\"{}\"/></polygon>",
            arrow
                .map(|point| format!("{},{}", self.number(point.x), self.number(point.y)))
                .join(" "),
            self.data(route),
        ));
    }
}

/// The attributes that give `property` its colour.
fn ink(property: &str, colour: Colour) -> String {
    let (hex, opacity) = (colour.hex(), decimal(colour.opacity(), 3));
    match colour.is_opaque() {
        true => format!(r#"{property}="{hex}""#),
        false => format!(r#"{property}="{hex}" {property}-opacity="{opacity}""#),
    }
}
