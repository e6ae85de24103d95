//! Lengths, angles and areas, in forms that keep their digits at a million points.

use std::f64::consts::{FRAC_PI_2, PI};

use super::{Star, StarError, StarKind};

/// What a [`Star`] measures. Lengths are in the unit of `radius`, and areas in its square.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measures {
    /// From the centre to a point.
    pub radius: f64,
    /// From one point to the next that is joined to it.
    pub edge: f64,
    /// All edges together.
    pub stroke_length: f64,
    /// What a turtle turns after each edge, in degrees.
    pub turn_deg: f64,
    /// The angle inside a tip, in degrees.
    pub tip_deg: f64,
    /// From the centre to the nearest edge.
    pub inradius: f64,
    /// From the centre to the corner between two tips.
    pub notch_radius: f64,
    /// The length of the outer contour. An asterisk has none.
    pub outline_perimeter: Option<f64>,
    /// The area inside the outer contour, which a non-zero fill paints.
    pub outline_area: f64,
    /// The area that an even-odd fill paints.
    pub evenodd_area: f64,
    /// The number of places where edges cross.
    pub crossings: u64,
}

impl Measures {
    /// The measures of the same shape at another radius.
    #[must_use]
    pub fn at_radius(self, radius: f64) -> Measures {
        let scale = radius / self.radius;
        Measures {
            radius,
            edge: self.edge * scale,
            stroke_length: self.stroke_length * scale,
            inradius: self.inradius * scale,
            notch_radius: self.notch_radius * scale,
            outline_perimeter: self.outline_perimeter.map(|length| length * scale),
            outline_area: self.outline_area * scale * scale,
            evenodd_area: self.evenodd_area * scale * scale,
            ..self
        }
    }
}

impl Star {
    /// The star's measures at radius 1.
    pub fn measures(self) -> Measures {
        let (n, m) = (self.n as f64, self.m as f64);
        let edge = 2.0 * self.sin(self.m);
        let notch_radius = self.cos(self.m) / self.cos(self.m - 1);
        let is_asterisk = self.kind() == StarKind::Asterisk;
        Measures {
            radius: 1.0,
            edge,
            stroke_length: if is_asterisk { n } else { n * edge },
            turn_deg: 360.0 * m / n,
            tip_deg: 180.0 * (n - 2.0 * m) / n,
            inradius: self.cos(self.m),
            notch_radius,
            outline_perimeter: (!is_asterisk).then(|| 2.0 * n * self.sin(1) / self.cos(self.m - 1)),
            outline_area: n * self.sin(1) * notch_radius,
            evenodd_area: if is_asterisk {
                0.0
            } else {
                self.evenodd_area()
            },
            crossings: if is_asterisk {
                1
            } else {
                self.n * (self.m - 1)
            },
        }
    }

    /// The measures at radius 1 when the outline's notches lie at radius `inner`. That changes
    /// `notch_radius`, `outline_perimeter`, `outline_area` and `tip_deg`.
    ///
    /// # Errors
    ///
    /// Unless `inner` is above 0 and at most 1.
    pub fn measures_with_inner(self, inner: f64) -> Result<Measures, StarError> {
        if !(inner > 0.0 && inner <= 1.0) {
            return Err(StarError::InvalidInnerRatio { inner });
        }
        let n = self.n as f64;
        // From a tip to a notch. 1 - cos x is written 2 sin²(x/2), which does not cancel.
        let inward = (1.0 - inner) + 2.0 * inner * (FRAC_PI_2 / n).sin().powi(2);
        let sideways = inner * self.sin(1);
        Ok(Measures {
            tip_deg: 2.0 * sideways.atan2(inward).to_degrees(),
            notch_radius: inner,
            outline_perimeter: Some(2.0 * n * inward.hypot(sideways)),
            outline_area: n * sideways,
            ..self.measures()
        })
    }

    /// n s c(m)² times the alternating sum of 1/(c(k) c(k-1)). Taken in pairs, the terms are all
    /// positive: the difference of two neighbours is 2 s sin(π(k-1)/n) / (c(k) c(k-1) c(k-2)).
    fn evenodd_area(self) -> f64 {
        let s = self.sin(1);
        let unpaired = if self.m % 2 == 1 {
            1.0 / self.cos(1)
        } else {
            0.0
        };
        let pairs = (2 + self.m % 2..=self.m)
            .step_by(2)
            .map(|k| 2.0 * s * self.sin(k - 1) / (self.cos(k) * self.cos(k - 1) * self.cos(k - 2)));
        self.n as f64 * s * self.cos(self.m).powi(2) * pairs.fold(unpaired, |sum, pair| sum + pair)
    }

    /// sin(πk/n)
    fn sin(self, k: u64) -> f64 {
        (PI * k as f64 / self.n as f64).sin()
    }

    /// cos(πk/n), as the sine of the exact complement: a cosine near a right angle loses digits.
    fn cos(self, k: u64) -> f64 {
        (FRAC_PI_2 * (self.n - 2 * k) as f64 / self.n as f64).sin()
    }
}
