//! Which formulas a learner could have meant at a place, and how likely each is there.

use super::writing::other_sign;
use super::{is_typed_in, is_whole};
use crate::fit::{Candidate, Formula, Sum};
use crate::hints::context::Context;
use crate::hints::fitted::places::terms::Terms;
use crate::hints::rules::for_making_up;
use crate::syntax::{Kind, Node, Role, is_among};

/// Where a loop's end can be changed, its start or its step is the less natural place.
const FOR_A_START: u32 = 3;
/// Nobody starts to count below 0.
const FOR_A_NEGATIVE_START: u32 = 12;
/// Where a loop only counts, from 0 or 1 as usual, it is the bound that says how often.
const FOR_A_PLAIN_COUNTS_START: u32 = 14;
const FOR_A_STEP: u32 = 4;
const FOR_A_LEFT_SIDE: u32 = 1;
/// The same cells in another order may only make up for the value that they get.
const FOR_A_STORES_INDEX: u32 = 3;
/// A loop that stores in one cell over and over keeps only its last value, as a trick.
const FOR_ONE_CELL: u32 = 8;
/// `<` for `<=` is the commonest slip of all, and costs this much less.
const FOR_ONLY_A_SIGN: u32 = 3;
/// Changing what a function is given may only make up for a mistake within it.
const FOR_AN_ARGUMENT: u32 = 3;
/// All the more if that function only works out a number.
const FOR_A_FORMULAS_ARGUMENT: u32 = 8;
/// And N itself is all that a function needs to be given.
const FOR_THE_INPUT: u32 = 10;
/// A total rightly starts at 0. Another start only adds in advance what is forgotten later.
const FOR_A_TOTALS_START: u32 = 8;
/// But if it is always off by the same, that is more natural than to put it right where it is printed.
const FOR_A_TOTALS_USE: u32 = 14;
/// The same holds for any variable that is off in several prints.
const FOR_SEVERAL_USES: u32 = 6;

/// What the source says of a place. It is asked once, since a place has thousands of candidates.
pub struct Setting<'a> {
    node: Node<'a>,
    own: Sum,
    role: Role,
    has_twins: bool,
    is_whole: bool,
    is_typed_in: bool,
    is_running: bool,
    is_a_total: bool,
    is_a_printed_variable: bool,
    is_the_base: bool,
    names_a_result: bool,
    is_stored: bool,
    /// The counter of the loop that fills an array, if this is the index.
    stepped_by: Option<&'a str>,
    starts_a_mere_count: bool,
    /// The operator beside it, and whether it stands on the left of that.
    sign: &'a str,
    is_left: bool,
    /// The formula that another sign would give, and what that costs for making up.
    by_another_sign: Option<(Formula, u32)>,
    for_making_up: u32,
    /// None for a loop's start, where it depends on the formula.
    for_the_role: Option<u32>,
}

impl<'a> Setting<'a> {
    pub fn of(context: &Context, nodes: &[Node<'a>], own: Sum) -> Self {
        let node = nodes[0];
        let sign = other_sign(node).filter(|_| own.constant == 0 && !own.is_fixed());
        let by = sign
            .map(|it| it.2)
            .or(ends_a_range_from_one(node, own).then_some(1));
        let by_another_sign = by.map(|by| Formula::Sum(own.with_constant(by)));
        Setting {
            node,
            own,
            role: node.role(),
            has_twins: nodes.len() > 1,
            is_whole: is_whole(context, node),
            is_typed_in: is_typed_in(node),
            is_running: node.rests_on_earlier_rounds(),
            is_a_total: node.is(Kind::Name) && node.is_a_finished_total(),
            is_a_printed_variable: node.is(Kind::Name) && node.ancestors().any(Node::is_a_print),
            is_the_base: node.integer() == Some(10)
                && nodes
                    .iter()
                    .any(|it| is_among(it.outer_operator(), "% / //")),
            names_a_result: names_a_result(node),
            is_stored: node.parent().and_then(Node::store).is_some(),
            stepped_by: node
                .enclosing_loop()
                .filter(|_| node.role() == Role::Index && is_stored_into(node))
                .and_then(Node::tested_counter),
            starts_a_mere_count: starts_a_mere_count(node),
            sign: node.outer_operator(),
            is_left: node.next_part().is_some(),
            by_another_sign: by_another_sign.map(|it| (it, for_making_up(node, true))),
            for_making_up: for_making_up(node, false),
            for_the_role: for_the_role(context, node),
        }
    }

    pub fn suits(&self, terms: &Terms, new: Formula) -> bool {
        let Setting {
            own, sign, is_left, ..
        } = *self;
        let is_scaled = |term: usize| match new {
            Formula::Sum(sum) => ![0, own.factors[term]].contains(&sum.factors[term]),
            other => other.has(term),
        };

        let mut added = (0..terms.prices.len()).filter(|&it| own.factors[it] == 0 && new.has(it));
        // To add the size of an array, say, passes only by the value that it happens to have.
        let is_a_patch = |term: usize| {
            (self.is_running && !self.is_typed_in) || (terms.is_a_constant(term) && !own.is_fixed())
        };
        if own
            .terms()
            .any(|it| is_scaled(it) && terms.is_a_constant(it))
            || (added.any(is_a_patch) && own.terms().all(|it| new.has(it)))
        {
            return false;
        }
        match new {
            // That would only take the variable out of every calculation.
            Formula::Sum(sum) if self.names_a_result && sum == Sum::default() => false,
            // One before the first letter only makes up for a step that comes too early.
            Formula::Sum(sum)
                if sum.constant < 0
                    && sum.terms().any(|it| terms.is_a_letter(it))
                    && sum.terms().count() == 1 =>
            {
                false
            }
            // Only a cell is numbered as in a table.
            Formula::Product(_, _, rest)
                if !rest.is_fixed()
                    && matches!(self.role, Role::LoopStart { .. } | Role::LoopEnd { .. }) =>
            {
                false
            }
            // Ten is the base of the digits, and another base passes only as a trick.
            _ if self.is_the_base => false,
            Formula::Sum(sum) if sum.factors == own.factors => {
                self.is_whole || self.has_twins || (self.is_typed_in && sign == "*")
            }
            // Where a loop only counts, any calculation belongs in its bound.
            _ if self.starts_a_mere_count => {
                let is_plain = |sum: Sum| {
                    sum.terms().count() < 2 && sum.terms().all(|it| sum.factors[it] == 1)
                };
                matches!(new, Formula::Sum(sum) if is_plain(sum)) || !own.is_fixed()
            }
            _ if self.role == Role::ArraySize => matches!(new, Formula::Sum(_)),
            // A remainder by a variable passes as a trick, and `2 * n / 2` only hides `n`.
            _ if sign == "%" && !is_left && self.node.constant() <= Some(10) => false,
            Formula::Sum(sum)
                if matches!(sign, "/" | "//")
                    && is_left
                    && sum.factors.iter().all(|it| it % 2 == 0) =>
            {
                false
            }
            _ if self.is_whole || self.is_typed_in => true,
            // Whatever else could be added to a part is added to the whole.
            Formula::Quotient(sum, _) | Formula::Remainder(sum, _) => sum == own,
            Formula::Product(sum, _, rest) => sum == own && rest.is_fixed(),
            _ => false,
        }
    }

    pub fn cost(&self, terms: &Terms, &Candidate { formula, cost }: &Candidate) -> u32 {
        if let Some((_, more)) = self.by_another_sign.filter(|it| it.0 == formula) {
            return cost + more - FOR_ONLY_A_SIGN;
        }
        // To take a needless number off an argument makes up for nothing.
        if self.role == Role::Argument && formula == Formula::Sum(self.own.with_constant(0)) {
            return cost + self.for_making_up;
        }
        // Nor does it to use a result as it is.
        if formula == Formula::Sum(self.own.with_constant(0)) && self.node.passes_a_result_on() {
            return cost + self.for_the_role.unwrap_or(FOR_A_START);
        }
        // A value that is right up to 9 needs no other steps.
        if formula == Formula::Remainder(self.own, 10) {
            return cost + self.for_the_role.unwrap_or(FOR_A_START);
        }
        let is_shifted = matches!(formula, Formula::Sum(sum) if sum.factors == self.own.factors);
        let cost = cost
            + match is_shifted {
                true if self.is_a_total => FOR_A_TOTALS_USE,
                true if self.has_twins && self.is_a_printed_variable => FOR_SEVERAL_USES,
                _ => 0,
            };
        let for_a_start = || match formula {
            Formula::Sum(sum) => match sum.terms().count() {
                // Such as `j = i` for `j = 0`.
                1 if self.own.is_fixed() && sum.constant == 0 => {
                    sum.terms().map(|it| terms.prices[it]).sum()
                }
                count => FOR_A_START * count.max(1) as u32,
            },
            _ => FOR_A_START,
        };
        let for_the_formula = match formula {
            Formula::Sum(sum) if self.starts_below_zero(sum) => FOR_A_NEGATIVE_START,
            _ if self.stepped_by.is_some_and(|name| {
                self.own
                    .terms()
                    .any(|it| terms.name(it) == name && !formula.has(it))
            }) =>
            {
                FOR_ONE_CELL
            }
            _ => 0,
        };
        cost + for_the_formula + self.for_making_up + self.for_the_role.unwrap_or_else(for_a_start)
    }

    /// A direction may rightly have the other sign.
    fn starts_below_zero(&self, new: Sum) -> bool {
        let is_a_start = self.is_stored || matches!(self.role, Role::LoopStart { .. });
        is_a_start
            && new.is_fixed()
            && new.constant < 0
            && self.own.constant >= 0
            && new != self.own.times(-1)
    }
}

fn for_the_role(context: &Context, node: Node) -> Option<u32> {
    Some(match node.role() {
        // A loop that counts down has its bound at the start.
        Role::LoopStart { rises: false, .. }
            if node.has(Kind::Name) && !starts_a_mere_count(node) =>
        {
            FOR_A_START
        }
        Role::LoopStart { .. } => starts_a_plain_count(node).then_some(FOR_A_PLAIN_COUNTS_START)?,
        _ if starts_a_count_by_hand(node) == Some(true) => FOR_A_PLAIN_COUNTS_START,
        _ if starts_a_total(node) => FOR_A_TOTALS_START,
        Role::LoopStep => FOR_A_STEP,
        Role::Argument if context.variables.is_handed_on(node) && !node.is_in_a_loop() => {
            FOR_THE_INPUT
        }
        Role::Argument if is_given_to_a_formula(node) => FOR_A_FORMULAS_ARGUMENT,
        Role::Argument => FOR_AN_ARGUMENT,
        Role::Index if is_stored_into(node) => FOR_A_STORES_INDEX,
        Role::Comparison if node.next_part().is_some() => FOR_A_LEFT_SIDE,
        _ => 0,
    })
}

fn is_given_to_a_formula(argument: Node) -> bool {
    let call = argument.whole_calculation().argument_of();
    let function = call
        .filter(|it| !it.is_in(Kind::Statement))
        .and_then(Node::called_function);
    function.is_some_and(|it| !it.prints() && it.recursive_calls().is_empty())
}

/// Whether it is the calculation that gives a variable its only value.
fn names_a_result(value: Node) -> bool {
    let is_set_once = |(name, _): (Node, Node)| {
        let stores = value
            .function_or_source()
            .all()
            .filter(|it| it.is_a_change() || it.store().is_some());
        stores.filter(|it| it.is_named(name.text())).count() == 1
    };
    value.is(Kind::Binary)
        && value
            .parent()
            .and_then(Node::store)
            .is_some_and(is_set_once)
}

/// Whether it picks the cell that a calculated value is stored in.
fn is_stored_into(index: Node) -> bool {
    let store = index.enclosing(Kind::Assignment).and_then(Node::operation);
    store.is_some_and(|(cell, _, value)| cell.holds(index) && value.has(Kind::Name))
}

/// `range(1, n)` is how Python says `i < n` for `i <= n`.
fn ends_a_range_from_one(end: Node, own: Sum) -> bool {
    matches!(end.role(), Role::LoopEnd { rises: true, .. })
        && end.is_in(Kind::Arguments)
        && end.previous_part().and_then(Node::integer) == Some(1)
        && own.constant == 0
}

/// Whether it starts a loop whose body never looks at the counter.
fn starts_a_mere_count(start: Node) -> bool {
    let is_used = |the_loop: Node| Some(the_loop.body()?.mentions(the_loop.counter()?.text()));
    matches!(start.role(), Role::LoopStart { .. })
        && start.enclosing_loop().and_then(is_used) == Some(false)
}

fn starts_a_plain_count(start: Node) -> bool {
    let test = start.enclosing_loop().and_then(Node::condition);
    let bound = test.filter(|it| it.counts_as_usual()).and_then(Node::last);
    starts_a_mere_count(start)
        && bound.is_some_and(|it| it.is_a_running_value() || !it.is(Kind::Name))
}

/// As in `k = 0; while (k < n) { f(); k++; }`.
fn starts_a_count_by_hand(start: Node) -> Option<bool> {
    let name = start.parent()?.store()?.0.text();
    let the_loop = start
        .statement()?
        .next_part()
        .filter(|it| it.is(Kind::While))?;
    let (counter, sign, _) = the_loop.condition()?.operation()?;
    let mut uses = the_loop
        .body()?
        .all_of(Kind::Name)
        .filter(|it| it.text() == name);
    let only_counts = uses.all(|it| it.ancestors().any(|step| step.steps(name)));
    Some((start.integer(), counter.text(), sign.text()) == (Some(0), name, "<") && only_counts)
}

fn starts_a_total(node: Node) -> bool {
    let Some((name, _)) = node.parent().and_then(Node::store) else {
        return false;
    };
    let adds_a_variable = |store: Node| {
        let (target, value) = store.store()?;
        let mut names = value.all_of(Kind::Name).map(Node::text);
        let adds = store.operator() == "+=" || value.mentions(name.text());
        Some(target.text() == name.text() && adds && names.any(|it| it != name.text()))
    };
    node.integer() == Some(0)
        && node
            .syntax
            .nodes()
            .any(|it| adds_a_variable(it) == Some(true))
}
