//! What the site shows, as JSON with both wordings. `web/src/engine/types.js` describes it again.

pub mod problem;
pub mod results;
pub mod star;
