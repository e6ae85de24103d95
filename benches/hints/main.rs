//! How often hints are found, and how long that takes: `cargo bench --bench hints [-- GROUP...]`.
//!
//! Needs gcc, g++, a JDK, Node and Python. `SEED` chooses other slips, and `PROGRAMS` another folder
//! like `tests/programs`. The planted files stay in `target/tmp/planted`. It fails if a goal is missed.

mod files;
mod goals;
mod memory;
#[path = "../ratios/peak.rs"]
mod peak;
mod plant;
mod record;
mod search;

use std::cell::LazyCell;
use std::path::Path;
use std::process::ExitCode;

use files::{SCRATCH, planted, sources};

fn main() -> ExitCode {
    let seed = std::env::var("SEED").map_or(4, |seed| seed.parse().expect("SEED is a number"));
    let wanted = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|word| word == name);
    std::fs::create_dir_all(SCRATCH).expect("a folder");
    println!("| Work | Result | Goal |\n|---|--:|--:|");
    let (mut goals, one_slip) = (goals::Goals::default(), LazyCell::new(|| planted(1, seed)));
    if is_wanted("one-slip") {
        search::report("one-slip", &one_slip, 95, &mut goals);
    }
    if is_wanted("observed") {
        record::planted_lines(&one_slip, &mut goals);
    }
    if is_wanted("two-slips") {
        search::report("two-slips", &planted(2, seed), 65, &mut goals);
    }
    if is_wanted("first-attempts") {
        search::report("first-attempts", &sources("first-attempts"), 60, &mut goals);
    }
    if is_wanted("trace") {
        record::time(&sources("accepted"), &mut goals);
    }
    if is_wanted("memory") {
        goals.missed.extend(memory::report(Path::new(SCRATCH)));
    }
    goals
        .missed
        .iter()
        .for_each(|miss| eprintln!("MISSED {miss}"));
    ExitCode::from(u8::from(!goals.missed.is_empty()))
}
