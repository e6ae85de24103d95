//! Which question each of a student's files counts for: by what it prints, and then by its name.

mod file_names;
mod nearness;
mod placing;
#[cfg(test)]
mod tests;
mod trying;

pub use placing::{Doubt, Placed, TriedFile, place};
pub use trying::{Fit, Matcher};
