//! A picture that is built, in a program that prints none of it.

use crate::hints::facts::{calculates, times};
use crate::hints::rules::prelude::*;
use crate::instrument::{Site, SiteKind};

pub static RULE: Rule =
    Rule::observation("never-printed", find).when(|it| it.failure.verdict.is_about_the_output());

fn find(context: &Context, _: Node) -> Found {
    let run = context.telling_run().filter(|it| it.record.is_whole())?;
    let (record, answer) = (run.record, &run.record.case.answer);
    let is_ink = |it: Node| context.is_drawn(it) && it.text().bytes().any(|it| answer.uses(it));
    let builds = |&step: &usize| {
        let node = run.node(step);
        let gathers = |it: Node| it.is(Kind::Assignment) || it.calls(context.idioms.appends);
        node.body().is_none() && !node.prints() && node.all().any(gathers) && node.all().any(is_ink)
    };
    require(!record.output.bytes().any(|it| answer.uses(it)))?;
    let is_a_print = |site: &Site| {
        let code = context.syntax.covering(&site.range);
        site.kind == SiteKind::Statement && code.body().is_none() && code.prints()
    };
    let prints_ink =
        |&step: &usize| is_a_print(record.site(step)) && run.node(step).all().any(is_ink);
    let mut backwards = (0..record.steps.len()).rev();
    let last = backwards.find(|step| builds(step) || prints_ink(step))?;
    let (input, often) = (
        run.input(),
        times(record.steps_at(record.steps[last].site).count()),
    );
    let message = if prints_ink(&last) {
        require(record.output.is_empty() && !calculates(run.node(last)))?;
        words! {
            "at {input} this line runs {often}, but nothing of what it writes reaches the output",
            "{input}일 때 이 줄이 {often} 실행되는데, 쓴 내용이 출력으로 나오지 않습니다"; input, often
        }
    } else {
        // If there is a print below, what keeps that from running is the cause.
        let start = record.site(last).range.start;
        require(
            !record
                .sites
                .iter()
                .any(|it| is_a_print(it) && it.range.start > start),
        )?;
        require(!(last..record.steps.len()).any(|it| is_a_print(record.site(it))))?;
        words! {
            "at {input} this line runs {often} and builds the picture, but nothing is printed after that",
            "{input}일 때 이 줄이 {often} 실행되면서 그림을 만드는데, 그 뒤에 출력하는 코드가 실행되지 않습니다"; input, often
        }
    };
    Edit::remark(run.node(last).first_line(), message)
        .certain()
        .alone()
}
