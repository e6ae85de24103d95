//! Signs that a change works round one of the learner's variables, and leaves its mistake in place.

use super::Versions;
use crate::syntax::{Kind, Node, Role, Syntax, Variables, is_among};

pub(super) fn are_worked_round(versions: Versions) -> bool {
    let signs = [
        abandons_one,
        corrects_one,
        corrects_a_result,
        renumbers_one,
        revives_one,
        freezes_a_flag,
    ];
    signs.iter().any(|shows| shows(versions))
}

/// The program goes on stepping or switching a variable, or working it out in each round, that nothing looks at any more.
fn abandons_one(versions: Versions) -> bool {
    let (draft, own, changed) = (versions.draft, versions.own, versions.changed);
    let is_removed = |it: Node| it.is(Kind::Statement) && it.prints() && draft.removes(it.start());
    let was_in_a_message = |name: &str| {
        own.nodes()
            .any(|it| is_removed(it) && it.mentions(name) && !it.is_in_a_loop())
    };
    let is_abandoned = |step: Node| {
        let name = step.first().map_or("", Node::text);
        let is_worked_out =
            step.store().is_some_and(|it| it.1.is(Kind::Binary)) && step.is_in_a_loop();
        let is_switched =
            step.is_a_change() && step.is_in_a_loop() && step.enclosing(Kind::If).is_some();

        (step.steps(name) || is_worked_out || is_switched)
            && own.looks_at(name)
            && !changed.looks_at(name)
            && !was_in_a_message(name)
    };
    changed.nodes().any(is_abandoned)
}

/// Among other changes, a running value is put right where it is used, and stays wrong itself. Or a
/// function is given another size than N.
fn corrects_one(versions: Versions) -> bool {
    let variables = Variables::of(versions.own);
    let is_corrected = |sum: Node| {
        let own = versions
            .before(sum)
            .filter(|&it| it.is_a_running_value() || variables.is_handed_on(it));
        // The last digit of a right value is no correction.
        let takes_a_digit = |it: Node| {
            it.operation_of("%")
                .is_some_and(|it| it.2.integer() == Some(10))
        };
        own.is_some_and(|it| sum.mentions(it.text())) && !sum.last().is_some_and(takes_a_digit)
    };
    let mut sums = versions
        .changed
        .of_kind(Kind::Binary)
        .filter(|it| it.is_sum() || is_among(it.operator(), "/ //"));
    versions.draft.guesses() > 1 && sums.any(is_corrected)
}

/// What a helper or an array gives for a variable is put right by that same variable, where it is printed.
fn corrects_a_result(versions: Versions) -> bool {
    let is_corrected = |sum: Node| {
        let own = versions.before(sum).filter(|it| it.text() != sum.text())?;
        let is_a_result = |it: &Node| it.is(Kind::Subscript) || it.called_function().is_some();
        let result = own.all().find(is_a_result)?;
        let uses = |code: Node, name: Node| code.tokens_spelt(name.text()).count();
        let is_added =
            |name: Node| uses(own, name) == uses(result, name) && uses(sum, name) > uses(own, name);
        Some(sum.text().contains(result.text()) && result.all_of(Kind::Name).any(is_added))
    };
    let is_printed = |it: &Node| it.is_sum() && it.argument_of().is_some_and(Node::is_a_print);
    versions
        .changed
        .nodes()
        .filter(is_printed)
        .any(|it| is_corrected(it) == Some(true))
}

/// A loop counts through other values, and a calculation in its body is changed to get the old ones.
fn renumbers_one(versions: Versions) -> bool {
    let is_renumbered = |start: Node| {
        let the_loop = start.enclosing_loop()?;
        let (name, body) = (the_loop.counter()?.text(), the_loop.body()?);
        let is_adjusted = |it: Node| {
            let own = versions.before(it).filter(|own| own.text() == name);
            let is_a_shift = it.is_sum() && it.all_of(Kind::Name).map(Node::text).eq([name]);
            own.is_some() && is_a_shift
        };
        Some(versions.is_changed(start) && body.all().any(is_adjusted))
    };
    let is_a_start = |it: &Node| {
        it.whole_calculation() == *it
            && !it.is_sign()
            && matches!(it.role(), Role::LoopStart { .. })
    };
    let mut starts = versions.changed.nodes().filter(is_a_start);
    starts.any(|it| is_renumbered(it) == Some(true))
}

/// A variable that had no part in the picture gets another value, to serve another change.
fn revives_one(versions: Versions) -> bool {
    let is_revived = |(name, value): (Node, Node)| {
        let is_the_learners = versions.before(name).map(Node::text) == Some(name.text());
        is_the_learners && versions.is_changed(value) && !versions.own.looks_at(name.text())
    };
    let mut stores = versions.changed.nodes().filter_map(Node::store);
    versions.draft.guesses() > 1 && stores.any(is_revived)
}

/// A flag no longer changes, and a further test beside it does its work.
fn freezes_a_flag(versions: Versions) -> bool {
    let is_kept_in = |syntax: &Syntax, flag: Node| {
        let mut changes = syntax.nodes().filter(|it| it.is_a_change());
        changes.any(|it| it.is_in_a_loop() && it.is_named(flag.text()))
    };
    let names = versions.changed.of_kind(Kind::Name);
    let mut flags = names.filter(|it| is_among(it.outer_operator(), "&& || and or"));
    flags.any(|it| is_kept_in(versions.own, it) && !is_kept_in(versions.changed, it))
}
