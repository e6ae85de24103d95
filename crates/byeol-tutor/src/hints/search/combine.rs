//! Looking for the fewest and most natural guesses that pass the small inputs together.
//!
//! Every guess is tried alone. Then the most promising sets are tried with each further guess.

use std::collections::HashSet;

use super::small_inputs::{SmallInputs, Variant};
use super::trial::Trial;
use super::variants::{Material, Set};
use crate::hints::proposals::Proposal;
use crate::verdict::Verdict;

/// A round adds one guess to each of `width` sets of `size` guesses. It is skipped once more than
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
/// A round that has begun may go on for this many percent more.
const OVERRUN: u64 = 10;
/// However many guesses a source has, a round tries no more sets than this.
const MAX_SETS: usize = 80_000;
/// Of the sets that pass, so many are parsed to see how usual their code is.
const MAX_READ: usize = 24;
const STEP_FACTOR_IF_SLOW: u64 = 12;

pub struct Combiner<'a> {
    material: Material<'a>,
    trial: Trial<'a>,
    inputs: SmallInputs,
    unchanged: Option<Variant>,
    failed: Vec<Variant>,
    tried: HashSet<Set>,
    extended: HashSet<Set>,
    rounds: std::slice::Iter<'static, Round>,
    most_guesses: usize,
}

impl<'a> Combiner<'a> {
    pub fn new(material: Material<'a>, most_guesses: usize) -> Option<Self> {
        let (task, failed) = (material.runner.task, material.context.failure.case.as_ref());
        let inputs = SmallInputs::new(&task.problem, failed, task.options.whitespace)?;
        Some(Combiner {
            material,
            trial: Trial::new(material, inputs.extent()),
            inputs,
            unchanged: None,
            failed: Vec::new(),
            tried: HashSet::new(),
            extended: HashSet::new(),
            rounds: ROUNDS.iter(),
            most_guesses,
        })
    }

    /// The next sets that pass the small inputs, the most natural first. None when it gives up.
    pub async fn nominees(&mut self) -> Option<Vec<Set>> {
        loop {
            let mut variants = match self.unchanged {
                None => self.try_each_alone().await?,
                Some(unchanged) => self.next_round(&unchanged).await?,
            };
            let mut nominees = self.take_those_that_pass(&mut variants);
            self.failed.extend(variants);
            // Not every smaller set has been tried, so one of these guesses may be needless.
            if let Some(best) = nominees.first().filter(|it| it.len() > 2) {
                let mut variants = self.inputs.try_out(&self.trial, &subsets(best)).await;
                let smaller = self.take_those_that_pass(&mut variants);
                nominees.splice(..0, smaller.first().copied());
            }
            if !nominees.is_empty() {
                return Some(nominees);
            }
        }
    }

    pub fn best_step(&self) -> Option<Set> {
        self.material.best_step(&self.unchanged?, &self.failed)
    }

    fn take_those_that_pass(&self, variants: &mut Vec<Variant>) -> Vec<Set> {
        let passing = variants.extract_if(.., |it| self.inputs.are_passed_by(it));
        let mut sets = Vec::from_iter(passing.map(|it| it.set));
        sets.sort_by_cached_key(|set| self.material.preference(set));
        sets.truncate(MAX_READ);
        sets.sort_by_cached_key(|set| self.material.preference_once_read(set));
        sets
    }

    async fn try_each_alone(&mut self) -> Option<Vec<Variant>> {
        self.trial.prepare(&[]).await?;
        let mut sets = vec![Set::new()];
        sets.extend(self.trial.usable().iter().map(|&it| Set::from_iter([it])));
        let mut variants = self.inputs.try_out(&self.trial, &sets).await;
        let verdict = self.material.context.failure.verdict;
        let really_ends = matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        if variants[0].is_endless && really_ends {
            self.trial.step_factor = STEP_FACTOR_IF_SLOW;
            variants = self.inputs.try_out(&self.trial, &sets).await;
        }
        let unchanged = self.unchanged.insert(variants.remove(0));
        // If its mistake does not show on small inputs, any guess would seem to mend it.
        (!self.inputs.are_passed_by(unchanged)).then_some(variants)
    }

    async fn next_round(&mut self, unchanged: &Variant) -> Option<Vec<Variant>> {
        let (budget, most) = (&self.material.runner.budget, self.most_guesses);
        let is_due = |round: &&Round| round.size < most && budget.percent_spent() <= round.until;
        let round = self.rounds.find(is_due)?;
        let usable = self.trial.usable();
        let failed = self.failed.iter().filter(|it| it.set.len() == round.size);
        let promising = self.material.by_promise(unchanged, failed);
        let fresh = promising.filter(|it| !self.extended.contains(it));
        let parents = Vec::from_iter(fresh.take(round.width.min(MAX_SETS / usable.len().max(1))));
        let mut seen = HashSet::new();
        let mut wanted = Vec::from_iter(parents.iter().flatten().copied());
        wanted.retain(|&guess| seen.insert(guess));
        self.trial.prepare(&wanted).await?;
        // A few at a time, so that the budget is kept and a success ends the round.
        let sets_at_once = 2 * self.material.runner.trials.costs.most_per_process;
        let mut variants = Vec::new();
        for group in parents.chunks(sets_at_once.div_ceil(usable.len().max(1)).max(2)) {
            let sets = Vec::from_iter(group.iter().flat_map(|it| self.children(it, &usable)));
            variants.extend(self.inputs.try_out(&self.trial, &sets).await);
            let has_succeeded = variants.iter().any(|it| self.inputs.are_passed_by(it));
            if has_succeeded || budget.percent_spent() >= round.until + OVERRUN {
                break;
            }
        }
        Some(variants)
    }

    /// The sets that have one guess more, and have not been tried.
    fn children(&mut self, parent: &Set, usable: &[u16]) -> Vec<Set> {
        self.extended.insert(*parent);
        let child = |&added: &u16| {
            let (edit, mut set) = (&self.material.guesses[usize::from(added)].edit, *parent);
            set.insert(set.partition_point(|&it| it < added), added);
            let clashes = |chosen: &Proposal| chosen.edit.clashes_with(edit);
            let fits = !self.material.chosen(parent).any(clashes);
            (fits && self.tried.insert(set)).then_some(set)
        };
        usable.iter().filter_map(child).collect()
    }
}

/// All but the empty one and the whole.
fn subsets(set: &Set) -> Vec<Set> {
    let subset = |mask: usize| {
        let places = (0..set.len()).filter(|place| mask >> place & 1 == 1);
        places.map(|place| set[place]).collect()
    };
    (1..(1 << set.len()) - 1).map(subset).collect()
}
