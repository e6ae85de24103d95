//! A count that is linear in N and in the row i, such as `2N - i - 1`.

use std::fmt;

use crate::fit::{self, Sum};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Linear {
    per_n: i64,
    per_row: i64,
    pub(super) constant: i64,
    /// The whole is divided by two, rounding down.
    halved: bool,
}

impl Linear {
    pub fn new(per_n: i64, per_row: i64, constant: i64) -> Self {
        Linear {
            per_n,
            per_row,
            constant,
            halved: false,
        }
    }

    pub fn fixed(constant: i64) -> Self {
        Linear::new(0, 0, constant)
    }

    pub fn half(self) -> Self {
        Linear {
            halved: true,
            ..self
        }
    }

    /// The one that has these values, each at its N and its row. A slope that they do not show is
    /// taken from `near`.
    pub fn through(samples: &[([i64; 2], i64)], near: Linear) -> Option<Self> {
        let near = Sum::default()
            .with(0, near.per_n as i32)
            .with(1, near.per_row as i32);
        let Sum { factors, constant } = fit::through(samples, near)?;
        Some(Linear::new(
            factors[0].into(),
            factors[1].into(),
            constant.into(),
        ))
    }

    pub fn at(self, n: i64, row: i64) -> i64 {
        (self.per_n * n + self.per_row * row + self.constant) >> u32::from(self.halved)
    }
}

impl fmt::Display for Linear {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.halved {
            let whole = Linear {
                halved: false,
                ..*self
            };
            return if self.constant == 0 {
                write!(f, "{whole} / 2")
            } else {
                write!(f, "({whole}) / 2")
            };
        }
        let mut terms = vec![(self.per_n, "N"), (self.per_row, "i"), (self.constant, "")];
        terms.retain(|&(factor, _)| factor != 0);
        // `i - N + 1` reads better than `-N + i + 1`.
        if terms.len() > 1 && terms[0].0 < 0 {
            terms.swap(0, 1);
        }
        for (at, &(factor, name)) in terms.iter().enumerate() {
            f.write_str([["", "-"], [" + ", " - "]][usize::from(at > 0)][usize::from(factor < 0)])?;
            match factor.abs() {
                1 if !name.is_empty() => f.write_str(name)?,
                size => write!(f, "{size}{name}")?,
            }
        }
        if terms.is_empty() {
            f.write_str("0")
        } else {
            Ok(())
        }
    }
}
