//! How a pattern's height or width follows from N, fitted to its figures.

use byeol_core::{Figure, Pattern};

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
        let [smallest, (n, value), (next_n, next_value), ..] = samples[..] else {
            return None;
        };
        [false, true].into_iter().find_map(|doubles| {
            let term = |n| term(n, doubles);
            let factor = (next_value - value).checked_div(term(next_n) - term(n))?;
            let constant = value - factor * term(n);
            let holds = |&(n, value): &(i64, i64)| factor * term(n) + constant == value;
            samples[1..].iter().all(holds).then(|| SizeFormula {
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
