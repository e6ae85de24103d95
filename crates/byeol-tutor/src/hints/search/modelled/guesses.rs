//! Each guess by itself: does it pass, or at least help?

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Modeller, STEPS_FOR_GUESSES};
use crate::hints::proposals::{Proposal, fingerprint};
use crate::hints::rule::Effect;
use crate::hints::search::closeness::Target;
use crate::hints::search::variants::Set;
use crate::verdict::Whitespace;

/// A guess that is less rare is built on even if it brings the picture no closer.
const CLASSIC: u32 = 7;
const CLOSENESS_PER_RARITY: i64 = 8;
/// Closeness does not look at the blanks that rows end in, and the judge does.
const FOR_TRIM_ROWS: i64 = 120;

fn is_classic(guess: &Proposal) -> bool {
    guess.edit.is_certain || (guess.edit.rarity < CLASSIC && guess.rule.effect != Effect::Removes)
}

impl Modeller<'_> {
    pub(super) fn try_guesses(&mut self) -> Option<()> {
        let (material, inputs) = (self.material, self.inputs);
        let target = Target::new(&inputs.telling().answer);
        let unchanged = inputs.try_out(&self.lowered(&[])?).err()?;
        let minds_the_ends = material.runner.task.options.whitespace != Whitespace::Loose;
        let closeness_of = |output: &[u8]| {
            let is_trim = minds_the_ends && !output.windows(3).any(|it| it == b"  \n");
            i64::from(target.closeness(output)) + if is_trim { FOR_TRIM_ROWS } else { 0 }
        };
        let (closeness, mut seen) = (
            closeness_of(&unchanged),
            HashSet::from([fingerprint(&unchanged)]),
        );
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
                Some(Err(output)) if seen.insert(fingerprint(&output)) => {
                    let gain = closeness_of(&output) - closeness;
                    helpful.extend(
                        (gain > 0 || is_classic(guess))
                            .then_some((gain - CLOSENESS_PER_RARITY * i64::from(rarity), guess)),
                    );

                    self.outputs.push((guess, output));
                }
                _ => {}
            }
        }
        helpful.sort_by_key(|it| (!is_classic(it.1), Reverse(it.0)));
        self.helpful = helpful.into_iter().map(|it| it.1).collect();
        Some(())
    }
}
