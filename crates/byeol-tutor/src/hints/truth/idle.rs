//! Code that made a difference must still make one. The model shows whether a program can do without it.

use super::Versions;
use crate::hints::fitted::{Baseline, Inputs, StandIn};
use crate::hints::rule::require;
use crate::syntax::{Kind, Node, Printed, Role};

struct Runs<'a> {
    own: Baseline<'a>,
    changed: Baseline<'a>,
}

impl Runs<'_> {
    /// Whether the changed program can do without `code`, and the learner's could not do without `own`.
    fn has_become_idle(&self, own: Node, code: Node, stand_in: StandIn) -> bool {
        self.changed.can_do_without(code, stand_in) && !self.own.can_do_without(own, stand_in)
    }
}

pub(super) fn is_left_by(versions: Versions, inputs: &Inputs) -> bool {
    let [Some(own), Some(changed)] =
        [versions.own, versions.changed].map(|it| Baseline::new(inputs, it))
    else {
        return false;
    };
    let runs = Runs { own, changed };
    let signs = [
        of_a_test,
        of_a_loop,
        of_a_statement,
        of_an_operation,
        of_a_new_text,
    ];
    let is_idle = |code| {
        signs
            .iter()
            .any(|shows| shows(code, versions, &runs) == Some(true))
    };
    versions.changed.nodes().any(is_idle)
}

fn of_a_test(test: Node, versions: Versions, runs: &Runs) -> Option<bool> {
    require(test.is_a_choice() && !test.ancestors().any(Node::checks_the_input))?;
    let own = versions.before(test)?;
    let may_be_always = |run: &Baseline, test| {
        [true, false].map(|it| run.can_do_without(test, StandIn::Always(it)))
    };
    if own.text() != test.text()
        || has_a_changed_bound(versions, test)
        || has_all_branches_changed(versions, test)
    {
        return Some(may_be_always(&runs.changed, test).contains(&true));
    }
    // A special case may rightly stop being special, and one slip may be all that tells two branches apart.
    require(versions.draft.guesses() > 1 && test.varies_in_a_loop())?;
    require(!has_only_a_gap_changed(versions, test))?;
    Some(
        may_be_always(&runs.changed, test) == [true; 2]
            && may_be_always(&runs.own, own) != [true; 2],
    )
}

/// As when the special case for the first cell lacks its separator.
fn has_only_a_gap_changed(versions: Versions, test: Node) -> bool {
    let branch = test.ancestors().find(|it| it.condition() == Some(test));
    let changed = branch.into_iter().flat_map(Node::all).filter(|&it| {
        (it.is_literal() || it.is_leaf()) && !it.is_in(Kind::Text) && versions.is_changed(it)
    });
    matches!(Vec::from_iter(changed)[..], [text] if text.text().contains('%'))
}

fn has_all_branches_changed(versions: Versions, test: Node) -> bool {
    let branch = test.ancestors().find(|it| it.condition() == Some(test));
    let branches = branch.and_then(|it| Some([it.field("consequence")?, it.field("alternative")?]));
    versions.draft.guesses() > 1
        && branches.is_some_and(|all| all.iter().all(|&it| versions.is_changed(it)))
}

/// One that has lost its work to another place.
fn of_a_loop(code: Node, versions: Versions, runs: &Runs) -> Option<bool> {
    require(code.kind().is_loop() && code.is_statement() && !code.checks_the_input())?;
    let own = versions
        .before(code)
        .filter(|it| it.text() != code.text())?;
    Some(runs.has_become_idle(own, code, StandIn::Nothing))
}

/// Whether the only value of one of its variables has been changed.
fn has_a_changed_bound(versions: Versions, test: Node) -> bool {
    let is_its_bound = |(name, value): (Node, Node)| {
        let mut changes = versions.changed.nodes().filter(|it| it.is_a_change());
        test.mentions(name.text())
            && versions.is_changed(value)
            && changes.all(|it| it.first() == Some(name) || !it.is_named(name.text()))
    };
    versions
        .changed
        .nodes()
        .filter_map(Node::store)
        .any(is_its_bound)
}

/// A changed statement that could simply go is a statement too many. One that draws, or flips a flag, must still do so.
fn of_a_statement(code: Node, versions: Versions, runs: &Runs) -> Option<bool> {
    // One that holds a callback has its work done later.
    require((code.is(Kind::Statement) || code.is_a_change()) && !code.has(Kind::Function))?;
    // A loop may happen to start where the one before it has ended.
    require(code.parent().and_then(Node::loop_start) != Some(code))?;
    let own = versions
        .before(code)
        .filter(|it| it.kind() == code.kind())?;
    if own.text() == code.text() {
        let target = code.first().filter(|_| code.is_a_change())?;
        let draws = target.is(Kind::Subscript) && code.printed() == Printed::Stars;
        let is_flipped = code
            .value()
            .is_some_and(|it| it.is(Kind::Unary) && it.mentions(target.text()));
        return Some((draws || is_flipped) && runs.has_become_idle(own, code, StandIn::Nothing));
    }
    Some(match code.printed() {
        Printed::Blanks => own.printed() != Printed::Blanks && runs.changed.passes_without(code),
        _ => runs.changed.can_do_without(code, StandIn::Nothing),
    })
}

/// As when `% 25` becomes `% 155`.
fn of_an_operation(code: Node, versions: Versions, runs: &Runs) -> Option<bool> {
    let (_, _, right) = code.operation_of("* / // %")?;
    let own = versions
        .before(code)
        .filter(|it| it.operator() == code.operator())?;
    require(versions.is_changed(right) && code.whole_calculation().role() != Role::ArraySize)?;
    Some(runs.has_become_idle(own, code, StandIn::LeftSide))
}

/// One that never reaches the output only takes up a place.
fn of_a_new_text(text: Node, versions: Versions, runs: &Runs) -> Option<bool> {
    require(!text.content()?.is_empty() && versions.before(text).is_none())?;
    Some(runs.changed.can_do_without(text, StandIn::AnotherText))
}
