//! Reading what people type or save: sizes, ranges, numbers, characters and stars.

mod error;
mod number;
mod size_line;
mod star;
mod values;

pub use number::{NumberError, halfwidth, whole_number};
pub use size_line::first_line;
pub use star::{Chosen, stars};
pub use values::{cell, cell_size, character, count, figure, range, real_number, sizes};
