//! Multiples of some terms, and a number.

pub const MAX_TERMS: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sum {
    pub factors: [i32; MAX_TERMS],
    pub constant: i32,
}

impl Sum {
    pub const fn number(constant: i32) -> Sum {
        Sum {
            factors: [0; MAX_TERMS],
            constant,
        }
    }

    pub fn term(term: usize) -> Sum {
        Sum::default().with(term, 1)
    }

    pub fn with(mut self, term: usize, factor: i32) -> Sum {
        self.factors[term] = factor;
        self
    }

    pub fn with_constant(self, constant: i32) -> Sum {
        Sum { constant, ..self }
    }

    /// Itself and `times` the other.
    pub fn plus(self, times: i32, other: Sum) -> Sum {
        let add = |own: i32, its: i32| own.saturating_add(times.saturating_mul(its));
        Sum {
            factors: std::array::from_fn(|at| add(self.factors[at], other.factors[at])),
            constant: add(self.constant, other.constant),
        }
    }

    pub fn times(self, factor: i32) -> Sum {
        Sum::default().plus(factor, self)
    }

    /// Those that it has.
    pub fn terms(self) -> impl Iterator<Item = usize> {
        (0..MAX_TERMS).filter(move |&term| self.factors[term] != 0)
    }

    pub fn is_fixed(self) -> bool {
        self.terms().next().is_none()
    }

    /// None if a term that it has is without a value.
    #[inline]
    pub fn at(&self, values: &[Option<i64>]) -> Option<i64> {
        let mut total = i64::from(self.constant);
        for (&factor, value) in self.factors.iter().zip(values) {
            if factor != 0 {
                total = total.wrapping_add(i64::from(factor).wrapping_mul((*value)?));
            }
        }
        Some(total)
    }

    /// As code. `i - n + 1` reads better than `-n + i + 1`, and `2 * (n - i)` than `2 * n - 2 * i`.
    pub fn written(self, names: &[String]) -> String {
        let size = self.terms().next().map_or(0, |it| self.factors[it].abs());
        let is_shared = size > 1 && self.terms().all(|it| self.factors[it].abs() == size);
        let product = |factor: i32, name: &str| match factor.abs() {
            1 => name.to_owned(),
            size if name.contains(['/', '%']) => format!("{name} * {size}"),
            size => format!("{size} * {name}"),
        };
        let mut parts = Vec::from_iter(
            self.terms()
                .map(|it| (self.factors[it], product(self.factors[it], &names[it]))),
        );
        if is_shared && parts.len() > 1 {
            let inner = Sum {
                factors: self.factors.map(|it| it / size),
                constant: 0,
            };
            parts = vec![(1, format!("{size} * ({})", inner.written(names)))];
        }
        if self.constant != 0 || parts.is_empty() {
            parts.push((self.constant, self.constant.unsigned_abs().to_string()));
        }
        let first = parts.iter().position(|it| it.0 > 0).unwrap_or(0);
        parts[..=first].rotate_right(1);
        let signed = |(at, (factor, part)): (usize, &(i32, String))| {
            [["", "-"], [" + ", " - "]][usize::from(at > 0)][usize::from(*factor < 0)].to_owned()
                + part
        };
        parts.iter().enumerate().map(signed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_written_as_a_person_would() {
        let names = ["i", "n"].map(String::from);
        for (i, n, constant, text) in [
            (0, 0, 0, "0"),
            (-1, 1, -1, "n - i - 1"),
            (-2, 2, 1, "2 * (n - i) + 1"),
            (-1, 0, 3, "3 - i"),
            (-1, 2, 0, "2 * n - i"),
        ] {
            assert_eq!(
                Sum::number(constant).with(0, i).with(1, n).written(&names),
                text
            );
        }
    }
}
