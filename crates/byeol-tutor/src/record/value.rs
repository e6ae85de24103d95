//! An argument, a result or a cell's content.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// There is none, or it is of a kind or a size that is not recorded.
    #[default]
    Unknown,
    Whole(i64),
    Fraction(f64),
    Truth(bool),
    Text(String),
    Rows(Vec<String>),
}

impl Value {
    pub fn whole(&self) -> Option<i64> {
        match *self {
            Value::Whole(number) => Some(number),
            _ => None,
        }
    }

    pub fn character(&self) -> Option<char> {
        match self {
            Value::Text(text) => text.parse().ok(),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Unknown => f.write_str("?"),
            Value::Whole(number) => number.fmt(f),
            Value::Fraction(number) => write!(f, "{number:?}"),
            Value::Truth(truth) => truth.fmt(f),
            Value::Text(text) => write!(f, "{text:?}"),
            Value::Rows(rows) => write!(f, "{rows:?}"),
        }
    }
}
