//! One figure, built by one method.

use byeol_core::Figure;

use super::calls::Calls;
use super::digits::Digits;
use super::error::ExplainError;
use super::fractal::Fractal;
use super::method::Method;
use super::nest::{BASE_N, Nest};
use super::nested::Nested;
use super::rows::Rows;
use super::runs::Runs;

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

impl Request {
    /// The whole figure by this method, with no further choice made.
    pub fn new(figure: Figure, method: Method) -> Self {
        Request {
            figure,
            method,
            from_apex: false,
            cell: None,
            depth: None,
        }
    }
}

pub struct Explanation {
    pub(crate) request: Request,
    pub(crate) trace: Trace,
}

pub enum Trace {
    Calls(Calls),
    Nested(Nested),
    Rows(Rows),
    Digits(Digits),
    Runs(Runs),
}

/// What a method costs a solution at this N.
pub struct Cost {
    pub calls: u64,
    pub depth: u32,
    /// Rows and columns, if it holds the figure in memory.
    pub array: Option<(u64, u64)>,
    pub bytes: u64,
}

impl Explanation {
    pub fn new(request: Request) -> Result<Self, ExplainError> {
        let Request { figure, method, .. } = request;
        let pattern = figure.pattern();
        if !Method::all_for(pattern).any(|fitting| fitting == method) {
            return Err(ExplainError::MethodDoesNotFit { method, pattern });
        }
        let fractal = Fractal::of(pattern);
        let levels = match &fractal {
            Some(fractal) => fractal.depth_of(figure),
            None => (figure.n() - BASE_N as u64) as u32,
        };
        for (flag, given, fits) in [
            ("--origin apex", request.from_apex, &[Method::Apex][..]),
            ("--cell", request.cell.is_some(), &[Method::Digits]),
            (
                "--depth",
                request.depth.is_some(),
                &[Method::Corner, Method::Apex, Method::Rows, Method::Nested],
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
                Calls::trace(fractal, figure, method == Method::Apex, request.from_apex)
                    .map(Trace::Calls)
            }
            (Method::Rows, Some(fractal)) => Rows::trace(fractal, figure).map(Trace::Rows),
            (Method::Digits, Some(fractal)) => {
                Some(Trace::Digits(Digits::trace(fractal, figure, request.cell)?))
            }
            (Method::Nested, _) => Nest::of(pattern)
                .map(|nest| Nested::trace(nest, figure).map(Trace::Nested))
                .transpose()?,
            _ => Runs::trace(figure).map(Trace::Runs),
        };
        Ok(Explanation {
            request,
            trace: trace.ok_or(ExplainError::TooManySteps { method, pattern })?,
        })
    }

    pub(crate) fn shows_depth(&self, depth: usize) -> bool {
        self.request
            .depth
            .is_none_or(|wanted| wanted == depth as u64)
    }

    pub(crate) fn cost(&self) -> Cost {
        let figure = self.request.figure;
        let grid = Some((figure.height(), figure.width()));
        let (calls, depth, array) = match &self.trace {
            Trace::Calls(trace) => (
                trace.calls.len() as u64,
                trace.fractal.depth_of(figure),
                grid,
            ),
            Trace::Nested(trace) => (trace.calls.len() as u64, trace.calls.len() as u32 - 1, grid),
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
