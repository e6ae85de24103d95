//! A class's grades: as a gradebook, as a page for each student, and in sum.

pub mod feedback;
pub mod gradebook;
mod notes;
pub mod own_work;
pub mod summary;
