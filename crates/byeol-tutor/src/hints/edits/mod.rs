//! Every small change that might mend a source, a file for each family of mistakes.
//!
//! No edit writes more than one expression or statement, so none can replace the learner's method.

mod arrays;
mod context;
mod habits;
mod input;
mod layout;
mod names;
mod numbers;
mod operators;
mod phrases;
mod place;
mod printing;
mod spelling;
mod text;
mod typos;

use std::collections::HashSet;

use super::edit::{Edit, patched};
pub use context::{Context, Failure};

type Family = fn(&Context, &mut Vec<Edit>);

/// What is tried by the hundred, on a program that runs.
pub fn guesses(context: &Context) -> Vec<Edit> {
    collect(
        context,
        &[
            numbers::guess,
            operators::guess,
            names::guess,
            text::guess,
            printing::guess,
            place::guess,
            arrays::guess,
            input::guess,
        ],
    )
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
