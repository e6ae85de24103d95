//! Nominees that cost no build: guesses that pass in the model, and changes that are fitted there.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::closeness::Target;
use super::variants::{Material, Set};
use crate::hints::doubt;
use crate::hints::draft::{Draft, FOR_REWRITING};
use crate::hints::fitted::{Beam, Fix, Inputs};
use crate::hints::proposals::{Proposal, fingerprint};
use crate::hints::rule::{Effect, Sites};
use crate::model::Program;
use crate::verdict::Whitespace;

/// A modest computer takes about this many of the model's steps in a microsecond.
const STEPS_PER_MICROSECOND: usize = 25;
const STEPS_FOR_ONE_PLACE: usize = 12_000_000;
const STEPS_FOR_GUESSES: usize = 25_000_000;
const STEPS_FOR_SEVERAL_PLACES: usize = 50_000_000;
const STEPS_AFTER_A_GUESS: usize = 4_000_000;
/// These are rarities. A rule knows its slip by name, so it wins over a fit that is as simple.
const FOR_BEING_FITTED: u32 = 2;
const FOR_A_FURTHER_MISTAKE: u32 = 4;
/// A guess that is less rare is built on even if it brings the picture no closer.
const CLASSIC: u32 = 7;
/// Guesses that are this much rarer than the best nominee are still tried.
const SPARE: u32 = 7;
/// One change that is rarer than this, with its doubt counted twice, may stand for two plain mistakes.
const RAREST_UNDOUBTED: u32 = 24;
/// Beyond this, a fix that passes is another program.
const RAREST: u32 = 70;
/// Of the guesses that bring the picture closer, so many are tried in pairs, and so many with holes.
const PAIRED: usize = 12;
const FITTED_UPON: usize = 6;
/// The first may be the change itself, or one that is as doubtful.
const STAND_INS: usize = 3;
const MAX_HELPFUL: usize = 100;
const CLOSENESS_PER_RARITY: i64 = 8;
/// Closeness does not look at the blanks that rows end in, and the judge does.
const FOR_TRIM_ROWS: i64 = 120;

#[derive(Clone)]
struct Nominee {
    /// Of its slips and their places.
    own_rarity: u32,
    doubt: u32,
    draft: Draft,
    /// Empty unless they all apply to the same text.
    changes: Vec<Proposal>,
}

impl Nominee {
    fn rarity(&self) -> u32 {
        let further = self.changes.len().saturating_sub(1) as u32;
        self.own_rarity + self.doubt + FOR_A_FURTHER_MISTAKE * further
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
    batches: usize,
    steps_charged: usize,
}

fn is_classic(guess: &Proposal) -> bool {
    guess.edit.is_certain || (guess.edit.rarity < CLASSIC && guess.rule.effect != Effect::Removes)
}

/// The guess takes the place of the first that goes.
fn exchanged<'p>(
    changes: &'p [Proposal],
    gone: &[usize],
    guess: &'p Proposal,
) -> Vec<&'p Proposal> {
    let kept = (0..changes.len()).filter(|at| !gone[1..].contains(at));
    kept.map(|at| if at == gone[0] { guess } else { &changes[at] })
        .collect()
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
            batches: 0,
            steps_charged: inputs.steps(),
        })
    }

    /// First those with one change, then those with several; the most natural first. None after that.
    pub fn nominees(&mut self) -> Option<Vec<Draft>> {
        self.batches += 1;
        let is_ready: fn(&mut Nominee) -> bool = match self.batches {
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
        let ready = self.nominees.extract_if(.., is_ready);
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

    fn try_guesses(&mut self) -> Option<()> {
        let (material, inputs) = (self.material, self.inputs);
        let target = Target::new(&inputs.telling().answer);
        let unchanged = inputs.try_out(&self.lowered(&[])?).err()?;
        let minds_the_ends = material.runner.task.options.whitespace != Whitespace::Loose;
        let closeness_of = |output: &[u8]| {
            let is_trim = minds_the_ends && !output.windows(3).any(|it| it == b"  \n");
            i64::from(target.closeness(output)) + if is_trim { FOR_TRIM_ROWS } else { 0 }
        };
        let (closeness, mut outputs) = (closeness_of(&unchanged), HashSet::from([unchanged]));
        let rarity = |number| material.preference(&Set::from_iter([number])).1;
        let mut ranked = Vec::from_iter(
            (0..=u16::MAX)
                .zip(material.guesses)
                .map(|(at, it)| (rarity(at), it)),
        );
        // Of two prints that do the same, the later is the one too many.
        let from_the_end = |it: &Proposal| {
            (it.rule.effect == Effect::Removes).then_some(Reverse(it.edit.mark.start))
        };
        ranked.sort_by_key(|it| (it.0, from_the_end(it.1)));
        let (end, mut helpful) = (inputs.steps() + STEPS_FOR_GUESSES, Vec::new());
        for (rarity, guess) in ranked {
            if rarity > self.ceiling() || inputs.steps() > end {
                break;
            }
            match self.lowered(&[guess]).map(|it| inputs.try_out(&it)) {
                Some(Ok(())) if self.keeps_its_code_running(guess) => {
                    self.nominate(rarity, &[guess]);
                }
                Some(Err(output)) if !outputs.contains(&output) => {
                    let gain = closeness_of(&output) - closeness;
                    helpful.extend(
                        (gain > 0 || is_classic(guess))
                            .then_some((gain - CLOSENESS_PER_RARITY * i64::from(rarity), guess)),
                    );
                    outputs.insert(output);
                }
                _ => {}
            }
        }
        helpful.sort_by_key(|it| (!is_classic(it.1), Reverse(it.0)));
        self.helpful = helpful.into_iter().map(|it| it.1).collect();
        Some(())
    }

    fn try_several(&mut self) {
        if self.most < 2 {
            return;
        }
        let all = std::mem::take(&mut self.helpful).into_iter();
        let helpful = Vec::from_iter(
            all.take(MAX_HELPFUL)
                .filter(|it| self.keeps_its_code_running(it)),
        );
        for (at, &one) in helpful.iter().enumerate().take(PAIRED) {
            for &other in helpful[..at]
                .iter()
                .filter(|it| !it.edit.clashes_with(&one.edit))
            {
                let rarity = one.rarity_if_it_passes() + other.rarity_if_it_passes();
                if rarity <= self.ceiling() && self.pass(&[one, other]) {
                    let for_the_places = self.material.for_the_places([one, other].into_iter());
                    self.nominate(rarity + for_the_places, &[one, other]);
                }
            }
        }
        self.beam.limit_cost(self.ceiling());
        let fixes = self.beam.together(self.most, STEPS_FOR_SEVERAL_PLACES);
        self.add_to_the_draft(fixes);
        // Holes do all that these do.
        let is_new = |it: &&Proposal| {
            it.rule.effect != Effect::Removes && !matches!(it.rule.sites, Sites::Numbers)
        };
        for guess in helpful.into_iter().filter(is_new).take(FITTED_UPON) {
            self.fit_upon(guess);
        }
    }

    fn fit_upon(&mut self, guess: &Proposal) -> Option<()> {
        let (
            Material {
                runner, context, ..
            },
            rarity,
        ) = (self.material, guess.edit.rarity);
        let base = self.draft.with(&[guess]);
        let syntax = context.language.parse(&base.text)?;
        let context = runner.context(&syntax, context.failure)?;
        let mut beam = Beam::new(&context, self.inputs)?;
        beam.limit_cost(self.ceiling().checked_sub(rarity)?);
        let mut fixes = beam.alone(STEPS_AFTER_A_GUESS);
        fixes.extend(beam.together(self.most.min(3) - 1, STEPS_AFTER_A_GUESS));
        for fix in &fixes {
            let fitted = Vec::from_iter(&fix.proposals);
            let both = Draft::new(&self.draft.text).with(&[guess]).with(&fitted);
            let changes = both.edits().unwrap_or_default();
            let for_the_places = match changes[..] {
                [] => FOR_REWRITING,
                _ => self.material.for_the_places(changes.iter().copied()),
            };
            let rarity = rarity + fix.cost + FOR_BEING_FITTED + for_the_places;
            self.nominate_as(base.with(&fitted), rarity, self.doubt(&changes), &changes);
        }
        Some(())
    }

    /// A guess may show that it helps only once the other mistakes are mended. So each change of the
    /// best nominee, and each two, are exchanged for every guess that may be more natural,
    /// or nearly so: where a change only switches code off, that finds the removal.
    fn try_plainer_changes(&mut self) -> Option<()> {
        let best = |this: &Self| this.nominees.iter().min_by_key(|it| it.rarity()).cloned();
        let count = best(self)?.changes.len();
        let end = self.inputs.steps() + STEPS_FOR_GUESSES;
        let singles = (0..count).map(|it| vec![it]);
        let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| vec![one, other]));
        // The first may have been fitted to a second that has gone since.
        let again = (count > 1).then(|| vec![0]);
        // A single guess for all the changes has been tried already.
        for gone in singles
            .chain(again)
            .chain(pairs)
            .filter(|it| it.len() < count)
        {
            let best = best(self).filter(|it| it.changes.len() == count)?;
            let own: u32 = gone
                .iter()
                .map(|&at| best.changes[at].rarity_if_it_passes())
                .sum();
            for guess in self.stand_ins(&best.changes, &gone, own + best.doubt + SPARE, end) {
                let changes = exchanged(&best.changes, &gone, guess);
                let added = guess.rarity_if_it_passes()
                    + self.material.for_the_places(changes.iter().copied());
                let taken = own + self.material.for_the_places(best.changes.iter());
                self.nominate((best.own_rarity + added).saturating_sub(taken), &changes);
            }
        }
        Some(())
    }

    /// The first guesses, of those less rare than `limit`, that pass in the place of the changes numbered `gone`.
    fn stand_ins(
        &self,
        changes: &[Proposal],
        gone: &[usize],
        limit: u32,
        end: usize,
    ) -> Vec<&'a Proposal> {
        let does_as_well = |guess: &&Proposal| {
            let clashes = |at: &usize| changes[*at].edit.clashes_with(&guess.edit);
            let line = |it: &Proposal| self.material.context.syntax.line_number(it.edit.mark.start);
            let is_beside = |at: &usize| clashes(at) || line(&changes[*at]) == line(guess);
            let mut kept = (0..changes.len()).filter(|at| !gone.contains(at));
            guess.rarity_if_it_passes() < limit
                && (gone.len() == 1 || gone.iter().any(is_beside))
                && !kept.any(|at| clashes(&at))
                && self.pass(&exchanged(changes, gone, guess))
        };
        let guesses = self.material.guesses.iter();
        let affordable = guesses.take_while(|_| self.inputs.steps() < end);
        affordable.filter(does_as_well).take(STAND_INS).collect()
    }

    fn pass(&self, changes: &[&Proposal]) -> bool {
        self.lowered(changes)
            .is_some_and(|it| self.inputs.try_out(&it).is_ok())
    }
}
