//! Lines that run once, below a loop whose rounds they belong to.

use crate::hints::facts::times;
use crate::hints::rules::prelude::*;
use crate::instrument::SiteKind;

pub static RULE: Rule =
    Rule::observation("after-the-loop", find).when(|it| it.failure.verdict.is_about_the_output());

fn find(context: &Context, _: Node) -> Found {
    let run = context.telling_run().filter(|it| it.record.is_whole())?;
    let record = run.record;
    let runs_once = |&step: &usize| record.steps_at(record.steps[step].site).nth(1).is_none();
    let outermost = (0..record.steps.len()).filter(|&it| record.steps[it].cause.is_none());
    let outermost = Vec::from_iter(outermost.filter(runs_once));
    let has_a_round_for_each_row = |&step: &usize| {
        let span = run.span(step);
        let mut own = record
            .lasting_writes()
            .filter(|it| span.contains(&it.step))
            .peekable();
        let fills_one_row = own.peek().is_some() && own.all(|it| it.place.row == 0);
        let is_as_high = run.rounds(step).count() == record.case.answer.height();
        run.is_a_loop(step) && is_as_high && fills_one_row
    };
    let at = outermost.iter().position(has_a_round_for_each_row)?;
    let (the_loop, below) = (outermost[at], &outermost[at + 1..]);
    let ends_a_row = |&step: &usize| run.node(step).ends_a_row();
    let last = below.iter().position(ends_a_row)?;
    let (first, rounds) = (*below.first()?, run.rounds(the_loop).count());
    // Below a loop that only prepares a row, another may make all the rows.
    require(run.node(the_loop).prints() || !run.is_a_loop(below[last]))?;
    require(rounds > 1 && !record.has_a_grid() && !run.node(the_loop).ends_a_row())?;
    require(
        below[..=last]
            .iter()
            .all(|&it| run.is(it, SiteKind::Statement)),
    )?;
    let (from, to) = (
        record.line(first),
        context.syntax.line_number(run.node(below[last]).end() - 1),
    );
    let (input, often, line) = (run.input(), times(rounds), record.line(the_loop));
    let which = match from == to {
        true => words!("this line comes", "이 줄은"),
        false => words!("lines {from} to {to} come", "코드 {from}~{to}번째 줄은"),
    };
    let message = words! {
        "{which} only once, after the loop on line {line} is over; at {input} that loop runs {often}, once for each row of the picture, and ends no row",
        "{which} {line}번째 줄의 반복문이 다 끝난 뒤에 한 번만 실행됩니다. {input}일 때 그 반복문은 그림의 줄 수만큼 {often} 도는데, 그 안에서는 줄을 바꾸지 않습니다"; which, input, often
    };
    Edit::remark(run.node(first).head(), message)
        .certain()
        .alone()
}
