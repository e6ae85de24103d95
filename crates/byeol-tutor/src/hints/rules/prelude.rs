//! What nearly every rule uses.

pub use super::making_up::{for_another_text, for_making_up};
pub use super::phrases::{subject, the_loop};
pub use super::shapes::enclosed_if;
pub use crate::findings::Code;
pub use crate::hints::context::Context;
pub(crate) use crate::hints::rule::*;
#[cfg(test)]
pub use crate::hints::testing::{in_a_loop, whole};
pub use crate::languages::{C, CPP, Cause, JAVA, JAVASCRIPT, PYTHON};
pub(crate) use crate::syntax::{Edit, Kind, Node, Patch, Printed, Role, edit, is_among, layout};
pub use crate::verdict::Verdict;
pub(crate) use crate::words::{Words, words};
