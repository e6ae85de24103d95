//! A count, a bound, a start, an index or an argument.

use std::ops::Range;

use super::terms::{Terms, counter, is_linear};
use super::{Fitted, Place, Survey, dearer, for_twins, op_of, twins};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule, require};
use crate::hints::rules::{enclosed_if, subject};
use crate::model::Program;
use crate::syntax::{Edit, Kind, Node, Patch, Role, is_among};
use crate::words::{Words, words};

static OFF_BY_ONE: Rule = Rule::fitted("off-by-one", Effect::Calculates);
static TYPED_IN: Rule = Rule::fitted("typed-in-number", Effect::Calculates).naming_a_trap();
static FORMULA: Rule = Rule::fitted("wrong-formula", Effect::Calculates);

/// Where a loop's end can be changed, its start or its step is the less natural place.
const FOR_A_START: u32 = 3;
const FOR_A_STEP: u32 = 4;
const FOR_A_LEFT_SIDE: u32 = 1;
/// Changing what a function is given may only make up for a mistake within it.
const FOR_AN_ARGUMENT: u32 = 3;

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
    let numbers = survey.nodes().filter(|&it| context.is_adjustable(it));
    let (wholes, parts): (Vec<_>, Vec<_>) = numbers.partition(|&it| is_whole(context, it));
    let (mut sizes, others): (Vec<Node>, Vec<Node>) =
        (wholes.iter().chain(&parts)).partition(|it| is_typed_in(context, **it));
    let mut groups = Vec::from_iter(wholes.iter().map(|&it| vec![it]));
    sizes.sort_by_key(|it: &Node| it.index);
    groups.extend(twins(&sizes, Node::text));
    let others = Vec::from_iter(others.into_iter().filter(|it: &Node| wholes.contains(it)));
    groups.extend(twins(&others, |it| (it.text(), it.role())));
    groups.extend(parts.iter().map(|&it| vec![it]));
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
fn is_typed_in(context: &Context, node: Node) -> bool {
    let is_a_macro = || {
        context
            .syntax
            .of_kind(Kind::Macro)
            .any(|it| it.is_named(node.text()))
    };
    node.integer() > Some(2) || (node.is(Kind::Name) && is_a_macro())
}

impl<'a> Calculation<'a> {
    /// With the candidates that cost up to `most`, but for what the place adds.
    pub fn new(context: &'a Context<'a>, nodes: Vec<Node<'a>>, most: u32) -> Option<Self> {
        let (node, role) = (nodes[0], nodes[0].role());
        let (is_whole, is_typed_in) = (is_whole(context, node), is_typed_in(context, node));
        let is_in_a_loops_test = node.parent().is_some()
            && node.enclosing_loop().and_then(Node::condition) == node.parent();
        require(is_whole || is_typed_in || (node.is(Kind::Name) && !is_in_a_loops_test))?;
        // The room for the largest picture has a rule of its own.
        require(node.integer() < Some(100) && !(role == Role::ArraySize && is_typed_in))?;
        let mut terms = Terms::at(context, node);
        let own = terms.read(node)?;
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
        let mut terms = terms.with_variables(own_counter);
        if is_typed_in {
            terms = terms.with_the_size_of_main();
        }
        let mut candidates = dearer(
            rarer + for_twins(&nodes),
            numbers_near(own, &terms.prices, most),
        );
        // A remainder by a variable passes as a trick, and not as what the learner meant.
        let only_shifts =
            role == Role::ArraySize || (node.outer_operator() == "%" && node.next_part().is_none());
        candidates.retain(|it| match it.formula {
            Formula::Sum(sum) if sum.factors == own.factors => is_whole || nodes.len() > 1,
            Formula::Sum(_) if role == Role::ArraySize => true,
            _ if only_shifts => false,
            _ if is_whole || is_typed_in => true,
            // Whatever else could be added to a part is added to the whole.
            Formula::Quotient(sum, _) | Formula::Remainder(sum, _) => sum == own,
            Formula::Product(sum, _, rest) => sum == own && rest.is_fixed(),
            _ => false,
        });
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
        let is_typed_in = self.own.is_fixed() && self.own.constant > 1
            || is_typed_in(self.context, self.nodes[0]);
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
            false => words!("{part}", "{part}의 값"),
        }
    }

    pub fn typed_in(&self, name: &str, new: Formula) -> Words {
        let shown = self.nodes[0].shown();
        match self.terms.passing(&new) {
            Some((name, _)) => words! {
                "{shown} is a fixed number, but here the picture changes with `{name}`, which this function is not given",
                "{shown} 자리는 고정된 수가 아니라 `{name}`에 따라 달라져야 하는데, 이 함수는 그 값을 받지 않습니다"
            },
            None => words! {
                "{shown} is a fixed number, but here the picture changes with `{name}`",
                "{shown} 자리는 고정된 수가 아니라 `{name}`에 따라 달라져야 합니다"
            },
        }
    }

    /// With as little of the learner's text changed as can be.
    pub fn written(&self, edit: Edit, node: Node<'a>, new: Formula) -> Edit {
        let (edit, text) = (edit.about(node.role()), self.terms.written(&new));
        if let Some(patches) = self.with_another_sign(node, new) {
            return edit.with(patches).in_expression(node.parent());
        }
        let enclosed = node
            .within(Kind::Parentheses)
            .filter(|it| it.is_in(Kind::Binary));
        if let Some(outer) = enclosed.filter(|_| !text.contains([' ', '-'])) {
            return edit.replacing(outer, text).in_expression(outer);
        }
        let is_compound = text.contains(' ') || text.starts_with('-');
        let is_a_term = !text.contains(['+', '-']) && node.parent().is_some_and(Node::is_sum);
        let text = enclosed_if(is_compound && self.binds_tightly(node) && !is_a_term, &text);
        edit.replacing(node, text.replace(' ', self.context.space))
            .in_expression(node)
    }

    /// Whether a sum in its place needs parentheses.
    fn binds_tightly(&self, node: Node) -> bool {
        match node.outer_operator() {
            "-" => node.next_part().is_none(),
            "+" => node.parent().is_some_and(|it| !self.context.is_number(it)),
            other => node.is_in(Kind::Cast) || is_among(other, "* / // % ** << >> !"),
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
        let ((rule, message), new) = (self.words(&fitted[0])?, fitted[0].formula);
        let at = |&node: &Node<'a>| self.written(Edit::new(0, node, message.clone()), node, new);
        let mut edit = at(&self.nodes[0]);
        self.nodes[1..].iter().for_each(|twin| edit.join(&at(twin)));
        let passing = self.terms.passing(&new).unwrap_or_default();
        Some(Proposal::new(rule, edit.with(passing.1)))
    }
}
