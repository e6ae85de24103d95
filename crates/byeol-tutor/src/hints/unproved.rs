//! What the rules say of a source before anything is tried. It is for the fuzzer, to which a whole
//! search is too slow.

use super::context::Context;
use super::draft::Draft;
use super::failure::Failure;
use super::hint::Hint;
use super::proposals::Proposal;
use super::rule::Stage;
use super::rules::RULES;
use crate::judge::{Report, Source, Task};

/// `tell` gets the changed source and the hints of each edit. None if there would be no search.
pub fn each_edit(
    task: &Task,
    source: &Source,
    report: &Report,
    mut tell: impl FnMut(&str, &[Hint]),
) -> Option<()> {
    let (failure, draft) = (Failure::first_of(report, task)?, Draft::new(&source.text()));
    let syntax = source.language.parse(&draft.text)?;
    let context = Context::new(&syntax, source.language, &task.problem, &failure)?;
    for &rule in RULES {
        let is_a_repair = rule.as_repair.is_some_and(|it| (it.when)(&context));
        if rule.stage == Stage::Guess && failure.is_unbuilt() && !is_a_repair {
            continue;
        }
        for edit in rule.edits(&context) {
            let changed = draft.with(&[&Proposal::new(rule, edit)]);
            tell(&changed.text, &changed.hints());
        }
    }
    Some(())
}
