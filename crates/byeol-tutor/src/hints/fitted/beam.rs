//! Which places to open together: each alone, and then more beside those that got furthest.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::modelled::{Inputs, Modelled};
use super::places::{self, Fitted, Place};
use super::solver::{Attempt, Solver};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;

/// Beyond this, the program would no longer be the learner's.
const MAX_COST: u32 = 64;
/// No change costs less.
const LEAST_COST: u32 = 7;
/// A fix that costs this much more than the best is still kept, in case that one is refused.
const SPARE_COST: u32 = 7;
const STEPS_FOR_ONE_PLACE: usize = 300_000;
const STEPS_FOR_SEVERAL: usize = 120_000;
/// What it may cost to get one more byte of the answer right.
const COST_OF_A_BYTE: usize = 5;
/// In each round, `width` sets of `size` places get a further one, within `share` percent of the steps.
/// Two mistakes may show at the same byte, so that neither change helps alone: the later rounds are for those.
#[rustfmt::skip]
const ROUNDS: [Round; 6] = [
    Round { size: 1, width: 8, share: 20 },
    Round { size: 2, width: 6, share: 15 },
    Round { size: 3, width: 4, share: 10 },
    Round { size: 1, width: 40, share: 25 },
    Round { size: 2, width: 24, share: 20 },
    Round { size: 3, width: 12, share: 10 },
];

struct Round {
    size: usize,
    width: usize,
    share: usize,
}

/// Changes with which the model passes.
pub struct Fix {
    pub cost: u32,
    pub proposals: Vec<Proposal>,
}

struct Failed {
    places: Vec<usize>,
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
    tried: HashSet<Vec<usize>>,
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
        let Attempt::Reached(bytes, cost) = self.attempt(&[]) else {
            return Vec::new();
        };
        let unchanged = Failed {
            places: Vec::new(),
            messages: 0,
            bytes,
            has_gained: false,
            cost,
        };
        self.extend(&unchanged, self.inputs.steps() + steps)
    }

    /// It goes on from `alone`, with up to `most` places.
    pub fn together(&mut self, most: usize, steps: usize) -> Vec<Fix> {
        let mut fixes = Vec::new();
        for Round { size, width, share } in ROUNDS.into_iter().filter(|it| it.size < most) {
            let end = self.inputs.steps() + steps / 100 * share;
            self.failed.sort_by_key(|it| Reverse(it.promise()));
            for _ in 0..width {
                let is_due =
                    |it: &Failed| it.places.len() == size && it.cost + LEAST_COST <= self.ceiling;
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
            let mut places = [&parent.places[..], &[added]].concat();
            places.sort_unstable();
            let clashes =
                |&it: &usize| it == added || places::clash(&*self.places[it], &*self.places[added]);
            let is_open = self.inputs.steps() < end && !parent.places.iter().any(clashes);
            if !is_open || !self.tried.insert(places.clone()) {
                continue;
            }
            match self.attempt(&places) {
                Attempt::Solved(cost, fitted) => fixes.extend(self.fix(&places, cost, &fitted)),
                Attempt::Reached(bytes, cost) => {
                    let gone =
                        self.places[added].messages() * usize::from(!self.inputs.ignores_prompts);
                    let has_gained = gone > 0 || bytes > parent.bytes;
                    self.failed.push(Failed {
                        places,
                        messages: parent.messages + gone,
                        bytes,
                        has_gained,
                        cost,
                    });
                }
            }
        }
        fixes
    }

    fn attempt(&self, numbers: &[usize]) -> Attempt {
        let places = Vec::from_iter(numbers.iter().map(|&it| &*self.places[it]));
        let solver = Solver {
            inputs: self.inputs,
            modelled: &self.modelled,
            syntax: self.context.syntax,
            places: &places,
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
        for (&place, fitted) in places.iter().zip(fitted) {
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
        self.limit_cost(cost + SPARE_COST);
        Some(Fix { cost, proposals })
    }
}
