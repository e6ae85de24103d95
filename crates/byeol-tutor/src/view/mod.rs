//! Results as terminal text, JSON or HTML. A view decides nothing.

pub mod check;
mod colours;
mod diff;
pub mod explain;
pub mod mark;
pub mod player;
pub mod site;
pub mod star;
mod symbols;
pub mod table;
pub mod trace;

/// What JSON calls a pattern: a built-in by its id, and a rule by its name.
fn id_or_name(pattern: byeol_core::Pattern) -> serde_json::Value {
    match pattern.id() {
        0 => pattern.name().into(),
        id => id.into(),
    }
}
