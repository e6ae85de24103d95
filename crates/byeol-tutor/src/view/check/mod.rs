//! The judge's reports.

mod diagnostic;
mod entry;
pub mod json;
pub mod text;

pub use diagnostic::help;
pub use entry::Entry;
