//! What a source can reach beyond its input and its output: files, processes or the network.
//!
//! Every name that a source uses must be its own, or be on its language's list of what is harmless.
//! That stops accidents and pranks. It is no sandbox, since it trusts the parser and the lists.

mod disarm;
mod harmless;
mod input;
mod scan;

pub use disarm::disarmed;
pub use harmless::{Binding, Guard, Harmless, TRAPPED, Trap};
pub use input::{opens_the_input, possible_values, runs_a_console_command};
pub use scan::{Reach, Survey, survey};
