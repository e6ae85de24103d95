//! Parsing a source into a tree.

use std::ops::Range;

use super::kind::Kind;
use super::node::Node;
use crate::languages::Dialect;

const MAX_DEPTH: usize = 200;

pub(super) struct Entry {
    pub kind: Kind,
    pub grammar_name: &'static str,
    /// What its parent calls it.
    pub field: Option<&'static str>,
    pub is_named: bool,
    pub is_error: bool,
    pub range: Range<usize>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// Entries are in reading order, so its descendants are those up to here.
    pub after: usize,
}

/// A source and its tree, without comments.
pub struct Syntax {
    pub text: String,
    pub dialect: Dialect,
    pub(super) entries: Vec<Entry>,
}

impl Syntax {
    /// A source with syntax errors still has a tree.
    pub fn parse(text: &str, dialect: Dialect) -> Option<Syntax> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(grammar(dialect)).ok()?;
        let tree = parser.parse(text, None)?;
        let mut syntax = Syntax {
            text: text.to_owned(),
            dialect,
            entries: Vec::new(),
        };
        let (mut cursor, mut parent) = (tree.walk(), None);
        loop {
            let added = syntax.add(&cursor, parent)?;
            if added.is_some() && cursor.goto_first_child() {
                parent = added;
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(finished) = parent else {
                    return Some(syntax);
                };
                syntax.entries[finished].after = syntax.entries.len();
                parent = syntax.entries[finished].parent;
                cursor.goto_parent();
            }
        }
    }

    /// Gives the new entry's index, or none for a comment.
    fn add(
        &mut self,
        cursor: &tree_sitter::TreeCursor,
        parent: Option<usize>,
    ) -> Option<Option<usize>> {
        let (node, index, grammar) = (cursor.node(), self.entries.len(), grammar(self.dialect));
        let grammar_name = grammar.node_kind_for_id(node.kind_id()).unwrap_or("ERROR");
        if grammar_name.ends_with("comment") {
            return Some(None);
        }
        let mut range = node.byte_range();
        let text = self.text.get(range.clone())?;
        // The grammar takes a comment for a part of what `#define` defines.
        if grammar_name == "preproc_arg" {
            range.end = range.start + text.split("//").next()?.trim_end().len();
        }
        self.entries.push(Entry {
            kind: if node.is_named() {
                Kind::of(grammar_name, self.dialect)
            } else {
                Kind::Other
            },
            grammar_name,
            field: cursor
                .field_id()
                .and_then(|id| grammar.field_name_for_id(id.get())),
            is_named: node.is_named(),
            is_error: node.is_error() || node.is_missing(),
            range,
            parent,
            children: Vec::new(),
            after: index + 1,
        });
        if let Some(parent) = parent {
            self.entries[parent].children.push(index);
        }
        Some(Some(index))
    }

    /// Edits walk the tree by recursion, and no solution nests anywhere near this deep.
    pub fn is_shallow(&self) -> bool {
        self.nodes()
            .all(|node| node.ancestors().nth(MAX_DEPTH).is_none())
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            syntax: self,
            index: 0,
        }
    }

    /// In reading order, parents first.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.nodes().filter(move |node| node.is(kind))
    }

    pub fn errors(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.entry().is_error)
    }

    /// The smallest node that holds all of `range`.
    pub fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let holds = |node: &Node| node.start() <= range.start && range.end <= node.end();
        std::iter::successors(Some(self.root()), |node| node.children().find(holds))
            .last()
            .unwrap_or(self.root())
    }

    /// The line that holds `offset`, without its line end.
    pub fn line_at(&self, offset: usize) -> Range<usize> {
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        start
            ..self.text[offset..]
                .find('\n')
                .map_or(self.text.len(), |end| offset + end)
    }

    /// Counted from 1, without its indent and its line end.
    pub fn line(&self, number: usize) -> Option<Range<usize>> {
        let start: usize = self
            .text
            .split_inclusive('\n')
            .take(number.checked_sub(1)?)
            .map(str::len)
            .sum();
        let line = self.text.lines().nth(number - 1)?;
        let start = start + line.len() - line.trim_start().len();
        Some(start..start + line.trim().len())
    }

    pub fn line_number(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    pub fn is(&self, dialect: Dialect) -> bool {
        self.dialect == dialect
    }
}

fn grammar(dialect: Dialect) -> &'static tree_sitter::Language {
    // In WebAssembly a grammar cannot be shared between threads.
    thread_local! {
        static GRAMMARS: &'static [tree_sitter::Language; 5] = Box::leak(Box::new([
            tree_sitter_c::LANGUAGE.into(),
            tree_sitter_cpp::LANGUAGE.into(),
            tree_sitter_java::LANGUAGE.into(),
            tree_sitter_javascript::LANGUAGE.into(),
            tree_sitter_python::LANGUAGE.into(),
        ]));
    }
    &GRAMMARS.with(|grammars| *grammars)[match dialect {
        Dialect::C => 0,
        Dialect::Cpp => 1,
        Dialect::Java => 2,
        Dialect::JavaScript => 3,
        Dialect::Python => 4,
    }]
}
