//! What the search builds and judges with, and the budget that it does so on.
//!
//! The budget is counted in estimates, never read from a clock, so that a file gets the same hints
//! on a busy computer as on an idle one.

use std::cell::Cell;
use std::time::Duration;

use super::trial::{Outcome, TrialEnding};
use crate::encoding::with_line_feeds;
use crate::judge::{Host, Program, Progress, Report, Request, Source, Task};
use crate::languages::{Dialect, Purpose};
use crate::problem::Case;
use crate::verdict::{Limits, Run, Verdict};

/// In microseconds of a modest two-core computer.
const BUDGET: u64 = 13_000_000;
/// On a slow computer the estimates are too low, so the search also ends once its real work, with
/// the builds still to come, reaches this.
const MAX_REAL_TIME: Duration = Duration::from_secs(23);
/// One that has just begun, and two for what can be observed without a proof.
const BUILDS_TO_COME: u32 = 3;
/// A first build may be far slower than the rest, and must not end the search by itself.
const MAX_TIME_SET_ASIDE: Duration = Duration::from_secs(9);

/// What each kind of work takes there, with both cores in use where they can be.
pub struct Costs {
    build: u64,
    process: u64,
    variant: u64,
    /// On top of that, for a variant that ends in an error.
    error: u64,
    per_thousand_steps: u64,
    per_thousand_source_bytes: u64,
    /// The fewest that are worth a process of their own, and the most that fit its limits.
    pub variants_per_process: (usize, usize),
}

impl Costs {
    fn of(dialect: Dialect, source: &str) -> Costs {
        let native = Costs {
            build: 200_000,
            process: 3_000,
            variant: 25,
            error: 0,
            per_thousand_steps: 25,
            per_thousand_source_bytes: 0,
            variants_per_process: (100, 4000),
        };
        match dialect {
            Dialect::C => native,
            Dialect::Cpp => Costs {
                build: if source.contains("bits/") {
                    1_400_000
                } else {
                    550_000
                },
                variant: 35,
                per_thousand_steps: 40,
                ..native
            },
            Dialect::Java => Costs {
                build: 900_000,
                process: 90_000,
                variant: 100,
                per_thousand_steps: 40,
                variants_per_process: (600, 2000),
                ..native
            },
            Dialect::JavaScript => Costs {
                build: 50_000,
                process: 50_000,
                variant: 35,
                // To word a TypeError, V8 parses the function again, with all its variants.
                error: 300,
                per_thousand_steps: 150,
                variants_per_process: (600, 3000),
                ..native
            },
            Dialect::Python => Costs {
                build: 20_000,
                process: 15_000,
                variant: 50,
                error: 0,
                per_thousand_steps: 120,
                per_thousand_source_bytes: 300,
                variants_per_process: (60, 400),
            },
        }
    }
}

pub struct Bench<'a> {
    pub host: &'a Host,
    pub task: &'a Task,
    pub costs: Costs,
    original: &'a Source,
    /// The learner's own. The search works on line feeds alone.
    line_end: &'static str,
    spent: Cell<u64>,
    slowest_build: Cell<Duration>,
}

impl<'a> Bench<'a> {
    pub fn new(host: &'a Host, task: &'a Task, original: &'a Source, dialect: Dialect) -> Self {
        let text = original.text();
        let line_end = ["\r\n", "\n", "\r"]
            .into_iter()
            .find(|end| text.contains(end))
            .unwrap_or("\n");
        Bench {
            host,
            task,
            costs: Costs::of(dialect, &text),
            original,
            line_end,
            spent: Cell::new(0),
            slowest_build: Cell::default(),
        }
    }

    pub fn original_text(&self) -> String {
        with_line_feeds(&self.original.text())
    }

    pub fn with_own_line_ends(&self, text: &str) -> String {
        text.replace('\n', self.line_end)
    }

    pub fn limits(&self) -> Limits {
        self.task.rules(self.original.language).limits
    }

    /// From 0 to 100.
    pub fn percent_spent(&self) -> u64 {
        let set_aside = (BUILDS_TO_COME * self.slowest_build.get()).min(MAX_TIME_SET_ASIDE);
        match self.host.time_on_two_idle_cores() + set_aside > MAX_REAL_TIME {
            true => 100,
            false => (self.spent.get() * 100 / BUDGET).min(100),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.percent_spent() == 100
    }

    fn charge(&self, microseconds: u64) {
        self.spent.set(self.spent.get() + microseconds);
    }

    /// For one batch. A process that ran out of time and was started again costs no more.
    pub fn charge_for_trials(&self, outcomes: &[Outcome], source_bytes: usize) {
        let costs = &self.costs;
        let each = costs.variant + source_bytes as u64 * costs.per_thousand_source_bytes / 1000;
        let cost = |outcome: &Outcome| {
            let running = each + outcome.steps * costs.per_thousand_steps / 1000;
            match outcome.ending {
                TrialEnding::Lost => 3 * costs.process,
                TrialEnding::Error => running + costs.error,
                _ => running,
            }
        };
        self.charge(costs.process + outcomes.iter().map(cost).sum::<u64>());
    }

    /// For a process that spent all its time on one variant.
    pub fn charge_for_a_stall(&self, limit: Duration) {
        self.charge(limit.as_micros() as u64);
    }

    fn source(&self, text: &str, purpose: Purpose) -> Source {
        self.task.as_judged(Source {
            purpose,
            is_changed: true,
            ..Source::new(self.original.language, text.as_bytes())
        })
    }

    pub async fn build(&self, text: &str, purpose: Purpose) -> Result<Program, Run> {
        self.host.show(Progress::Searching);
        self.charge(self.costs.build);
        let (source, start) = (
            self.source(text, purpose),
            self.host.time_on_two_idle_cores(),
        );
        let built = self.host.build(source, self.limits()).await;
        let took = self.host.time_on_two_idle_cores() - start;
        self.slowest_build.update(|slowest| slowest.max(took));
        built
    }

    /// What the compiler has to say when it is asked for all its warnings.
    pub async fn warnings(&self, text: &str) -> String {
        let source = self.source(text, Purpose::Warnings);
        self.host
            .ask(Request::Build {
                source,
                limits: self.limits(),
            })
            .await
            .stderr
    }

    /// Judges a changed source as any solution is judged, on every input. Those likeliest to fail
    /// come first, so that a change which is no good is given up soon.
    pub async fn judge(&self, text: &str, last_failed: Option<&Case>) -> (Report, Vec<Case>) {
        let all = &self.task.problem.cases;
        let early = [
            last_failed,
            all.first(),
            all.get(4),
            all.last(),
            self.task.options.only.as_ref(),
        ];
        let mut cases: Vec<Case> = Vec::new();
        for case in early.into_iter().flatten().chain(all) {
            if cases.iter().all(|known| known.name != case.name) {
                cases.push(case.clone());
            }
        }
        let text = self.with_own_line_ends(text);
        let source = Source {
            is_changed: true,
            ..Source::new(self.original.language, text.as_bytes())
        };
        let report = self
            .task
            .until_first_failure()
            .judge(self.host, source, &cases)
            .await;
        if !report.is_accepted() {
            let stopped = matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
            let runs = if report.cases.is_empty() {
                0
            } else {
                report.cases.len() as u64 + 4
            };
            self.charge(
                self.costs.build * 2 / 3
                    + runs * self.costs.process
                    + if stopped {
                        self.limits().cpu.as_micros() as u64 * 3 / 2
                    } else {
                        0
                    },
            );
        }
        self.host.show(Progress::Searching);
        (report, cases)
    }
}
