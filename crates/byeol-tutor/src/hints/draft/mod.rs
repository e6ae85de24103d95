//! The learner's source with the edits made so far, and the way back to their own lines.

#[cfg(test)]
mod tests;
mod told;

use std::collections::BTreeSet;
use std::ops::Range;

use super::hint::Hint;
use super::proposals::Proposal;
use super::rule::Effect;
use crate::encoding::with_line_feeds;
use crate::syntax::{Patch, patched};
use crate::words::Words;
use told::Told;

/// How much rarer a guess is that changes what an earlier edit wrote.
pub const FOR_REWRITING: u32 = 10;
const LINE_ENDS: [&str; 3] = ["\r\n", "\n", "\r"];

#[derive(Clone)]
pub struct Draft {
    /// With line feeds alone, whatever the learner's own `line_end` is.
    pub text: String,
    line_end: &'static str,
    original: String,
    /// The patches of each change, in rising order, on the text before it.
    changes: Vec<Vec<Patch>>,
    hints: Vec<Told>,
    /// Each as it applies to the original. None for one that changed what another wrote.
    made: Vec<Option<Proposal>>,
    rarity: u32,
}

impl Draft {
    pub fn new(source: &str) -> Self {
        let line_end = LINE_ENDS.into_iter().find(|end| source.contains(end));
        Draft {
            text: with_line_feeds(source),
            line_end: line_end.unwrap_or("\n"),
            original: with_line_feeds(source),
            changes: Vec::new(),
            hints: Vec::new(),
            made: Vec::new(),
            rarity: 0,
        }
    }

    pub fn with_own_line_ends(&self, text: &str) -> String {
        text.replace('\n', self.line_end)
    }

    pub fn with(&self, proposals: &[&Proposal]) -> Draft {
        let (mut draft, mut patches) = (self.clone(), Vec::new());
        for proposal @ Proposal { rule, edit, .. } in proposals {
            patches.extend(edit.patches.iter().chain(&edit.header).cloned());
            let made = self.on_original(proposal);
            draft.rarity += match made {
                _ if edit.is_certain => 0,
                // Code that was only moved is still the learner's own.
                None if !self.moves_code() => edit.rarity + FOR_REWRITING,
                _ => edit.rarity,
            };
            draft.made.push(made);
            for (mark, own) in [(edit.mark.clone(), None)].iter().chain(&edit.repeats) {
                let hint = self.hint(mark, rule.code, own.as_ref().unwrap_or(&edit.message));
                let has_only_values = edit.expression.is_some()
                    || (rule.effect == Effect::Calculates && !edit.repeats.is_empty())
                    || !proposal.members.is_empty();
                let is_general = has_only_values && !edit.is_certain && !rule.names_a_trap;
                draft.add(Told {
                    hint,
                    mistake: draft.made.len(),
                    calculations: usize::from(rule.effect == Effect::Calculates),
                    to_reword: (is_general && self.before_moving(mark).is_none())
                        .then(|| self.range_in_original(mark)),
                });
            }
        }
        patches.sort_by_key(|patch| (patch.range.start, patch.range.end));
        patches.dedup();
        draft.text = patched(&self.text, 0..self.text.len(), &patches);
        draft.changes.push(patches);
        draft
    }

    fn on_original(&self, proposal: &Proposal) -> Option<Proposal> {
        let moved = |range: &Range<usize>| self.range_in_original(range);
        let mut proposal = proposal.clone();
        let edit = &mut proposal.edit;
        for Patch { range, .. } in edit.patches.iter_mut().chain(&mut edit.header) {
            *range = self.is_untouched(range).then(|| moved(range))?;
        }
        edit.mark = moved(&edit.mark);
        for (mark, _) in &mut edit.repeats {
            *mark = moved(mark);
        }
        Some(proposal)
    }

    fn is_untouched(&self, range: &Range<usize>) -> bool {
        self.original.get(self.range_in_original(range)) == self.text.get(range.clone())
    }

    pub fn original(&self) -> &str {
        &self.original
    }

    pub fn range_in_original(&self, range: &Range<usize>) -> Range<usize> {
        self.in_original(range.start, false)..self.in_original(range.end, !range.is_empty())
    }

    /// As they apply to the original. None if one has changed what another wrote.
    pub fn edits(&self) -> Option<Vec<&Proposal>> {
        self.made.iter().map(Option::as_ref).collect()
    }

    pub fn mistakes(&self) -> usize {
        self.made.len()
    }

    pub fn guesses(&self) -> usize {
        let is_a_guess = |made: &&Option<Proposal>| !matches!(made, Some(it) if it.edit.is_certain);
        self.made.iter().filter(is_a_guess).count()
    }

    /// Of its guesses together.
    pub fn rarity(&self) -> u32 {
        self.rarity
    }

    /// Who leaves a statement out once does so again, so here the second time counts half.
    pub fn rarity_of_its_kinds(&self) -> u32 {
        let edits = self.edits().unwrap_or_default();
        let is_a_repeat = |&(at, made): &(usize, &&Proposal)| {
            let is_alike = |it: &&Proposal| std::ptr::eq(it.rule, made.rule);
            made.rule.effect == Effect::Adds
                && !made.edit.is_certain
                && edits[..at].iter().any(is_alike)
        };
        let repeats = edits.iter().enumerate().filter(is_a_repeat);
        self.rarity - repeats.map(|(_, it)| it.edit.rarity / 2).sum::<u32>()
    }

    /// Whether an edit had to change what an earlier guess wrote. That guess was not the mistake.
    pub fn changes_a_guess(&self) -> bool {
        let mut before = self.made.iter().map_while(Option::as_ref);
        let is_a_guess = |it: &Proposal| {
            matches!(it.rule.effect, Effect::Calculates | Effect::Adds) && !it.edit.is_certain
        };
        self.made.iter().any(Option::is_none) && before.any(is_a_guess)
    }

    /// Whether it has all the edits of `other`, and beside them no removal, which may take away what those leave idle.
    pub fn only_adds_to(&self, other: &Draft) -> bool {
        let Some((own, others)) = self.edits().zip(other.edits()) else {
            return self.text == other.text;
        };
        let has = |all: &[&Proposal], one: &Proposal| {
            all.iter().any(|it| it.edit.patches == one.edit.patches)
        };
        others.iter().all(|it| has(&own, it))
            && own
                .iter()
                .all(|it| has(&others, it) || it.rule.effect != Effect::Removes)
    }

    pub fn moves_code(&self) -> bool {
        self.made
            .iter()
            .flatten()
            .any(|it| it.rule.effect == Effect::Moves)
    }

    /// Whether each edit mends what is a mistake wherever it occurs.
    pub fn is_certain(&self) -> bool {
        self.guesses() == 0
    }

    /// The same without one edit, and without one place of a guess that has several. A guess may
    /// have made a certain edit needless.
    pub fn shorter(&self) -> Vec<Draft> {
        let made = self.edits().unwrap_or_default();
        let start = Draft::new(&self.with_own_line_ends(&self.original));
        let mut drafts = Vec::new();
        for at in (0..made.len())
            .filter(|&at| !self.is_certain() && made[at].rule.effect != Effect::Cleans)
        {
            let others = [&made[..at], &made[at + 1..]].concat();
            drafts.extend((!others.is_empty()).then(|| start.with(&others)));
            let fewer = made[at].edit.with_a_place_less(&self.original);
            for edit in fewer.into_iter().filter(|it| !it.is_certain) {
                let less = Proposal {
                    edit,
                    ..made[at].clone()
                };
                drafts.push(start.with(&[&others[..], &[&less]].concat()));
            }
        }
        drafts
    }

    /// Whether it takes away the statement that starts at this place of the original.
    pub fn removes(&self, start: usize) -> bool {
        let mut removals = self
            .made
            .iter()
            .flatten()
            .filter(|it| it.rule.effect == Effect::Removes);
        removals.any(|it| it.edit.mark.start == start)
    }

    pub fn changed_lines(&self) -> usize {
        let cleanings = self
            .made
            .iter()
            .flatten()
            .filter(|it| it.rule.effect == Effect::Cleans);
        let line_of = |patch: &Patch| self.original[..patch.range.start].matches('\n').count() + 1;
        let cleaned = cleanings.flat_map(|it| &it.edit.patches).map(line_of);
        BTreeSet::from_iter(self.hints.iter().map(|it| it.hint.line).chain(cleaned)).len()
    }

    /// A hint at `mark` in the present text, placed in the learner's own.
    pub fn hint(&self, mark: &Range<usize>, code: &'static str, message: &Words) -> Hint {
        let in_place = self.in_original(mark.start, false)..self.in_original(mark.end, true);
        let (text, Range { start, end }) =
            (&self.original, self.before_moving(mark).unwrap_or(in_place));
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_text = text[line_start..].split('\n').next().unwrap_or_default();
        let line_end = line_start + line_text.len();
        let end = end.clamp(start, line_end);
        Hint {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            length: text[start..end].chars().count().max(1),
            line_text: line_text.to_owned(),
            code,
            message: message.clone(),
        }
    }

    /// Where the learner has a line that a change has moved, if they have only one such.
    fn before_moving(&self, mark: &Range<usize>) -> Option<Range<usize>> {
        let is_new = !self.is_untouched(mark);
        let line_start = self.text[..mark.start].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[line_start..].lines().next().filter(|_| is_new)?;
        let column = (mark.start - line_start).checked_sub(line.len() - line.trim_start().len())?;
        let [(start, _)] = Vec::from_iter(self.original.match_indices(line.trim()))[..] else {
            return None;
        };
        (column < line.trim().len()).then_some(start + column..start + column + mark.len())
    }

    /// A place within what a patch wrote goes to the start of what it replaced, or to its end.
    fn in_original(&self, offset: usize, is_end: bool) -> usize {
        self.changes.iter().rev().fold(offset, |offset, patches| {
            let mut grown = 0;
            for Patch { range, text } in patches {
                let start = range.start.saturating_add_signed(grown);
                if offset < start || (is_end && offset == start) {
                    break;
                }
                if offset < start + text.len() {
                    return if is_end { range.end } else { range.start };
                }
                grown += text.len() as isize - range.len() as isize;
            }
            offset.saturating_add_signed(-grown)
        })
    }
}
