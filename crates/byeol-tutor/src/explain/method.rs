//! The methods, and the patterns that each fits.

use byeol_core::Pattern;

use super::fractal::Fractal;
use super::nest::Nest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Corner,
    Apex,
    Rows,
    Digits,
    Nested,
    Runs,
}

/// A pattern's default is the first that fits it.
pub const METHODS: &[(&str, Method)] = &[
    ("corner", Method::Corner),
    ("apex", Method::Apex),
    ("rows", Method::Rows),
    ("digits", Method::Digits),
    ("nested", Method::Nested),
    ("runs", Method::Runs),
];

impl Method {
    pub fn name(self) -> &'static str {
        METHODS[self as usize].0
    }

    pub fn default_for(pattern: Pattern) -> Method {
        Method::all_for(pattern).next().unwrap_or(Method::Runs)
    }

    pub fn all_for(pattern: Pattern) -> impl Iterator<Item = Method> {
        let fractal = Fractal::of(pattern);
        let fits = move |method: &Method| match (method, &fractal) {
            (Method::Runs, _) | (Method::Corner | Method::Rows, Some(_)) => true,
            (Method::Apex, Some(fractal)) => fractal.is_triangle(),
            (Method::Digits, Some(fractal)) => {
                fractal.is_doubling_triangle() || fractal.holes().is_some()
            }
            (Method::Nested, _) => Nest::of(pattern).is_some(),
            (_, None) => false,
        };
        METHODS.iter().map(|&(_, method)| method).filter(fits)
    }
}
