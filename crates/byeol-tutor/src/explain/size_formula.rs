//! How a pattern's height or width follows from N, fitted to its figures.

use byeol_core::{Figure, Pattern};

use crate::fit::{self, Sum};

/// A formula counts only if it holds for this many sizes after the smallest.
const CHECKED_SIZES: usize = 8;

/// `factor * N + constant`, or `factor * 2^N + constant`.
#[derive(Clone, Copy, Debug)]
pub struct SizeFormula {
    pub factor: i64,
    pub doubles: bool,
    pub constant: i64,
    /// The smallest N and its value, if that figure does not follow the formula.
    pub exception: Option<(i64, i64)>,
}

impl SizeFormula {
    pub fn fit(pattern: Pattern, measure: fn(&Figure) -> u64) -> Option<Self> {
        let figures = pattern.sizes().filter_map(|n| pattern.figure(n).ok());
        let samples: Vec<_> = figures
            .take(1 + CHECKED_SIZES)
            .map(|figure| (figure.n() as i64, measure(&figure) as i64))
            .collect();
        let (&smallest, larger) = samples.split_first().filter(|it| it.1.len() > 1)?;
        [false, true].into_iter().find_map(|doubles| {
            let term = |n| term(n, doubles);
            let known = Vec::from_iter(larger.iter().map(|&(n, value)| ([term(n)], value)));
            let sum = fit::through(&known, Sum::default())?;
            let (factor, constant) = (sum.factors[0].into(), sum.constant.into());
            let holds = |&(n, value): &(i64, i64)| sum.at(&[Some(term(n))]) == Some(value);
            Some(SizeFormula {
                factor,
                doubles,
                constant,
                exception: Some(smallest).filter(|sample| !holds(sample)),
            })
        })
    }

    pub fn at(&self, n: i64) -> i64 {
        match self.exception {
            Some((smallest, value)) if n == smallest => value,
            _ => self.factor * term(n, self.doubles) + self.constant,
        }
    }
}

fn term(n: i64, doubles: bool) -> i64 {
    // No figure has a side of over 2^32, so a larger N need only not overflow.
    if doubles { 1 << n.min(32) } else { n }
}
