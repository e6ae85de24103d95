//! Code that made a difference must still make one. The model shows whether a program can do without it.

use super::Versions;
use crate::hints::fitted::{Inputs, StandIn};
use crate::hints::rule::require;
use crate::syntax::{Kind, Node, Role};

const OUTCOMES: [StandIn; 2] = [StandIn::Always(true), StandIn::Always(false)];

pub(super) fn is_left_by(versions: Versions, inputs: &Inputs) -> bool {
    let is_idle = |code: Node, stand_in| inputs.can_do_without(code, stand_in) == Some(true);
    let has_become_idle = |code: Node| {
        let own = versions.before(code)?;
        let is_changed = own.text() != code.text();
        let is_arithmetic = |it: Node| it.operation_of("+ - * / // %").is_some();
        Some(if code.is_a_choice() {
            require(!code.ancestors().any(Node::checks_the_input))?;
            let is_always = |test: Node| OUTCOMES.map(|it| is_idle(test, it));
            match is_changed || has_a_changed_bound(versions, code) {
                true => is_always(code).contains(&true),
                // A special case may rightly stop being special, and one slip may be all that tells two branches apart.
                false => {
                    require(versions.draft.guesses() > 1 && code.varies_in_a_loop())?;
                    is_always(code) == [true; 2] && is_always(own) != [true; 2]
                }
            }
        } else if code.is(Kind::Statement) || code.is_a_change() {
            // Then it is rather a statement too many.
            is_changed && own.kind() == code.kind() && inputs.passes_without(code) == Some(true)
        } else {
            require(is_changed && is_arithmetic(code) && is_arithmetic(own))?;
            require(code.whole_calculation().role() != Role::ArraySize)?;
            is_idle(code, StandIn::LeftSide) && !is_idle(own, StandIn::LeftSide)
        })
    };
    let is_never_seen = |code: Node| {
        code.is(Kind::Text)
            && versions.before(code).is_none()
            && !code.text().contains('%')
            && code.content().is_some_and(|it| !it.is_empty())
            && is_idle(code, StandIn::AnotherText)
    };
    let mut code = versions.changed.nodes();
    code.any(|it| has_become_idle(it) == Some(true) || is_never_seen(it))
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
