//! Lengths, areas and angles as people read them.

use byeol_core::StarShape;

pub fn length(shape: &StarShape, value: f64) -> String {
    match shape.unit() {
        Some(unit) => format!("{} {}", rounded(value), unit.symbol()),
        None => rounded(value),
    }
}

pub fn area(shape: &StarShape, value: f64) -> String {
    length(shape, value) + if shape.unit().is_some() { "²" } else { "" }
}

pub fn degrees(value: f64) -> String {
    rounded(value) + "°"
}

/// The length of one side, if the shape is an outline.
pub fn outline_side(shape: &StarShape) -> Option<String> {
    let side = shape.line_length() / (2 * shape.star().n()) as f64;
    shape.is_outline().then(|| length(shape, side))
}

/// To seven significant digits.
fn rounded(value: f64) -> String {
    format!("{value:.6e}")
        .parse::<f64>()
        .unwrap_or(value)
        .to_string()
}
