//! How a language runs hundreds of variants of one source in one process, and what that costs.

use crate::instrument::Switching;
use crate::syntax::Pass;

#[derive(Debug)]
pub struct Trials {
    /// With this, one program holds all the edits. Without it, each variant is a source of its own.
    pub switching: Option<Switching>,
    /// What lets a variant of that program fail without taking the others with it.
    pub passes: &'static [Pass],
    /// Its own runs let a bad index and a doubtful line pass, so a search without a proof asks the
    /// passes and the compiler's warnings.
    pub fails_in_silence: bool,
    pub steps_per_round: u64,
    pub costs: Costs,
}

/// In microseconds of a modest computer, with both of its cores in use where they can be.
#[derive(Clone, Copy, Debug)]
pub struct Costs {
    pub build: fn(source: &str) -> u64,
    pub process: u64,
    pub variant: u64,
    /// On top of that, for a variant that ends in an error.
    pub error: u64,
    pub per_thousand_steps: u64,
    pub per_thousand_source_bytes: u64,
    /// The fewest variants that are worth a process of their own, and the most that fit its limits.
    pub fewest_per_process: usize,
    pub most_per_process: usize,
}
