//! The judge's reports.

pub(super) mod diagnostic;
mod entry;
pub mod hints;
pub mod json;
mod summary;
pub mod text;

pub use diagnostic::help;
pub use entry::Entry;
pub use summary::Summary;
