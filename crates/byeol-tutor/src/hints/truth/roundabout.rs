//! Signs that a change gets the picture right in a roundabout way, and so blames a right line.

use std::ops::Range;

use super::Versions;
use crate::hints::facts::Watched;
use crate::record::{Way, Write};
use crate::syntax::{Kind, Node, Syntax, is_among};

/// Whether a cell that the learner printed rightly, before any mistake, now comes from another line.
/// Where there are several changes, only the rows above the mistake are known to have been meant so.
pub(super) fn takes_over(versions: Versions, run: Watched) -> bool {
    // Anything may happen to print a picture of one cell.
    let Some(own_run) = versions.own_run_beside(run).filter(|_| run.height() > 1) else {
        return false;
    };
    // Its statement, and the outermost call that led there.
    let writer = |run: Watched, write: &Write| {
        let call = run.record.stack(write.step).last();
        let call = call.map(|it| run.record.calls[it].range.clone());
        (run.node(write.step).range(), call)
    };
    let in_original = |write: &Write| {
        let own = versions.before(run.node(write.step))?;
        let call = writer(run, write)
            .1
            .map(|it| versions.draft.range_in_original(&it));
        Some((own.range(), call))
    };
    let mut kept = Vec::from_iter(run.record.writes.iter().filter_map(in_original));
    kept.dedup();
    let mut mistake = own_run.record.first_wrong_cell().unwrap_or_default();
    let is_one_of_several = versions.draft.guesses() > 1;
    if is_one_of_several {
        mistake.column = 0;
    }
    let writes = own_run.record.lasting_writes();
    writes.filter(|it| it.way != Way::Stored).any(|write| {
        let seen = write.cells().find(|(_, it)| !it.is_whitespace());
        let right = seen.filter(|(it, _)| (it.row, it.column) < (mistake.row, mistake.column));
        let now = right.and_then(|(place, _)| run.record.writes_at(place).next_back());
        let was = writer(own_run, write);
        let now = now.filter(|it| !is_the_other_branch(versions, run.node(it.step), &was.0));
        now.and_then(in_original).is_some_and(|it| it != was)
            && (kept.contains(&was) || (is_one_of_several && versions.draft.removes(was.0.start)))
    })
}

/// A test rightly hands cells from one of its branches to the other, if it or a variable of it is mended.
fn is_the_other_branch(versions: Versions, writer: Node, was: &Range<usize>) -> bool {
    let is_mended = |test: Node| {
        let mut stores = versions.changed.nodes().filter_map(Node::store);
        let is_tested = |(name, value): (Node, Node)| {
            test.mentions(name.text()) && versions.is_changed(value) && value.mentions(name.text())
        };
        versions.is_changed(test) || stores.any(is_tested)
    };
    let mut branches = writer.ancestors().filter(|it| it.is(Kind::If));
    branches.any(|it| {
        let holds_both = versions
            .before(it)
            .is_some_and(|own| own.range().contains(&was.start));
        holds_both && it.condition().is_some_and(is_mended)
    })
}

/// Whether a print that draws a row by itself goes, though the picture has no fewer rows for it.
pub(super) fn redraws_a_row(versions: Versions, run: Watched) -> bool {
    let answer = &run.record.case.answer;
    let draws = |text: &str| {
        let cells = text.replace("\\n", "").replace(' ', "");
        !cells.is_empty() && cells.bytes().all(|it| answer.uses(it))
    };
    let is_a_row = |it: &Node| {
        it.is_a_print()
            && it.ends_a_row()
            && !it.is_in_a_loop()
            && it.all().filter_map(Node::content).any(draws)
    };
    let calls_for_a_row =
        |it: &Node| it.called_function().is_some_and(Node::ends_a_row) && !it.is_in_a_loop();
    let mut rows = versions
        .own
        .nodes()
        .filter(|it| is_a_row(it) || calls_for_a_row(it));
    let own_run = versions.own_run_beside(run);
    rows.any(|it| versions.draft.removes(it.start()))
        && own_run.is_some_and(|it| it.height() <= answer.height())
}

/// Whether a row that was too many is still printed, and only has nothing in it.
pub(super) fn leaves_blank_rows(versions: Versions, run: Watched) -> bool {
    let blank_rows = |run: Watched| run.record.output.lines().count() - run.height();
    blank_rows(run) > versions.own_run_beside(run).map_or(0, blank_rows)
}

pub(super) fn had_rows_too_many(versions: Versions, run: Watched) -> bool {
    let own_run = versions.own_run_beside(run);
    own_run.is_some_and(|it| it.height() > run.record.case.answer.height())
}

/// Whether a new test is there only to skip what another change has brought about.
pub(super) fn undoes_another_change(versions: Versions) -> bool {
    let is_new = |it: &Node| !versions.before(*it).is_some_and(|own| own.is(Kind::If));
    let tests = |syntax: &Syntax| syntax.of_kind(Kind::If).count();
    let has_more = tests(versions.changed) > tests(versions.own);
    let mut added = versions
        .changed
        .of_kind(Kind::If)
        .filter(|it| has_more && is_new(it));
    added.any(|it| {
        versions.draft.moves_code()
            || tests_a_changed_flip(versions, it)
            || skips_a_changed_round(versions, it)
    })
}

/// As when `t = -t` becomes `t = 1 - t`, so that the new test can use `t`.
fn tests_a_changed_flip(versions: Versions, branch: Node) -> bool {
    let flips = |store: Node| {
        store.store().is_some_and(|(name, value)| {
            let is_tested = branch
                .condition()
                .is_some_and(|it| it.mentions(name.text()));
            is_tested
                && value.mentions(name.text())
                && !store.steps(name.text())
                && versions.is_changed(value)
        })
    };
    versions.changed.nodes().any(flips)
}

fn skips_a_changed_round(versions: Versions, branch: Node) -> bool {
    let is_blank = |literal: Node| {
        let text = literal.text().replace("\\t", "");
        text.trim_matches(['"', '\'', ' ']).is_empty()
    };
    let is_a_gap = branch.all().filter(|it| it.is_literal()).all(is_blank);
    let is_tested = |counter: Node| {
        branch
            .condition()
            .is_some_and(|it| it.mentions(counter.text()))
    };
    let mut loops = branch.ancestors().filter(|it| it.kind().is_loop());
    let steered = loops.find(|it| it.counter().is_some_and(is_tested));
    !is_a_gap && steered.is_some_and(|it| has_another_head(versions, it))
}

fn has_another_head(versions: Versions, the_loop: Node) -> bool {
    let mut head = the_loop.parts().filter(|&it| Some(it) != the_loop.body());
    head.any(|it| !it.is_sign() && versions.is_changed(it))
}

/// Whether the changes get round `if (k = 0)`, `1 < i < n`, a shared counter or the like, and leave it as it is.
pub(super) fn leaves_a_slip(versions: Versions) -> bool {
    let may_chain = versions.changed.grammar.is_indented;
    let is_a_slip = |it: Node| match it.operation() {
        Some((_, _, value)) if it.is(Kind::Assignment) => {
            (it.is_a_choice() && !value.has(Kind::Call)) || it.has_its_signs_swapped()
        }
        Some(_) if it.divides_a_smaller_number() => it.parent().is_some_and(Node::is_sum),
        Some((left, ..)) => it.is_comparison() && left.is_comparison() && !may_chain,
        None => false,
    };
    let mut code = versions.changed.nodes();
    code.any(|it| (versions.draft.guesses() > 1 && is_a_slip(it)) || restarts_an_outer_counter(it))
}

fn restarts_an_outer_counter(code: Node) -> bool {
    let start = code
        .first_store()
        .filter(|it| code.is(Kind::For) && it.0.is_in(Kind::Assignment));
    start.is_some_and(|(name, value)| {
        code.is_within_a_count_of(name.text()) && !value.mentions(name.text())
    })
}

/// Whether a changed index is below 0, which passes only by luck unless it is meant to count from the end.
pub(super) fn reaches_outside(versions: Versions, run: Watched) -> bool {
    let counts_from_the_end =
        |index: Node| versions.changed.grammar.is_indented && index.text().starts_with('-');
    let mut indices = versions
        .changed
        .nodes()
        .filter_map(Node::subscript)
        .map(|it| it.1);
    let is_negative = |index: Node| {
        let mut values = run
            .steps_with(index)
            .into_iter()
            .filter_map(|it| run.evaluate(index, it));
        values.any(|it| it < 0)
    };
    indices.any(|it| versions.is_changed(it) && !counts_from_the_end(it) && is_negative(it))
}

/// Whether changed code says in a puzzle what can be said plainly.
pub(super) fn is_obscure(versions: Versions) -> bool {
    let is_new = |it: &Node| !it.is_sign() && versions.is_changed(*it);
    let is_obscured = |code: Node| {
        let own = versions.before(code);
        let had_an_else = own.is_some_and(|it| it.field("alternative").is_some());
        (hides_its_meaning(code) && !own.is_some_and(hides_its_meaning))
            || (has_equal_branches(code) && !had_an_else)
            || (has_an_empty_branch(code)
                && code.condition().is_some_and(|it| versions.is_changed(it))
                && !own.is_some_and(has_an_empty_branch))
    };
    versions.changed.nodes().filter(is_new).any(is_obscured)
}

fn hides_its_meaning(code: Node) -> bool {
    does_nothing(code)
        || code.divides_a_smaller_number()
        || is_a_riddle(code)
        || skips_nothing(code)
}

/// A `continue` that has no more of the round after it.
fn skips_nothing(code: Node) -> bool {
    let mut within_the_loop = code.and_ancestors().take_while(|it| !it.kind().is_loop());
    let is_last = |it: Node| !it.is_in(Kind::Block) || it.next_part().is_none();
    code.is(Kind::Jump) && code.text().starts_with("continue") && within_the_loop.all(is_last)
}

/// Where its test is changed as well, that only skips a round of the `else`.
fn has_an_empty_branch(code: Node) -> bool {
    let branch = code.field("consequence").filter(|_| code.is(Kind::If));
    branch.is_some_and(|it| it.statements().iter().all(|it| it.text() == "pass"))
}

/// A new `else` that does the same only takes the test out.
fn has_equal_branches(code: Node) -> bool {
    let tokens = |branch: Node| {
        let leaves = branch
            .all()
            .filter(|it| it.is_leaf() && !is_among(it.text(), "{ } else :"));
        String::from_iter(leaves.map(Node::text))
    };
    let branches = code.field("consequence").zip(code.field("alternative"));
    branches.is_some_and(|(one, other)| tokens(one) == tokens(other))
}

/// As in `i ^ 0`, `i = i`, `n + i - i`, `2 * i / 2`, `i - 1 < n - 1` or `setw(1)`.
fn does_nothing(code: Node) -> bool {
    let Some((left, sign, right)) = code.operation() else {
        let width = code.first_argument().and_then(Node::integer);
        return code.calls("setw") && width.is_some_and(|it| it <= 1);
    };
    let added = left
        .operation()
        .filter(|_| left.operator() == "+")
        .map_or(left, |it| it.2);
    match (sign.text(), right.integer()) {
        ("^" | "<<" | "+=" | "-=", Some(0)) => !code.prints(),
        ("*" | "/" | "//" | "**" | "*=" | "/=", Some(1)) => !code.prints(),
        ("/" | "//", Some(by)) => {
            left.bare().operator() == "*" && left.bare().parts().any(|it| it.integer() == Some(by))
        }
        ("==" | "<" | "<=" | ">" | ">=", _) => {
            let offset = |side: Node<'_>| {
                side.operation_of("+ -")
                    .and_then(|(_, sign, by)| Some((sign.text() == "+", by.integer()?)))
            };
            offset(left).is_some() && offset(left) == offset(right)
        }
        ("-", _) => added.text() == right.text(),
        ("=", _) => left.text() == right.text(),
        _ => false,
    }
}

/// A variable on both sides, as in `j <= 2 * j - i`, or a test that is used as a number.
fn is_a_riddle(code: Node) -> bool {
    let Some((left, _, right)) = code.operation().filter(|_| code.is_comparison()) else {
        return false;
    };
    let is_a_sum = |side: Node| {
        side.all().all(|it| {
            let is_a_product = it.operator() == "*" && it.parts().all(|it| it.has(Kind::Name));
            let is_a_division = is_among(it.operator(), "% / //");
            !(it.is(Kind::Call) || it.is(Kind::Subscript) || is_a_division || is_a_product)
        })
    };
    let is_on_both = left.all_of(Kind::Name).any(|it| right.mentions(it.text()));
    let names = || code.all_of(Kind::Name).map(Node::text);
    let is_alone = names().min() == names().max();
    let is_counted =
        |(test, other): (Node, Node)| test.bare().is_comparison() && other.integer().is_some();
    (is_on_both && (is_alone || is_a_sum(code)))
        || [(left, right), (right, left)].into_iter().any(is_counted)
}
