//! Signs that a change gets the picture right in a roundabout way, and so blames a right line.

use super::Versions;
use crate::hints::facts::Watched;
use crate::record::{Way, Write};
use crate::syntax::{Kind, Node, Syntax};

/// Those that the two sources show.
pub(super) fn is_evident(versions: Versions) -> bool {
    let is_new = |it: &Node| !it.is_sign() && versions.is_changed(*it);
    let mut changed = versions.changed.nodes().filter(is_new);
    skips_in_place_of_moving(versions)
        || changes_both_ends_of_a_call(versions)
        || changed.any(|code| {
            let own = versions.before(code);
            (is_obscure(code) && !own.is_some_and(is_obscure))
                || own.is_some_and(|own| preloads_a_sum(own, code) || avoids_or_equal(own, code))
        })
}

/// Where lines are in the wrong place, a new test can do the work of one that is left there.
fn skips_in_place_of_moving(versions: Versions) -> bool {
    let tests = |syntax: &Syntax| syntax.of_kind(Kind::If).count();
    versions.draft.moves_code() && tests(versions.changed) > tests(versions.own)
}

/// A helper has a number typed in where it lacks a value. Giving its parameter another meaning, in
/// the helper and in the call, only smuggles that value in.
fn changes_both_ends_of_a_call(versions: Versions) -> bool {
    let syntax = versions.changed;
    let is_changed_number = |it: &Node| {
        it.has(Kind::Name) && !it.all().any(Node::is_literal) && versions.is_changed(*it)
    };
    syntax.of_kind(Kind::Call).any(|call| {
        let helper = call.callee().and_then(|it| syntax.function(it.text()));
        let helper = helper.filter(|it| it.recursive_calls().is_empty());
        let mut loops = helper
            .into_iter()
            .flat_map(Node::all)
            .filter(|it| it.kind().is_loop());
        let is_a_typed_in_bound = |test: Node| {
            let own = versions.before(test).and_then(Node::operation);
            own.is_some_and(|(.., bound)| bound.integer().is_some()) && versions.is_changed(test)
        };
        call.arguments().iter().any(is_changed_number)
            && loops.any(|it| it.condition().is_some_and(is_a_typed_in_bound))
    })
}

/// A variable on both sides, as in `j <= 2 * j - i`, or a test that is used as a number.
fn is_obscure(code: Node) -> bool {
    let Some((left, _, right)) = code.operation().filter(|_| code.is_comparison()) else {
        return false;
    };
    let is_a_sum = |side: Node| {
        side.all().all(|it| {
            !it.is(Kind::Call)
                && !it.is(Kind::Subscript)
                && !matches!(it.operator(), "%" | "/" | "//")
        })
    };
    let is_on_both = left.all_of(Kind::Name).any(|it| right.mentions(it.text()));
    let is_counted =
        |(test, other): (Node, Node)| test.bare().is_comparison() && other.integer().is_some();
    (is_on_both && is_a_sum(code)) || [(left, right), (right, left)].into_iter().any(is_counted)
}

/// `j > i - 1` is `j >= i`, and one whose sign has changed anyway can say so.
fn avoids_or_equal(own: Node, changed: Node) -> bool {
    let by_one = |side: Node| {
        side.operation()
            .filter(|(.., it)| it.integer() == Some(1))
            .map(|_| side.operator().to_owned())
    };
    let Some((left, sign, right)) = changed
        .operation()
        .filter(|_| changed.operator() != own.operator())
    else {
        return false;
    };
    let (toward, away) = match sign.text() {
        "<" => ("+", "-"),
        ">" => ("-", "+"),
        _ => return false,
    };
    let was_there = own
        .operation()
        .is_some_and(|(one, _, other)| by_one(one).or(by_one(other)).is_some());
    !was_there
        && (by_one(right).as_deref() == Some(toward) || by_one(left).as_deref() == Some(away))
}

/// `sum = i` for `sum = 0` adds a term in advance that is forgotten somewhere else.
fn preloads_a_sum(own: Node, changed: Node) -> bool {
    let Some(((name, start), (_, preloaded))) = own.store().zip(changed.store()) else {
        return false;
    };
    let adds_to_it = |it: Node| {
        let term = it
            .store()
            .filter(|(target, _)| target.text() == name.text() && it.operator() == "+=");
        term.is_some_and(|(_, term)| term.has(Kind::Name))
    };
    start.integer() == Some(0) && preloaded.has(Kind::Name) && own.syntax.nodes().any(adds_to_it)
}

/// What the learner printed rightly, before any mistake, now comes from another line. With one
/// change that may be the mistake itself. With more, the others are there to make up for it.
pub(super) fn moves_what_was_right(versions: Versions, run: Watched) -> bool {
    let is_comparable = |it: &Watched| it.record.case.name == run.record.case.name;
    let Some(own_run) = versions
        .own_runs()
        .find(is_comparable)
        .filter(|_| versions.draft.guesses() > 1)
    else {
        return false;
    };
    let mistake = own_run.record.first_wrong_cell().unwrap_or_default();
    let own_code = |write: &Write| versions.before(run.node(write.step));
    let is_kept = |code: Node| {
        run.record
            .writes
            .iter()
            .any(|it| own_code(it) == Some(code))
    };
    let is_in_a_right_row = |it: &&Write| it.place.row < mistake.row && it.way == Way::Printed;
    let mut right = own_run.record.writes.iter().filter(is_in_a_right_row);
    right.any(|write| {
        let (code, seen) = (
            own_run.node(write.step),
            write.cells().find(|(_, it)| !it.is_whitespace()),
        );
        let now = seen.and_then(|(place, _)| run.record.writes_at(place).next_back());
        now.and_then(own_code).is_some_and(|it| it != code) && is_kept(code)
    })
}
