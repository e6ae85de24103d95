//! Star polygons {n/m}: which points are joined, and what the result measures.

mod error;
mod measures;
mod names;

use std::fmt;
use std::str::FromStr;

pub use error::StarError;
pub use measures::Measures;

const MAX_POINTS: u64 = 1_000_000;
const MAX_STARS: usize = 100;

/// The star {n/m}: n points evenly on a circle, each joined to the m-th next.
///
/// Parse one from `5/2`, `{5/2}` or `5 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Star {
    n: u64,
    m: u64,
}

/// What kind of figure a [`Star`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StarKind {
    /// m = 1: the convex n-gon.
    Polygon,
    /// n and m share no factor: one closed stroke.
    Regular,
    /// n and m share a factor: that many turned copies of a smaller figure.
    Compound,
    /// m = n/2: the diameters.
    Asterisk,
}

impl StarKind {
    /// The kind's name in lower-case English, which never changes.
    pub fn code(self) -> &'static str {
        match self {
            StarKind::Polygon => "polygon",
            StarKind::Regular => "regular",
            StarKind::Compound => "compound",
            StarKind::Asterisk => "asterisk",
        }
    }
}

impl Star {
    /// The star {n/m}. A step past n/2 is reduced to the smallest that draws the same figure.
    ///
    /// # Errors
    ///
    /// If `n` is not from 3 to 1,000,000, or `m` is a multiple of it.
    pub fn new(n: u64, m: u64) -> Result<Star, StarError> {
        if !(3..=MAX_POINTS).contains(&n) {
            return Err(StarError::PointCount { n });
        }
        match m % n {
            0 => Err(StarError::StepGoesNowhere { n, m }),
            step => Ok(Star {
                n,
                m: step.min(n - step),
            }),
        }
    }

    /// Every star of `n` points, compounds too: m from 2 to (n-1)/2.
    ///
    /// # Errors
    ///
    /// If there is none, or there are more than 100.
    pub fn family(n: u64) -> Result<Vec<Star>, StarError> {
        let last = (Star::new(n, 1)?.n - 1) / 2;
        if last < 2 {
            return Err(StarError::NoStarOf { n });
        }
        Star::check_count(last as usize - 1)?;
        Ok((2..=last).map(|m| Star { n, m }).collect())
    }

    /// Refuses no star at all, and more than one call takes.
    #[doc(hidden)]
    pub fn check_count(count: usize) -> Result<(), StarError> {
        match count {
            1..=MAX_STARS => Ok(()),
            _ => Err(StarError::StarCount { count }),
        }
    }

    /// The number of points.
    pub fn n(self) -> u64 {
        self.n
    }

    /// The step, at most n/2.
    pub fn m(self) -> u64 {
        self.m
    }

    /// What kind of figure it is.
    pub fn kind(self) -> StarKind {
        match (self.m, self.components()) {
            (1, _) => StarKind::Polygon,
            (m, _) if 2 * m == self.n => StarKind::Asterisk,
            (_, 1) => StarKind::Regular,
            _ => StarKind::Compound,
        }
    }

    /// How many separate strokes it takes: the greatest common divisor of n and m.
    pub fn components(self) -> u64 {
        let (mut a, mut b) = (self.n, self.m);
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a
    }

    /// For each component, the points that it visits, each once. Point 0 is at the top and the
    /// others follow clockwise.
    pub fn circuits(self) -> impl Iterator<Item = impl Iterator<Item = u64>> {
        let components = self.components();
        (0..components).map(move |first| {
            (0..self.n / components).map(move |visit| (first + visit * self.m) % self.n)
        })
    }
}

impl FromStr for Star {
    type Err = StarError;

    fn from_str(text: &str) -> Result<Self, StarError> {
        let text = text.trim();
        let braced = text
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'));
        let inside = braced.unwrap_or(text).trim();
        let number = |digits: &str| digits.trim().parse().ok();
        let numbers = inside.split_once('/').or_else(|| inside.split_once(' '));
        match numbers.and_then(|(n, m)| Some((number(n)?, number(m)?))) {
            Some((n, m)) => Star::new(n, m),
            None => Err(StarError::NotASymbol {
                given: text.to_owned(),
            }),
        }
    }
}

impl fmt::Display for Star {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}/{}}}", self.n, self.m)
    }
}
