//! The parts of operations, calls, statements and declarations.

use std::ops::Range;

use super::grammar::is_among;
use super::kind::Kind;
use super::node::Node;
use super::tree::Syntax;

impl Syntax {
    pub fn calls(&self, names: &str) -> impl Iterator<Item = Node<'_>> {
        self.code(Kind::Call).filter(move |call| call.calls(names))
    }

    pub fn function(&self, name: &str) -> Option<Node<'_>> {
        self.code(Kind::Function).find(|it| it.is_named(name))
    }

    /// What stands after the name in its `#define`.
    pub fn macro_value(&self, name: &str) -> Option<Node<'_>> {
        let mut macros = self.of_kind(Kind::Macro);
        macros.find(|it| it.is_named(name))?.value()
    }
}

impl<'a> Node<'a> {
    /// The left side, the operator and the right side of an operation or an assignment.
    pub fn operation(self) -> Option<(Node<'a>, Node<'a>, Node<'a>)> {
        let mut children = self.children();
        let three = (children.next()?, children.next()?, children.next()?);
        let is_operation = matches!(self.kind(), Kind::Binary | Kind::Assignment);
        (is_operation && children.next().is_none()).then_some(three)
    }

    /// The other side of the operation that this is a side of.
    pub fn other_side(self) -> Option<Node<'a>> {
        let (left, _, right) = self.parent()?.operation()?;
        Some(if left == self { right } else { left })
    }

    /// Empty if it has none.
    pub fn operator(self) -> &'a str {
        use Kind::*;
        let is_operation = matches!(self.kind(), Binary | Assignment | Unary | Update);
        let mut children = self.children().take_while(|_| is_operation);
        let sign = children.find(|child| child.is_sign());
        sign.map_or("", Node::text)
    }

    /// The operator that it is a side of, or nothing.
    pub fn outer_operator(self) -> &'a str {
        self.parent().map_or("", Node::operator)
    }

    pub fn is_sum(self) -> bool {
        self.is(Kind::Binary) && matches!(self.operator(), "+" | "-")
    }

    pub fn is_comparison(self) -> bool {
        self.is(Kind::Binary) && is_among(self.operator(), "< <= > >= == != === !==")
    }

    /// What is inside any parentheses.
    pub fn bare(self) -> Node<'a> {
        match self.last() {
            Some(inner) if self.is(Kind::Parentheses) => inner.bare(),
            _ => self,
        }
    }

    pub fn integer(self) -> Option<i64> {
        let value: i64 = self.text().parse().ok()?;
        (self.is(Kind::Number) && value.unsigned_abs() < 1 << 40).then_some(value)
    }

    /// A number that is written out, or that a macro stands for.
    pub fn constant(self) -> Option<i64> {
        let name = Some(self).filter(|it| it.is(Kind::Name));
        match name.and_then(|it| self.syntax.macro_value(it.text())) {
            Some(value) => value.text().trim().parse::<i32>().ok().map(i64::from),
            None => self.integer(),
        }
    }

    /// What is between the quotes of a text that has no code in it.
    pub fn content(self) -> Option<&'a str> {
        const QUOTES: [char; 3] = ['"', '\'', '`'];
        let inner = self.text().trim_start_matches('r').strip_prefix(QUOTES)?;
        let is_plain_text = self.is(Kind::Text) && !self.has(Kind::Group);
        inner.strip_suffix(QUOTES).filter(|_| is_plain_text)
    }

    /// The last name before a call's arguments, such as `println`.
    pub fn callee(self) -> Option<Node<'a>> {
        let called = self.is(Kind::Call).then_some(self)?;
        let called = called.field("name function constructor type")?;
        match called.is(Kind::Member) {
            true => called.last(),
            false => Some(called),
        }
    }

    /// The part of a call that spells one of these names, such as `log` or `console.log`.
    pub fn called_as(self, names: &str) -> Option<Node<'a>> {
        let spellings = [self.callee()?].into_iter();
        let mut spellings = spellings.chain(self.field("function"));
        spellings.find(|called| is_among(called.text(), names))
    }

    pub fn calls(self, names: &str) -> bool {
        self.called_as(names).is_some()
    }

    /// The learner's own function that a call runs.
    pub fn called_function(self) -> Option<Node<'a>> {
        self.syntax.function(self.callee()?.text())
    }

    /// What stands before the dot in a call of a method.
    pub fn receiver(self) -> Option<Node<'a>> {
        let method = self.field("function").filter(|it| it.is(Kind::Member));
        self.field("object").or_else(|| method?.first())
    }

    pub fn arguments(self) -> Vec<Node<'a>> {
        match self.field("arguments") {
            Some(list) if list.is(Kind::Arguments) => list.parts().collect(),
            lone => lone.into_iter().collect(),
        }
    }

    pub fn first_argument(self) -> Option<Node<'a>> {
        self.arguments().first().copied()
    }

    /// A call's argument that is given by this name.
    pub fn keyword(self, name: &str) -> Option<Node<'a>> {
        let is_it = |it: &Node| it.is(Kind::Keyword) && it.is_named(name);
        self.arguments().into_iter().find(is_it)
    }

    /// The call that this is an argument of.
    pub fn argument_of(self) -> Option<Node<'a>> {
        self.within(Kind::Arguments)?.within(Kind::Call)
    }

    /// The call that this is the last name of.
    pub fn call(self) -> Option<Node<'a>> {
        let call = self.ancestors().take(4).find(|it| it.is(Kind::Call))?;
        (call.callee()?.end() == self.end()).then_some(call)
    }

    pub fn is_given_to(self, names: &str) -> bool {
        self.argument_of().is_some_and(|call| call.calls(names))
    }

    /// The array and the index of a subscript.
    pub fn subscript(self) -> Option<(Node<'a>, Node<'a>)> {
        let mut parts = self.is(Kind::Subscript).then(|| self.parts())?;
        match (parts.next()?, parts.next()?) {
            (array, list) if list.is(Kind::Indices) => Some((array, list.first()?)),
            pair => Some(pair),
        }
    }

    pub fn is_index(self) -> bool {
        let indexes = |outer: Node| outer.subscript().is_some_and(|(_, index)| index == self);
        self.ancestors().take(2).any(indexes)
    }

    /// What a loop repeats, a branch does, or a function runs.
    pub fn body(self) -> Option<Node<'a>> {
        match self.kind() {
            Kind::Else => self.last().filter(|body| !body.is(Kind::If)),
            Kind::Ternary => None,
            _ => self.field("body consequence"),
        }
    }

    /// The test of a loop or a branch.
    pub fn condition(self) -> Option<Node<'a>> {
        match self.field("condition")? {
            test if test.is(Kind::Statement) => Some(test.first()?.bare()),
            test => Some(test.bare()),
        }
    }

    /// What stands before its body, or else all of it.
    pub fn head(self) -> Range<usize> {
        let Some(body) = self.body() else {
            return self.range();
        };
        // The test of a `do` loop stands below.
        let test = self.condition().filter(|it| it.start() > body.start());
        let before = self.syntax.text[self.start()..body.start()].trim_end();
        test.map_or(self.start()..self.start() + before.len(), Node::range)
    }

    /// Whether it is the whole test of an `if`, or of a choice between two values.
    pub fn is_a_choice(self) -> bool {
        let outer = self.ancestors().find(|it| !it.is(Kind::Parentheses));
        let outer = outer.filter(|it| matches!(it.kind(), Kind::If | Kind::Ternary));
        // Python has the test between the two values.
        outer.and_then(|it| it.condition().or(it.parts().nth(1).map(Node::bare))) == Some(self)
    }

    pub fn loop_start(self) -> Option<Node<'a>> {
        self.field("initializer init")
    }

    pub fn loop_step(self) -> Option<Node<'a>> {
        self.field("update increment")
    }

    /// The variable that a `for` steps through.
    pub fn counter(self) -> Option<Node<'a>> {
        match self.kind() {
            Kind::ForEach => self.field("left name declarator")?.declared_name(),
            _ => self.loop_step()?.all_of(Kind::Name).next(),
        }
    }

    pub fn enclosing_loop(self) -> Option<Node<'a>> {
        self.ancestors().find(|outer| outer.kind().is_loop())
    }

    /// Whether a `break` or a `continue` may stand here.
    pub fn is_in_a_loop(self) -> bool {
        let mut outer = self.ancestors().take_while(|it| !it.is(Kind::Function));
        outer.any(|it| it.kind().is_loop())
    }

    /// A block's statements, or the one statement that stands for a block.
    pub fn statements(self) -> Vec<Node<'a>> {
        match self.is(Kind::Block) {
            true => self.parts().collect(),
            false => vec![self],
        }
    }

    pub fn is_statement(self) -> bool {
        use Kind::*;
        let is_code = self.kind().is_loop()
            || [Statement, If, Block, Return, Jump, Declaration].contains(&self.kind());
        let is_alternative = self.is_in(If) && self.field_name() == "alternative";
        let is_a_body = || self.parent().and_then(Node::body) == Some(self);
        is_code && (self.is_in(Block) || self.is_in(Else) || is_alternative || is_a_body())
    }

    /// The statement that it is, or is in.
    pub fn statement(self) -> Option<Node<'a>> {
        self.and_ancestors().find(|node| node.is_statement())
    }

    /// The whole statement that a loop, an `if` or one of its later branches belongs to.
    pub fn whole_statement(self) -> Node<'a> {
        let is_later_branch = |node: &Node| {
            let is_else_if = node.is(Kind::If) && node.is_in(Kind::Else);
            node.is(Kind::Else) || node.field_name() == "alternative" || is_else_if
        };
        let mut outwards = self.and_ancestors();
        outwards.find(|node| !is_later_branch(node)).unwrap_or(self)
    }

    /// The variable and the value of a declarator or an assignment.
    pub fn store(self) -> Option<(Node<'a>, Node<'a>)> {
        let stores = matches!(self.kind(), Kind::Declarator | Kind::Assignment);
        let name = self.first().filter(|name| stores && name.is(Kind::Name))?;
        Some((name, self.value()?))
    }

    pub fn value(self) -> Option<Node<'a>> {
        self.field("value right")
    }

    /// The type that a declaration or a function states, or nothing.
    pub fn stated_type(self) -> &'a str {
        self.field("type").map_or("", Node::text)
    }

    /// The name that a function, a declarator or a parameter declares.
    pub fn declared_name(self) -> Option<Node<'a>> {
        let inner = match self.kind() {
            Kind::Name => return Some(self),
            Kind::Function if self.field("name declarator").is_none() => {
                self.within(Kind::Declarator)?.field("name")
            }
            _ => self.field("name declarator left").or_else(|| self.first()),
        };
        inner?.declared_name()
    }

    pub fn is_named(self, name: &str) -> bool {
        self.declared_name().is_some_and(|own| own.text() == name)
    }

    /// Of a function. C's `void` is none.
    pub fn parameters(self) -> Vec<Node<'a>> {
        let is_the_list = |it: &Node| it.field_name().starts_with("parameter");
        match self.all().find(is_the_list) {
            Some(lone) if lone.is(Kind::Name) => vec![lone],
            Some(list) => list.parts().filter(|it| it.text() != "void").collect(),
            None => Vec::new(),
        }
    }

    pub fn is_in_main(self) -> bool {
        let function = self.enclosing(Kind::Function);
        function.is_some_and(|function| function.is_named("main"))
    }

    /// The calls that a function makes of itself.
    pub fn recursive_calls(self) -> Vec<Node<'a>> {
        let name = self.is(Kind::Function).then(|| self.declared_name());
        let calls = |name: Node| self.all().filter(|it| it.calls(name.text())).collect();
        name.flatten().map_or(Vec::new(), calls)
    }
}
