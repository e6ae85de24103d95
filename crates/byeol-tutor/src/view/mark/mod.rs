//! A class's grades: as a gradebook, as a page for each student, and in sum.

pub mod feedback;
pub mod gradebook;
mod markup;
pub mod summary;
