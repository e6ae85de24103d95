//! byeol beside other programs, as whole processes: `cargo bench [-- GROUP...]`.
//!
//! Needs Linux with dd, cat, cmp, GNU time, gcc, python3 and rsvg-convert.

mod check;
mod mark;
mod peak;
mod print;
mod race;
mod sheet;
mod star;

use std::path::Path;

fn main() {
    let groups = [
        ("print", print::run as fn(&Path)),
        ("check", check::run),
        ("jobs", check::jobs),
        ("mark", mark::run),
        ("sheet", sheet::run),
        ("star", star::run),
    ];
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let tmpfs = tempfile::tempdir_in("/dev/shm").expect("a folder on tmpfs");
    println!("| Work | byeol | Baseline | Its time | Ratio | Goal | |");
    println!("|---|--:|---|--:|--:|--:|---|");
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run(tmpfs.path());
        }
    }
}
