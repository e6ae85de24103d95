//! A count, a bound, a start, an index or an argument.

use std::ops::Range;

use super::terms::{Terms, counter, is_linear};
use super::{Fitted, Place, Survey, dearer, for_twins, op_of, twins};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::hints::rules::Number;
use crate::model::Program;
use crate::syntax::{Edit, Kind, Node, Patch, Role};
use crate::words::{Words, words};

static OFF_BY_ONE: Rule = Rule::fitted("off-by-one", Effect::Calculates);
static TYPED_IN: Rule = Rule::fitted("typed-in-number", Effect::Calculates);
static FORMULA: Rule = Rule::fitted("wrong-formula", Effect::Calculates);

/// Where a loop's end can be changed, its start or its step is the less natural place.
const FOR_A_START: u32 = 3;
const FOR_A_STEP: u32 = 4;
const FOR_A_LEFT_SIDE: u32 = 1;
/// Changing what a function is given may only make up for a mistake within it.
const FOR_AN_ARGUMENT: u32 = 3;

pub struct Calculation<'a> {
    context: &'a Context<'a>,
    nodes: Vec<Node<'a>>,
    pub terms: Terms<'a>,
    pub own: Sum,
    pub candidates: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Calculation<'a>> {
    let context = survey.context;
    let numbers = Vec::from_iter(survey.nodes().filter(|&it| context.is_adjustable(it)));
    let wholes = Vec::from_iter(numbers.iter().copied().filter(|&it| is_whole(context, it)));
    let is_a_size = |it: &Node| it.integer() > Some(2);
    let sizes = Vec::from_iter(numbers.iter().copied().filter(is_a_size));
    let others = Vec::from_iter(wholes.iter().copied().filter(|it| !is_a_size(it)));
    let mut groups = Vec::from_iter(wholes.iter().map(|&it| vec![it]));
    groups.extend(twins(&sizes, Node::text));
    groups.extend(twins(&others, |it| (it.text(), it.role())));
    groups
        .into_iter()
        .filter_map(move |it| Calculation::new(context, it, MAX_COST))
}

/// Whether a number is no mere part of a sum, nor the variable that a test is about.
pub fn is_whole(context: &Context, node: Node) -> bool {
    let outer = node.ancestors().find(|it| !it.is(Kind::Parentheses));
    let is_a_part = outer.is_some_and(|it| is_linear(it) && context.is_number(it));
    let is_compared = node.next_part().is_some() && outer.is_some_and(Node::is_comparison);
    let is_what_is_tested = is_compared && node.is(Kind::Name);
    !is_a_part && !is_what_is_tested && !node.is(Kind::Parentheses)
}

impl<'a> Calculation<'a> {
    /// With the candidates that cost up to `most`, but for what the place adds.
    pub fn new(context: &'a Context<'a>, nodes: Vec<Node<'a>>, most: u32) -> Option<Self> {
        let (node, role) = (nodes[0], nodes[0].role());
        let mut terms = Terms::at(context, node);
        let own = terms.read(node).filter(|_| role != Role::ArraySize)?;
        let (is_in_a_header, rarer) = match role {
            Role::LoopEnd { .. } => (true, 0),
            Role::LoopStart { .. } => (true, FOR_A_START),
            Role::LoopStep => (true, FOR_A_STEP),
            Role::Argument => (false, FOR_AN_ARGUMENT),
            Role::Comparison if node.next_part().is_some() => (false, FOR_A_LEFT_SIDE),
            _ => (false, 0),
        };
        let own_counter = node
            .enclosing_loop()
            .filter(|_| is_in_a_header)
            .and_then(counter);
        let terms = terms.with_variables(own_counter);
        let mut candidates = dearer(
            rarer + for_twins(&nodes),
            numbers_near(own, &terms.prices, most),
        );
        // A remainder by a variable passes as a trick, and not as what the learner meant.
        if node.outer_operator() == "%" && node.next_part().is_none() {
            candidates
                .retain(|it| matches!(it.formula, Formula::Sum(it) if it.factors == own.factors));
        }
        Some(Calculation {
            context,
            nodes,
            terms,
            own,
            candidates,
        })
    }

    fn words(&self, fitted: &Fitted, subject: &Words) -> Option<(&'static Rule, Words)> {
        let (own, new) = (Formula::Sum(self.own), fitted.formula);
        let variables = self.terms.variables_of(&[new]);
        if let Some((name, _)) = variables
            .last()
            .filter(|_| self.own.is_fixed() && self.own.constant > 1)
        {
            let message = words! {
                "this is a fixed number, but it must change with `{name}`",
                "고정된 수를 적었는데, 이 값은 `{name}`에 따라 달라져야 합니다"
            };
            return Some((&TYPED_IN, message));
        }
        let both = |values: &'_ Vec<_>| Some((own.at(values)?, new.at(values)?));
        let values = fitted
            .seen
            .iter()
            .find(|it| both(it).is_some_and(|(one, other)| one != other))?;
        let ((was, due), moment) = (both(values)?, self.terms.moment(&[own, new], values));
        let message = words! {
            "{subject} is {was}{moment}, and the picture needs {due}",
            "{moment}{subject}이 {was}인데, 그림에 필요한 값은 {due}입니다"; subject, moment
        };
        let is_shifted = matches!(new, Formula::Sum(it) if it.factors == self.own.factors);
        Some((
            if is_shifted && was.abs_diff(due) <= 2 {
                &OFF_BY_ONE
            } else {
                &FORMULA
            },
            message,
        ))
    }

    /// With as little of the learner's text changed as can be.
    pub fn written(&self, edit: Edit, node: Node<'a>, new: Formula) -> Option<Edit> {
        let number = Number::at(self.context, node)?;
        let text = self.terms.written(&new);
        if let Some(patches) = self.with_another_sign(node, new) {
            return Some(
                edit.with(patches)
                    .in_expression(node.parent())
                    .about(number.role),
            );
        }
        let enclosed = node
            .within(Kind::Parentheses)
            .filter(|it| it.is_in(Kind::Binary));
        match enclosed.filter(|_| !text.contains([' ', '-'])) {
            Some(outer) => Some(
                edit.replacing(outer, text)
                    .in_expression(outer)
                    .about(number.role),
            ),
            None => Some(number.replaced(edit, &text)),
        }
    }

    /// `<= n` is plainer than `< n + 1`.
    fn with_another_sign(&self, node: Node, new: Formula) -> Option<Vec<Patch>> {
        let (_, sign, _) = node.parent()?.operation().filter(|it| it.2 == node)?;
        let (other, constant) = match sign.text() {
            "<" => ("<=", 1),
            "<=" => ("<", -1),
            ">" => (">=", -1),
            ">=" => (">", 1),
            _ => return None,
        };
        let Formula::Sum(sum) = new else { return None };
        let rest = sum.with_constant(0);
        require(
            sum.constant == constant && (rest == self.own || rest.factors != self.own.factors),
        )?;
        let text = self.terms.written(&Formula::Sum(rest));
        let side = Patch::new(node, text.replace(' ', self.context.space));
        Some(
            [Patch::new(sign, other)]
                .into_iter()
                .chain((rest != self.own).then_some(side))
                .collect(),
        )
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
        !matches!(self.nodes[0].role(), Role::Count(_)) || fitted[0].values().any(|it| it > 0)
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let subject = Number::at(self.context, self.nodes[0])?.subject;
        let (rule, message) = self.words(&fitted[0], &subject)?;
        let at = |&node: &Node<'a>| {
            self.written(Edit::new(0, node, message.clone()), node, fitted[0].formula)
        };
        let mut edit = at(&self.nodes[0])?;
        for twin in &self.nodes[1..] {
            edit.join(&at(twin)?);
        }
        Some(Proposal::new(rule, edit))
    }
}
