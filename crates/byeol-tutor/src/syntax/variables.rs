//! Which variables a source has, where each can be used, and which hold numbers.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use super::Role;
use super::grammar::is_among;
use super::kind::Kind;
use super::node::Node;
use super::tree::Syntax;

const MATHEMATICS: &str = "abs min max pow log log2 sqrt factorial comb round floor ceil trunc";
/// Further variables are seldom the one that was meant.
const MAX_IN_SCOPE: usize = 8;

struct Variable<'a> {
    name: Node<'a>,
    /// It can be used within this, from the end of `declaration` on.
    scope: Node<'a>,
    declaration: Node<'a>,
}

pub struct Variables<'a> {
    syntax: &'a Syntax,
    /// In reading order.
    declared: Vec<Variable<'a>>,
    names: HashSet<&'a str>,
    /// Names are taken to mean one kind of thing throughout a file.
    numbers: HashSet<&'a str>,
}

impl<'a> Variables<'a> {
    /// Without working out which are numbers.
    pub fn declared_in(syntax: &'a Syntax) -> Self {
        let declared = Vec::from_iter(syntax.of_kind(Kind::Name).filter_map(declaration_of));
        Variables {
            syntax,
            names: declared.iter().map(|it| it.name.text()).collect(),
            declared,
            numbers: HashSet::new(),
        }
    }

    pub fn of(syntax: &'a Syntax) -> Self {
        let mut known = Variables::declared_in(syntax);
        // What is known of one name tells of others, so a few rounds are needed.
        for _ in 0..3 {
            let is_new = |name: &Node| known.is_declared(name.text()) && !known.is_number(*name);
            let names = syntax.of_kind(Kind::Name).filter(is_new);
            let found = Vec::from_iter(names.filter(|&name| known.shows_a_number(name)));
            known.numbers.extend(found.into_iter().map(Node::text));
        }
        known
    }

    pub fn is_declared(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Whether this is where a variable is declared or first given a value, and not a use of it.
    pub fn declares(&self, name: Node) -> bool {
        let order = |variable: &Variable| variable.name.index.cmp(&name.index);
        self.declared.binary_search_by(order).is_ok()
    }

    fn visible(&self, at: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        // A function may run after a variable outside it, and below it, has been set.
        let function = at.enclosing(Kind::Function);
        let function = function.filter(|_| self.syntax.grammar.sees_ahead);
        self.declared.iter().rev().filter(move |it| {
            let is_outside = function.is_some_and(|function| !function.holds(it.name));
            let is_comprehension = it.declaration.is(Kind::ForEach) && !it.declaration.holds(at);
            let is_above = it.declaration.end() <= at.start();
            it.scope.holds(at) && (is_above || is_outside || is_comprehension)
        })
    }

    /// Every name that can be used here, with its declarator or parameter, the nearest first.
    pub fn visible_at(&self, at: Node<'a>) -> Vec<(Node<'a>, Node<'a>)> {
        let (mut visible, mut seen) = (Vec::from_iter(self.visible(at)), BTreeSet::new());
        visible.sort_by_key(|variable| Reverse(variable.scope.index));
        visible.retain(|variable| seen.insert(variable.name.text()));
        Vec::from_iter(visible.iter().map(|it| (it.name, it.declaration)))
    }

    pub fn names_at(&self, at: Node<'a>) -> Vec<&'a str> {
        Vec::from_iter(self.visible_at(at).iter().map(|(name, _)| name.text()))
    }

    pub fn numbers_at(&self, at: Node<'a>) -> Vec<&'a str> {
        let mut names = self.names_at(at);
        names.retain(|name| self.numbers.contains(name));
        names.truncate(MAX_IN_SCOPE);
        names
    }

    /// The declarator or parameter that a name refers to.
    pub fn declaration(&self, name: Node<'a>) -> Option<Node<'a>> {
        let is_same = |it: &&Variable| it.name.text() == name.text();
        let same = self.visible(name).filter(is_same);
        Some(same.max_by_key(|it| it.scope.index)?.declaration)
    }

    /// How many names are used outside their scope or declared twice, and statements never reached.
    pub fn misplaced(&self) -> usize {
        let is_strict = self.syntax.grammar.is_strict;
        let block = |node: Node<'a>| node.enclosing(Kind::Block);
        let is_misplaced = |&node: &Node<'a>| match node.kind() {
            Kind::Name if self.declares(node) => {
                let other = self.declaration(node).and_then(block);
                other.is_some() && (is_strict || other == block(node))
            }
            Kind::Name => self.is_declared(node.text()) && self.declaration(node).is_none(),
            Kind::Return | Kind::Jump => {
                is_strict && node.is_in(Kind::Block) && node.next_part().is_some()
            }
            _ => false,
        };
        self.syntax.nodes().filter(is_misplaced).count()
    }

    pub fn is_constant(&self, name: &str) -> bool {
        let mut named = self.declared.iter().filter(|it| it.name.text() == name);
        named.any(|Variable { declaration, .. }| {
            let owner = declaration.within(Kind::Declaration).map_or("", Node::text);
            let mut words = owner.split(' ');
            declaration.is(Kind::Macro) || words.any(|word| is_among(word, "const constexpr final"))
        })
    }

    pub fn is_number(&self, node: Node) -> bool {
        let names = node.vocabulary();
        let giving_numbers = [MATHEMATICS, names.conversions, names.lengths];
        match (node.kind(), node.operation()) {
            (Kind::Number, _) => true,
            (Kind::Name, _) => self.numbers.contains(node.text()),
            (Kind::Parentheses, _) => node.bare() != node && self.is_number(node.bare()),
            (Kind::Unary, _) => matches!(node.operator(), "-" | "+" | "~"),
            (Kind::Call, _) => {
                giving_numbers.iter().any(|it| node.calls(it)) || self.returns_a_number(node)
            }
            (Kind::Member, _) => node.text().ends_with(".length"),
            (Kind::Cast, _) => has_a_number_type(node),
            (Kind::Binary, Some((left, operator, right))) => match operator.text() {
                "+" | "*" => self.is_number(left) && self.is_number(right),
                other => is_among(other, "- / // % ** ^ << >>") && self.is_number(left),
            },
            _ => false,
        }
    }

    fn returns_a_number(&self, call: Node) -> bool {
        let own = call.called_function();
        own.is_some_and(|function| match self.syntax.grammar.is_typed {
            true => {
                has_a_number_type(function)
                    && !function
                        .field("declarator")
                        .is_some_and(|it| it.is(Kind::Decorated))
            }
            false => {
                let results = function.all_of(Kind::Return).filter_map(Node::first);
                results
                    .filter(|it| !it.has(Kind::Call))
                    .any(|it| self.is_number(it))
            }
        })
    }

    pub fn is_number_variable(&self, node: Node) -> bool {
        node.is(Kind::Name) && self.is_number(node)
    }

    /// The statement of `main` that reads N into a variable that exists already, and that variable.
    pub fn reading(&self) -> Option<(Node<'a>, &'a str)> {
        let names = &self.syntax.grammar.vocabulary;
        let is_a_read = |node: Node| {
            let is_from_a_stream = !names.input_stream.is_empty() && node.operator() == ">>";
            is_from_a_stream || node.calls(names.reads_into)
        };
        let mut statements = self.syntax.function("main")?.body()?.parts();
        let statement = statements.find(|statement| statement.all().any(is_a_read))?;
        let numbers = statement.all().filter(|&it| self.is_number_variable(it));
        Some((statement, numbers.last()?.text()))
    }

    /// Whether `main` gives N here to a function, other than one that only prints a run of cells.
    pub fn is_handed_on(&self, name: Node) -> bool {
        let function = name.argument_of().and_then(Node::called_function);
        let prints_a_run = function.is_some_and(|it| it.prints() && !it.ends_a_row());
        let is_given = name.role() == Role::Argument && name.is_in_main() && !prints_a_run;
        is_given && self.reading().is_some_and(|it| it.1 == name.text())
    }

    /// Whether this one occurrence of a name shows that it holds a number.
    fn shows_a_number(&self, name: Node<'a>) -> bool {
        let parent = name.parent().unwrap_or(name);
        let value = parent.value().filter(|_| self.declares(name));
        let starts_with_a_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
        let is_given_one = value.is_some_and(|value| match parent.kind() {
            Kind::Macro => starts_with_a_digit(value.text().trim_start_matches(['(', ' '])),
            Kind::ForEach => value.calls(name.vocabulary().range),
            _ => self.is_number(value),
        });
        if !self.syntax.grammar.is_typed {
            return is_given_one || self.is_used_as_a_number(name, parent);
        }
        let owner = parent.parent().filter(|_| parent.is(Kind::Declarator));
        let owner = owner.unwrap_or(parent);
        let is_inferred = parent.is(Kind::Macro) || matches!(owner.stated_type(), "auto" | "var");
        let is_plain = self.declares(name) && parent.field("dimensions").is_none();
        let is_counted = || {
            let mut uses = self
                .syntax
                .of_kind(Kind::Name)
                .filter(|it| it.text() == name.text());
            uses.any(|it| {
                it.is_in(Kind::Update) || is_among(it.outer_operator(), "+ - += -= < <= > >=")
            })
        };
        let is_a_letter = owner.stated_type() == "char" && is_counted();
        is_plain && (has_a_number_type(owner) || is_a_letter || (is_inferred && is_given_one))
    }

    fn is_used_as_a_number(&self, name: Node, parent: Node) -> bool {
        let (beside, grammar) = (name.other_side(), self.syntax.grammar);
        let repeats = |other: Node| other.is(Kind::Text) || other.is(Kind::List);
        let by_operator = match parent.operator() {
            "*" => beside.is_some_and(|other| repeats(other) || !grammar.multiplies_texts),
            "+" | "==" | "===" | "!=" | "+=" => beside.is_some_and(|other| self.is_number(other)),
            other => is_among(other, "- / // % ** < > <= >= ++ -- -= //= /="),
        };
        by_operator
            || name.is_index()
            || name.is_given_to(name.vocabulary().takes_numbers)
            || self.is_passed_a_number(name, parent) == Some(true)
    }

    fn is_passed_a_number(&self, parameter: Node, list: Node) -> Option<bool> {
        let is_parameters = list.field_name() == "parameters";
        let name = list.parent().filter(|_| is_parameters)?.declared_name()?;
        let place = list.parts().position(|it| it == parameter)?;
        let calls = self.syntax.nodes().filter(|node| node.calls(name.text()));
        let mut passed = calls.filter_map(|call| call.arguments().get(place).copied());
        Some(passed.any(|argument| self.is_number(argument)))
    }
}

fn has_a_number_type(owner: Node) -> bool {
    let mut words = owner.stated_type().split(' ');
    words.any(|word| is_among(word, owner.vocabulary().number_types))
}

fn declaration_of(name: Node) -> Option<Variable> {
    use Kind::*;
    let wrappers = [Declarator, ArrayDeclarator, Decorated, Pattern];
    let is_wrapper = |node: &Node| wrappers.contains(&node.kind());
    let outermost = name.ancestors().take_while(is_wrapper).last();
    let whole = outermost.unwrap_or(name);
    let is_the_name = whole.declared_name() == Some(name) || name.is_in(Pattern);
    let (owner, root) = (whole.parent().filter(|_| is_the_name)?, name.syntax.root());
    let is_scope = |node: &Node| matches!(node.kind(), Block | For | Members);
    let nearest_scope = || owner.ancestors().find(is_scope).unwrap_or(root);
    let is_parameters = |node: Node| node.field_name() == "parameters";
    let is_parameter = || owner.and_ancestors().take(2).any(is_parameters);
    let (scope, declaration) = match (owner.kind(), whole.field_name()) {
        (Declaration, "declarator" | "") => (nearest_scope(), whole),
        (ForEach, "left" | "name" | "declarator") => match owner.body() {
            Some(body) => (body, whole),
            None => (owner.parent()?, owner),
        },
        (Assignment, "left") if owner.operator() == "=" && !name.syntax.grammar.is_typed => {
            (owner.enclosing(Function).unwrap_or(root), owner)
        }
        (Function, "parameter") => (owner, whole),
        (Macro, "name") => (root, owner),
        (_, "declarator" | "name" | "") if is_parameter() => (owner.enclosing(Function)?, whole),
        _ => return None,
    };
    Some(Variable {
        name,
        scope,
        declaration,
    })
}
