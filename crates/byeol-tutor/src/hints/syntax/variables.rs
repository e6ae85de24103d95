//! Which variables a source has, where each can be used, and which hold numbers.

use std::collections::BTreeSet;

use super::kind::Kind;
use super::node::Node;
use super::tree::Syntax;
use crate::languages::Dialect;

const NUMBER_TYPES: &str = "int long short unsigned size_t ll Integer double float int64_t int32_t";
const NUMBER_FUNCTIONS: &str = "int len abs min max pow log log2 sqrt round floor ceil trunc strlen size length Number parseInt nextInt";
const TAKES_NUMBERS: &str = "range repeat center rjust ljust padStart padEnd Array abs";
/// Further variables are seldom the one that was meant.
const MAX_IN_SCOPE: usize = 8;

struct Variable<'a> {
    name: Node<'a>,
    /// It can be used within this, from the end of `declaration` on.
    scope: Node<'a>,
    declaration: Node<'a>,
}

pub struct Variables<'a> {
    declared: Vec<Variable<'a>>,
    /// Names are taken to mean one kind of thing throughout a file.
    numbers: BTreeSet<&'a str>,
}

impl<'a> Variables<'a> {
    /// Without working out which are numbers.
    pub fn declared_in(syntax: &'a Syntax) -> Self {
        Variables {
            declared: syntax
                .of_kind(Kind::Name)
                .filter_map(declaration_of)
                .collect(),
            numbers: BTreeSet::new(),
        }
    }

    pub fn of(syntax: &'a Syntax) -> Self {
        let mut variables = Variables::declared_in(syntax);
        // What is known of one name tells of others, so a few rounds are needed.
        for _ in 0..3 {
            let names = syntax
                .of_kind(Kind::Name)
                .filter(|name| variables.is_declared(name.text()));
            let found: Vec<_> = names
                .filter(|&name| variables.shows_a_number(name))
                .map(Node::text)
                .collect();
            variables.numbers.extend(found);
        }
        variables
    }

    pub fn is_declared(&self, name: &str) -> bool {
        self.declared
            .iter()
            .any(|variable| variable.name.text() == name)
    }

    /// Whether this is where a variable is declared or first given a value, and not a use of it.
    pub fn declares(&self, name: Node) -> bool {
        self.declared.iter().any(|variable| variable.name == name)
    }

    fn visible(&self, at: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let function = at.enclosing(Kind::Function);
        self.declared.iter().rev().filter(move |variable| {
            // A function may run after a variable outside it, and below it, has been set.
            let is_outside = function.is_some_and(|function| !function.holds(variable.name));
            let is_native = at.syntax.dialect.is_native();
            let is_comprehension = variable.declaration.grammar_name() == "for_in_clause"
                && !variable.declaration.holds(at);
            variable.scope.holds(at)
                && (variable.declaration.end() <= at.start()
                    || (is_outside && !is_native)
                    || is_comprehension)
        })
    }

    /// Every name that can be used here.
    pub fn names_at(&self, at: Node<'a>) -> Vec<&'a str> {
        let mut names: Vec<_> = self.visible(at).collect();
        names.sort_by_key(|variable| std::cmp::Reverse(variable.scope.index));
        let mut seen = BTreeSet::new();
        names
            .into_iter()
            .map(|variable| variable.name.text())
            .filter(|name| seen.insert(*name))
            .collect()
    }

    /// The numbers that can be used here, the nearest first.
    pub fn numbers_at(&self, at: Node<'a>) -> Vec<&'a str> {
        let names = self.names_at(at).into_iter();
        names
            .filter(|name| self.numbers.contains(name))
            .take(MAX_IN_SCOPE)
            .collect()
    }

    /// The declarator or parameter that a name refers to.
    pub fn declaration(&self, name: Node<'a>) -> Option<Node<'a>> {
        let same = self
            .visible(name)
            .filter(|variable| variable.name.text() == name.text());
        same.max_by_key(|variable| variable.scope.index)
            .map(|variable| variable.declaration)
    }

    /// How many names are used outside their scope or declared twice, and statements never reached.
    pub fn misplaced(&self, syntax: &'a Syntax) -> usize {
        let is_misplaced = |node: &Node<'a>| match node.kind() {
            Kind::Name if self.declares(*node) => self.declaration(*node).is_some_and(|other| {
                let block = |node: Node<'a>| node.enclosing(Kind::Block);
                block(other).is_some() && (syntax.is(Dialect::Java) || block(other) == block(*node))
            }),
            Kind::Name => self.is_declared(node.text()) && self.declaration(*node).is_none(),
            Kind::Return | Kind::Jump => {
                syntax.is(Dialect::Java)
                    && node.within(Kind::Block).is_some()
                    && node.next_part().is_some()
            }
            _ => false,
        };
        syntax.nodes().filter(is_misplaced).count()
    }

    pub fn is_constant(&self, name: &str) -> bool {
        let is_fixed = |declaration: Node| {
            let owner = declaration.within(Kind::Declaration).map_or("", Node::text);
            declaration.grammar_name() == "preproc_def"
                || owner
                    .split(' ')
                    .any(|word| matches!(word, "const" | "constexpr" | "final"))
        };
        self.declared
            .iter()
            .any(|variable| variable.name.text() == name && is_fixed(variable.declaration))
    }

    pub fn is_number(&self, node: Node) -> bool {
        match node.kind() {
            Kind::Number => true,
            Kind::Name => self.numbers.contains(node.text()),
            Kind::Parentheses => node.bare() != node && self.is_number(node.bare()),
            Kind::Unary => matches!(node.operator(), "-" | "+" | "~"),
            Kind::Call => node.calls(NUMBER_FUNCTIONS),
            Kind::Member => node.text().ends_with(".length"),
            Kind::Binary => node
                .operation()
                .is_some_and(|(left, operator, right)| match operator.text() {
                    "+" | "*" => self.is_number(left) && self.is_number(right),
                    "-" | "/" | "//" | "%" | "**" | "^" | "<<" | ">>" => self.is_number(left),
                    _ => false,
                }),
            _ => {
                node.grammar_name() == "cast_expression"
                    && node.field("type").is_some_and(is_number_type)
            }
        }
    }

    /// Whether this one occurrence of a name shows that it holds a number.
    fn shows_a_number(&self, name: Node<'a>) -> bool {
        let Some(parent) = name.parent() else {
            return false;
        };
        let value = parent.field("value right").filter(|_| self.declares(name));
        if !matches!(name.syntax.dialect, Dialect::Python | Dialect::JavaScript) {
            if parent.grammar_name() == "preproc_def" {
                return value.is_some_and(|value| {
                    value
                        .text()
                        .trim()
                        .trim_start_matches('(')
                        .starts_with(|c: char| c.is_ascii_digit())
                });
            }
            let is_plain = parent.field("dimensions").is_none();
            let stated = if parent.is(Kind::Declarator) {
                parent.parent()
            } else {
                Some(parent)
            }
            .and_then(|owner| owner.field("type"));
            return self.declares(name)
                && is_plain
                && stated.is_some_and(|stated| {
                    is_number_type(stated)
                        || (matches!(stated.text(), "auto" | "var")
                            && value.is_some_and(|value| self.is_number(value)))
                });
        }
        let beside = parent
            .operation()
            .map(|(left, _, right)| if left == name { right } else { left });
        let by_operator = match parent.operator() {
            "-" | "/" | "//" | "%" | "**" | "<" | ">" | "<=" | ">=" | "++" | "--" | "-="
            | "//=" | "/=" => true,
            "*" => beside.is_some_and(|other| {
                other.is(Kind::Text)
                    || other.grammar_name() == "list"
                    || name.syntax.is(Dialect::JavaScript)
            }),
            "+" | "==" | "===" | "!=" | "+=" => beside.is_some_and(|other| self.is_number(other)),
            _ => false,
        };
        by_operator
            || value.is_some_and(|value| {
                if parent.is(Kind::ForEach) {
                    value.calls("range")
                } else {
                    self.is_number(value)
                }
            })
            || name.index_of().is_some()
            || name
                .argument_of()
                .is_some_and(|call| call.calls(TAKES_NUMBERS))
            || self.is_given_a_number(name)
    }

    /// For a parameter: whether some call passes it one.
    fn is_given_a_number(&self, name: Node) -> bool {
        let passed = || {
            let list = name
                .parent()
                .filter(|list| list.field_name() == "parameters")?;
            let (place, function) = (
                list.parts().position(|part| part == name)?,
                list.parent()?.declared_name()?,
            );
            let mut calls = name
                .syntax
                .nodes()
                .filter(|node| node.calls(function.text()));
            Some(calls.any(|call| {
                call.arguments()
                    .get(place)
                    .is_some_and(|&argument| self.is_number(argument))
            }))
        };
        passed() == Some(true)
    }
}

fn is_number_type(stated: Node) -> bool {
    stated
        .text()
        .split(' ')
        .any(|word| NUMBER_TYPES.split(' ').any(|known| known == word))
}

fn declaration_of(name: Node) -> Option<Variable> {
    let is_wrapper = |node: &Node| {
        node.is(Kind::Declarator)
            || node.grammar_name().ends_with("_pattern")
            || matches!(
                node.grammar_name(),
                "array_declarator"
                    | "pointer_declarator"
                    | "reference_declarator"
                    | "pattern_list"
                    | "default_parameter"
            )
    };
    let declaration = name
        .ancestors()
        .take_while(is_wrapper)
        .last()
        .unwrap_or(name);
    let is_the_name = declaration.declared_name() == Some(name)
        || name.parent()?.grammar_name().contains("pattern");
    let owner = declaration.parent().filter(|_| is_the_name)?;
    let root = name.syntax.root();
    let is_scope = |node: &Node| {
        matches!(node.kind(), Kind::Block | Kind::For) || node.grammar_name() == "class_body"
    };
    let (scope, declaration) = match (owner.kind(), declaration.field_name()) {
        (Kind::Declaration, "declarator" | "") => (
            owner.ancestors().find(is_scope).unwrap_or(root),
            declaration,
        ),
        (Kind::ForEach, "left" | "name" | "declarator")
            if owner.grammar_name() == "for_in_clause" =>
        {
            (owner.parent()?, owner)
        }
        (Kind::ForEach, "left" | "name" | "declarator") => (owner.body()?, declaration),
        (Kind::Assignment, "left")
            if owner.operator() == "="
                && matches!(name.syntax.dialect, Dialect::Python | Dialect::JavaScript) =>
        {
            (owner.enclosing(Kind::Function).unwrap_or(root), owner)
        }
        (Kind::Function, "parameter") => (owner, declaration),
        (_, "name") if owner.grammar_name() == "preproc_def" => (root, owner),
        (_, "declarator" | "name" | "")
            if owner.field_name() == "parameters"
                || owner.parent()?.field_name() == "parameters" =>
        {
            (owner.enclosing(Kind::Function)?, declaration)
        }
        _ => return None,
    };
    Some(Variable {
        name,
        scope,
        declaration,
    })
}
