//! Texts that go round pieces of a source, and must nest as those do.

use std::cmp::Reverse;
use std::ops::Range;

use crate::syntax::{Node, Patch};

#[derive(Default)]
pub struct Wraps {
    /// Of two that have one range, the earlier is the outer.
    all: Vec<(Range<usize>, String, String)>,
    replacements: Vec<Patch>,
}

impl Wraps {
    pub fn add(
        &mut self,
        range: impl Into<Range<usize>>,
        before: impl Into<String>,
        after: impl Into<String>,
    ) {
        let (range, before, after) = (range.into(), before.into(), after.into());
        self.all.push(match range.is_empty() {
            true => (range, before + &after, String::new()),
            false => (range, before, after),
        });
    }

    /// Puts a statement before the one that `range` starts with, in a language of indents.
    pub fn add_above(&mut self, first: Node, range: Range<usize>, code: &str) {
        let before = match first.starts_its_line() {
            true => format!("{code}\n{}", first.indent()),
            false => format!("{code}; "),
        };
        self.add(range, before, "");
    }

    pub fn replace(&mut self, node: Node, text: String) {
        self.replacements.push(Patch::new(node, text));
    }

    /// Patches at one place keep their order, so all that closes comes first, the innermost first.
    pub fn into_patches(mut self) -> Vec<Patch> {
        self.all.sort_by_key(|(it, ..)| (it.start, Reverse(it.end)));
        let closings = self.all.iter().rev();
        let closings = closings.map(|(range, _, after)| Patch::insert(range.end, after));
        let openings = self.all.iter();
        let openings = openings.map(|(range, before, _)| Patch::insert(range.start, before));
        closings.chain(openings).chain(self.replacements).collect()
    }
}
