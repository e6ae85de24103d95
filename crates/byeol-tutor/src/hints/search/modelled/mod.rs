//! Nominees that cost no build: guesses that pass in the model, and changes that are fitted there.

mod guesses;
mod plainer;
mod several;

use std::collections::HashSet;

use super::variants::Material;
use crate::hints::doubt;
use crate::hints::draft::Draft;
use crate::hints::fitted::{Beam, Fix, Inputs};
use crate::hints::proposals::{Proposal, fingerprint};
use crate::model::Program;

/// A modest computer takes about this many of the model's steps in a microsecond.
const STEPS_PER_MICROSECOND: usize = 25;
const STEPS_FOR_ONE_PLACE: usize = 12_000_000;
const STEPS_FOR_GUESSES: usize = 25_000_000;
/// These are rarities. A rule knows its slip by name, so it wins over a fit that is as simple.
const FOR_BEING_FITTED: u32 = 2;
const FOR_A_FURTHER_MISTAKE: u32 = 4;
/// Guesses that are this much rarer than the best nominee are still tried.
const SPARE: u32 = 7;
/// One change that is rarer than this, with its doubt counted twice, may stand for two plain mistakes.
const RAREST_UNDOUBTED: u32 = 24;
/// Beyond this, a fix that passes is another program.
const RAREST: u32 = 70;
#[derive(Clone)]
struct Nominee {
    /// Of its slips and their places.
    own_rarity: u32,
    doubt: u32,
    credit: u32,
    draft: Draft,
    /// Empty unless they all apply to the same text.
    changes: Vec<Proposal>,
}

impl Nominee {
    fn rarity(&self) -> u32 {
        let further = self.changes.len().saturating_sub(1) as u32;
        (self.own_rarity + self.doubt + FOR_A_FURTHER_MISTAKE * further).saturating_sub(self.credit)
    }
}

pub struct Modeller<'a> {
    material: Material<'a>,
    draft: &'a Draft,
    inputs: &'a Inputs,
    beam: Beam<'a>,
    /// How many more mistakes may be mended.
    most: usize,
    idle_statements: Option<usize>,
    nominees: Vec<Nominee>,
    /// The guesses that failed and yet helped, the most promising first.
    helpful: Vec<&'a Proposal>,
    /// Each guess that printed something new for the telling input, with that output; the most natural first.
    outputs: Vec<(&'a Proposal, Vec<u8>)>,
    batches: usize,
    steps_charged: usize,
}

impl<'a> Modeller<'a> {
    pub fn new(
        material: Material<'a>,
        draft: &'a Draft,
        inputs: &'a Inputs,
        most: usize,
    ) -> Option<Self> {
        Some(Modeller {
            material,
            draft,
            inputs,
            beam: Beam::new(material.context, inputs)?,
            most,
            idle_statements: inputs.idle_statements(material.context.syntax),
            nominees: Vec::new(),
            helpful: Vec::new(),
            outputs: Vec::new(),
            batches: 0,
            steps_charged: inputs.steps(),
        })
    }

    /// First those with one change, then those with several; the most natural first. None after that.
    pub fn nominees(&mut self) -> Option<Vec<Draft>> {
        self.batches += 1;
        let is_ready: fn(&Nominee) -> bool = match self.batches {
            1 => {
                let fixes = self.beam.alone(STEPS_FOR_ONE_PLACE);
                self.add_to_the_draft(fixes);
                self.try_guesses();
                |it| it.rarity() + it.doubt <= RAREST_UNDOUBTED
            }
            2 => {
                self.try_several();
                self.try_plainer_changes();
                |it| it.rarity() <= RAREST
            }
            _ => return None,
        };
        let steps =
            self.inputs.steps() - std::mem::replace(&mut self.steps_charged, self.inputs.steps());
        self.material
            .runner
            .budget
            .charge_for_own_work((steps / STEPS_PER_MICROSECOND) as u64);
        self.nominees.sort_by_key(Nominee::rarity);
        // One that must wait holds back the rarer ones too.
        let count = self.nominees.iter().take_while(|it| is_ready(it)).count();
        let ready = self.nominees.drain(..count);
        let (mut drafts, mut seen) = (Vec::from_iter(ready.map(|it| it.draft)), HashSet::new());
        drafts.retain(|it| seen.insert(fingerprint(&it.text)));
        Some(drafts)
    }

    /// No rarer nominee is worth looking for.
    fn ceiling(&self) -> u32 {
        let best = self.nominees.iter().map(Nominee::rarity).min();
        best.map_or(u32::MAX, |it| it + SPARE)
    }

    fn doubt(&self, changes: &[&Proposal]) -> u32 {
        doubt::in_the_model(self.material.context.syntax, self.inputs, changes)
    }

    fn nominate(&mut self, rarity: u32, changes: &[&Proposal]) {
        self.nominate_as(
            self.draft.with(changes),
            rarity,
            self.doubt(changes),
            changes,
        );
    }

    fn nominate_as(&mut self, draft: Draft, rarity: u32, doubt: u32, changes: &[&Proposal]) {
        self.nominees.push(Nominee {
            own_rarity: rarity,
            credit: doubt::credit(self.material.context.syntax, changes),
            doubt,
            draft,
            changes: changes.iter().copied().cloned().collect(),
        });
    }

    fn add_to_the_draft(&mut self, fixes: Vec<Fix>) {
        for fix in &fixes {
            let changes = Vec::from_iter(&fix.proposals);
            let rarity =
                self.material.for_the_places(fix.proposals.iter()) + fix.cost + FOR_BEING_FITTED;
            self.nominate_as(self.draft.with(&changes), rarity, fix.doubt, &changes);
        }
    }

    /// False if it passes, or comes closer, by switching code off.
    fn keeps_its_code_running(&self, guess: &Proposal) -> bool {
        let syntax = self
            .material
            .context
            .language
            .parse(&self.draft.with(&[guess]).text);
        let idle = syntax.and_then(|it| self.inputs.idle_statements(&it));
        idle.is_some() && idle <= self.idle_statements
    }

    fn lowered(&self, guesses: &[&Proposal]) -> Option<Program> {
        let context = self.material.context;
        let text = context
            .syntax
            .with(guesses.iter().flat_map(|it| &it.edit.patches));
        self.inputs.lower(&context.language.parse(&text)?)
    }

    fn pass(&self, changes: &[&Proposal]) -> bool {
        self.pass_on(self.inputs, changes)
    }

    fn pass_on(&self, inputs: &Inputs, changes: &[&Proposal]) -> bool {
        self.lowered(changes)
            .is_some_and(|it| inputs.try_out(&it).is_ok())
    }
}
