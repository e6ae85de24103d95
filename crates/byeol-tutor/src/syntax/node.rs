//! One node of the tree, and the ways from it to others.

use std::ops::Range;

use super::grammar::{Vocabulary, is_among};
use super::kind::Kind;
use super::tree::{Entry, Syntax};
use crate::words::shortened;

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub syntax: &'a Syntax,
    /// Its place in reading order.
    pub index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl From<Node<'_>> for Range<usize> {
    fn from(node: Node) -> Self {
        node.range()
    }
}

impl Syntax {
    pub fn root(&self) -> Node<'_> {
        let (syntax, index) = (self, 0);
        Node { syntax, index }
    }

    /// In reading order, parents first.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all()
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all_of(kind)
    }

    /// The nodes of a kind, but for those that the compiler may skip.
    pub fn code(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.of_kind(kind).filter(|node| node.is_compiled())
    }

    pub fn errors(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.entry().is_error)
    }

    /// The smallest node that holds all of `range`.
    pub fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let holds = |node: &Node| node.start() <= range.start && range.end <= node.end();
        let path = std::iter::successors(Some(self.root()), |node| node.children().find(holds));
        path.last().unwrap_or(self.root())
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.syntax.entries[self.index]
    }

    fn at(self, index: usize) -> Node<'a> {
        Node { index, ..self }
    }

    pub fn vocabulary(self) -> &'static Vocabulary {
        &self.syntax.grammar.vocabulary
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The parser's own name for it, which means something in one language only.
    pub fn grammar_name(self) -> &'static str {
        self.entry().grammar_name
    }

    /// What its parent calls it, or nothing.
    pub fn field_name(self) -> &'static str {
        self.entry().field
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn start(self) -> usize {
        self.entry().range.start
    }

    pub fn end(self) -> usize {
        self.entry().range.end
    }

    pub fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    /// As a message quotes it.
    pub fn shown(self) -> String {
        format!("`{}`", shortened(self.text(), 32))
    }

    /// Whether it is a name of any sort: of a variable, a member or a type.
    pub fn is_identifier(self) -> bool {
        self.is_leaf() && self.grammar_name().ends_with("identifier")
    }

    pub fn is_leaf(self) -> bool {
        self.entry().children.is_empty()
    }

    pub fn is_sign(self) -> bool {
        !self.entry().is_named
    }

    pub fn is_compiled(self) -> bool {
        self.enclosing(Kind::Conditional).is_none()
    }

    pub fn parent(self) -> Option<Node<'a>> {
        Some(self.at(self.entry().parent?))
    }

    /// Its parent, if that is of this kind.
    pub fn within(self, kind: Kind) -> Option<Node<'a>> {
        self.parent().filter(|parent| parent.is(kind))
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.within(kind).is_some()
    }

    /// From its parent up.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// From itself up.
    pub fn and_ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::once(self).chain(self.ancestors())
    }

    pub fn enclosing(self, kind: Kind) -> Option<Node<'a>> {
        self.ancestors().find(|node| node.is(kind))
    }

    pub fn holds(self, other: Node) -> bool {
        (self.index..self.entry().after).contains(&other.index)
    }

    /// Itself and all that is in it.
    pub fn all(self) -> impl Iterator<Item = Node<'a>> + Clone {
        (self.index..self.entry().after).map(move |index| self.at(index))
    }

    pub fn all_of(self, kind: Kind) -> impl Iterator<Item = Node<'a>> + Clone {
        self.all().filter(move |node| node.is(kind))
    }

    pub fn has(self, kind: Kind) -> bool {
        self.all().any(|node| node.is(kind))
    }

    pub fn mentions(self, text: &str) -> bool {
        self.all().any(|node| node.text() == text)
    }

    /// With punctuation and keywords.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        let children = self.entry().children.iter();
        children.map(move |&index| self.at(index))
    }

    /// Without punctuation and keywords.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.children().filter(|child| !child.is_sign())
    }

    pub fn first(self) -> Option<Node<'a>> {
        self.parts().next()
    }

    pub fn last(self) -> Option<Node<'a>> {
        self.parts().next_back()
    }

    /// The children that have one of these field names.
    pub fn fields(self, names: &str) -> impl Iterator<Item = Node<'a>> {
        let is_wanted = move |child: &Node| is_among(child.field_name(), names);
        self.children().filter(is_wanted)
    }

    pub fn field(self, names: &str) -> Option<Node<'a>> {
        self.fields(names).next()
    }

    pub fn next_part(self) -> Option<Node<'a>> {
        self.parent()?.parts().find(|part| part.index > self.index)
    }

    pub fn previous_part(self) -> Option<Node<'a>> {
        self.parent()?.parts().rfind(|part| part.index < self.index)
    }

    /// The whitespace that its line starts with.
    pub fn indent(self) -> &'a str {
        let line = &self.syntax.text[self.syntax.line_at(self.start())];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_its_line(self) -> bool {
        self.syntax.line_at(self.start()).start + self.indent().len() == self.start()
    }

    pub fn last_line(self) -> Range<usize> {
        let line = self.text().lines().last().unwrap_or_default();
        self.end() - line.trim_start().len()..self.end()
    }

    /// Up to the end of its first line, which is what a hint underlines.
    pub fn first_line(self) -> Range<usize> {
        let line = self.text().lines().next().unwrap_or_default();
        self.start()..self.start() + line.trim_end().len()
    }
}
