//! The judge's reports.

mod diagnostic;
mod entry;
pub mod hints;
pub mod json;
mod summary;
pub mod text;

pub use diagnostic::help;
pub(super) use diagnostic::{legend_of, symbol};
pub use entry::Entry;
pub use summary::Summary;
