//! The learner's source with the edits made so far, and the way back to their own lines.

use std::collections::BTreeSet;
use std::ops::Range;

use super::hint::{Hint, MAX_HINTS};
use super::proposals::Proposal;
use super::rule::Effect;
use crate::encoding::with_line_feeds;
use crate::syntax::{Patch, patched};
use crate::words::{Words, words};

/// Two places are each worth their underline.
const SEVERAL_PLACES: usize = 3;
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

/// The hint for one place.
#[derive(Clone)]
struct Told {
    hint: Hint,
    /// The number of the edit that it comes from.
    mistake: usize,
    /// How many changes to a calculation it stands for.
    calculations: usize,
    /// Its place in the original, for as long as a record may give it a better sentence.
    to_reword: Option<Range<usize>>,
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

    pub fn has_a_sentence_to_write(&self) -> bool {
        self.hints.iter().any(|it| it.to_reword.is_some())
    }

    /// `sentence` is given a hint's place in the original, and may have nothing to say.
    pub fn reword(&mut self, sentence: impl Fn(&Range<usize>) -> Option<Words>) {
        for told in &mut self.hints {
            if let Some(message) = told.to_reword.as_ref().and_then(&sentence) {
                (told.hint.message, told.to_reword) = (message, None);
            }
        }
        // Two changes to one loop or test have one effect.
        self.hints.dedup_by(|one, other| {
            (one.hint.line, &one.hint.message) == (other.hint.line, &other.hint.message)
        });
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
        let is_a_guess =
            |it: &Proposal| it.rule.effect == Effect::Calculates && !it.edit.is_certain;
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

    /// A mistake that is made at several places gets one hint, which names its other lines.
    pub fn hints(&self) -> Vec<Hint> {
        let (mut untold, mut merged) = (self.hints.clone(), Vec::new());
        while !untold.is_empty() {
            let Told {
                hint: mut first,
                mistake,
                ..
            } = untold.remove(0);
            let is_the_same = |it: &Told| it.mistake == mistake || it.hint.message == first.message;
            let places = 1 + untold.iter().filter(|it| is_the_same(it)).count();
            let is_one = places >= SEVERAL_PLACES || self.hints.len() > MAX_HINTS;
            let others = untold.extract_if(.., |it| is_one && is_the_same(it));
            let others =
                Vec::from_iter(others.map(|it| it.hint).filter(|it| it.line != first.line));
            if !others.is_empty() {
                first.message = with_the_other_lines(&first.message, &others);
            }
            merged.push(first);
        }
        merged
    }

    /// Hints of one line that say the same become one. So do two changes to one calculation, or
    /// three on one line: they are one mistake, which none of their sentences describes.
    fn add(&mut self, told: Told) {
        let Told {
            mut hint,
            mistake,
            mut calculations,
            mut to_reword,
        } = told;
        let end = |hint: &Hint| hint.column + hint.length;
        let on_its_line = self.hints.iter().filter(|it| it.hint.line == hint.line);
        let is_crowded = on_its_line.map(|it| it.calculations).sum::<usize>() >= 2;
        let is_one_with = |Told {
                               hint: known,
                               calculations: count,
                               ..
                           }: &mut Told| {
            let overlaps = known.column < end(&hint) && hint.column < end(known);
            let is_one_calculation = calculations > 0 && *count > 0 && (overlaps || is_crowded);
            known.line == hint.line && (known.message == hint.message || is_one_calculation)
        };
        for Told {
            hint: known,
            calculations: count,
            to_reword: place,
            ..
        } in Vec::from_iter(self.hints.extract_if(.., is_one_with))
        {
            let (first, last) = (hint.column.min(known.column), end(&known).max(end(&hint)));
            (hint.column, hint.length) = (first, last - first);
            calculations += count;
            // What a record says of one part must not stand for them all.
            to_reword = to_reword.map(|own| {
                place.map_or(own.clone(), |it| {
                    own.start.min(it.start)..own.end.max(it.end)
                })
            });
            if known.message != hint.message {
                hint.code = "wrong-formula";
                hint.message = words! {
                    "this calculation is wrong in more than one way: write down what it must be for the first rows, and find the rule again",
                    "이 식은 한 군데만 틀린 것이 아닙니다. 처음 몇 줄에서 값이 몇이어야 하는지 적어 보고 규칙을 다시 찾아보세요"
                };
            }
        }
        self.hints.push(Told {
            hint,
            mistake,
            calculations,
            to_reword,
        });
        self.hints.sort_by_key(|it| (it.hint.line, it.hint.column));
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

/// The sentence holds for the other lines only if theirs is the same.
fn with_the_other_lines(message: &Words, others: &[Hint]) -> Words {
    let numbers = BTreeSet::from_iter(others.iter().map(|it| it.line));
    let lines = Vec::from_iter(numbers.iter().map(usize::to_string)).join(", ");
    let ending = if numbers.len() > 1 { "s" } else { "" };
    match others.iter().all(|it| it.message == *message) {
        true => words! {
            "{message} (the same on line{ending} {lines})",
            "{message} ({lines}번째 줄도 마찬가지)"; message = message.clone()
        },
        false => words! {
            "{message} (a mistake of the same kind is on line{ending} {lines})",
            "{message} ({lines}번째 줄에도 같은 종류의 실수가 있습니다)"; message = message.clone()
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hints::rule::{Rule, Sites};
    use crate::syntax::Edit;

    fn proposal(mark: Range<usize>, text: &str) -> Proposal {
        static RULE: Rule = Rule::calculation("off-by-one", Sites::Source, |_, _| None);
        let edit = Edit::new(9, mark, words!("{text}", "{text}")).becomes(text);
        Proposal::new(&RULE, edit)
    }

    #[test]
    fn a_later_hint_is_placed_in_the_learners_own_text() {
        let first = Draft::new("junk\n\t별 = 1\n").with(&[&proposal(0..5, "")]);
        let second = first.with(&[&proposal(7..8, "2")]);
        assert_eq!(second.text, "\t별 = 2\n");
        let hint = &second.hints()[1];
        assert_eq!((hint.line, hint.column, hint.length), (2, 6, 1));
    }

    #[test]
    fn a_sentence_is_said_of_other_lines_only_if_it_holds_there() {
        let told = |sentences: [&str; 3]| {
            let [mut all, second, third] =
                [0, 1, 2].map(|at| proposal(2 * at..2 * at + 1, sentences[at]));
            all.edit.join(&second.edit);
            all.edit.join(&third.edit);
            let hints = Draft::new("a\nb\nc").with(&[&all]).hints();
            hints[0]
                .message
                .get(byeol_core::Language::English)
                .to_owned()
        };
        assert_eq!(told(["x", "x", "x"]), "x (the same on lines 2, 3)");
        assert_eq!(
            told(["x", "y", "y"]),
            "x (a mistake of the same kind is on lines 2, 3)"
        );
    }

    #[test]
    fn a_fix_with_one_more_change_only_adds_to_the_first() {
        let (own, [one, other]) = (
            Draft::new("a b"),
            [proposal(0..1, "x"), proposal(2..3, "y")],
        );
        let (first, both) = (own.with(&[&one]), own.with(&[&other, &one]));
        assert!(both.only_adds_to(&first) && first.only_adds_to(&first));
        assert!(!first.only_adds_to(&both) && !own.with(&[&other]).only_adds_to(&first));
    }

    #[test]
    fn a_hint_about_a_moved_line_is_placed_where_the_learner_has_it() {
        let moves = [proposal(0..0, "  b(1)\n"), proposal(4..9, "")];
        let moved = Draft::new("a()\nb(1)\n").with(&moves.each_ref());
        let hint = moved.hint(&(4..5), "", &words!("", ""));
        assert_eq!((hint.line, hint.column, hint.length), (2, 3, 1));
    }

    #[test]
    fn a_line_gets_each_sentence_once_and_at_most_two_about_calculations() {
        let spans = |sentences: &[&str]| {
            let mut draft = Draft::new("a b c");
            for (at, sentence) in [0, 2, 4].into_iter().zip(sentences) {
                draft = draft.with(&[&proposal(at..at + 1, sentence)]);
            }
            let hints = draft.hints().into_iter();
            Vec::from_iter(hints.map(|it| (it.column, it.length, it.code)))
        };
        let apart = [(1, 1, "off-by-one"), (3, 1, "off-by-one")];
        assert_eq!(spans(&["x", "y"]), apart);
        assert_eq!(spans(&["x", "x", "x"]), [(1, 5, "off-by-one")]);
        assert_eq!(spans(&["x", "y", "z"]), [(1, 5, "wrong-formula")]);
    }
}
