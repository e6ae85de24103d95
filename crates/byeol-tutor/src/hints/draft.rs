//! The learner's source with the edits made so far, and the way back to their own lines.

use std::ops::Range;

use super::edit::{Edit, Patch, patched};
use super::hint::{Hint, MAX_HINTS};
use crate::words::{Words, tr};

const CALCULATIONS: &[&str] = &[
    "off-by-one",
    "wrong-formula",
    "wrong-name",
    "wrong-operator",
    "typed-in-number",
    "parentheses",
];

#[derive(Clone)]
pub struct Draft {
    pub text: String,
    original: String,
    /// The patches of each change, in rising order, on the text before it.
    changes: Vec<Vec<Patch>>,
    /// One for each place, so a mistake that is repeated has several.
    hints: Vec<Hint>,
    /// The line of each change to a calculation.
    calculations: Vec<usize>,
    /// Each edit as it applies to the original. None for one that changed what another wrote.
    edits: Vec<Option<Edit>>,
}

impl Draft {
    pub fn new(text: String) -> Self {
        Draft {
            original: text.clone(),
            text,
            changes: Vec::new(),
            hints: Vec::new(),
            calculations: Vec::new(),
            edits: Vec::new(),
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
            let hint =
                |mark: &Range<usize>| self.hint(mark.clone(), edit.code, edit.message.clone());
            draft.edits.push(self.on_original(edit));

            for mark in [&edit.mark].into_iter().chain(&edit.repeats) {
                draft.add(hint(mark));
            }
        }
        draft.text = patched(&self.text, 0..self.text.len(), &patches);
        draft.changes.push(patches);
        draft
    }

    fn on_original(&self, edit: &Edit) -> Option<Edit> {
        let moved = |range: &Range<usize>| {
            self.in_original(range.start, false)..self.in_original(range.end, !range.is_empty())
        };
        let mut edit = edit.clone();
        for patch in edit.patches.iter_mut().chain(&mut edit.header) {
            let range = moved(&patch.range);
            (self.original.get(range.clone())? == &self.text[patch.range.clone()]).then_some(())?;
            patch.range = range;
        }
        for mark in edit.repeats.iter_mut().chain([&mut edit.mark]) {
            *mark = moved(mark);
        }
        Some(edit)
    }

    pub fn mistakes(&self) -> usize {
        self.edits.len()
    }

    /// Whether each edit mends what is a mistake wherever it occurs.
    pub fn is_certain(&self) -> bool {
        self.edits
            .iter()
            .all(|edit| edit.as_ref().is_some_and(Edit::is_certain))
    }

    /// The same without one edit, for each guess that a later step may have made needless.
    pub fn shorter(&self) -> Vec<Draft> {
        let edits: Option<Vec<&Edit>> = self.edits.iter().map(Option::as_ref).collect();
        let edits = edits.filter(|_| self.changes.len() > 1).unwrap_or_default();
        let without = |at: usize| {
            Draft::new(self.original.clone()).with(&[&edits[..at], &edits[at + 1..]].concat())
        };
        (0..edits.len().saturating_sub(1))
            .filter(|&at| !edits[at].is_certain())
            .map(without)
            .collect()
    }

    pub fn changed_lines(&self) -> usize {
        self.hints
            .chunk_by(|one, other| one.line == other.line)
            .count()
    }

    /// Where there are too many, a repeated mistake gets one hint, which names its other lines.
    pub fn hints(&self) -> Vec<Hint> {
        if self.hints.len() <= MAX_HINTS {
            return self.hints.clone();
        }
        let alike = |hint: &Hint| {
            Vec::from_iter(
                self.hints
                    .iter()
                    .filter(|other| other.message == hint.message),
            )
        };
        let with_the_others = |hint: &Hint| {
            let lines: Vec<_> = alike(hint)[1..]
                .iter()
                .map(|other| other.line.to_string())
                .collect();
            let message =
                Words::new(
                    |language| match (hint.message.get(language), lines.join(", ")) {
                        (message, _) if lines.is_empty() => message.to_owned(),
                        (message, line) if lines.len() == 1 => tr!(
                            language,
                            "{message} (the same on line {line})",
                            "{message} ({line}번째 줄도 마찬가지)"
                        ),
                        (message, lines) => tr!(
                            language,
                            "{message} (the same on lines {lines})",
                            "{message} ({lines}번째 줄도 마찬가지)"
                        ),
                    },
                );
            Hint {
                message,
                ..hint.clone()
            }
        };
        self.hints
            .iter()
            .filter(|&hint| alike(hint)[0] == hint)
            .map(with_the_others)
            .collect()
    }

    /// Hints of one line that say the same become one. So do two changes to one calculation, or
    /// three on one line: they are one mistake, which none of their sentences describes.
    fn add(&mut self, mut hint: Hint) {
        let is_calculation = |hint: &Hint| CALCULATIONS.contains(&hint.code);
        let (line, end) = (hint.line, |hint: &Hint| hint.column + hint.length);
        self.calculations
            .extend(is_calculation(&hint).then_some(line));
        let is_crowded = self
            .calculations
            .iter()
            .filter(|&&other| other == line)
            .count()
            > 2;
        let is_one_with = |known: &mut Hint| {
            let overlaps = known.column < end(&hint) && hint.column < end(known);
            known.line == line
                && (known.message == hint.message
                    || (is_calculation(known) && is_calculation(&hint) && (overlaps || is_crowded)))
        };
        for known in Vec::from_iter(self.hints.extract_if(.., is_one_with)) {
            let last = end(&known).max(end(&hint));
            hint.column = hint.column.min(known.column);
            hint.length = last - hint.column;
            if known.message != hint.message {
                hint.code = "wrong-formula";
                hint.message = Words::new(|language| {
                    tr!(
                        language,
                        "this calculation is wrong in more than one way: write down what it must be for the first rows, and find the rule again",
                        "이 식은 한 군데만 틀린 것이 아닙니다. 처음 몇 줄에서 값이 몇이어야 하는지 적어 보고 규칙을 다시 찾아보세요"
                    )
                });
            }
        }
        self.hints.push(hint);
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

    #[test]
    fn a_line_gets_each_sentence_once_and_at_most_two_about_calculations() {
        let spans = |sentences: &[&str]| {
            let edit = |(at, sentence): (usize, &&str)| {
                Edit::new("off-by-one", 9, 2 * at..2 * at + 1, |_| {
                    sentence.to_string()
                })
            };
            let edits: Vec<_> = sentences.iter().enumerate().map(edit).collect();
            let hints = Draft::new("a b c".to_owned())
                .with(&Vec::from_iter(&edits))
                .hints();
            Vec::from_iter(
                hints
                    .iter()
                    .map(|hint| (hint.column, hint.length, hint.code)),
            )
        };
        assert_eq!(
            spans(&["x", "y"]),
            [(1, 1, "off-by-one"), (3, 1, "off-by-one")]
        );
        assert_eq!(spans(&["x", "x", "x"]), [(1, 5, "off-by-one")]);
        assert_eq!(spans(&["x", "y", "z"]), [(1, 5, "wrong-formula")]);
    }
}
