//! Which places to open together: each alone, and then more beside those that got furthest.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::modelled::{Inputs, Modelled};
use super::places::{self, Fitted, Place};
use super::solver::{Attempt, Furthest, Live, Solver};
use crate::hints::context::Context;
use crate::hints::doubt;
use crate::hints::proposals::Proposal;

/// Beyond this, the program would no longer be the learner's.
const MAX_COST: u32 = 64;
/// No change costs less.
pub const LEAST_COST: u32 = 7;
/// A fix that costs this much more than the best is still kept, in case that one is refused.
const SPARE_COST: u32 = 7;
const STEPS_FOR_ONE_PLACE: usize = 300_000;
const STEPS_FOR_SEVERAL: usize = 120_000;
/// What it may cost to get one more byte of the answer right.
const COST_OF_A_BYTE: usize = 5;
/// In each round, `width` sets of `size` places get a further one, within `share` percent of the steps.
/// The first rounds keep the formulas that got furthest, which is cheap. But two mistakes may show
/// at the same byte, so that neither change helps alone: the later rounds are for those.
#[rustfmt::skip]
const ROUNDS: [Round; 9] = [
    Round { size: 1, width: 12, share: 10, is_settled: true },
    Round { size: 2, width: 8, share: 6, is_settled: true },
    Round { size: 3, width: 4, share: 4, is_settled: true },
    Round { size: 1, width: 8, share: 20, is_settled: false },
    Round { size: 2, width: 6, share: 15, is_settled: false },
    Round { size: 3, width: 4, share: 8, is_settled: false },
    Round { size: 1, width: 40, share: 20, is_settled: false },
    Round { size: 2, width: 24, share: 12, is_settled: false },
    Round { size: 3, width: 12, share: 5, is_settled: false },
];

struct Round {
    size: usize,
    width: usize,
    share: usize,
    is_settled: bool,
}

/// Changes with which the model passes.
pub struct Fix {
    pub cost: u32,
    pub doubt: u32,
    pub proposals: Vec<Proposal>,
}

#[derive(Clone, Default)]
struct Failed {
    places: Vec<usize>,
    /// What is left of the candidates of their holes. If it is empty, all are open again.
    settled: Vec<Live>,
    /// How many messages are gone, and how many bytes of the answers are printed.
    messages: usize,
    bytes: usize,
    /// It got further than it did without its last place.
    has_gained: bool,
    cost: u32,
}

impl Failed {
    fn promise(&self) -> impl Ord + use<> {
        let worth = (self.bytes * COST_OF_A_BYTE) as i64 - i64::from(self.cost);
        (self.messages, self.has_gained, worth)
    }
}

pub struct Beam<'a> {
    context: &'a Context<'a>,
    inputs: &'a Inputs,
    modelled: Modelled,
    places: Vec<Box<dyn Place + 'a>>,
    tried: HashSet<BTreeSet<usize>>,
    /// Those that have not had a further place yet.
    failed: Vec<Failed>,
    ceiling: u32,
}

impl<'a> Beam<'a> {
    pub fn new(context: &'a Context<'a>, inputs: &'a Inputs) -> Option<Self> {
        let modelled = inputs.modelled(context.syntax)?;
        let places = places::all(context, &modelled);
        let candidates = places.iter().flat_map(|it| it.holes()).map(<[_]>::len);
        inputs.charge(4 * candidates.sum::<usize>());
        Some(Beam {
            context,
            inputs,
            modelled,
            places,
            tried: HashSet::new(),
            failed: Vec::new(),
            ceiling: MAX_COST,
        })
    }

    pub fn limit_cost(&mut self, most: u32) {
        self.ceiling = self.ceiling.min(most);
    }

    pub fn alone(&mut self, steps: usize) -> Vec<Fix> {
        let Attempt::Reached(Furthest { bytes, cost, .. }) = self.attempt(&[], &[]) else {
            return Vec::new();
        };
        let unchanged = Failed {
            bytes,
            cost,
            ..Failed::default()
        };
        self.extend(&unchanged, self.inputs.steps() + steps)
    }

    /// It goes on from `alone`, with up to `most` places.
    pub fn together(&mut self, most: usize, steps: usize) -> Vec<Fix> {
        let mut fixes = Vec::new();
        for round in ROUNDS.into_iter().filter(|it| it.size < most) {
            let end = self.inputs.steps() + steps / 100 * round.share;
            self.failed.sort_by_key(|it| Reverse(it.promise()));
            for _ in 0..round.width {
                let is_due = |it: &Failed| {
                    (it.places.len(), it.settled.is_empty()) == (round.size, !round.is_settled)
                        && it.cost + LEAST_COST <= self.ceiling
                };
                let Some(best) = self
                    .failed
                    .iter()
                    .position(is_due)
                    .filter(|_| self.inputs.steps() < end)
                else {
                    break;
                };
                let parent = self.failed.remove(best);
                fixes.extend(self.extend(&parent, end));
            }
        }
        fixes
    }

    /// Tries each further place beside the parent's, until the steps reach `end`.
    fn extend(&mut self, parent: &Failed, end: usize) -> Vec<Fix> {
        let mut fixes = Vec::new();
        for added in 0..self.places.len() {
            let places = [&parent.places[..], &[added]].concat();
            let clashes =
                |&it: &usize| it == added || places::clash(&*self.places[it], &*self.places[added]);
            let is_open = self.inputs.steps() < end && !parent.places.iter().any(clashes);
            let is_settled = !parent.settled.is_empty();
            if !is_open || !(is_settled || self.tried.insert(BTreeSet::from_iter(places.clone()))) {
                continue;
            }
            match self.attempt(&places, &parent.settled) {
                Attempt::Solved(cost, fitted) => fixes.extend(self.fix(&places, cost, &fitted)),
                Attempt::Reached(Furthest { bytes, cost, live }) => {
                    let gone =
                        self.places[added].messages() * usize::from(!self.inputs.ignores_prompts);
                    let open = Failed {
                        places,
                        settled: Vec::new(),
                        messages: parent.messages + gone,
                        bytes,
                        has_gained: gone > 0 || bytes > parent.bytes,
                        cost,
                    };
                    if open.has_gained && live.iter().all(|it| !it.is_empty()) {
                        self.failed.push(Failed {
                            settled: live,
                            ..open.clone()
                        });
                    }
                    self.failed.extend((!is_settled).then_some(open));
                }
            }
        }
        fixes
    }

    fn attempt(&self, numbers: &[usize], settled: &[Live]) -> Attempt {
        let places = Vec::from_iter(numbers.iter().map(|&it| &*self.places[it]));
        let solver = Solver {
            inputs: self.inputs,
            modelled: &self.modelled,
            syntax: self.context.syntax,
            places: &places,
            settled,
            ceiling: self.ceiling,
        };
        solver.solve(if numbers.len() > 1 {
            STEPS_FOR_SEVERAL
        } else {
            STEPS_FOR_ONE_PLACE
        })
    }

    /// None unless the text that it writes passes too.
    fn fix(&mut self, places: &[usize], cost: u32, fitted: &[Vec<Fitted>]) -> Option<Fix> {
        let mut proposals: Vec<Proposal> = Vec::new();
        let mut in_order = Vec::from_iter(places.iter().zip(fitted));
        in_order.sort_by_key(|it| it.0);
        for (&place, fitted) in in_order {
            let mut new = self.places[place].proposal(fitted)?;
            new.edit.rarity = fitted.iter().map(|it| it.cost).sum();
            match proposals
                .iter_mut()
                .find(|it| it.edit.message == new.edit.message)
            {
                Some(same_mistake) => same_mistake.edit.join(&new.edit),
                None => proposals.push(new),
            }
        }
        let patches = proposals.iter().flat_map(|it| &it.edit.patches);
        let changed = self
            .context
            .language
            .parse(&self.context.syntax.with(patches))?;
        self.inputs.try_out(&self.inputs.lower(&changed)?).ok()?;
        let doubt = doubt::in_the_model(
            self.context.syntax,
            self.inputs,
            &Vec::from_iter(&proposals),
        );
        self.limit_cost(cost + doubt + SPARE_COST);
        Some(Fix {
            cost,
            doubt,
            proposals,
        })
    }
}
