//! A star as the page's controls describe it.

use byeol_core::{Colour, Drawing, Language, Paper, Size, Star, StarKind, Stroke, Style};
use byeol_tutor::error::Result;
use byeol_tutor::input::halfwidth;
use byeol_tutor::view::site;
use byeol_tutor::view::star::measured::Measured;
use serde::Deserialize;
use serde_json::Value;

const FILL: Colour = Colour::rgb(0xff, 0xd8, 0x66);
const WHITE: Colour = Colour::rgb(0xff, 0xff, 0xff);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wanted {
    n: u64,
    m: u64,
    outline: bool,
    fill: bool,
    dots: bool,
    /// As it was typed. A bare number is in millimetres, and nothing leaves the size to the page.
    width: String,
    in_korean: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Svg,
    AnimatedSvg,
    Png,
    Pdf,
    /// A PDF of the numbered points alone, for a pupil to join.
    Worksheet,
    Turtle,
}

impl Wanted {
    pub fn view(&self) -> Result<Value> {
        let star = Star::new(self.n, self.m)?;
        let measured = Measured::all(&[star], &self.style(star)?, None)?;
        let mut view = site::star::of(&measured[0], self.language());
        view["hasInside"] = has_inside(star).into();
        view["step"] = star.m().into();
        Ok(view)
    }

    pub fn file(&self, format: Format) -> Result<Vec<u8>> {
        let star = Star::new(self.n, self.m)?;
        let mut style = self.style(star)?;
        match format {
            Format::Pdf => style.paper = Some(Paper::A4),
            Format::Worksheet => {
                style.paper = Some(Paper::A4);
                (style.dots, style.stroke) = (true, Stroke::None);
                (style.outline, style.fill) = (false, None);
            }
            // Picture viewers show what is transparent as black.
            Format::Png => style.background = Some(WHITE),
            _ => {}
        }
        let drawing = Drawing::new(&[star], &style)?;
        Ok(match format {
            Format::Svg => drawing.to_svg().into_bytes(),
            Format::AnimatedSvg => drawing.to_animated_svg()?.into_bytes(),
            Format::Pdf | Format::Worksheet => drawing.to_pdf()?,
            Format::Turtle => drawing.to_turtle(self.language())?.into_bytes(),
            Format::Png => {
                let mut bytes = Vec::new();
                drawing
                    .png()?
                    .write_to(&mut bytes)
                    .expect("memory takes any write");
                bytes
            }
        })
    }

    /// A slider may pass a star that has no inside, and the page then sets those options aside.
    fn style(&self, star: Star) -> Result<Style> {
        let mut style = Style::default();
        style.outline = self.outline && has_inside(star);
        style.fill = (self.fill && has_inside(star)).then_some(FILL);
        style.dots = self.dots;
        style.size = self.size()?;
        Ok(style)
    }

    fn size(&self) -> Result<Option<Size>> {
        let width = halfwidth(self.width.trim());
        if width.is_empty() {
            return Ok(None);
        }
        let unit = if width.parse::<f64>().is_ok() {
            "mm"
        } else {
            ""
        };
        Ok(Some(Size::Width(format!("{width}{unit}").parse()?)))
    }

    fn language(&self) -> Language {
        if self.in_korean {
            Language::Korean
        } else {
            Language::English
        }
    }
}

fn has_inside(star: Star) -> bool {
    star.kind() != StarKind::Asterisk
}
