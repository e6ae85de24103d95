//! Which of a draft's hints are said as one, and which get their sentence from a record.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Draft;
use crate::hints::hint::{Hint, MAX_HINTS};
use crate::words::{Words, words};

/// Two places are each worth their underline.
const SEVERAL_PLACES: usize = 3;

/// The hint for one place.
#[derive(Clone)]
pub struct Told {
    pub hint: Hint,
    /// The number of the edit that it comes from.
    pub mistake: usize,
    /// How many changes to a calculation it stands for.
    pub calculations: usize,
    /// Its place in the original, for as long as a record may give it a better sentence.
    pub to_reword: Option<Range<usize>>,
}

impl Draft {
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
    pub(super) fn add(&mut self, told: Told) {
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
