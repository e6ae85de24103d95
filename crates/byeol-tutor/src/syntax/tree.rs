//! Parsing a source into a tree.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use super::grammar::Grammar;
use super::kind::Kind;

const MAX_DEPTH: usize = 200;

pub(super) struct Entry {
    pub kind: Kind,
    pub grammar_name: &'static str,
    /// What its parent calls it, or nothing.
    pub field: &'static str,
    pub is_named: bool,
    pub is_error: bool,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    /// Entries are in reading order, so its descendants are those up to here.
    pub after: usize,
    pub children: Vec<usize>,
}

/// A source and its tree, without comments.
pub struct Syntax {
    pub text: String,
    pub grammar: &'static Grammar,
    pub(super) entries: Vec<Entry>,
    depth: usize,
    line_starts: Vec<usize>,
}

impl Syntax {
    /// A source with syntax errors still has a tree.
    pub fn parse(text: &str, grammar: &'static Grammar) -> Syntax {
        let (mut parser, names) = (tree_sitter::Parser::new(), loaded(grammar));
        parser.set_language(names).expect("the grammar fits");
        let tree = parser.parse(text, None).expect("the parser has a grammar");
        let line_ends = memchr::memchr_iter(b'\n', text.as_bytes());
        let mut syntax = Syntax {
            text: text.to_owned(),
            grammar,
            entries: Vec::new(),
            depth: 0,
            line_starts: [0].into_iter().chain(line_ends.map(|at| at + 1)).collect(),
        };
        let (mut cursor, mut open) = (tree.walk(), Vec::new());
        loop {
            if let Some(added) = syntax.add(&cursor, names, open.last().copied())
                && cursor.goto_first_child()
            {
                open.push(added);
                syntax.depth = syntax.depth.max(open.len());
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = open.pop() else {
                    return syntax;
                };
                syntax.entries[finished].after = syntax.entries.len();
                cursor.goto_parent();
            }
        }
    }

    /// Gives the new entry's index, or none for a comment.
    fn add(
        &mut self,
        cursor: &tree_sitter::TreeCursor,
        names: &'static tree_sitter::Language,
        parent: Option<usize>,
    ) -> Option<usize> {
        let (node, index) = (cursor.node(), self.entries.len());
        let grammar_name = names.node_kind_for_id(node.kind_id()).unwrap_or("ERROR");
        let mut range = node.byte_range();
        let text = self.text.get(range.clone());
        let text = text.filter(|_| !grammar_name.ends_with("comment"))?;
        let kind = match node.is_named() {
            true => (self.grammar.kind_of)(grammar_name),
            false => Kind::Other,
        };
        // The parser takes a comment for a part of what `#define` defines.
        if kind == Kind::MacroValue {
            let is_outside_quotes = |at: &usize| text[..*at].matches('"').count() % 2 == 0;
            let mut slashes = text.match_indices("//").map(|(at, _)| at);
            let end = slashes.find(is_outside_quotes).unwrap_or(text.len());
            range.end = range.start + text[..end].trim_end().len();
        }
        let field_id = cursor.field_id();
        let field = field_id.and_then(|id| names.field_name_for_id(id.get()));
        self.entries.push(Entry {
            kind,
            grammar_name,
            field: field.unwrap_or(""),
            is_named: node.is_named(),
            is_error: node.is_error() || node.is_missing(),
            range,
            parent,
            after: index + 1,
            children: Vec::new(),
        });
        if let Some(parent) = parent {
            self.entries[parent].children.push(index);
        }
        Some(index)
    }

    /// Much here walks the tree by recursion, and no solution nests anywhere near this deep.
    pub fn is_shallow(&self) -> bool {
        self.depth <= MAX_DEPTH
    }

    /// Counted from 1.
    pub fn line_number(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The line that holds `offset`, without its line end.
    pub fn line_at(&self, offset: usize) -> Range<usize> {
        let number = self.line_number(offset);
        let next = self.line_starts.get(number);
        self.line_starts[number - 1]..next.map_or(self.text.len(), |next| next - 1)
    }

    /// The line of this number, without its indent and its line end.
    pub fn line(&self, number: usize) -> Option<Range<usize>> {
        let start = *self.line_starts.get(number.checked_sub(1)?)?;
        let line = self.text[start..].lines().next()?;
        let start = start + line.len() - line.trim_start().len();
        Some(start..start + line.trim().len())
    }
}

/// Kept for good, so that the names of its nodes are too. In WebAssembly it cannot be shared
/// between threads.
fn loaded(grammar: &'static Grammar) -> &'static tree_sitter::Language {
    thread_local! {
        static LOADED: RefCell<HashMap<*const Grammar, &'static tree_sitter::Language>> = RefCell::default();
    }
    let load = || &*Box::leak(Box::new((grammar.parser)()));
    LOADED.with_borrow_mut(|loaded| *loaded.entry(grammar).or_insert_with(load))
}
