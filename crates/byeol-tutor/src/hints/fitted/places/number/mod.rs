//! A count, a bound, a start, an index or an argument.

mod candidates;
mod nearest;
mod writing;

use std::collections::HashSet;
use std::ops::Range;

pub use nearest::NEAREST;
pub(super) use writing::other_sign;

use super::terms::{Terms, is_a_letter, is_linear};
use super::{Fitted, Place, Survey, at_each, for_twins, op_of, twins};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::hints::rules::subject;
use crate::model::Program;
use crate::syntax::{Edit, Kind, Node, Role};
use crate::words::{Words, words};
use candidates::Setting;

static OFF_BY_ONE: Rule = Rule::fitted("off-by-one", Effect::Calculates);
static TYPED_IN: Rule = Rule::fitted("typed-in-number", Effect::Calculates).naming_a_trap();
static FORMULA: Rule = Rule::fitted("wrong-formula", Effect::Calculates);

/// What kind of mistake a number has.
#[derive(Clone, Copy, PartialEq)]
pub enum Slip<'a> {
    /// It must be larger by this much.
    Off(i32),
    /// It is fixed, and must change with this variable.
    TypedIn(&'a str),
    Other,
}

pub struct Calculation<'a> {
    context: &'a Context<'a>,
    nodes: Vec<Node<'a>>,
    pub terms: Terms<'a>,
    pub own: Sum,
    pub candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Calculation<'a>> {
    let context = survey.context;
    let is_counted_from_or_to = |it: Node| {
        let stored = it.parent().and_then(Node::store).map(|it| it.0);
        let compared = it
            .other_side()
            .filter(|_| it.outer_operator().starts_with(['<', '>']));
        is_a_letter(it) && stored.or(compared).is_some_and(|it| context.is_number(it))
    };
    let numbers = Vec::from_iter(
        survey
            .nodes()
            .filter(|&it| context.is_adjustable(it) || is_counted_from_or_to(it)),
    );
    let those = |test: &dyn Fn(Node) -> bool| {
        Vec::from_iter(numbers.iter().copied().filter(|&it| test(it)))
    };
    let alone = |nodes: Vec<Node<'a>>| nodes.into_iter().map(|it| vec![it]);
    let in_like_use = |it: Node<'a>| (it.text(), it.role());
    let (sizes, wholes) = (those(&is_typed_in), those(&|it| is_whole(context, it)));
    // The likeliest come first, since the steps may not last for all.
    let mut groups = twins(&sizes, Node::text);
    groups.extend(twins(&sizes, in_like_use));
    groups.extend(alone(wholes.clone()));
    groups.extend(twins(&wholes, in_like_use));
    groups.extend(alone(those(&|it| !is_whole(context, it))));
    let mut seen = HashSet::new();
    groups.retain(|group| seen.insert(Vec::from_iter(group.iter().map(|it| it.index))));
    groups
        .into_iter()
        .filter_map(move |it| Calculation::new(context, it, MAX_COST))
}

/// Whether a number is no mere part of a sum, nor the variable that a test is about.
fn is_whole(context: &Context, node: Node) -> bool {
    let outer = node.ancestors().find(|it| !it.is(Kind::Parentheses));
    let is_a_part = outer.is_some_and(|it| is_linear(it) && context.is_number(it));
    let is_compared = node.next_part().is_some() && outer.is_some_and(Node::is_comparison);
    let is_what_is_tested = is_compared && node.is(Kind::Name);
    !is_a_part && !is_what_is_tested && !node.is(Kind::Parentheses)
}

/// Smaller numbers seldom stand for a size.
fn is_typed_in(node: Node) -> bool {
    node.constant() > Some(2)
}

impl<'a> Calculation<'a> {
    /// With the candidates that cost up to `most`, but for what the place adds.
    pub fn new(context: &'a Context<'a>, nodes: Vec<Node<'a>>, most: u32) -> Option<Self> {
        let (node, role) = (nodes[0], nodes[0].role());
        let (is_whole, is_typed_in) = (is_whole(context, node), is_typed_in(node));
        let is_in_a_loops_test = node.parent().is_some()
            && node.enclosing_loop().and_then(Node::condition) == node.parent();
        require(is_whole || is_typed_in || (node.is(Kind::Name) && !is_in_a_loops_test))?;
        // The room for the largest picture has a rule of its own.
        require(node.integer() < Some(100) && !(role == Role::ArraySize && is_typed_in))?;
        let mut terms = Terms::at(context, node);
        let own = terms.read(node)?;
        let is_in_a_header = matches!(
            role,
            Role::LoopStart { .. } | Role::LoopEnd { .. } | Role::LoopStep
        );
        let own_loop = node.enclosing_loop().filter(|_| is_in_a_header);
        let mut terms = terms.with_variables(own_loop.and_then(Node::tested_counter));
        if is_typed_in {
            terms = terms.with_the_size_of_main();
        }
        let mut candidates = numbers_near(own, &terms.prices, most);
        let setting = Setting::of(context, &nodes, own);
        candidates.retain(|it| setting.suits(&terms, it.formula));
        for it in &mut candidates {
            it.cost = setting.cost(&terms, it) + for_twins(&nodes);
        }
        candidates.sort_by_key(|it| it.cost);
        Some(Calculation {
            context,
            nodes,
            terms,
            own,
            candidates,
        })
    }

    pub fn slip(&self, new: Formula) -> Slip<'a> {
        let variables = self.terms.variables_of(&[new]);
        let node = self.nodes[0];
        // A test against 0 or 1 is a wrong test, and no size that was typed in.
        let is_fixed = self.own.is_fixed() && !node.ancestors().any(Node::is_a_choice);
        let is_typed_in = is_fixed || is_typed_in(node) || is_a_letter(node);
        match (new, variables.last()) {
            (Formula::Sum(sum), _) if sum.factors == self.own.factors => {
                Slip::Off(sum.constant - self.own.constant)
            }
            (_, Some((name, _))) if is_typed_in => Slip::TypedIn(name),
            _ => Slip::Other,
        }
    }

    fn words(&self, fitted: &Fitted) -> Option<(&'static Rule, Words)> {
        let (own, new) = (Formula::Sum(self.own), fitted.formula);
        let rule = match self.slip(new) {
            Slip::TypedIn(name) => return Some((&TYPED_IN, self.typed_in(name, new))),
            Slip::Off(-2..=2) => &OFF_BY_ONE,
            _ => &FORMULA,
        };
        let both = |values: &'_ Vec<_>| Some((own.at(values)?, new.at(values)?));
        let values = fitted
            .seen
            .iter()
            .find(|it| both(it).is_some_and(|(one, other)| one != other))?;
        let ((was, due), moment) = (both(values)?, self.terms.moment(&[own, new], values));
        let message = words! {
            "{subject} is {was}{moment}, and the picture needs {due}",
            "{moment}{subject}이 {was}인데, 그림에 필요한 값은 {due}입니다"; subject = self.subject(), moment
        };
        Some((rule, message))
    }

    pub fn subject(&self) -> Words {
        let (node, part) = (self.nodes[0], self.nodes[0].shown());
        match node.whole_calculation().bare() == node {
            true => subject(node.role()),
            false if node.integer().is_some() => words!("this number", "이 값"),
            false => words!("{part}", "{part}의 값"),
        }
    }

    pub fn typed_in(&self, name: &str, new: Formula) -> Words {
        let shown = self.nodes[0].shown();
        let stored_in = self.nodes[0]
            .parent()
            .and_then(Node::store)
            .map(|it| it.0.text());
        match self.terms.passing(&new) {
            None if stored_in == Some(name) => words! {
                "this always gives `{name}` the same value, and the next one must follow from the one that it had",
                "`{name}`에 언제나 같은 값을 넣는데, 다음 값은 지금 값에 따라 정해져야 합니다"
            },
            Some((name, _)) => words! {
                "{shown} is a fixed value, but here the picture changes with `{name}`, which this function is not given",
                "{shown} 자리는 고정된 값이 아니라 `{name}`에 따라 달라져야 하는데, 이 함수는 그 값을 받지 않습니다"
            },
            None => words! {
                "{shown} is a fixed value, but here the picture changes with `{name}`",
                "{shown} 자리는 고정된 값이 아니라 `{name}`에 따라 달라져야 합니다"
            },
        }
    }
}

impl<'a> Place for Calculation<'a> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.nodes.iter().map(|it| it.range()).collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        for &node in &self.nodes {
            let (id, hole) = (op_of(program, node), self.terms.hole(program, first, node));
            program.ops[id] = hole;
        }
    }

    fn is_alive(&self, fitted: &[Fitted]) -> bool {
        let (node, mut values) = (self.nodes[0], fitted[0].values());
        match node.role() {
            Role::Count(_) => values.any(|it| it > 0),
            Role::Index if node.whole_calculation() == node && !node.text().starts_with('-') => {
                values.all(|it| it >= 0)
            }
            // A minus sign that stands in for a dash is a trick.
            _ if node.argument_of().is_some_and(Node::is_a_print) => {
                let own = fitted[0].seen.iter().filter_map(|it| self.own.at(it));
                values.all(|it| it >= 0) || own.min() < Some(0)
            }
            _ => true,
        }
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let ((rule, message), new) = (self.words(&fitted[0])?, fitted[0].formula);
        let at = |node| Some(self.written(Edit::new(0, node, message.clone()), node, new));
        let edit = at_each(&self.nodes, at)?;
        let passing = self.terms.passing(&new).unwrap_or_default();
        Some(Proposal::new(rule, edit.with(passing.1)))
    }
}
