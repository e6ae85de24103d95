//! Code that made a difference must still make one. The model shows whether a program can do without it.

use super::Versions;
use crate::hints::fitted::{Inputs, StandIn};
use crate::hints::rule::require;
use crate::syntax::{Kind, Node, Printed, Role};

pub(super) fn is_left_by(versions: Versions, inputs: &Inputs) -> bool {
    let signs = [of_a_test, of_a_statement, of_an_operation, of_a_new_text];
    let is_idle = |code| {
        signs
            .iter()
            .any(|shows| shows(code, versions, inputs) == Some(true))
    };
    versions.changed.nodes().any(is_idle)
}

fn of_a_test(test: Node, versions: Versions, inputs: &Inputs) -> Option<bool> {
    require(test.is_a_choice() && !test.ancestors().any(Node::checks_the_input))?;
    let own = versions.before(test)?;
    let may_be_always =
        |test| [true, false].map(|it| inputs.can_do_without(test, StandIn::Always(it)));
    if own.text() != test.text() || has_a_changed_bound(versions, test) {
        return Some(may_be_always(test).contains(&true));
    }
    // A special case may rightly stop being special, and one slip may be all that tells two branches apart.
    require(versions.draft.guesses() > 1 && test.varies_in_a_loop())?;
    Some(may_be_always(test) == [true; 2] && may_be_always(own) != [true; 2])
}

/// Whether a variable that only this test looks at has been given another value.
fn has_a_changed_bound(versions: Versions, test: Node) -> bool {
    let is_its_bound = |(name, value): (Node, Node)| {
        let mut uses = versions
            .changed
            .of_kind(Kind::Name)
            .filter(|it| it.text() == name.text());
        test.mentions(name.text())
            && versions.is_changed(value)
            && uses.all(|it| it == name || it.is_in(Kind::Declaration) || test.holds(it))
    };
    versions
        .changed
        .nodes()
        .filter_map(Node::store)
        .any(is_its_bound)
}

/// A changed statement that could simply go is a statement too many.
fn of_a_statement(code: Node, versions: Versions, inputs: &Inputs) -> Option<bool> {
    require(code.is(Kind::Statement) || code.is_a_change())?;
    // A loop may happen to start where the one before it has ended.
    require(code.parent().and_then(Node::loop_start) != Some(code))?;
    let own = versions.before(code)?;
    require(own.kind() == code.kind() && own.text() != code.text())?;
    Some(match code.printed() {
        Printed::Blanks => own.printed() != Printed::Blanks && inputs.passes_without(code),
        _ => inputs.can_do_without(code, StandIn::Nothing),
    })
}

/// As when `% 25` becomes `% 155`.
fn of_an_operation(code: Node, versions: Versions, inputs: &Inputs) -> Option<bool> {
    let (_, _, right) = code.operation_of("* / // %")?;
    let own = versions
        .before(code)
        .filter(|it| it.operator() == code.operator())?;
    require(versions.is_changed(right) && code.whole_calculation().role() != Role::ArraySize)?;
    let is_idle = |it| inputs.can_do_without(it, StandIn::LeftSide);
    Some(is_idle(code) && !is_idle(own))
}

/// One that never reaches the output only takes up a place.
fn of_a_new_text(text: Node, versions: Versions, inputs: &Inputs) -> Option<bool> {
    require(!text.content()?.is_empty() && versions.before(text).is_none())?;
    Some(inputs.can_do_without(text, StandIn::AnotherText))
}
