//! How much work the search may do.
//!
//! It is counted in estimates, never read from a clock, so that a file gets the same hints on a
//! busy computer as on an idle one.

use std::cell::Cell;
use std::time::Duration;

use super::protocol::{Outcome, TrialEnding};
use crate::judge::Host;
use crate::languages::Costs;

/// In the microseconds of [`Costs`].
const BUDGET: u64 = 11_000_000;
/// On a slow computer the estimates are too low, so the search also ends once its real work, with
/// the builds still to come, reaches this. The record before it takes a second or two more.
const MAX_REAL_TIME: Duration = Duration::from_secs(10);
/// One that has just begun, and two for what can be observed without a proof.
const BUILDS_TO_COME: u32 = 3;
/// A first build may be far slower than the rest, and must not end the search by itself.
const MOST_PERCENT_SET_ASIDE: u32 = 40;
/// Finding the cause of a failure takes about this many further runs.
const RUNS_FOR_A_FINDING: u64 = 4;
const BYTES_PER_MICROSECOND: u64 = 20;

pub struct Budget<'a> {
    host: &'a Host,
    costs: Costs,
    build: u64,
    started: Duration,
    most_real_time: Duration,
    spent: Cell<u64>,
    slowest_build: Cell<Duration>,
    /// In the model, which no run's time includes.
    own_work: Cell<Duration>,
}

impl<'a> Budget<'a> {
    pub fn new(
        host: &'a Host,
        costs: Costs,
        source: &str,
        most_real_time: Option<Duration>,
    ) -> Self {
        Budget {
            started: host.time_on_two_idle_cores(),
            most_real_time: most_real_time.unwrap_or(MAX_REAL_TIME),
            host,
            costs,
            build: (costs.build)(source),
            spent: Cell::new(0),
            slowest_build: Cell::default(),
            own_work: Cell::default(),
        }
    }

    /// From 0 to 100.
    pub fn percent_spent(&self) -> u64 {
        let most_set_aside = self.most_real_time * MOST_PERCENT_SET_ASIDE / 100;
        let set_aside = (BUILDS_TO_COME * self.slowest_build.get()).min(most_set_aside);
        let real_time = self.host.time_on_two_idle_cores() - self.started + self.own_work.get();
        match real_time + set_aside > self.most_real_time {
            true => 100,
            false => (self.spent.get() * 100 / BUDGET).min(100),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.percent_spent() == 100
    }

    pub fn charge(&self, time: Duration) {
        self.add(time.as_micros() as u64);
    }

    pub fn charge_for_own_work(&self, microseconds: u64) {
        self.add(microseconds);
        self.own_work
            .update(|it| it + Duration::from_micros(microseconds));
    }

    fn add(&self, microseconds: u64) {
        self.spent.update(|spent| spent + microseconds);
    }

    pub fn charge_for_a_build(&self, took: Duration) {
        self.add(self.build);
        self.slowest_build.update(|slowest| slowest.max(took));
    }

    /// For a changed source that the judge refused after this many runs. Its build is a small one.
    pub fn charge_for_a_refusal(&self, runs: usize) {
        let runs = match runs {
            0 => 0,
            _ => runs as u64 + RUNS_FOR_A_FINDING,
        };
        self.add(self.build * 2 / 3 + runs * self.costs.process);
    }

    /// A variant with a runaway width prints megabytes in a few steps.
    pub fn charge_for_output(&self, bytes: usize) {
        self.add(bytes as u64 / BYTES_PER_MICROSECOND);
    }

    pub fn charge_for_a_process(&self) {
        self.add(self.costs.process);
    }

    pub fn charge_for_a_variant(&self, outcome: &Outcome, source_bytes: usize) {
        let costs = &self.costs;
        let reading = source_bytes as u64 * costs.per_thousand_source_bytes / 1000;
        let running = costs.variant + reading + outcome.steps * costs.per_thousand_steps / 1000;
        self.add(match outcome.ending {
            // It ended one process, was tried alone in another, and the rest needed a third.
            TrialEnding::Lost => 3 * costs.process,
            TrialEnding::Error => running + costs.error,
            _ => running,
        });
    }
}
