//! Every small change that might mend a source, a file for each family of mistakes.
//!
//! No edit writes more than one expression or statement, so none can replace the learner's method.

mod arrays;
mod context;
mod habits;
mod input;
mod layout;
mod library;
mod loops;
mod missing;
mod names;
mod numbers;
mod operators;
mod parentheses;
mod phrases;
mod pieces;
mod place;
mod printing;
mod special_cases;
mod spelling;
mod text;
mod typos;
mod unprinted;

use std::collections::{BTreeMap, HashSet};

use byeol_core::Language;

use super::edit::{Edit, patched};
use super::syntax::{Kind, Syntax};
pub use context::{Context, Failure};

type Family = fn(&Context, &mut Vec<Edit>);

/// What is tried by the hundred, on a program that runs.
pub fn guesses(context: &Context) -> Vec<Edit> {
    let mut edits = collect(
        context,
        &[
            numbers::guess,
            parentheses::guess,
            operators::guess,
            names::guess,
            text::guess,
            pieces::guess,
            printing::guess,
            place::guess,
            missing::guess,
            loops::guess,
            special_cases::guess,
            library::guess,
            unprinted::guess,
            arrays::guess,
            input::guess,
        ],
    );
    edits.retain(|edit| edit.code == "wrong-input" || !context.is_in_a_name(&edit.span()));
    if context.is_compiled() {
        // Each edit that the compiler refuses costs all the others a second build.
        let before = context.misplaced_after(&[]);
        edits.retain(|edit| {
            !matches!(edit.code, "wrong-place" | "missing-statement")
                || context.misplaced_after(&edit.patches) <= before
        });
    }
    edits.extend(twins(&edits, context.syntax));
    edits
}

/// What the failure itself points to. Each costs a build of its own.
pub fn repairs(context: &Context) -> Vec<Edit> {
    collect(
        context,
        &[
            habits::repair,
            input::repair,
            spelling::repair,
            typos::repair,
            arrays::repair,
            text::repair,
            printing::repair,
            operators::repair,
            place::repair,
            names::repair,
            library::repair,
        ],
    )
}

/// The most natural first, and each resulting text once.
fn collect(context: &Context, families: &[Family]) -> Vec<Edit> {
    let mut edits = Vec::new();
    families
        .iter()
        .for_each(|family| family(context, &mut edits));
    edits.sort_by_key(|edit| (edit.cost, edit.mark.start));
    let text = &context.syntax.text;
    let mut seen = HashSet::from([text.clone()]);
    edits.retain(|edit| seen.insert(patched(text, 0..text.len(), &edit.patches)));
    edits
}

/// One mistake in several places, as when the lower half of a diamond is copied from the upper.
fn twins(edits: &[Edit], syntax: &Syntax) -> Vec<Edit> {
    let text = &syntax.text;
    let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (number, edit) in edits.iter().enumerate().filter(|(_, edit)| edit.cost < 18) {
        let change = edit
            .patches
            .iter()
            .map(|patch| (&text[patch.range.clone()], patch.text.as_str()));
        // A classic slip is the same slip whatever stands round it.
        let is_classic = edit.cost < 8 && edit.code != "wrong-printing";
        // Who mixes up row and column does so throughout a function.
        let function = syntax
            .covering(&edit.mark)
            .enclosing(Kind::Function)
            .filter(|_| edit.code == "wrong-order")
            .map(|function| function.index);
        let place = edit.expression.as_ref().map(|range| &text[range.clone()]);
        let spelling = (!is_classic && function.is_none())
            .then(|| (Vec::from_iter(change), &text[edit.mark.clone()], place));
        alike
            .entry((edit.message.get(Language::English), spelling, function))
            .or_default()
            .push(number);
    }
    let are_apart = |group: &Vec<usize>| {
        (1..group.len()).all(|at| {
            group[..at]
                .iter()
                .all(|&other| !edits[group[at]].clashes_with(&edits[other]))
        })
    };
    let groups = alike
        .into_values()
        .filter(|group| (2..=8).contains(&group.len()) && are_apart(group));
    let joined = |group: Vec<usize>| {
        let others = group[1..].iter().map(|&number| &edits[number]);
        let mut edit = others.fold(edits[group[0]].clone(), |edit, other| {
            edit.again(other.mark.clone(), other.patches.clone())
        });
        edit.cost += 5;
        Edit {
            members: group,
            ..edit
        }
    };
    groups.map(joined).collect()
}
