//! Running variants on a few small inputs, and ranking them by how far they get.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::closeness::Target;
use super::trial::{Lab, Outcome, TrialEnding};
use crate::problem::{Case, Problem};
use crate::verdict::{Whitespace, first_difference};

/// Every variant is run on one input of about this many cells: enough that few pass by chance.
const FIRST_CELLS: usize = 300;
const LARGER_CELLS: usize = 1500;
/// An input that the solution failed on is tried too, up to this size.
const FAILED_CELLS: usize = 60_000;

/// A set of edits, and how it fared.
#[derive(Clone, Debug)]
pub struct Variant {
    /// Their numbers, rising.
    pub edits: Vec<usize>,
    /// How many of the inputs it passed.
    pub passed: usize,
    /// On the first input that it failed.
    pub closeness: u32,
    pub ending: TrialEnding,
    /// Alike for variants that did the same.
    pub behaviour: u64,
}

pub struct Screen {
    cases: Vec<(Case, Target)>,
    whitespace: Whitespace,
    /// Whether each behaviour passes, and its closeness.
    known: HashMap<u64, (bool, u32)>,
}

fn cells(case: &Case) -> usize {
    case.answer.height() * case.answer.width()
}

impl Screen {
    /// None if even the smallest input is too large for trials.
    pub fn new(problem: &Problem, failed: Option<&Case>, whitespace: Whitespace) -> Option<Self> {
        let up_to = |count, most| {
            problem
                .cases
                .iter()
                .take(count)
                .rfind(|case| cells(case) <= most)
        };
        let smallest = Some(problem.smallest()).filter(|case| cells(case) <= FAILED_CELLS);
        let wanted = [
            up_to(5, FIRST_CELLS),
            smallest,
            up_to(2, LARGER_CELLS),
            up_to(8, LARGER_CELLS),
            failed.filter(|case| cells(case) <= FAILED_CELLS),
        ];
        let mut cases: Vec<(Case, Target)> = Vec::new();
        for case in wanted.into_iter().flatten() {
            if cases.iter().all(|(known, _)| known.name != case.name) {
                cases.push((case.clone(), Target::new(&case.answer)));
            }
        }
        (!cases.is_empty()).then(|| Screen {
            cases,
            whitespace,
            known: HashMap::new(),
        })
    }

    /// The most rows or columns of any input.
    pub fn extent(&self) -> usize {
        self.cases
            .iter()
            .map(|(case, _)| case.answer.height().max(case.answer.width()))
            .max()
            .unwrap_or(0)
    }

    pub fn is_passed_by(&self, variant: &Variant) -> bool {
        variant.passed == self.cases.len()
    }

    /// All are run on the first input, and those that pass it on the others.
    pub async fn rank(&mut self, lab: &Lab<'_>, sets: Vec<Vec<usize>>) -> Vec<Variant> {
        let cases: Vec<_> = self.cases.iter().map(|(case, _)| case.clone()).collect();
        let outcomes = lab
            .finish(lab.start(&Vec::from_iter(sets.iter().map(Vec::as_slice)), &cases[0]))
            .await;
        let mut variants: Vec<_> = sets
            .into_iter()
            .map(|edits| Variant {
                edits,
                passed: 0,
                closeness: 0,
                ending: TrialEnding::Done,
                behaviour: 0,
            })
            .collect();
        for (variant, outcome) in variants.iter_mut().zip(outcomes) {
            self.score(variant, 0, &outcome);
        }
        let mut survivors: Vec<_> = variants
            .iter_mut()
            .filter(|variant| variant.passed == 1)
            .collect();
        let sets: Vec<_> = survivors
            .iter()
            .map(|variant| variant.edits.as_slice())
            .collect();
        let batches: Vec<_> = cases[1..]
            .iter()
            .map(|case| lab.start(&sets, case))
            .collect();
        for (at, batch) in (1..).zip(batches) {
            for (variant, outcome) in survivors.iter_mut().zip(lab.finish(batch).await) {
                self.score(variant, at, &outcome);
            }
        }
        variants
    }

    fn score(&mut self, variant: &mut Variant, at: usize, outcome: &Outcome) {
        let mut hasher = DefaultHasher::new();
        (at, &outcome.output, std::mem::discriminant(&outcome.ending)).hash(&mut hasher);
        let (behaviour, (case, target)) = (hasher.finish(), &self.cases[at]);
        let &mut (passes, closeness) = self.known.entry(behaviour).or_insert_with(|| match outcome
            .ending
        {
            TrialEnding::Done => (
                first_difference(&case.answer, &outcome.output, self.whitespace).is_none(),
                100 + target.closeness(&outcome.output),
            ),
            _ => (false, target.closeness(&outcome.output) * 4 / 5),
        });
        if passes {
            variant.passed += 1;
        } else if variant.passed == at {
            (variant.closeness, variant.ending, variant.behaviour) =
                (closeness, outcome.ending, behaviour);
        }
    }
}
