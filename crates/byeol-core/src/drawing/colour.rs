//! Colours. Only their numbers reach a file, never the text that they were parsed from.

use std::str::FromStr;

use crate::polygon::StarError;

/// An sRGB colour with opacity. Parse one from CSS: `gold`, `#f80`, `hsl(30 100% 50% / 0.5)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    pub(super) rgb: [u8; 3],
    pub(super) alpha: u8,
}

impl Colour {
    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Colour {
        Colour::rgba(red, green, blue, u8::MAX)
    }

    /// A colour with an opacity, from 0 for invisible to 255.
    pub const fn rgba(red: u8, green: u8, blue: u8, alpha: u8) -> Colour {
        Colour {
            rgb: [red, green, blue],
            alpha,
        }
    }

    pub(super) fn hex(self) -> String {
        let [red, green, blue] = self.rgb;
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub(super) fn is_opaque(self) -> bool {
        self.alpha == u8::MAX
    }

    pub(super) fn opacity(self) -> f64 {
        f64::from(self.alpha) / 255.0
    }

    pub(super) fn is_dark(self) -> bool {
        let [red, green, blue] = self.rgb.map(f64::from);
        self.alpha > 127 && 0.3 * red + 0.59 * green + 0.11 * blue < 128.0
    }
}

impl FromStr for Colour {
    type Err = StarError;

    fn from_str(text: &str) -> Result<Self, StarError> {
        let parsed = color::parse_color(text.trim()).map_err(|_| StarError::InvalidColour {
            given: text.to_owned(),
        })?;
        let color::Rgba8 { r, g, b, a } = parsed.to_alpha_color::<color::Srgb>().to_rgba8();
        Ok(Colour::rgba(r, g, b, a))
    }
}
