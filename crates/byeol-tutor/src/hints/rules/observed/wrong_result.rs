//! A recursion that returns rows: each result is a picture, and has a right answer.

use crate::hints::facts::{Fact, Slice, Watched, listed};
use crate::hints::rules::prelude::*;
use crate::record::{Call, Value};
use crate::words::{plural, shortened};

pub static RULE: Rule = Rule::observation("wrong-result", |context, _| {
    let mut wrong = context
        .runs()
        .filter(|it| it.record.verdict.is_about_the_output());
    wrong.find_map(|run| find(context, run))
});

fn rows_of(call: &Call) -> Option<&[String]> {
    match &call.returned {
        Value::Rows(rows) => Some(rows),
        _ => None,
    }
}

fn find(context: &Context, run: Watched) -> Found {
    let record = run.record;
    let n = record.case.n? as i64;
    // Only if the outermost call's rows are the output are the others meant as figures too.
    let printed = || record.output.trim_end().lines().map(str::trim_end);
    let is_printed = |call: &&Call| {
        rows_of(call).is_some_and(|it| it.iter().map(|row| row.trim_end()).eq(printed()))
    };
    let outermost = record.calls.iter().find(is_printed)?;
    let parameter = outermost
        .arguments
        .iter()
        .position(|(_, it)| it.whole() == Some(n))?;
    let is_a_fractal = context.problem.pattern.is_some_and(|it| it.is_fractal());
    let own_calls = record
        .calls
        .iter()
        .enumerate()
        .filter(|(_, it)| it.name == outermost.name);
    let wrong = own_calls.filter_map(|(at, call)| {
        let size = call.arguments.get(parameter)?.1.whole()?;
        let (rows, case) = (
            rows_of(call)?,
            context.problem.case_for(size.try_into().ok()?)?,
        );
        let due = |row| String::from_utf8_lossy(&case.answer.bare_row(row)).into_owned();
        let due = Vec::from_iter((0..case.answer.height()).map(due));
        let got = |row: usize| rows.get(row).map(|it| it.trim_end());
        let row = (0..rows.len().max(due.len()))
            .find(|&row| got(row) != due.get(row).map(String::as_str))?;
        // The smallest of a nested pattern may be a special case, which the others are not made of.
        (is_a_fractal || size > 1 || size == n).then_some((size, at, rows, due, row))
    });
    let (size, at, rows, due, row) = wrong.min_by_key(|&(size, ..)| size)?;
    let (shown, number) = (record.calls[at].shown(), row + 1);
    let visible = |text: &str| shortened(&text.trim_end().replace(' ', "·"), 26);
    let (count, height, in_words) = (rows.len(), due.len(), plural(rows.len(), "row"));
    let what = match rows.get(row).zip(due.get(row)).filter(|_| count == height) {
        Some((got, wanted)) => {
            let (got, wanted) = (visible(got), visible(wanted));
            words! {
                "{shown} is the smallest call with a wrong result: its row {number} is `{got}`, and the figure of size {size} has `{wanted}`",
                "{shown} 호출부터 결과가 틀립니다. 돌려준 {number}번째 줄은 `{got}`인데, 크기 {size}짜리 그림에서는 `{wanted}`입니다"
            }
        }
        None => words! {
            "{shown} is the smallest call with a wrong result: it returns {in_words}, and the figure of size {size} has {height}",
            "{shown} 호출부터 결과가 틀립니다. 크기 {size}짜리 그림은 {height}줄인데 {count}줄을 돌려줍니다"
        },
    };
    let makers = makers_of_rows(context, run, at, row);
    let (&maker, others) = makers.split_first()?;
    let first = Edit::remark(run.node(maker).first_line(), what).certain();
    let mut slice = Slice::new(run);
    slice.follow(maker, 1.0);
    for &step in others {
        let (mark, words) = (
            run.node(step).first_line(),
            words!("this line makes rows too", "이 줄도 결과를 만듭니다"),
        );
        slice.add(Fact { mark, words }, 0.6);
        slice.follow(step, 0.6);
    }
    let others = slice.facts().into_iter().map(|Fact { mark, words }| {
        Edit::remark(
            mark,
            words!("for {shown}, {words}", "{shown} 호출에서 {words}"; words),
        )
    });
    several(
        ragged(run, at)
            .filter(|_| is_a_fractal)
            .into_iter()
            .chain([first])
            .chain(others),
    )
}

/// A call's statements that put texts together, with that which made this row first.
fn makers_of_rows(context: &Context, run: Watched, call: usize, row: usize) -> Vec<usize> {
    let record = run.record;
    let own = record.calls[call]
        .steps
        .clone()
        .filter(|&it| record.steps[it].call == Some(call));
    let own = Vec::from_iter(own.filter(|&it| run.node(it).body().is_none()));
    let appends = |&step: &usize| {
        run.node(step)
            .all()
            .any(|it| it.calls(context.idioms.appends) || it.calls("push_back"))
    };
    let appended = Vec::from_iter(own.iter().copied().filter(appends));
    let is_one_for_each_row =
        rows_of(&record.calls[call]).is_some_and(|it| it.len() == appended.len());
    let draws =
        |&step: &usize| appends(&step) || run.node(step).all().any(|it| context.is_drawn(it));
    let maker = appended.get(row).copied().filter(|_| is_one_for_each_row);
    let makers = maker.into_iter().chain(own.iter().copied().filter(draws));
    makers.chain(own.last().copied()).collect()
}

/// Copies stand side by side only if all their rows are equally wide.
fn ragged(run: Watched, caller: usize) -> Option<Edit> {
    let record = run.record;
    let inner = record
        .calls
        .iter()
        .find(|it| it.parent == Some(caller) && rows_of(it).is_some())?;
    let widths = Vec::from_iter(rows_of(inner)?.iter().map(|row| row.chars().count()));
    require(widths.iter().any(|&it| it != widths[0]))?;
    let (shown, outer) = (inner.shown(), record.calls[caller].shown());
    let message = words! {
        "{shown} returns rows that are {widths} wide, and {outer} puts them side by side, which needs rows of equal width",
        "{shown} 호출이 돌려주는 줄은 길이가 제각각입니다({widths}). {outer} 안에서 옆으로 이어 붙이려면 길이가 모두 같아야 합니다"; widths = listed(&widths[..widths.len().min(6)])
    };
    let last = inner.steps.clone().next_back()?;
    (widths.len() <= 6).then(|| Edit::remark(run.node(last).first_line(), message))
}
