//! `byeol star` against rsvg-convert rendering byeol's SVG of the same picture.

use std::fs;
use std::path::Path;

use crate::race::{byeol, job, race, row};

pub fn run(scratch: &Path) {
    let [svg, png] = ["star.svg", "star.png"].map(|name| scratch.join(name).display().to_string());
    for (star, goal) in [("103/51", 1.0 / 3.0), ("10007/5003", 1.0)] {
        byeol(&format!("star {star} --size 1000 -o {svg}")).run();
        let ours = byeol(&format!("star {star} --size 1000 -o {png}"));
        let theirs = job("rsvg-convert", &format!("{svg} -o {png}"));
        race(
            &format!("{{{star}}} to a 1000 px PNG"),
            &ours,
            ("rsvg-convert", &theirs),
            goal,
        );
    }

    // Linear growth gives ten times; the goal leaves a fifth for noise and longer numbers.
    let [large, small] =
        ["99991/49995", "10007/5003"].map(|star| byeol(&format!("star {star} -o {svg}")));
    race("SVG time, n = 99991", &large, ("n = 10007", &small), 12.0);
    let [large, small] = [large, small].map(|job| {
        job.run();
        fs::metadata(&svg).expect("the SVG file").len() as f64 / 1000.0
    });
    row(
        "SVG size, n = 99991",
        &format!("{large:.0} kB"),
        ("n = 10007", &format!("{small:.0} kB")),
        large / small,
        12.0,
    );
}
