//! Results as terminal text, JSON or HTML. A view decides nothing.

pub mod check;
pub mod explain;
pub mod site;
pub mod star;
pub mod table;
