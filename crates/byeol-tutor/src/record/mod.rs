//! A faithful run of a learner's program, as steps, calls and writes.
//!
//! A copy with probes tells what it does, and its characters carry ink that names the step which
//! made them. The record counts only if that copy prints what the real program prints.

mod copy;
mod events;
mod grid;
mod ink;
mod landing;
mod loss;
mod methods;
mod mistake;
mod model;
mod recorder;
mod replay;
#[cfg(test)]
mod tests;
mod value;

pub use copy::{MAX_SOURCE_BYTES, ProbedCopy, can_record};
pub use loss::Loss;
pub use methods::Method;
pub use mistake::Mistake;
pub use model::{Call, Record, Step, Store, Way, Write};
pub use recorder::{Recorder, telling_case};
pub use value::Value;
