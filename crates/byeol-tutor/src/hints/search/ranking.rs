//! Which failed sets of guesses are worth building on, and which passing set is the most natural.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::closeness::PERFECT;
use super::small_inputs::Variant;
use super::variants::{Material, Set};
use crate::findings::Code;
use crate::hints::doubt;
use crate::hints::facts::Watched;
use crate::hints::proposals::Proposal;
use crate::hints::rule::Effect;
use crate::syntax::{Kind, Node};

/// Passing the first input is worth more than any closeness to it.
const FOR_PASSING_ONE: u32 = PERFECT + 100;
/// These three are in points of closeness.
const PER_POINT_OF_RARITY: i64 = 12;
const PER_BETTER_SET_THAT_DID_THE_SAME: i64 = 120;
const WORTH_A_FRESH_START: i64 = 50;
const MOST_REPEATS_COUNTED: i64 = 8;
/// These are rarities.
const FOR_A_FAR_SUSPECT: u32 = 3;
const FOR_NO_SUSPECT: u32 = 5;
const REMOVAL_THAT_PASSES: u32 = 11;
const FOR_BLAMING_THE_EARLIER_LOOP: u32 = 7;

impl Proposal {
    pub(super) fn rarity_if_it_passes(&self) -> u32 {
        match self.rule.effect {
            Effect::Removes => self.edit.rarity.min(REMOVAL_THAT_PASSES),
            _ => self.edit.rarity,
        }
    }
}

impl Material<'_> {
    fn promise(&self, variant: &Variant) -> i64 {
        let reached = match variant.passed {
            0 => variant.closeness,
            _ => FOR_PASSING_ONE + variant.closeness / 4,
        };
        let rarity: u32 = self.chosen(&variant.set).map(|it| it.edit.rarity).sum();
        i64::from(reached) - PER_POINT_OF_RARITY * i64::from(rarity)
    }

    /// Sets that did something new come before those that did the same as a better one.
    pub fn by_promise<'v>(
        &self,
        unchanged: &Variant,
        failed: impl Iterator<Item = &'v Variant>,
    ) -> impl Iterator<Item = Set> {
        let mut ranked = Vec::from_iter(failed.map(|it| (self.promise(it), it)));
        ranked.sort_by_key(|&(promise, _)| Reverse(promise));
        // Doing nothing new at all counts as the fourth of a kind.
        let mut repeats = HashMap::from([(unchanged.behaviour, 3)]);
        for (promise, variant) in &mut ranked {
            let count = repeats.entry(variant.behaviour).or_insert(0);
            *promise -= PER_BETTER_SET_THAT_DID_THE_SAME * MOST_REPEATS_COUNTED.min(*count);
            *count += 1;
        }
        ranked.sort_by_key(|&(promise, _)| Reverse(promise));
        ranked.into_iter().map(|(_, variant)| variant.set)
    }

    /// A single guess that brings the picture much closer.
    pub fn best_step(&self, unchanged: &Variant, failed: &[Variant]) -> Option<Set> {
        let singles = failed.iter().filter(|it| it.set.len() == 1);
        let best = singles.max_by_key(|it| (self.promise(it), Reverse(it.set)))?;
        (self.promise(best) > self.promise(unchanged) + WORTH_A_FRESH_START).then_some(best.set)
    }

    /// Of two sets that pass, the lesser is the likelier mistake.
    pub fn preference(&self, set: &Set) -> (usize, u32) {
        let total: u32 = self.chosen(set).map(Proposal::rarity_if_it_passes).sum();
        (set.len(), total + self.for_the_places(self.chosen(set)))
    }

    /// The same for sets that are known to pass, which are few enough to be read.
    pub fn preference_once_read(&self, set: &Set) -> (usize, u32) {
        let (size, rarity) = self.preference(set);
        let doubt = doubt::for_odd_code(self.context.syntax, &Vec::from_iter(self.chosen(set)));
        (size, rarity + doubt)
    }

    /// A change far from the first wrong write may only make up for the mistake.
    pub fn for_the_places<'p>(&self, changes: impl Iterator<Item = &'p Proposal> + Clone) -> u32 {
        // A row that two loops both print is the later one's mistake: the first printed it rightly.
        let is_a_row_too_high = |run: Watched| run.height() == run.record.case.answer.height() + 1;
        let has_an_extra_row = self.context.found(Code::ExtraRow)
            || self.context.telling_run().is_some_and(is_a_row_too_high);
        let earlier = changes
            .clone()
            .filter(|it| has_an_extra_row && self.has_a_loop_below(it));
        let suspects = self.context.suspected_lines();
        let distance = |change: &Proposal| {
            let line = self.context.syntax.line_number(change.edit.mark.start);
            match suspects.iter().position(|&it| it == line) {
                _ if suspects.is_empty() => 0,
                Some(rank) => rank.min(FOR_A_FAR_SUSPECT as usize) as u32,
                None => FOR_NO_SUSPECT,
            }
        };
        FOR_BLAMING_THE_EARLIER_LOOP * earlier.count() as u32
            + changes.map(distance).min().unwrap_or(0)
    }

    fn has_a_loop_below(&self, guess: &Proposal) -> bool {
        let (syntax, mark) = (self.context.syntax, &guess.edit.mark);
        let function = syntax.covering(mark).enclosing(Kind::Function);
        let is_below = |it: &Node| it.kind().is_loop() && it.start() > mark.end;
        let mut loops = syntax.nodes().filter(is_below);
        loops.any(|it| it.enclosing_loop().is_none() && it.enclosing(Kind::Function) == function)
    }
}
