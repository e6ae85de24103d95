//! What speaks against changes that pass, beyond how rare their slips are. It counts as rarity.

use std::collections::HashSet;

use super::fitted::Inputs;
use super::proposals::Proposal;
use super::rule::Effect;
use super::usual::oddity;
use crate::problem::lines;
use crate::syntax::{Kind, Node, Syntax};

const RARITY_PER_NAT: f64 = 0.55;
/// A right program may have odd code too.
const MOST_FOR_ODD_CODE: u32 = 12;
const FOR_MOVING_A_RIGHT_CELL: u32 = 10;
const FOR_AN_OFFSET_USE: u32 = 6;
/// The judge overlooks these two, but the learner hardly meant them.
const FOR_A_ROW_OF_BLANKS: u32 = 6;
const FOR_LAST_BLANKS: u32 = 6;
/// A text may rightly get a blank after it. A count that only adds blanks is there for its side effect.
const FOR_COUNTING_LAST_BLANKS: u32 = 11;
const FOR_AN_UNUSED_VARIABLE: u32 = 6;
const FOR_A_COPY_RESTORED: u32 = 5;

fn changed<'p>(syntax: &Syntax, changes: impl Iterator<Item = &'p Proposal>) -> Syntax {
    let text = syntax.with(changes.flat_map(|it| &it.edit.patches));
    Syntax::parse(&text, syntax.grammar)
}

/// Only a changed calculation can be contorted. Other edits write what their rule knows to be right.
pub fn for_odd_code(syntax: &Syntax, changes: &[&Proposal]) -> u32 {
    let is_free = |Proposal { rule, edit, .. }: &Proposal| {
        rule.effect == Effect::Calculates && edit.expression.is_some() && !edit.is_certain
    };
    let all = changes.iter().copied();
    if !all.clone().any(is_free) {
        return 0;
    }
    let without = changed(syntax, all.clone().filter(|it| !is_free(it)));
    let rarity = RARITY_PER_NAT * oddity(&without, &changed(syntax, all));
    (rarity.round().max(0.0) as u32).min(MOST_FOR_ODD_CODE)
}

/// What speaks for changes: the parts of a picture are often drawn by the same code, and they make two alike.
pub fn credit(syntax: &Syntax, changes: &[&Proposal]) -> u32 {
    let copies = |syntax: &Syntax| {
        let parts = syntax.nodes().filter(|it| it.may_be_a_copy());
        let mut seen = HashSet::new();
        parts.filter(|it| !seen.insert(it.spelling())).count()
    };
    u32::from(copies(&changed(syntax, changes.iter().copied())) > copies(syntax))
        * FOR_A_COPY_RESTORED
}

/// All the doubt, for changes that the model can run.
pub fn in_the_model(syntax: &Syntax, inputs: &Inputs, changes: &[&Proposal]) -> u32 {
    let mended = changed(syntax, changes.iter().copied());
    let moves = moves_a_right_cell(syntax, &mended, inputs, changes);
    let [before, after] = [syntax, &mended].map(|it| inputs.picture_of(it));
    let padded_rows = |picture: &[u8]| picture.windows(2).filter(|it| it == b" \n").count();
    // One row may end so because its last piece has gone.

    let adds_blanks = padded_rows(&after) > padded_rows(&before) + 1;
    let has_a_row_below = lines(&after).count() > inputs.telling().answer.height();
    let only_calculates = changes
        .iter()
        .all(|it| it.rule.effect == Effect::Calculates);
    let for_last_blanks = if only_calculates {
        FOR_COUNTING_LAST_BLANKS
    } else {
        FOR_LAST_BLANKS
    };
    for_odd_code(syntax, changes)
        + u32::from(adds_blanks) * for_last_blanks
        + u32::from(leaves_a_variable_unused(syntax, &mended, changes)) * FOR_AN_UNUSED_VARIABLE
        + u32::from(offsets_another_change(syntax, changes)) * FOR_AN_OFFSET_USE
        + u32::from(moves) * FOR_MOVING_A_RIGHT_CELL
        + u32::from(has_a_row_below) * FOR_A_ROW_OF_BLANKS
}

/// The learner brought it in for this calculation, so the mistake is rather in the value that it gets.
fn leaves_a_variable_unused(syntax: &Syntax, mended: &Syntax, changes: &[&Proposal]) -> bool {
    let calculations = changes
        .iter()
        .filter(|it| it.rule.effect == Effect::Calculates);
    let mut names = calculations.flat_map(|it| syntax.covering(&it.edit.span()).all_of(Kind::Name));
    let is_set = |name: &str| {
        mended
            .nodes()
            .filter_map(Node::store)
            .any(|it| it.0.text() == name)
    };
    names.any(|it| !mended.looks_at(it.text()) && syntax.looks_at(it.text()) && is_set(it.text()))
}

/// Whether one change gives a variable another value, and a second adds to that variable where it is printed.
fn offsets_another_change(syntax: &Syntax, changes: &[&Proposal]) -> bool {
    let calculations = changes
        .iter()
        .filter(|it| it.rule.effect == Effect::Calculates);
    let places = Vec::from_iter(calculations.map(|it| syntax.covering(&it.edit.mark)));
    let is_printed = |place: &Node, name: Node| {
        place.text() == name.text() && place.ancestors().any(Node::is_a_print)
    };
    let mut stores = places
        .iter()
        .filter_map(|it| it.whole_calculation().parent()?.store());
    stores.any(|(name, _)| places.iter().any(|it| is_printed(it, name)))
}

/// Each change is held against the program with all the others, which has only the mistake that it mends.
fn moves_a_right_cell(
    syntax: &Syntax,
    mended: &Syntax,
    inputs: &Inputs,
    changes: &[&Proposal],
) -> bool {
    (0..changes.len()).any(|at| {
        let others = changes[..at].iter().chain(&changes[at + 1..]);
        inputs.moves_a_right_cell(&changed(syntax, others.copied()), mended) == Some(true)
    })
}
