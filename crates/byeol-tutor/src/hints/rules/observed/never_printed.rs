//! A picture that is built, in a program that prints none of it.

use crate::hints::facts::times;
use crate::hints::rules::prelude::*;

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
    let last = (0..record.steps.len()).rfind(builds)?;
    let mut later = (last..record.steps.len()).map(|it| run.node(it));
    require(!later.any(|it| it.body().is_none() && it.prints()))?;
    require(!record.output.bytes().any(|it| answer.uses(it)))?;
    let often = times(record.steps_at(record.steps[last].site).count());
    let message = words! {
        "at {input} this line runs {often} and builds the picture, but nothing is printed after that",
        "{input}일 때 이 줄이 {often} 실행되면서 그림을 만드는데, 그 뒤에 출력하는 코드가 실행되지 않습니다"; input = run.input(), often
    };
    Edit::remark(run.node(last).first_line(), message)
        .certain()
        .alone()
}
