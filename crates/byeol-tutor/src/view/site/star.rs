//! What a star is, and what it measures.

use byeol_core::Language;
use serde_json::{Value, json};

use crate::view::star::measured::Measured;
use crate::view::star::{describe, tables};

pub fn of(measured: &Measured, language: Language) -> Value {
    json!({
        "headline": describe::headline(measured, language),
        "moves": describe::moves(&measured.shape, language),
        "reason": describe::reason(&measured.shape, language),
        "measures": tables::measures(measured, language).body(),
    })
}
