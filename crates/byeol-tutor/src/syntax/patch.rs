//! Replacing pieces of a text.

use std::ops::Range;

use super::tree::Syntax;

/// One concern of rewriting a source. Passes know nothing of each other, and keep every line where
/// it is, so any of them can be applied together.
pub type Pass = fn(&Syntax) -> Vec<Patch>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub range: Range<usize>,
    pub text: String,
}

impl Patch {
    pub fn new(range: impl Into<Range<usize>>, text: impl Into<String>) -> Patch {
        let (range, text) = (range.into(), text.into());
        Patch { range, text }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Patch {
        Patch::new(at..at, text)
    }

    pub fn around(range: impl Into<Range<usize>>, before: &str, after: &str) -> [Patch; 2] {
        let Range { start, end } = range.into();
        [Patch::insert(start, before), Patch::insert(end, after)]
    }

    pub fn overlaps(&self, range: &Range<usize>) -> bool {
        self.range.start < range.end && range.start < self.range.end
    }

    /// Two insertions at one place clash too: their order would be left to chance.
    pub fn clashes_with(&self, other: &Patch) -> bool {
        self.overlaps(&other.range) || self.range == other.range
    }
}

/// `within` of `text`, with patches that lie in it. Insertions at one place keep their order.
pub fn patched<'a>(
    text: &str,
    within: Range<usize>,
    patches: impl IntoIterator<Item = &'a Patch>,
) -> String {
    let mut patches: Vec<_> = patches.into_iter().collect();
    patches.sort_by_key(|patch| (patch.range.start, patch.range.end));
    let (mut result, mut done) = (String::new(), within.start);
    for patch in patches {
        result += &text[done.min(patch.range.start)..patch.range.start];
        result += &patch.text;
        done = done.max(patch.range.end);
    }
    result + &text[done.min(within.end)..within.end]
}

impl Syntax {
    pub fn with<'a>(&self, patches: impl IntoIterator<Item = &'a Patch>) -> String {
        patched(&self.text, 0..self.text.len(), patches)
    }

    pub fn after(&self, passes: &[Pass]) -> String {
        self.with(&Vec::from_iter(passes.iter().flat_map(|pass| pass(self))))
    }
}
