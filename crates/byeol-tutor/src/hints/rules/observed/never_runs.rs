//! A line that would draw, and the test that keeps it from running.

use crate::hints::facts::{Watched, listed, times};
use crate::hints::rules::prelude::*;
use crate::instrument::SiteKind;

pub static RULE: Rule =
    Rule::observation("never-runs", find).when(|it| it.failure.verdict.is_about_the_output());

fn find(context: &Context, _: Node) -> Found {
    let run = context.telling_run().filter(|it| it.record.is_whole())?;
    let is_alike =
        |it: &Watched| it.record.is_whole() && it.record.sites.len() == run.record.sites.len();
    let runs = Vec::from_iter(context.runs().filter(is_alike));
    let wanted = run.record.first_mistake()?.wanted;
    let sites = &run.record.sites;
    let has_run = |site: usize| runs.iter().any(|it| it.record.reaches(site));
    // It would draw what the first wrong cell lacks.
    let would_help = |site: usize| {
        let code = context.syntax.covering(&sites[site].range);
        let draws =
            |it: Node| context.is_drawn(it) && wanted.is_some_and(|c| it.text().contains(c));
        sites[site].kind == SiteKind::Statement && code.body().is_none() && code.all().any(draws)
    };
    let mut unused = (0..sites.len()).filter(|&site| would_help(site) && !has_run(site));
    let (site, decider, run) = unused.find_map(|site| {
        let mut causes = std::iter::successors(sites[site].cause, |&it| sites[it].cause);
        let decider = causes.find(|&it| has_run(it))?;
        // A test that is made once, or always of the same values, is for a special input, which may not have been tried.
        let test = context.syntax.covering(&sites[decider].range);
        let is_the_same_each_time =
            sites[decider].kind == SiteKind::Test && test.is_in_main() && !test.varies_in_a_loop();
        require(!is_the_same_each_time)?;
        let repeats = |it: &&Watched| it.record.steps_at(decider).nth(1).is_some();
        let run = [run].iter().chain(&runs).find(repeats).copied()?;
        (sites[decider].kind != SiteKind::Round).then_some((site, decider, run))
    })?;
    let inputs = inputs(&runs);
    let line = sites[site].line;
    let mark = context.syntax.covering(&sites[site].range).first_line();
    let never = words!("this line never runs, at {inputs}", "{inputs}일 때 이 줄은 한 번도 실행되지 않습니다"; inputs);
    let steps = Vec::from_iter(run.record.steps_at(decider));
    let (input, often, last) = (run.input(), times(steps.len()), *steps.last()?);
    let values = run.values(last);
    let why = match run.record.steps[last].outcome {
        Some(holds) => words! {
            "line {line} never runs, because this test {outcome}: at {input} it is made {often}, the last time{values} too",
            "코드 {line}번째 줄이 실행되지 않는 것은 이 조건이 {outcome} 때문입니다. {input}일 때 {often} 검사하는데 마지막{values}까지 그렇습니다";
            input, often, outcome = if holds { words!("always holds", "언제나 참이기") } else { words!("never holds", "언제나 거짓이기") }
        },
        None => words! {
            "line {line} never runs, because this loop ends before its first round: at {input} it is reached {often}, the last time{values} too",
            "코드 {line}번째 줄이 실행되지 않는 것은 이 반복문이 한 번도 돌지 않기 때문입니다. {input}일 때 {often} 지나가는데 마지막{values}까지 그렇습니다"; input, often
        },
    };
    let outcomes = |it: &Watched| {
        Vec::from_iter(
            it.record
                .steps_at(decider)
                .map(|step| it.record.steps[step].outcome),
        )
    };
    require(
        runs.iter()
            .flat_map(outcomes)
            .all(|it| it == run.record.steps[last].outcome),
    )?;
    let is_one_line = sites[decider].line == line;
    let never =
        (!is_one_line && sites[decider].kind == SiteKind::Test).then(|| Edit::remark(mark, never));
    several(
        [Edit::remark(run.node(last).head(), why)]
            .into_iter()
            .chain(never),
    )
}

/// As in `N = 3, 9 and 27`.
fn inputs(runs: &[Watched]) -> Words {
    match Option::<Vec<_>>::from_iter(runs.iter().map(|it| it.record.case.n)) {
        Some(sizes) => words!("N = {sizes}", "N = {sizes}"; sizes = listed(&sizes)),
        None => runs[0].input(),
    }
}
