//! What a formula at some place may be made of: the parts of the learner's own, and the variables there.

use crate::fit::{Formula, MAX_TERMS, Spelling, Sum};
use crate::hints::context::Context;
use crate::model::{Op, Operator, Program, Value};
use crate::syntax::{Kind, Node, Patch, is_among};
use crate::words::{Words, words};

const MAX_VARIABLES: usize = 5;
/// These are prices. What an earlier loop left in its counter is seldom meant.
const FOR_A_LEFTOVER: u32 = 8;
const FOR_A_HALF: u32 = 4;
const FOR_A_PARAMETER: u32 = 4;

#[derive(Clone, Copy)]
enum Term<'a> {
    Variable(&'a str),
    HalfOf(&'a str),
    /// A variable of `main`, which the function would have to be given at this call and the others.
    NotGiven(&'a str, Node<'a>),
    Letter(u8),
    /// A part that is no sum, by how many nodes after the place it comes. So it holds for twins too.
    Part(usize),
    /// What a loop round the place counts up to.
    Bound(Node<'a>),
}

pub struct Terms<'a> {
    context: &'a Context<'a>,
    place: Node<'a>,
    list: Vec<Term<'a>>,
    names: Vec<String>,
    pub prices: Vec<u32>,
}

impl<'a> Terms<'a> {
    pub fn at(context: &'a Context<'a>, place: Node<'a>) -> Self {
        Terms {
            context,
            place,
            list: Vec::new(),
            names: Vec::new(),
            prices: Vec::new(),
        }
    }

    fn add(&mut self, term: Term<'a>, name: String, price: u32) -> Option<Sum> {
        if let Some(known) = self.names.iter().position(|it| *it == name) {
            return Some(Sum::term(known));
        }
        (self.list.len() < MAX_TERMS).then(|| {
            self.list.push(term);
            self.names.push(name);
            self.prices.push(price);
            Sum::term(self.list.len() - 1)
        })
    }

    /// The learner's own code as a sum. None if it changes something, or is too long.
    pub fn read(&mut self, node: Node<'a>) -> Option<Sum> {
        let inner = node.bare();
        if let Some(number) = inner.integer() {
            return i16::try_from(number).ok().map(|it| Sum::number(it.into()));
        }
        if is_a_letter(inner) {
            let code = inner.text().as_bytes()[1];
            let first = *b"aA0".iter().find(|&&it| it <= code)?;
            let letter = self.add(Term::Letter(first), format!("'{}'", char::from(first)), 0);
            return Some(letter?.with_constant((code - first).into()));
        }
        if inner.is(Kind::Name) {
            return self.add(Term::Variable(inner.text()), inner.text().into(), 0);
        }
        if !is_linear(inner) {
            let names = node.vocabulary();
            let is_pure = |it: Node| match it.kind() {
                Kind::Call => {
                    let own = it.called_function();
                    let only_calculates = own.is_some_and(|it| !it.prints());
                    only_calculates || it.calls(names.lengths) || it.calls("abs min max ord pow")
                }
                kind => !matches!(kind, Kind::Update | Kind::Assignment),
            };
            let part = Term::Part(node.index - self.place.index);
            return node
                .all()
                .all(is_pure)
                .then(|| self.add(part, node.text().into(), 0))?;
        }
        let Some((left, sign, right)) = inner.operation() else {
            return Some(self.read(inner.last()?)?.times(-1));
        };
        let (left, right) = (self.read(left)?, self.read(right)?);
        let sum = match sign.text() {
            "+" => left.plus(1, right),
            "-" => left.plus(-1, right),
            _ if left.is_fixed() => right.times(left.constant),
            _ => left.times(right.constant),
        };
        let is_small = |it: &i32| it.unsigned_abs() < 1 << 15;
        sum.factors
            .iter()
            .chain([&sum.constant])
            .all(is_small)
            .then_some(sum)
    }

    /// Adds the variables that are known at the place, but for `unwanted`.
    pub fn with_variables(mut self, unwanted: Option<&str>) -> Self {
        let (context, place) = (self.context, self.place);
        let function = place.function_or_source();
        let loops = Vec::from_iter(function.all().filter(|it| it.kind().is_loop()));
        let priced = |name: &'a str| {
            let changing = loops
                .iter()
                .filter(|&&it| it.tested_counter() == Some(name));
            let depth = place
                .ancestors()
                .position(|outer| changing.clone().any(|it| *it == outer));
            let price = if depth.is_none() && changing.count() > 0 {
                FOR_A_LEFTOVER
            } else {
                0
            };
            (price, depth.unwrap_or(usize::MAX), name)
        };
        let names = context.variables.numbers_at(place).into_iter();
        // A bound that follows what the loop finds is a `break` in disguise.
        let bounded = place
            .enclosing_loop()
            .filter(|it| it.condition().is_some_and(|it| it.holds(place)));
        let is_found =
            |name: &str| bounded.is_some_and(|it| it.all_of(Kind::If).any(|it| it.changes(name)));
        let names = names
            .filter(|&it| Some(it) != unwanted && !place.has_as_a_leftover(it) && !is_found(it));
        let mut variables = Vec::from_iter(names.map(priced));
        let is_a_size = |name: &str| {
            !loops.iter().any(|outer| outer.changes(name))
                && !function.all().any(|it| it.steps(name))
        };
        variables.sort_by_cached_key(|it| (it.0, it.1, !is_a_size(it.2)));
        for &(price, _, name) in variables.iter().take(MAX_VARIABLES) {
            self.add(Term::Variable(name), name.into(), price);
        }
        let is_halved = |name: &str| {
            let mut uses = function.all_of(Kind::Name).filter(|it| it.text() == name);
            uses.any(|it| is_among(it.outer_operator(), "/ //"))
        };
        let sizes = variables.iter().map(|it| it.2).filter(|it| is_a_size(it));
        if let Some(size) = sizes.min_by_key(|it| !is_halved(it)) {
            let half = format!("{size} {} 2", context.idioms.divided_by);
            self.add(
                Term::HalfOf(size),
                half.replace(' ', context.space),
                FOR_A_HALF,
            );
        }
        self
    }

    /// Adds the bound of the loop that the place is in, if that is no sum, such as `n * n`.
    pub fn with_the_bound(mut self) -> Self {
        let test = self.place.enclosing_loop().and_then(Node::condition);
        let bound = test.and_then(Node::operation).map(|it| it.2);
        if let Some(bound) = bound.filter(|&it| it.operator() == "*" && !is_linear(it)) {
            self.add(Term::Bound(bound), bound.text().into(), 0);
        }
        self
    }

    /// Adds the size that `main` knows, where a helper has no way to know it.
    pub fn with_the_size_of_main(mut self) -> Self {
        let Context {
            syntax, variables, ..
        } = self.context;
        let lacking = || {
            let (helper, main) = (
                self.place.enclosing(Kind::Function)?,
                syntax.function("main")?,
            );
            let calls = Vec::from_iter(syntax.calls(helper.declared_name()?.text()));
            let &call = calls
                .first()
                .filter(|_| calls.iter().all(|it| it.is_in_main()))?;
            let loops = main.all().filter(|it| it.kind().is_loop());
            let is_the_size = |name: &&str| {
                let is_given = |call: &Node| call.arguments().iter().any(|it| it.text() == *name);
                (main.changes(name) || variables.reading().is_some_and(|it| it.1 == *name))
                    && !helper.mentions(name)
                    && !loops.clone().any(|it| it.changes(name))
                    && !calls.iter().all(is_given)
            };
            let size = variables.numbers_at(call).into_iter().rfind(is_the_size)?;
            syntax.grammar.is_typed.then_some((size, call))
        };
        if let Some((size, call)) = lacking() {
            self.add(Term::NotGiven(size, call), size.into(), FOR_A_PARAMETER);
        }
        self
    }

    /// The variable that the function must be given for a formula, and the patches that give it.
    pub fn passing(&self, formula: &Formula) -> Option<(&'a str, Vec<Patch>)> {
        let (name, call) = self
            .list
            .iter()
            .enumerate()
            .find_map(|(at, term)| match *term {
                Term::NotGiven(name, call) if formula.has(at) => Some((name, call)),
                _ => None,
            })?;
        let (syntax, helper) = (self.context.syntax, call.callee()?.text());
        let lists = syntax.nodes().filter_map(|list| match list.field_name() {
            "parameters" if list.parent()?.is_named(helper) => Some((list, format!("int {name}"))),
            "arguments" if list.parent()?.calls(helper) => Some((list, name.to_owned())),
            _ => None,
        });
        let added =
            |(list, text): (Node, String)| match list.last().filter(|it| it.text() != "void") {
                Some(last) => Patch::insert(last.end(), format!(", {text}")),
                None => Patch::new(list, format!("({text})")),
            };
        Some((name, lists.map(added).collect()))
    }

    /// The hole that is shown these terms at `place`, which is their own or a twin of it.
    pub fn hole(&self, program: &mut Program, number: usize, place: Node) -> Op {
        let variable = |program: &mut Program, name: &str| {
            // A macro is no variable, but the model knows its value.
            let value = place
                .syntax
                .macro_value(name)
                .and_then(|it| program.op_of(it));
            value.unwrap_or_else(|| {
                program.add(program.variable(name, place).unwrap_or(Op::Unknown))
            })
        };
        let mut op = |term: &Term<'a>| match *term {
            Term::Variable(name) => variable(program, name),
            Term::NotGiven(name, call) => {
                program.add(program.variable_of_main(name, call).unwrap_or(Op::Unknown))
            }
            Term::Bound(bound) => program
                .op_of(bound)
                .unwrap_or_else(|| program.add(Op::Unknown)),
            Term::Letter(code) => program.add(Op::Constant(Value::Whole(code.into()))),
            Term::HalfOf(name) => {
                let (whole, two) = (
                    variable(program, name),
                    program.add(Op::Constant(Value::Whole(2))),
                );
                program.add(Op::Binary(Operator::DivideDown, whole, two))
            }
            Term::Part(offset) => {
                let part = program.op_of(Node {
                    index: place.index + offset,
                    ..place
                });
                // A copy, since the hole may take the place of this very part.
                program.add(part.map_or(Op::Unknown, |it| program.ops[it].clone()))
            }
        };
        Op::Hole(number, self.list.iter().map(&mut op).collect())
    }

    /// Such as a letter or a macro, which is no quantity that could be doubled or halved.
    pub fn is_a_constant(&self, term: usize) -> bool {
        match self.list[term] {
            Term::Variable(name) => self.context.syntax.macro_value(name).is_some(),
            other => matches!(other, Term::Letter(_)),
        }
    }

    pub fn is_a_letter(&self, term: usize) -> bool {
        matches!(self.list[term], Term::Letter(_))
    }

    pub fn name(&self, term: usize) -> &str {
        &self.names[term]
    }

    /// With blanks round its signs.
    pub fn written(&self, formula: &Formula) -> String {
        let divided_by = self.context.idioms.divided_by;
        formula.written(&Spelling {
            names: &self.names,
            divided_by,
        })
    }

    /// The variables that any of the formulas has, each with its term.
    pub fn variables_of(&self, formulas: &[Formula]) -> Vec<(&'a str, usize)> {
        let is_had = |at: usize| formulas.iter().any(|it| it.has(at));
        let is_halved = |name| {
            (0..self.list.len())
                .any(|at| is_had(at) && matches!(self.list[at], Term::HalfOf(it) if it == name))
        };
        let variable = |(at, term): (usize, &Term<'a>)| match *term {
            Term::Variable(name) | Term::NotGiven(name, _) if is_had(at) || is_halved(name) => {
                Some((name, at))
            }
            _ => None,
        };
        self.list.iter().enumerate().filter_map(variable).collect()
    }

    /// Such as " at i = 1, n = 4", or nothing if the formulas have no variable.
    pub fn moment(&self, formulas: &[Formula], values: &[Option<i64>]) -> Words {
        let variables = self
            .variables_of(formulas)
            .into_iter()
            .filter(|it| !self.is_a_constant(it.1));
        let known = Vec::from_iter(
            variables.filter_map(|(name, at)| Some(format!("{name} = {}", values[at]?))),
        );
        match known.join(", ") {
            list if list.is_empty() => words!("", ""),
            list => words!(" at {list}", "{list}일 때 "),
        }
    }
}

/// Such as `'A'` or `'1'`, from which others are counted.
pub fn is_a_letter(node: Node) -> bool {
    node.is(Kind::Character)
        && matches!(node.text().as_bytes(), [_, code, _] if code.is_ascii_alphanumeric())
}

/// Whether it adds, subtracts, or multiplies by a plain number.
pub fn is_linear(node: Node) -> bool {
    let has_a_number = || node.parts().any(|it| it.bare().integer().is_some());
    match node.kind() {
        Kind::Binary => {
            is_among(node.operator(), "+ -") || (node.operator() == "*" && has_a_number())
        }
        kind => kind == Kind::Unary && node.operator() == "-",
    }
}
