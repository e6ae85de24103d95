//! One mistake at one place: what to say of it, and the change that mends it, if there is one.

use std::ops::Range;

use super::node::Node;
use super::patch::Patch;
use super::roles::Role;
use crate::words::Words;

#[derive(Clone, Debug)]
pub struct Edit {
    /// It only ranks edits: about 5 for a classic slip, and 25 for a far-fetched one.
    pub rarity: u32,
    /// It is a mistake wherever it occurs, and not only a guess.
    pub is_certain: bool,
    /// What a hint underlines.
    pub mark: Range<usize>,
    pub message: Words,
    /// Further places that have the same mistake, which the patches mend too, each with its own
    /// message if it has one.
    pub repeats: Vec<(Range<usize>, Option<Words>)>,
    pub patches: Vec<Patch>,
    /// The calculation or test that holds the patches, if its value is all that they change.
    pub expression: Option<Range<usize>>,
    /// What the changed number is for.
    pub role: Option<Role>,
    /// An `#include` that the change needs. Trials do without.
    pub header: Option<Patch>,
}

/// An edit with no patch yet: what it underlines, how rare it is, `certain` if it is, and its
/// message as for `words!`.
macro_rules! edit {
    (at $mark:expr, rarity $rarity:expr, certain; $($message:tt)+) => {
        $crate::syntax::edit!(at $mark, rarity $rarity; $($message)+).certain()
    };
    (at $mark:expr, rarity $rarity:expr; $($message:tt)+) => {
        $crate::syntax::Edit::new($rarity, $mark, $crate::words::words!($($message)+))
    };
}
pub(crate) use edit;

impl Edit {
    pub fn new(rarity: u32, mark: impl Into<Range<usize>>, message: Words) -> Edit {
        Edit {
            rarity,
            is_certain: false,
            mark: mark.into(),
            message,
            repeats: Vec::new(),
            patches: Vec::new(),
            expression: None,
            role: None,
            header: None,
        }
    }

    /// For what was only seen, and has no patch.
    pub fn remark(mark: impl Into<Range<usize>>, message: Words) -> Edit {
        Edit::new(0, mark, message)
    }

    /// Each patch mends the same mistake in a place of its own. None if there are no patches.
    pub fn at_each(
        rarity: u32,
        message: Words,
        patches: impl IntoIterator<Item = Patch>,
    ) -> Option<Edit> {
        let mut patches = patches.into_iter().peekable();
        let mark = patches.peek()?.range.clone();
        Some(Edit::new(rarity, mark, message).everywhere(patches))
    }

    /// Each patch is a further place with the same mistake.
    pub fn everywhere(mut self, patches: impl IntoIterator<Item = Patch>) -> Edit {
        for patch in patches {
            self.also_at(patch.range.clone(), None);
            self.patches.push(patch);
        }
        self
    }

    pub fn also_at(&mut self, mark: Range<usize>, message: Option<Words>) {
        self.expression.take_if(|one| !one.contains(&mark.start));
        self.repeats.push((mark, message));
    }

    /// Takes in an edit that mends the same mistake in another place.
    pub fn join(&mut self, other: &Edit) {
        let own_message = (other.message != self.message).then(|| other.message.clone());
        self.also_at(other.mark.clone(), own_message);
        self.repeats.extend_from_slice(&other.repeats);
        self.patches.extend_from_slice(&other.patches);
    }

    pub fn with(mut self, patches: impl IntoIterator<Item = Patch>) -> Edit {
        self.patches.extend(patches);
        self
    }

    pub fn replacing(self, range: impl Into<Range<usize>>, text: impl Into<String>) -> Edit {
        self.with([Patch::new(range, text)])
    }

    pub fn removing(self, range: impl Into<Range<usize>>) -> Edit {
        self.replacing(range, "")
    }

    /// Replaces just what is underlined.
    pub fn becomes(self, text: impl Into<String>) -> Edit {
        let mark = self.mark.clone();
        self.replacing(mark, text)
    }

    /// The node stays, in the place of the `{}` in `form`.
    pub fn wrapping(self, node: Node, form: &str) -> Edit {
        let (before, after) = form.split_once("{}").unwrap_or_default();
        self.surrounding(node, before, after)
    }

    pub fn surrounding(self, node: Node, before: &str, after: &str) -> Edit {
        let patches = Patch::around(node, before, after).into_iter();
        self.with(patches.filter(|patch| !patch.text.is_empty()))
    }

    pub fn exchanging(self, one: Node, other: Node) -> Edit {
        let edit = self.replacing(one, other.text());
        edit.replacing(other, one.text())
    }

    pub fn in_expression<'a>(mut self, node: impl Into<Option<Node<'a>>>) -> Edit {
        self.expression = node.into().map(Node::range);
        self
    }

    pub fn about(mut self, role: Role) -> Edit {
        self.role = Some(role);
        self
    }

    pub fn certain(self) -> Edit {
        self.certain_if(true)
    }

    pub fn certain_if(self, is_certain: bool) -> Edit {
        Edit { is_certain, ..self }
    }

    pub fn ranked(self, rarity: u32) -> Edit {
        Edit { rarity, ..self }
    }

    pub fn rarer_by(mut self, more: u32) -> Edit {
        self.rarity += more;
        self
    }

    /// From the start of its first patch to the end of its last.
    pub fn span(&self) -> Range<usize> {
        let start = self.patches.iter().map(|patch| patch.range.start).min();
        let end = self.patches.iter().map(|patch| patch.range.end).max();
        start.unwrap_or(0)..end.unwrap_or(0)
    }

    /// Itself without one of its places, for each that has a line and patches of its own.
    pub fn with_a_place_less(&self, source: &str) -> Vec<Edit> {
        let line = |range: &Range<usize>| source[..range.end].matches('\n').count();
        let mut places = self.repeats.clone();
        places.insert(0, (self.mark.clone(), Some(self.message.clone())));
        let without = |(gone, _): &(Range<usize>, _)| {
            let (mut edit, mut rest) = (self.clone(), places.clone());
            rest.retain(|(mark, _)| line(mark) != line(gone));
            edit.patches
                .retain(|patch| line(&patch.range) != line(gone));
            let (mark, message) = rest.first()?.clone();
            (edit.mark, edit.repeats) = (mark, rest[1..].to_vec());
            edit.message = message.unwrap_or(edit.message);
            (1..self.patches.len())
                .contains(&edit.patches.len())
                .then_some(edit)
        };
        let mut lines = std::collections::HashSet::new();
        let distinct = places.iter().filter(|(mark, _)| lines.insert(line(mark)));
        distinct.filter_map(without).collect()
    }

    pub fn clashes_with(&self, other: &Edit) -> bool {
        let clashes = |patch: &Patch| other.patches.iter().any(|its| patch.clashes_with(its));
        self.patches.iter().any(clashes)
    }
}
