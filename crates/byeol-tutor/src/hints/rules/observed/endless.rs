//! The loop that does not end, or the calls that never reach a base case.

use crate::hints::facts::{Fact, Slice, Watched, times};
use crate::hints::rules::prelude::*;
use crate::instrument::SiteKind;
use crate::record::Loss;

pub static LOOP: Rule = Rule::observation("endless-loop", endless_loop).when(has_not_ended);
pub static RECURSION: Rule = Rule::observation("endless-recursion", recursion).when(has_not_ended);

/// No loop of a solution has more rounds than this many for each cell, and a few more.
const ROUNDS_PER_CELL: usize = 4;
const SPARE_ROUNDS: usize = 30;
const CALLS_SHOWN: usize = 4;

fn has_not_ended(context: &Context) -> bool {
    !context.failure.verdict.is_about_the_output()
}

fn endless_loop(context: &Context, _: Node) -> Found {
    let run = context.runs().next().filter(|it| !it.record.is_whole())?;
    let (record, last) = (run.record, run.record.steps.len().checked_sub(1)?);
    let most = ROUNDS_PER_CELL * record.case.answer.cells() + SPARE_ROUNDS;
    let the_loop = run
        .loops_round(last)
        .filter(|&it| run.rounds(it).count() > most)
        .last()?;
    let rounds = Vec::from_iter(run.rounds(the_loop));
    // A loop up to a large number that is typed in does end.
    let (node, (&first, &latest)) = (run.node(the_loop), rounds.first().zip(rounds.last())?);
    let is_large = |it: Node| {
        let value = it.integer().or(record.value(first, it.text()));
        value.map_or(context.variables.is_constant(it.text()), |it| {
            it >= rounds.len() as i64
        })
    };
    let test = node.condition()?;
    require(!test.all().any(is_large) || node.is(Kind::While))?;
    let course = |name: Node| {
        let name = name.text();
        Some(
            match (record.value(first, name)?, record.value(latest, name)?) {
                (from, to) if from == to => words!(
                    "; `{name}` is still {from}",
                    ". `{name}` 값은 여전히 {from}입니다"
                ),
                (from, to) => words!(
                    "; `{name}` has gone from {from} to {to}",
                    ". `{name}` 값은 {from}에서 {to}까지 바뀌었습니다"
                ),
            },
        )
    };
    let message = words! {
        "at {input} this loop has run {often} when the record ends, and has not stopped",
        "{input}일 때 이 반복문은 {often}을 돌고도 끝나지 않습니다"; input = run.input(), often = times(rounds.len())
    };
    let message = test
        .all_of(Kind::Name)
        .filter_map(course)
        .take(2)
        .fold(message, |all, next| all + &next);
    let mut slice = Slice::new(run);
    slice.add_decider(latest, run.fact(latest), 1.0);
    for step in run
        .span(rounds[rounds.len() - 2])
        .filter(|&it| run.is(it, SiteKind::Test))
    {
        slice.add_decider(step, run.fact(step), 0.5);
    }
    let the_loop = Edit::remark(node.head(), message).certain();
    several([the_loop].into_iter().chain(follow_ups(run, slice.facts())))
}

fn recursion(context: &Context, _: Node) -> Found {
    let is_too_deep = |it: &Watched| matches!(it.record.losses[..], [Loss::TooDeep(_), ..]);
    let run = context.runs().next().filter(is_too_deep)?;
    require(context.found(Code::EndlessRecursion))?;
    let (record, last) = (run.record, run.record.steps.len().checked_sub(1)?);
    let mut stack = Vec::from_iter(record.stack(last).map(|it| &record.calls[it]));
    let deepest = *stack.first()?;
    stack.retain(|it| it.name == deepest.name);
    let first_calls = stack.iter().rev().take(CALLS_SHOWN).map(|it| it.shown());
    let chain = Vec::from_iter(first_calls).join(" → ");
    let message = words! {
        "at {input} the calls never reach a base case: {chain} → …",
        "{input}일 때 호출이 종료 조건에 닿지 못하고 계속됩니다: {chain} → …"; input = run.input()
    };
    let mut slice = Slice::new(run);
    slice.follow(deepest.made_by?, 1.0);
    for step in (stack.get(1)?.steps.start..deepest.steps.start)
        .filter(|&it| run.is(it, SiteKind::Test))
        .take(1)
    {
        slice.add(run.fact(step), 1.0);
    }
    let call = Edit::remark(deepest.range.clone(), message).certain();
    several([call].into_iter().chain(follow_ups(run, slice.facts())))
}

fn follow_ups(run: Watched, facts: Vec<Fact>) -> impl Iterator<Item = Edit> {
    facts.into_iter().map(move |Fact { mark, words }| {
        let message = words! {
            "when the record ends at {input}, {words}",
            "{input}일 때 기록이 끝나는 곳에서 {words}"; input = run.input(), words
        };
        Edit::remark(mark, message)
    })
}
