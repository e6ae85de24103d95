//! The problems of the series "별 찍기", and fractals made from a rule.

mod catalogue;
mod error;
mod figure;
mod loops;
#[cfg(feature = "png")]
mod png;
mod rule;
mod rule_error;
mod self_similar;
mod stroke;
#[cfg(feature = "svg")]
mod svg;
mod text;
mod window;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::time::Duration;

use crate::language::Language;
use crate::name::{lookup_key, unlikeness};
use crate::words::tr;
use catalogue::{CATALOGUE, Entry, Shape};
pub use error::PatternError;
pub use figure::{Figure, Parts};
pub use rule::Rule;
pub use rule_error::RuleError;
pub use text::{Padding, Text};
pub use window::Window;

/// No figure has more rows than this, which keeps every coordinate far from overflow.
const MAX_ROWS: u64 = 1 << 31;

/// One problem of the series: a rule that gives a [`Figure`] for each valid N.
///
/// Parse one from its id (`2448`), its number in the series (`11`) or its name (`sierpinski`),
/// or make your own fractal from a [`Rule`].
#[derive(Clone, Copy)]
pub struct Pattern(&'static Entry);

impl Pattern {
    /// Every pattern of the series, in its order.
    pub fn all() -> impl Iterator<Item = Pattern> {
        CATALOGUE.iter().map(Pattern)
    }

    /// The pattern with this id on the Baekjoon Online Judge, such as 2448.
    pub fn from_id(id: u32) -> Option<Pattern> {
        Pattern::all().find(|pattern| pattern.id() == id)
    }

    /// The problem's id on the Baekjoon Online Judge; 0 for a pattern made from a [`Rule`].
    pub fn id(self) -> u32 {
        self.0.id
    }

    /// The problem's place in the series, from 1; 0 for a pattern made from a [`Rule`].
    pub fn number(self) -> u32 {
        Pattern::all()
            .position(|other| other == self)
            .map_or(0, |index| index as u32 + 1)
    }

    /// The name that selects this pattern, such as `bow-tie`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name for people to read. It selects the pattern too.
    pub fn title(self, language: Language) -> &'static str {
        match language {
            Language::English => self.0.name,
            Language::Korean => self.0.korean_name,
        }
    }

    /// The judge's limit on time, before any allowance for a language.
    pub fn time_limit(self) -> Duration {
        self.0.judge.time
    }

    /// The judge's limit on memory in MiB, before any allowance for a language.
    pub fn memory_limit_mib(self) -> u64 {
        self.0.judge.memory_mib
    }

    /// Whether the figure is made of smaller copies of itself; see [`Figure::parts`].
    pub fn is_fractal(self) -> bool {
        matches!(self.0.shape, Shape::Fractal(_))
    }

    /// Whether the judge wants every row filled with blanks to the figure's width.
    pub fn is_padded(self) -> bool {
        self.0.judge.padded
    }

    /// The character that its text is drawn with: `*`, unless a [`Rule`] chose another.
    pub fn star(self) -> char {
        self.0.star
    }

    /// Every valid N, rising.
    pub fn sizes(self) -> impl Iterator<Item = u64> {
        let max = self.max_size();
        std::iter::successors(Some(self.min_size()), move |&n| {
            self.size_after(n).filter(|&next| next <= max)
        })
    }

    /// Every N that the judge gives, rising.
    pub fn judge_sizes(self) -> impl Iterator<Item = u64> {
        self.sizes().take_while(move |&n| n <= self.0.judge.max_n)
    }

    /// The smallest valid N.
    pub fn min_size(self) -> u64 {
        self.0.judge.min_n
    }

    /// The largest valid N: the last whose figure has at most 2³¹ rows.
    pub fn max_size(self) -> u64 {
        match &self.0.shape {
            Shape::Loops(loops) => loops.largest_size(MAX_ROWS),
            Shape::Fractal(fractal) => {
                let fitting = fractal
                    .levels()
                    .take_while(|&(_, height)| height <= MAX_ROWS);
                fitting.last().map_or(0, |(n, _)| n)
            }
        }
    }

    /// Which numbers are valid as N, in a few words.
    pub fn size_rule(self, language: Language) -> String {
        let min = self.min_size();
        match &self.0.shape {
            Shape::Fractal(fractal) => fractal.size_formula(),
            Shape::Loops(_) => tr!(language, "a whole number from {min}", "{min} 이상의 정수"),
        }
    }

    /// The figure for `n`.
    ///
    /// # Errors
    ///
    /// If `n` is not one of [`sizes`](Self::sizes). The error names the nearest that are.
    pub fn figure(self, n: u64) -> Result<Figure, PatternError> {
        let (below, above) = self.nearest_sizes(n);
        if below == Some(n) {
            return Ok(Figure::new(self, n));
        }
        Err(PatternError::InvalidSize {
            pattern: self,
            n,
            below,
            above,
        })
    }

    /// The largest valid size up to `n`, and the smallest past it.
    fn nearest_sizes(self, n: u64) -> (Option<u64>, Option<u64>) {
        let (min, max) = (self.min_size(), self.max_size());
        if n < min {
            return (None, Some(min));
        }
        let below = match &self.0.shape {
            Shape::Fractal(_) => self
                .sizes()
                .take_while(|&size| size <= n)
                .last()
                .unwrap_or(min),
            Shape::Loops(_) => n.min(max),
        };
        (
            Some(below),
            self.size_after(below).filter(|&above| above <= max),
        )
    }

    /// What a message calls it: `2448`, or in Korean `2448번`; a rule's name.
    #[doc(hidden)]
    pub fn label(self, language: Language) -> String {
        match self.id() {
            0 => self.name().to_owned(),
            id => tr!(language, "{id}", "{id}번"),
        }
    }

    fn size_after(self, n: u64) -> Option<u64> {
        match &self.0.shape {
            Shape::Loops(_) => Some(n + 1),
            Shape::Fractal(fractal) => fractal
                .levels()
                .map(|(size, _)| size)
                .find(|&size| size > n),
        }
    }

    fn closest_to(key: &str) -> Pattern {
        let distance = |pattern: &Pattern| match key.parse::<u64>() {
            Ok(number) if number < 100 => (0, number.abs_diff(pattern.number().into())),
            Ok(id) => (
                strsim::damerau_levenshtein(key, &pattern.id().to_string()),
                id.abs_diff(pattern.id().into()),
            ),
            Err(_) => (
                unlikeness(key, pattern.0.name).min(unlikeness(key, pattern.0.korean_name)),
                0,
            ),
        };
        Pattern::all()
            .min_by_key(distance)
            .expect("the catalogue is not empty")
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let key = lookup_key(text);
        // The judge's own title for a problem is "별 찍기 - 11", and people call it "2448번".
        let number = key
            .strip_prefix("별찍기")
            .unwrap_or(text.trim())
            .trim_end_matches('번')
            .trim_end()
            .parse::<u32>()
            .ok();
        Pattern::all()
            .find(|pattern| match number {
                Some(number) => number == pattern.id() || number == pattern.number(),
                None => [pattern.0.name, pattern.0.korean_name]
                    .iter()
                    .any(|name| lookup_key(name) == key),
            })
            .ok_or_else(|| PatternError::UnknownPattern {
                given: text.to_owned(),
                closest: Pattern::closest_to(&key),
            })
    }
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Pattern {}

impl Hash for Pattern {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.id(), self.name()).hash(state);
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            0 => write!(f, "Pattern({:?})", self.name()),
            id => write!(f, "Pattern({id})"),
        }
    }
}
