//! Lengths with units, at 96 px to the inch.

use std::str::FromStr;

use crate::polygon::StarError;

/// A unit of length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// CSS pixels, 96 to the inch.
    Px,
    /// Millimetres.
    Mm,
    /// Centimetres.
    Cm,
    /// Inches.
    In,
    /// Points, 72 to the inch.
    Pt,
}

impl Unit {
    /// The unit as CSS writes it, such as `mm`.
    pub fn symbol(self) -> &'static str {
        match self {
            Unit::Px => "px",
            Unit::Mm => "mm",
            Unit::Cm => "cm",
            Unit::In => "in",
            Unit::Pt => "pt",
        }
    }

    pub(super) fn px(self) -> f64 {
        match self {
            Unit::Px => 1.0,
            Unit::Mm => 96.0 / 25.4,
            Unit::Cm => 96.0 / 2.54,
            Unit::In => 96.0,
            Unit::Pt => 96.0 / 72.0,
        }
    }
}

/// A length between 0.001 px and 10⁹ px. Parse one from `500` (pixels) or `60mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    value: f64,
    unit: Unit,
}

impl Length {
    /// `value` in `unit`.
    ///
    /// # Errors
    ///
    /// If it is out of range, or not a number.
    pub fn new(value: f64, unit: Unit) -> Result<Length, StarError> {
        let length = Length { value, unit };
        if (1e-3..=1e9).contains(&length.px()) {
            return Ok(length);
        }
        Err(StarError::InvalidLength {
            given: format!("{value:?}{}", unit.symbol()),
        })
    }

    /// The number, in [`unit`](Self::unit).
    pub fn value(self) -> f64 {
        self.value
    }

    /// The unit that it was given in.
    pub fn unit(self) -> Unit {
        self.unit
    }

    pub(super) fn px(self) -> f64 {
        self.value * self.unit.px()
    }
}

impl FromStr for Length {
    type Err = StarError;

    fn from_str(text: &str) -> Result<Self, StarError> {
        let lower = text.trim().to_ascii_lowercase();
        let (number, unit) = [Unit::Px, Unit::Mm, Unit::Cm, Unit::In, Unit::Pt]
            .into_iter()
            .find_map(|unit| Some((lower.strip_suffix(unit.symbol())?, unit)))
            .unwrap_or((&lower, Unit::Px));
        let value = number.trim_end().parse().ok();
        value
            .and_then(|value| Length::new(value, unit).ok())
            .ok_or_else(|| StarError::InvalidLength {
                given: text.to_owned(),
            })
    }
}
