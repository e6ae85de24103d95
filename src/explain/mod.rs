//! The usual ways to build a figure. Each really builds it and keeps a trace; the text, the JSON
//! and the page are views of a trace. Opens no file and starts no process.
//!
//! Coordinates count from 0; x is the column and y the row.

mod calls;
mod digits;
mod error;
mod formula;
pub mod json;
pub mod page;
mod pseudocode;
mod rows;
mod runs;
#[cfg(test)]
mod tests;
pub mod text;

use byeol_core::{Figure, Pattern};

use calls::Calls;
use digits::Digits;
pub use error::ExplainError;
use rows::Rows;
use runs::Runs;

/// Enough for the judge's largest N by every method.
const MAX_STEPS: u64 = 500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Corner,
    Apex,
    Rows,
    Digits,
    Runs,
}

/// A pattern's default is the first that fits it.
pub const METHODS: &[(&str, Method)] = &[
    ("corner", Method::Corner),
    ("apex", Method::Apex),
    ("rows", Method::Rows),
    ("digits", Method::Digits),
    ("runs", Method::Runs),
];

impl Method {
    pub fn name(self) -> &'static str {
        METHODS[self as usize].0
    }

    pub fn all_for(pattern: Pattern) -> impl Iterator<Item = Method> {
        METHODS
            .iter()
            .map(|&(_, method)| method)
            .filter(move |method| match method {
                Method::Runs => true,
                Method::Apex => Fractal::of(pattern) == Some(Fractal::Triangle),
                Method::Corner | Method::Rows | Method::Digits => Fractal::of(pattern).is_some(),
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fractal {
    Triangle,
    Carpet,
}

impl Fractal {
    fn of(pattern: Pattern) -> Option<Fractal> {
        match pattern.id() {
            2448 => Some(Fractal::Triangle),
            2447 => Some(Fractal::Carpet),
            _ => None,
        }
    }

    /// The figure of size 3, flush left.
    fn unit(self) -> [&'static str; 3] {
        match self {
            Fractal::Triangle => ["*", "* *", "*****"],
            Fractal::Carpet => ["***", "* *", "***"],
        }
    }

    /// By how much the size grows at each level.
    fn growth(self) -> u64 {
        match self {
            Fractal::Triangle => 2,
            Fractal::Carpet => 3,
        }
    }

    fn levels(self, n: u64) -> u32 {
        (n / 3).ilog(self.growth())
    }
}

#[derive(Clone, Copy)]
pub struct Request {
    pub figure: Figure,
    pub method: Method,
    /// x counts from the top star.
    pub from_apex: bool,
    /// The row and column that `digits` decides.
    pub cell: Option<(u64, u64)>,
    /// The one depth or stage to show.
    pub depth: Option<u64>,
}

pub struct Explanation {
    request: Request,
    trace: Trace,
}

enum Trace {
    Calls(Calls),
    Rows(Rows),
    Digits(Digits),
    Runs(Runs),
}

/// What a method costs a solution at this N.
struct Cost {
    calls: u64,
    depth: u32,
    /// Rows and columns, if it holds the figure in memory.
    array: Option<(u64, u64)>,
    bytes: u64,
}

impl Explanation {
    pub fn new(request: Request) -> Result<Self, ExplainError> {
        let Request { figure, method, .. } = request;
        let pattern = figure.pattern();
        if !Method::all_for(pattern).any(|fitting| fitting == method) {
            return Err(ExplainError::MethodDoesNotFit { method, pattern });
        }
        let fractal = Fractal::of(pattern);
        let levels = fractal.map_or(0, |fractal| fractal.levels(figure.n()));
        for (flag, given, fits) in [
            ("--origin apex", request.from_apex, &[Method::Apex][..]),
            ("--cell", request.cell.is_some(), &[Method::Digits]),
            (
                "--depth",
                request.depth.is_some(),
                &[Method::Corner, Method::Apex, Method::Rows],
            ),
        ] {
            if given && !fits.contains(&method) {
                return Err(ExplainError::FlagDoesNotFit { flag, method, fits });
            }
        }
        if request.depth.is_some_and(|depth| depth > levels.into()) {
            return Err(ExplainError::TooDeep { levels });
        }
        let trace = match (method, fractal) {
            (Method::Corner | Method::Apex, Some(fractal)) => {
                Calls::trace(fractal, request).map(Trace::Calls)
            }
            (Method::Rows, Some(fractal)) => Rows::trace(fractal, figure.n()).map(Trace::Rows),
            (Method::Digits, Some(fractal)) => {
                Some(Trace::Digits(Digits::trace(fractal, figure, request.cell)?))
            }
            _ => Runs::trace(figure).map(Trace::Runs),
        };
        Ok(Explanation {
            request,
            trace: trace.ok_or(ExplainError::TooManySteps { method, pattern })?,
        })
    }

    fn shows_depth(&self, depth: usize) -> bool {
        self.request
            .depth
            .is_none_or(|wanted| wanted == depth as u64)
    }

    fn cost(&self) -> Cost {
        let figure = self.request.figure;
        let grid = Some((figure.height(), figure.width()));
        let (calls, depth, array) = match &self.trace {
            Trace::Calls(trace) => (
                trace.calls.len() as u64,
                trace.fractal.levels(figure.n()),
                grid,
            ),
            Trace::Rows(_) => (0, 0, grid),
            Trace::Digits(_) | Trace::Runs(_) => (0, 0, None),
        };
        Cost {
            calls,
            depth,
            array,
            bytes: figure.byte_count(),
        }
    }
}
