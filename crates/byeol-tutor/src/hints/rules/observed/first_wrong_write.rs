//! Where the output first leaves the answer, and the lines that decided that.

use crate::hints::facts::{Difference, Watched};
use crate::hints::rules::prelude::*;
use crate::problem::Case;

pub static RULE: Rule = Rule::observation("first-wrong-write", find);

fn find(context: &Context, _: Node) -> Found {
    let run = context.telling_run()?;
    let mistake = run.record.first_mistake()?;
    // Before a crash or a limit, only what was written can be wrong.
    let has_ended = run.record.verdict.is_about_the_output() && run.record.is_whole();
    require(has_ended || (!mistake.is_missing && mistake.step.is_some()))?;
    let difference = match run.difference(&mistake) {
        Difference::Run { .. } | Difference::Cell if has_ended => run.difference(&mistake),
        _ if !has_ended => Difference::Cell,
        of_rows => of_rows,
    };
    let mut what = run.wording(difference, &mistake);
    if let Some(other) = context
        .runs()
        .find_map(|it| same_count_at(it, difference, run))
    {
        what = words! {
            "{what}; the count is the same at {other}, and must come from N",
            "{what}. {other}일 때도 개수가 같은데, N에 따라 달라져야 합니다"; what, other
        };
    }
    let is_the_first = |it: &&Case| it.name == run.record.case.name;
    let first_failure = context.failure.case.as_ref().filter(is_the_first);
    let is_large = |it: &&Case| it.answer.height() > 2;
    if let Some(passed) = first_failure
        .and(context.failure.passed_before.as_ref())
        .filter(is_large)
    {
        let passed = Words::new(|language| passed.label(language));
        what = words!("all is right up to {passed}, but {what}", "{passed}까지는 맞지만, {what}"; passed, what);
    }
    Some(run.remarks(&what, run.suspects(difference, mistake)))
}

/// Another input at which the same run has the same length, though it should have another.
fn same_count_at(other: Watched, difference: Difference, run: Watched) -> Option<Words> {
    let mistakes = run.record.first_mistake().zip(other.record.first_mistake());
    let (_, mistake) = mistakes.filter(|(one, other)| one.place.row == other.place.row)?;
    let counts = |difference| match difference {
        Difference::Run {
            character,
            start,
            got,
            wanted,
        } => Some(((character, start, got), wanted)),
        _ => None,
    };
    let (own, its) = counts(difference).zip(counts(other.difference(&mistake)))?;
    (own.0 == its.0 && own.1 != its.1 && own.0.2 > 0).then(|| other.input())
}
