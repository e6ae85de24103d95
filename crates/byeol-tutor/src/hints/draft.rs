//! The learner's source with the edits made so far, and the way back to their own lines.

use std::ops::Range;

use super::edit::{Edit, Patch, patched};
use super::hint::Hint;
use crate::words::{Words, tr};

#[derive(Clone)]
pub struct Draft {
    pub text: String,
    original: String,
    /// The patches of each change, in rising order, on the text before it.
    changes: Vec<Vec<Patch>>,
    pub hints: Vec<Hint>,
}

impl Draft {
    pub fn new(text: String) -> Self {
        Draft {
            original: text.clone(),
            text,
            changes: Vec::new(),
            hints: Vec::new(),
        }
    }

    pub fn with(&self, edits: &[&Edit]) -> Draft {
        let mut patches: Vec<_> = edits
            .iter()
            .flat_map(|edit| edit.patches.iter().chain(&edit.header))
            .cloned()
            .collect();
        patches.sort_by_key(|patch| (patch.range.start, patch.range.end));
        patches.dedup();
        let mut draft = self.clone();
        for edit in edits {
            draft.add(self.hint(edit.mark.clone(), edit.code, edit.message.clone()));
        }
        draft.text = patched(&self.text, 0..self.text.len(), &patches);
        draft.changes.push(patches);
        draft
    }

    /// Two changes to one calculation are one mistake, which neither sentence describes.
    fn add(&mut self, hint: Hint) {
        let is_calculation = |hint: &Hint| {
            [
                "off-by-one",
                "wrong-formula",
                "wrong-name",
                "wrong-operator",
                "typed-in-number",
                "parentheses",
            ]
            .contains(&hint.code)
        };
        let overlaps = |known: &&mut Hint| {
            known.line == hint.line
                && known.column < hint.column + hint.length
                && hint.column < known.column + known.length
        };
        match self
            .hints
            .iter_mut()
            .filter(overlaps)
            .find(|known| is_calculation(known) && is_calculation(&hint))
        {
            Some(known) => {
                let end = (known.column + known.length).max(hint.column + hint.length);
                known.column = known.column.min(hint.column);
                (known.length, known.code) = (end - known.column, "wrong-formula");
                known.message = Words::new(|language| {
                    tr!(
                        language,
                        "this calculation is wrong in more than one way: write down what it must be for the first rows, and find the rule again",
                        "이 식은 한 군데만 틀린 것이 아닙니다. 처음 몇 줄에서 값이 몇이어야 하는지 적어 보고 규칙을 다시 찾아보세요"
                    )
                });
            }
            None => self.hints.push(hint),
        }
        self.hints.sort_by_key(|hint| (hint.line, hint.column));
    }

    /// A hint at `mark` in the present text, placed in the learner's own.
    pub fn hint(&self, mark: Range<usize>, code: &'static str, message: Words) -> Hint {
        let (start, end) = (
            self.in_original(mark.start, false),
            self.in_original(mark.end, true),
        );
        let line_start = self.original[..start].rfind('\n').map_or(0, |end| end + 1);
        let line_text = self.original[line_start..]
            .split('\n')
            .next()
            .unwrap_or_default();
        Hint {
            line: self.original[..start].matches('\n').count() + 1,
            column: self.original[line_start..start].chars().count() + 1,
            length: self.original[start..end.clamp(start, line_start + line_text.len())]
                .chars()
                .count()
                .max(1),
            line_text: line_text.to_owned(),
            code,
            message,
        }
    }

    /// A place within what a patch wrote goes to the start of what it replaced, or to its end.
    fn in_original(&self, offset: usize, is_end: bool) -> usize {
        self.changes.iter().rev().fold(offset, |offset, patches| {
            let mut grown = 0;
            for patch in patches {
                let start = patch.range.start.saturating_add_signed(grown);
                if offset < start || (is_end && offset == start) {
                    break;
                }
                if offset < start + patch.text.len() {
                    return if is_end {
                        patch.range.end
                    } else {
                        patch.range.start
                    };
                }
                grown += patch.text.len() as isize - patch.range.len() as isize;
            }
            offset.saturating_add_signed(-grown)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_hint_is_placed_in_the_learners_own_text() {
        let edit = |mark: Range<usize>, text| {
            Edit::new("syntax", 1, mark.clone(), |_| String::new()).with([Patch::new(mark, text)])
        };
        let first = Draft::new("junk\n\t별 = 1\n".to_owned()).with(&[&edit(0..5, "")]);
        let second = first.with(&[&edit(7..8, "2")]);
        assert_eq!(second.text, "\t별 = 2\n");
        let Hint {
            line,
            column,
            length,
            ..
        } = second.hints[1];
        assert_eq!((line, column, length), (2, 6, 1));
    }
}
