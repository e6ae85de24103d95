//! Changes that no rule has to know: what must a place yield, and what is the simplest way to say it?
//!
//! The program runs in the [model](crate::model) with holes at a few `places`. Each hole starts with
//! all its candidates. Whenever they differ on a value, `solver` tries each value in turn, and
//! drops it as soon as the output leaves the answer. What is left is offered as an ordinary edit.

mod aspect;
mod beam;
mod follower;
mod idle;
mod modelled;
mod places;
mod solver;
#[cfg(test)]
mod tests;
mod writers;

pub use aspect::Aspect;
pub use beam::{Beam, Fix, LEAST_COST};
pub use idle::{Baseline, StandIn};
pub use modelled::Inputs;
pub use places::NEAREST;

/// A solution has a few hundred nodes. Finding the places takes time with the square of their number.
fn is_small(context: &super::context::Context) -> bool {
    context.syntax.nodes().nth(3000).is_none()
}
