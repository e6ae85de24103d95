//! Fixes of several changes: pairs of guesses, holes that are open together, and more upon a first step.

use std::collections::HashSet;

use super::{FOR_BEING_FITTED, Modeller};
use crate::hints::draft::{Draft, FOR_REWRITING};
use crate::hints::fitted::{Aspect, Beam, LEAST_COST};
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Sites};

const STEPS_FOR_SEVERAL_PLACES: usize = 50_000_000;
const STEPS_FOR_AN_ASPECT: usize = 6_000_000;
const STEPS_AFTER_A_FIRST_STEP: usize = 4_000_000;
/// Of the guesses that bring the picture closer, so many are tried in pairs, and so many with holes.
const PAIRED: usize = 12;
const FITTED_UPON: usize = 6;
const MAX_HELPFUL: usize = 100;
/// Of the changes that put an aspect right, so many are built on.
const PER_ASPECT: usize = 3;

/// Changes that mend only a part of what is wrong.
struct FirstStep {
    rarity: u32,
    changes: Vec<Proposal>,
}

impl FirstStep {
    fn of(guess: &Proposal) -> FirstStep {
        FirstStep {
            rarity: guess.edit.rarity,
            changes: vec![guess.clone()],
        }
    }
}

impl Modeller<'_> {
    pub(super) fn try_several(&mut self) {
        if self.most < 2 {
            return;
        }
        let all = std::mem::take(&mut self.helpful).into_iter();
        let helpful = Vec::from_iter(
            all.take(MAX_HELPFUL)
                .filter(|it| self.keeps_its_code_running(it)),
        );
        for (at, &one) in helpful.iter().enumerate().take(PAIRED) {
            for &other in &helpful[..at] {
                self.try_beside(&[one], one.rarity_if_it_passes(), other);
            }
        }
        self.beam.limit_cost(self.ceiling());
        let fixes = self.beam.together(self.most, STEPS_FOR_SEVERAL_PLACES);
        self.add_to_the_draft(fixes);
        for aspect in [Aspect::Values, Aspect::Layout] {
            for step in self.steps_that_mend(aspect).unwrap_or_default() {
                self.fit_upon(&step);
                self.guess_upon(&step);
            }
        }
        // Holes do all that these do.
        let is_new = |it: &&Proposal| {
            it.rule.effect != Effect::Removes && !matches!(it.rule.sites, Sites::Numbers)
        };
        for guess in helpful.into_iter().filter(is_new).take(FITTED_UPON) {
            self.fit_upon(&FirstStep::of(guess));
        }
    }

    /// The most natural ones. None if that aspect is right already.
    fn steps_that_mend(&self, aspect: Aspect) -> Option<Vec<FirstStep>> {
        let inputs = self.inputs.with_only(aspect)?;
        inputs.try_out(&self.lowered(&[])?).err()?;
        let passes = |guess: &&Proposal| {
            self.pass_on(&inputs, &[guess]) && self.keeps_its_code_running(guess)
        };
        let likely = self.outputs.iter().filter(|it| inputs.are_met_by(&it.1));
        let guesses = likely.map(|it| it.0).filter(passes).take(PER_ASPECT);
        let mut steps = Vec::from_iter(guesses.map(FirstStep::of));
        let mut beam = Beam::new(self.material.context, &inputs)?;
        let most = self.ceiling().checked_sub(LEAST_COST)?;
        beam.limit_cost(
            steps
                .first()
                .map_or(most, |it| most.min(it.rarity + LEAST_COST)),
        );
        let mut fixes = beam.alone(STEPS_FOR_AN_ASPECT);
        if fixes.is_empty() && steps.is_empty() {
            fixes = beam.together(self.most.min(3) - 1, STEPS_FOR_AN_ASPECT);
        }
        steps.extend(fixes.into_iter().map(|it| FirstStep {
            rarity: it.cost,
            changes: it.proposals,
        }));
        steps.sort_by_cached_key(|it| it.rarity + self.doubt(&Vec::from_iter(&it.changes)));
        let mut texts = HashSet::new();
        steps.retain(|step| {
            let changes = Vec::from_iter(&step.changes);
            texts.insert(self.draft.with(&changes).text) && !self.pass(&changes)
        });
        steps.truncate(PER_ASPECT);
        Some(steps)
    }

    /// Nominates `changes`, which are as rare as `rarity`, with one guess more, if that passes.
    fn try_beside(&mut self, changes: &[&Proposal], rarity: u32, guess: &Proposal) {
        let (all, rarity) = (
            [changes, &[guess]].concat(),
            rarity + guess.rarity_if_it_passes(),
        );
        let is_apart = !changes.iter().any(|it| it.edit.clashes_with(&guess.edit));
        if is_apart && rarity <= self.ceiling() && self.pass(&all) {
            let for_the_places = self.material.for_the_places(all.iter().copied());
            self.nominate(rarity + for_the_places, &all);
        }
    }

    fn guess_upon(&mut self, step: &FirstStep) {
        let (changes, end) = (
            Vec::from_iter(&step.changes),
            self.inputs.steps() + 2 * STEPS_AFTER_A_FIRST_STEP,
        );
        let (inputs, guesses) = (self.inputs, self.material.guesses);
        for guess in guesses.iter().take_while(|_| inputs.steps() < end) {
            self.try_beside(&changes, step.rarity, guess);
        }
    }

    fn fit_upon(&mut self, step: &FirstStep) -> Option<()> {
        let (runner, context) = (self.material.runner, self.material.context);
        let first = Vec::from_iter(&step.changes);
        let base = self.draft.with(&first);
        let syntax = context.language.parse(&base.text)?;
        let context = runner.context(&syntax, context.failure)?;
        let mut beam = Beam::new(&context, self.inputs)?;
        beam.limit_cost(self.ceiling().checked_sub(step.rarity)?);
        let mut fixes = beam.alone(STEPS_AFTER_A_FIRST_STEP);
        fixes.extend(beam.together(self.most.min(3) - first.len(), STEPS_AFTER_A_FIRST_STEP));
        for fix in &fixes {
            let fitted = Vec::from_iter(&fix.proposals);
            let both = Draft::new(&self.draft.text).with(&first).with(&fitted);
            let changes = both.edits().unwrap_or_default();
            let for_the_places = match changes[..] {
                [] => FOR_REWRITING,
                _ => self.material.for_the_places(changes.iter().copied()),
            };
            let rarity = step.rarity + fix.cost + FOR_BEING_FITTED + for_the_places;
            self.nominate_as(base.with(&fitted), rarity, self.doubt(&changes), &changes);
        }
        Some(())
    }
}
