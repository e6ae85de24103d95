//! Looking for the fewest and most natural edits that pass the small inputs together.
//!
//! Every edit is tried alone. Then the most promising sets are tried with each further edit.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::bench::Bench;
use super::edit::Edit;
use super::edits::Context;
use super::screen::{Screen, Variant};
use super::syntax::Kind;
use super::trial::{Lab, TrialEnding};
use crate::verdict::Verdict;

/// A round adds one edit to each of `width` sets of `size` edits. It is skipped once more than
/// `until` percent of the budget is spent, which leaves room for the rounds after it.
struct Round {
    size: usize,
    width: usize,
    until: u64,
}

#[rustfmt::skip]
const ROUNDS: &[Round] = &[
    Round { size: 1, width: 10, until: 90 },
    Round { size: 1, width: 24, until: 45 },
    Round { size: 2, width: 8, until: 85 },
    Round { size: 3, width: 5, until: 80 },
    Round { size: 1, width: 48, until: 55 },
    Round { size: 2, width: 24, until: 65 },
    Round { size: 1, width: 96, until: 55 },
    Round { size: 3, width: 16, until: 75 },
    Round { size: 1, width: 400, until: 75 },
    Round { size: 2, width: 100, until: 75 },
];
/// However many edits a source has, a round tries no more sets than this.
const MAX_SETS: usize = 80_000;

pub struct Combiner<'a> {
    bench: &'a Bench<'a>,
    context: &'a Context<'a>,
    edits: &'a [Edit],
    lab: Lab<'a>,
    screen: Screen,
    unchanged: Option<Variant>,
    failed: Vec<Variant>,
    tried: HashSet<Vec<usize>>,
    extended: HashSet<Vec<usize>>,
    rounds: std::slice::Iter<'static, Round>,
    most_edits: usize,
}

impl<'a> Combiner<'a> {
    pub fn new(
        bench: &'a Bench<'a>,
        context: &'a Context<'a>,
        edits: &'a [Edit],
        most_edits: usize,
    ) -> Option<Self> {
        let screen = Screen::new(
            context.problem,
            context.failure.case.as_ref(),
            bench.task.options.whitespace,
        )?;
        let lab = Lab::new(bench, context.syntax, edits, screen.extent());
        Some(Combiner {
            bench,
            context,
            edits,
            lab,
            screen,
            unchanged: None,
            failed: Vec::new(),
            tried: HashSet::new(),
            extended: HashSet::new(),
            rounds: ROUNDS.iter(),
            most_edits,
        })
    }

    /// The next sets that pass the small inputs, the most natural first. None when it gives up.
    pub async fn nominees(&mut self) -> Option<Vec<Vec<usize>>> {
        loop {
            let variants = match self.unchanged {
                None => self.try_each_alone().await?,
                Some(_) => self.next_round().await?,
            };
            let (passed, failed): (Vec<_>, Vec<_>) = variants
                .into_iter()
                .partition(|variant| self.screen.is_passed_by(variant));
            self.failed.extend(failed);
            let mut nominees: Vec<_> = passed.into_iter().map(|variant| variant.edits).collect();
            nominees.sort_by_key(|set| self.preference(set));
            if nominees.first().is_some_and(|set| set.len() > 2) {
                nominees.splice(..0, self.passing_subset(&nominees[0].clone()).await);
            }
            if !nominees.is_empty() {
                return Some(nominees);
            }
        }
    }

    /// A single edit that brings the picture much closer, to start afresh from.
    pub fn best_step(&self) -> Option<usize> {
        let unchanged = self.unchanged.as_ref()?;
        let singles = self
            .failed
            .iter()
            .filter(|variant| variant.edits.len() == 1);
        let best =
            singles.max_by_key(|variant| (self.promise(variant), Reverse(variant.edits[0])))?;
        (self.promise(best) > self.promise(unchanged) + 50).then_some(best.edits[0])
    }

    async fn try_each_alone(&mut self) -> Option<Vec<Variant>> {
        self.lab.prepare(&[]).await?;
        let really_ends = matches!(
            self.context.failure.verdict,
            Verdict::WrongAnswer | Verdict::PresentationError
        );
        loop {
            let sets =
                std::iter::once(Vec::new()).chain(self.lab.usable().map(|number| vec![number]));
            let mut variants = self.screen.rank(&self.lab, sets.collect()).await;
            let unchanged = variants.remove(0);
            if unchanged.ending == TrialEnding::Endless && really_ends && self.lab.step_factor == 1
            {
                self.lab.step_factor = 12;
                continue;
            }
            // If its mistake does not show on small inputs, any edit would seem to mend it.
            let shows = !self.screen.is_passed_by(&unchanged);
            self.unchanged = Some(unchanged);
            return shows.then_some(variants);
        }
    }

    async fn next_round(&mut self) -> Option<Vec<Variant>> {
        let (spent, most) = (self.bench.percent_spent(), self.most_edits);
        let round = self
            .rounds
            .find(|round| round.size < most && spent <= round.until)?;
        let usable: Vec<_> = self.lab.usable().collect();
        let parents =
            self.most_promising(round.size, round.width.min(MAX_SETS / usable.len().max(1)));
        let mut combined: Vec<_> = Vec::new();
        for &number in parents.iter().flatten() {
            if !combined.contains(&number) {
                combined.push(number);
            }
        }
        self.lab.prepare(&combined).await?;
        let mut variants = Vec::new();
        // A few at a time, so that the budget is kept and a success ends the round.
        let (_, per_process) = self.bench.costs.variants_per_process;
        for group in parents.chunks((2 * per_process).div_ceil(usable.len().max(1)).max(2)) {
            let sets = group
                .iter()
                .flat_map(|parent| self.children(parent, &usable))
                .collect();
            variants.extend(self.screen.rank(&self.lab, sets).await);
            if self.bench.percent_spent() >= round.until + 10
                || variants
                    .iter()
                    .any(|variant| self.screen.is_passed_by(variant))
            {
                break;
            }
        }
        Some(variants)
    }

    fn children(&mut self, parent: &[usize], usable: &[usize]) -> Vec<Vec<usize>> {
        self.extended.insert(parent.to_vec());
        let fits = |&&number: &&usize| {
            parent
                .iter()
                .all(|&other| !self.edits[number].clashes_with(&self.edits[other]))
        };
        let with = |&number: &usize| {
            let mut set = [parent, &[number]].concat();
            set.sort_unstable();
            set
        };
        usable
            .iter()
            .filter(fits)
            .map(with)
            .filter(|set| self.tried.insert(set.clone()))
            .collect()
    }

    /// Sets that did something new come before those that did the same as a better one.
    fn most_promising(&self, size: usize, count: usize) -> Vec<Vec<usize>> {
        let mut sets: Vec<_> = self
            .failed
            .iter()
            .filter(|variant| variant.edits.len() == size)
            .collect();
        sets.sort_by_cached_key(|variant| Reverse(self.promise(variant)));
        let mut seen: HashMap<u64, i64> = self
            .unchanged
            .iter()
            .map(|unchanged| (unchanged.behaviour, 2))
            .collect();
        let mut ranked: Vec<_> = sets
            .into_iter()
            .map(|variant| {
                let repeats = seen
                    .entry(variant.behaviour)
                    .and_modify(|repeats| *repeats += 1)
                    .or_default();
                (
                    self.promise(variant) - 120 * (*repeats).min(8),
                    &variant.edits,
                )
            })
            .collect();
        ranked.sort_by_key(|&(promise, _)| Reverse(promise));
        ranked
            .into_iter()
            .map(|(_, set)| set)
            .filter(|set| !self.extended.contains(*set))
            .take(count)
            .cloned()
            .collect()
    }

    fn cost(&self, set: &[usize]) -> u32 {
        set.iter().map(|&number| self.edits[number].cost).sum()
    }

    fn promise(&self, variant: &Variant) -> i64 {
        let reached = if variant.passed > 0 {
            1100 + variant.closeness / 4
        } else {
            variant.closeness
        };
        i64::from(reached) - 12 * i64::from(self.cost(&variant.edits))
    }

    fn preference(&self, set: &[usize]) -> (usize, u32) {
        // A row that two loops both print is the later one's mistake: the first printed it rightly.
        let is_in_the_last_loop = |&number: &usize| {
            let mut loops = self.context.syntax.nodes().filter(|node| {
                node.kind().is_loop() && !node.ancestors().any(|outer| outer.kind().is_loop())
            });
            let after = self.edits[number].mark.end;
            !loops.any(|node| {
                node.start() > after
                    && node.enclosing(Kind::Function)
                        == self
                            .context
                            .syntax
                            .covering(&self.edits[number].mark)
                            .enclosing(Kind::Function)
            })
        };
        // If a statement can simply go, a change that works within it only switches it off.
        let naturalness = |&number: &usize| match &self.edits[number] {
            edit if matches!(edit.code, "extra-statement" | "extra-output") => edit.cost.min(11),
            edit => edit.cost,
        };
        let blames_the_first =
            self.context.failure.code == "extra-row" && !set.iter().all(is_in_the_last_loop);
        (
            set.len(),
            set.iter().map(naturalness).sum::<u32>() + if blames_the_first { 7 } else { 0 },
        )
    }

    /// Not every smaller set has been tried, so one of these edits may be needless.
    async fn passing_subset(&mut self, set: &[usize]) -> Option<Vec<usize>> {
        let subset = |mask: usize| {
            Vec::from_iter(
                (0..set.len())
                    .filter(|bit| mask >> bit & 1 == 1)
                    .map(|bit| set[bit]),
            )
        };
        let variants = self
            .screen
            .rank(&self.lab, (1..(1 << set.len()) - 1).map(subset).collect())
            .await;
        variants
            .into_iter()
            .filter(|variant| self.screen.is_passed_by(variant))
            .map(|variant| variant.edits)
            .min_by_key(|set| self.preference(set))
    }
}
