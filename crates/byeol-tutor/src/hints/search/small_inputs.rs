//! The few small inputs that variants are run on, and how far each variant gets with them.

use std::collections::HashMap;

use super::closeness::Target;
use super::protocol::{Outcome, TrialEnding};
use super::runner::TRIAL_INPUTS;
use super::trial::Trial;
use super::variants::Set;
use crate::hints::proposals::fingerprint;
use crate::problem::{Case, Problem};
use crate::verdict::{Whitespace, first_difference};

/// Every variant is run on one input of about this many cells: enough that few pass by chance.
const FIRST_CELLS: usize = 300;
const LARGER_CELLS: usize = 1500;
/// An input that the solution failed on is tried too, up to this size.
const FAILED_CELLS: usize = 60_000;
/// A run that ends well is this much closer than its picture alone would make it.
const FOR_ENDING_WELL: u32 = 100;

/// A set of guesses, and how it fared.
#[derive(Clone, Copy, Debug, Default)]
pub struct Variant {
    pub set: Set,
    /// How many of the inputs it passed.
    pub passed: u8,
    /// These three are from the first input that it failed.
    pub closeness: u32,
    pub is_endless: bool,
    /// Alike for variants that did the same.
    pub behaviour: u64,
}

pub struct SmallInputs {
    cases: Vec<Case>,
    targets: Vec<Target>,
    whitespace: Whitespace,
    /// The closeness of each behaviour, or none if it passes.
    known: HashMap<u64, Option<u32>>,
}

impl SmallInputs {
    /// None if even the smallest input is too large for trials.
    pub fn new(problem: &Problem, failed: Option<&Case>, whitespace: Whitespace) -> Option<Self> {
        let smallest = |count| problem.cases.iter().take(count);
        let up_to = |count, most| smallest(count).rfind(|it| it.answer.cells() <= most);
        let wanted = [
            up_to(5, FIRST_CELLS),
            up_to(1, FAILED_CELLS),
            up_to(2, LARGER_CELLS),
            up_to(TRIAL_INPUTS, LARGER_CELLS),
        ];
        let failed = failed.filter(|it| it.answer.cells() <= FAILED_CELLS);
        let cases = Case::distinct(wanted.into_iter().flatten().chain(failed));
        let targets = cases.iter().map(|it| Target::new(&it.answer)).collect();
        (!cases.is_empty()).then(|| SmallInputs {
            cases,
            targets,
            whitespace,
            known: HashMap::new(),
        })
    }

    /// The most rows or columns of any input.
    pub fn extent(&self) -> u64 {
        let extent = |case: &Case| case.answer.height().max(case.answer.width());
        self.cases.iter().map(extent).max().unwrap_or(0) as u64
    }

    pub fn are_passed_by(&self, variant: &Variant) -> bool {
        usize::from(variant.passed) == self.cases.len()
    }

    /// All are run on the first input, and those that pass it on the others.
    pub async fn try_out(&mut self, trial: &Trial<'_>, sets: &[Set]) -> Vec<Variant> {
        let mut variants = vec![Variant::default(); sets.len()];
        for (variant, &set) in variants.iter_mut().zip(sets) {
            variant.set = set;
        }
        let cases = self.cases.clone();
        let score = |_, at: usize, it: &Outcome| self.score(&mut variants[at], 0, it);
        trial.run(sets, &cases[..1], score).await;
        let mut survivors = Vec::from_iter(variants.iter_mut().filter(|it| it.passed > 0));
        let sets = Vec::from_iter(survivors.iter().map(|it| it.set));
        let score = |case, at: usize, it: &Outcome| self.score(survivors[at], case + 1, it);
        trial.run(&sets, &cases[1..], score).await;
        variants
    }

    fn score(&mut self, variant: &mut Variant, case: usize, outcome: &Outcome) {
        let Outcome { output, ending, .. } = outcome;
        let behaviour = fingerprint((case, output, std::mem::discriminant(ending)));
        let (answer, target) = (&self.cases[case].answer, &self.targets[case]);
        let closeness = || match ending {
            TrialEnding::Done => first_difference(answer, output, self.whitespace)
                .map(|_| FOR_ENDING_WELL + target.closeness(output)),
            _ => Some(target.closeness(output) * 4 / 5),
        };
        match *self.known.entry(behaviour).or_insert_with(closeness) {
            None => variant.passed += 1,
            Some(closeness) if usize::from(variant.passed) == case => {
                variant.closeness = closeness;
                variant.is_endless = *ending == TrialEnding::Endless;
                variant.behaviour = behaviour;
            }
            Some(_) => {}
        }
    }
}
