//! Each method as a whole Python program, for the terminal and the page alike.

mod array;
mod calls;
mod digits;
mod fractal;
mod listing;
mod nested;
mod rows;
mod runs;
mod terms;

use byeol_core::Language;

use crate::explain::{Explanation, Trace};
pub use calls::children;
pub use listing::{Listing, Part};

pub fn of(explanation: &Explanation, language: Language) -> Listing {
    let pattern = explanation.request.figure.pattern();
    let mut listing = Listing::new(pattern, language);
    match &explanation.trace {
        Trace::Calls(trace) => calls::write(&mut listing, trace),
        Trace::Nested(trace) => nested::write(&mut listing, &trace.nest),
        Trace::Rows(trace) => rows::write(&mut listing, trace),
        Trace::Digits(trace) => digits::write(&mut listing, &trace.fractal),
        Trace::Runs(trace) => runs::write(&mut listing, trace),
    }
    listing
}
