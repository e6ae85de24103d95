//! One node of the tree, and the ways from it to others.

use std::ops::Range;

use super::kind::Kind;
use super::tree::{Entry, Syntax};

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

impl<'a> Node<'a> {
    pub(super) fn entry(self) -> &'a Entry {
        &self.syntax.entries[self.index]
    }

    fn at(self, index: usize) -> Node<'a> {
        Node { index, ..self }
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn grammar_name(self) -> &'static str {
        self.entry().grammar_name
    }

    /// What its parent calls it, or nothing.
    pub fn field_name(self) -> &'static str {
        self.entry().field.unwrap_or_default()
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

    pub fn parent(self) -> Option<Node<'a>> {
        Some(self.at(self.entry().parent?))
    }

    /// Its parent, if that is of this kind.
    pub fn within(self, kind: Kind) -> Option<Node<'a>> {
        self.parent().filter(|parent| parent.is(kind))
    }

    /// From its parent up.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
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

    /// With punctuation and keywords.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.entry()
            .children
            .iter()
            .map(move |&index| self.at(index))
    }

    /// Without punctuation and keywords.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.children().filter(|child| child.entry().is_named)
    }

    /// The child that has one of these blank-separated field names.
    pub fn field(self, names: &str) -> Option<Node<'a>> {
        self.children().find(|child| {
            names
                .split(' ')
                .any(|name| child.entry().field == Some(name))
        })
    }

    pub fn next_part(self) -> Option<Node<'a>> {
        self.parent()?.parts().find(|part| part.index > self.index)
    }

    pub fn previous_part(self) -> Option<Node<'a>> {
        self.parent()?.parts().rfind(|part| part.index < self.index)
    }

    /// The left side, the operator and the right side of an operation or an assignment.
    pub fn operation(self) -> Option<(Node<'a>, Node<'a>, Node<'a>)> {
        match self.entry().children[..] {
            [left, operator, right] if self.is(Kind::Binary) || self.is(Kind::Assignment) => {
                Some((self.at(left), self.at(operator), self.at(right)))
            }
            _ => None,
        }
    }

    /// Empty if it has none.
    pub fn operator(self) -> &'a str {
        let is_operation = matches!(
            self.kind(),
            Kind::Binary | Kind::Assignment | Kind::Unary | Kind::Update
        );
        self.children()
            .find(|child| is_operation && !child.entry().is_named)
            .map_or("", Node::text)
    }

    /// What is inside any parentheses.
    pub fn bare(self) -> Node<'a> {
        match self.parts().next_back() {
            Some(inner) if self.is(Kind::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    pub fn integer(self) -> Option<i64> {
        self.text()
            .parse()
            .ok()
            .filter(|value: &i64| self.is(Kind::Number) && value.abs() < 1 << 40)
    }

    /// The last name before a call's arguments, such as `println`.
    pub fn callee(self) -> Option<Node<'a>> {
        let called = self
            .field("name function constructor type")
            .filter(|_| self.is(Kind::Call))?;
        Some(if called.is(Kind::Member) {
            called.parts().next_back()?
        } else {
            called
        })
    }

    /// Whether it is a call of one of these blank-separated names.
    pub fn calls(self, names: &str) -> bool {
        self.callee()
            .is_some_and(|callee| names.split(' ').any(|name| callee.text() == name))
    }

    /// What stands before the dot in a call of a method.
    pub fn receiver(self) -> Option<Node<'a>> {
        self.field("object").or_else(|| {
            self.field("function")
                .filter(|called| called.is(Kind::Member))?
                .parts()
                .next()
        })
    }

    pub fn arguments(self) -> Vec<Node<'a>> {
        match self.field("arguments") {
            Some(list) if list.is(Kind::Arguments) => list.parts().collect(),
            lone => lone.into_iter().collect(),
        }
    }

    /// The call that this is an argument of.
    pub fn argument_of(self) -> Option<Node<'a>> {
        self.within(Kind::Arguments)?.within(Kind::Call)
    }

    /// The array and the index of a subscript.
    pub fn subscript(self) -> Option<(Node<'a>, Node<'a>)> {
        let (array, index) = (
            self.parts().next().filter(|_| self.is(Kind::Subscript))?,
            self.parts().nth(1)?,
        );
        let is_wrapped = index.grammar_name() == "subscript_argument_list";
        Some((
            array,
            if is_wrapped {
                index.parts().next()?
            } else {
                index
            },
        ))
    }

    /// The subscript that this is the index of.
    pub fn index_of(self) -> Option<Node<'a>> {
        self.ancestors()
            .take(2)
            .find(|outer| outer.subscript().is_some_and(|(_, index)| index == self))
    }

    /// What a loop repeats, a branch does, or a function runs.
    pub fn body(self) -> Option<Node<'a>> {
        match self.kind() {
            Kind::Else => self.parts().next_back().filter(|body| !body.is(Kind::If)),
            _ => self
                .field("body consequence")
                .filter(|_| !self.is(Kind::Ternary)),
        }
    }

    /// The test of a loop or a branch.
    pub fn condition(self) -> Option<Node<'a>> {
        let test = self.field("condition")?;
        Some(
            if test.is(Kind::Statement) {
                test.parts().next()?
            } else {
                test
            }
            .bare(),
        )
    }

    /// A block's statements, or the one statement that stands for a block.
    pub fn statements(self) -> Vec<Node<'a>> {
        if self.is(Kind::Block) {
            self.parts().collect()
        } else {
            vec![self]
        }
    }

    pub fn is_statement(self) -> bool {
        let is_body = || {
            self.parent().is_some_and(|parent| {
                parent.body() == Some(self)
                    || parent.is(Kind::Else)
                    || (parent.is(Kind::If)
                        && self.field_name() == "alternative"
                        && !self.is(Kind::Else))
            })
        };
        let is_code = matches!(
            self.kind(),
            Kind::Statement
                | Kind::For
                | Kind::ForEach
                | Kind::While
                | Kind::If
                | Kind::Block
                | Kind::Return
                | Kind::Jump
                | Kind::Declaration
        );
        is_code && (self.within(Kind::Block).is_some() || is_body())
    }

    /// The statement that it is, or is in.
    pub fn statement(self) -> Option<Node<'a>> {
        std::iter::once(self)
            .chain(self.ancestors())
            .find(|node| node.is_statement())
    }

    /// The name that a function, a declarator or a parameter declares.
    pub fn declared_name(self) -> Option<Node<'a>> {
        if self.is(Kind::Name) {
            return Some(self);
        }
        let is_unnamed_function =
            self.is(Kind::Function) && self.field("name declarator").is_none();
        let inner = match is_unnamed_function {
            true => self.within(Kind::Declarator)?.field("name"),
            false => self
                .field("name declarator left")
                .or_else(|| self.parts().next()),
        };
        inner?.declared_name()
    }

    /// The calls that a function makes of itself.
    pub fn recursive_calls(self) -> Vec<Node<'a>> {
        let name = self.declared_name().filter(|_| self.is(Kind::Function));
        name.map_or(Vec::new(), |name| {
            self.all().filter(|node| node.calls(name.text())).collect()
        })
    }

    /// The whitespace that its line starts with.
    pub fn indent(self) -> &'a str {
        let line = &self.syntax.text[self.syntax.line_at(self.start())];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn starts_its_line(self) -> bool {
        self.syntax.line_at(self.start()).start + self.indent().len() == self.start()
    }

    /// Up to the end of its first line, which is what a hint underlines.
    pub fn first_line(self) -> Range<usize> {
        self.start()
            ..self.start()
                + self
                    .text()
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_end()
                    .len()
    }
}
