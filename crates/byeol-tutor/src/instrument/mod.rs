//! Rewriting a source so that it can be watched and steered while it runs.
//!
//! Each concern is a [`Pass`](crate::syntax::Pass) of its own. A language lists those that a trial
//! needs, with any that only it has, and supplies the functions that they call.

mod probes;
mod sizes;
pub mod steps;
pub mod switches;
mod units;
pub mod zeros;

pub use probes::{Detail, Leaving, Probed, Probes, Site, SiteKind, probed};
pub use sizes::SmallSizes;
pub use units::{GlobalCopy, Switching, Unit, UnitKind, unit_of};
