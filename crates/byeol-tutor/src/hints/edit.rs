//! One small change to a source, and what it would teach.

use std::ops::Range;

use byeol_core::Language;

use super::syntax::Node;
use crate::words::Words;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub range: Range<usize>,
    pub text: String,
}

impl Patch {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Patch {
        Patch {
            range,
            text: text.into(),
        }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Patch {
        Patch::new(at..at, text)
    }

    /// Two insertions at one place clash too: their order would be left to chance.
    pub fn clashes_with(&self, other: &Patch) -> bool {
        (self.range.start < other.range.end && other.range.start < self.range.end)
            || self.range == other.range
    }
}

/// `within` of `text`, with patches that lie in it and do not clash.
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

#[derive(Clone, Debug)]
pub struct Edit {
    /// The family of mistakes, which is a hint's code.
    pub code: &'static str,
    /// How far-fetched it is: under 10 for a classic slip, and over 20 for a rare one.
    pub cost: u32,
    pub patches: Vec<Patch>,
    /// What the hint underlines.
    pub mark: Range<usize>,
    /// Further places that have the same mistake, which the patches mend too.
    pub repeats: Vec<Range<usize>>,
    /// The numbers of the edits that this one joins, if it does. Trials switch those on.
    pub members: Vec<usize>,
    pub message: Words,
    /// The calculation or test that holds the patches, if its value is all that they change.
    pub expression: Option<Range<usize>>,
    /// An `#include` that the change needs. Trials do without.
    pub header: Option<Patch>,
}

impl Edit {
    pub fn new(
        code: &'static str,
        cost: u32,
        mark: Range<usize>,
        message: impl Fn(Language) -> String,
    ) -> Edit {
        Edit {
            code,
            cost,
            patches: Vec::new(),
            mark,
            repeats: Vec::new(),
            members: Vec::new(),
            message: Words::new(message),
            expression: None,
            header: None,
        }
    }

    pub fn with(mut self, patches: impl IntoIterator<Item = Patch>) -> Edit {
        self.patches.extend(patches);
        self
    }

    /// Mends the same mistake at another place too.
    pub fn again(mut self, mark: Range<usize>, patches: impl IntoIterator<Item = Patch>) -> Edit {
        self.expression.take_if(|one| !one.contains(&mark.start));
        self.repeats.push(mark);
        self.with(patches)
    }

    /// Each patch mends the same mistake in a place of its own.
    pub fn everywhere(self, patches: impl IntoIterator<Item = Patch>) -> Edit {
        patches
            .into_iter()
            .fold(self, |edit, patch| edit.again(patch.range.clone(), [patch]))
    }

    pub fn replacing(self, node: Node, text: impl Into<String>) -> Edit {
        self.with([Patch::new(node.range(), text)])
    }

    pub fn wrapping(self, node: Node, before: &str, after: &str) -> Edit {
        let patches = [
            Patch::insert(node.start(), before),
            Patch::insert(node.end(), after),
        ];
        self.with(patches.into_iter().filter(|patch| !patch.text.is_empty()))
    }

    pub fn in_expression(self, node: Node) -> Edit {
        Edit {
            expression: Some(node.range()),
            ..self
        }
    }

    /// From the start of its first patch to the end of its last.
    pub fn span(&self) -> Range<usize> {
        let start = self
            .patches
            .iter()
            .map(|patch| patch.range.start)
            .min()
            .unwrap_or(0);
        start
            ..self
                .patches
                .iter()
                .map(|patch| patch.range.end)
                .max()
                .unwrap_or(0)
    }

    /// Whether it is a mistake wherever it occurs, and not only a guess.
    pub fn is_certain(&self) -> bool {
        self.cost <= 6
    }

    pub fn clashes_with(&self, other: &Edit) -> bool {
        self.patches.iter().any(|patch| {
            other
                .patches
                .iter()
                .any(|theirs| patch.clashes_with(theirs))
        })
    }
}
