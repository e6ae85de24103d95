//! Saying a fix of several changes in a more natural way.

use super::{Modeller, SPARE, STEPS_FOR_GUESSES};
use crate::hints::proposals::Proposal;

/// The first may be the change itself, or one that is as doubtful.
const STAND_INS: usize = 3;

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
    /// A guess may show that it helps only once the other mistakes are mended. So each change of the
    /// best nominee, and each two, are exchanged for every guess that may be more natural,
    /// or nearly so: where a change only switches code off, that finds the removal.
    pub(super) fn try_plainer_changes(&mut self) -> Option<()> {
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
}
