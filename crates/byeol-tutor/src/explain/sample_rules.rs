//! Fractals outside the catalogue, each of another make. The second test suite reads this file too.

use byeol_core::{Pattern, Rule};

pub fn sample_fractals() -> impl Iterator<Item = Pattern> {
    let mut pascal = Rule::new("pascal", &["*"], &["  X", " X X", "X X X"], &[1, 3, 9, 27]);
    pascal.step = Some(1);
    let mut sparse = Rule::new("sparse", &["**", "*"], &[" X", "X X"], &[5, 7, 9]);
    (sparse.step, sparse.star) = (Some(3), '"');
    let mut peak = Rule::new("peak", &[" *", "***"], &[" X", "X X"], &[1, 2, 3, 4]);
    (peak.step, peak.star) = (Some(2), '\\');
    let mut solid = Rule::new("solid", &["*"], &[" X", "XXX"], &[1, 2]);
    solid.step = Some(1);
    let mut frame = Rule::new("</script> $n", &["* ", "**"], &["XX", " X"], &[2, 4, 8]);
    (frame.star, frame.padded) = ('$', true);
    let rules = [
        Rule::new("corner", &["*"], &["XX", "X"], &[0, 1, 2, 3, 4]),
        Rule::new("dust", &["**"], &["X X", "", "X X"], &[1, 2, 3]),
        Rule::new(
            "plus",
            &[" * ", "***", " * "],
            &[" X", "XXX", " X"],
            &[3, 9, 27],
        ),
        Rule::new("tower", &["* *", "*"], &["X", "", "X"], &[1, 2, 3]),
        Rule::new("wide", &["*", "**"], &["X X", "XX", "X"], &[1, 2, 3]),
        pascal,
        sparse,
        peak,
        solid,
        frame,
    ];
    rules.into_iter().map(|rule| rule.pattern().unwrap())
}
