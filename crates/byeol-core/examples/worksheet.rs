//! A sheet of numbered dots to join, and its answer: `cargo run --example worksheet -- 12/5`

use std::error::Error;
use std::fs;

use byeol_core::{Drawing, Paper, Star, Stroke, Style};

fn main() -> Result<(), Box<dyn Error>> {
    let star: Star = std::env::args()
        .nth(1)
        .as_deref()
        .unwrap_or("12/5")
        .parse()?;

    let mut style = Style::default();
    style.paper = Some(Paper::A4);
    style.dots = true;
    fs::write("answer.pdf", Drawing::new(&[star], &style)?.to_pdf()?)?;

    style.stroke = Stroke::None;
    fs::write("worksheet.pdf", Drawing::new(&[star], &style)?.to_pdf()?)?;

    for circuit in star.circuits() {
        println!(
            "Join {:?} and return to the start.",
            circuit.collect::<Vec<_>>()
        );
    }
    Ok(())
}
