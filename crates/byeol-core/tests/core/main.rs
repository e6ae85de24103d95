//! The library, through its public items only.

mod cell_rules;
mod drawings;
mod measures;
mod patterns;
mod reading;
mod released;
mod rules;
mod sizes;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2448),
        failure_persistence: None,
        ..Config::default()
    }
}
