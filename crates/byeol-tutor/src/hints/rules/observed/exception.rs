//! The line of an exception, in everyday words.

use crate::hints::facts::{Fact, Slice, Watched};
use crate::hints::rules::prelude::*;
use crate::record::Write;
use crate::verdict::Ending;

pub static RULE: Rule = Rule::observation("exception", find).when(|it| !it.failure.is_unbuilt());

fn find(context: &Context, _: Node) -> Found {
    let case = context.failure.case.as_ref()?;
    let crash = last_step(context);
    let last_line = || crash.map(|(run, step)| run.node(step).first_line());
    let line = context.blamed_line().or_else(last_line)?;
    let input = Words::new(|language| case.label(language));
    let (values, calls) = crash.map_or(Default::default(), |(run, it)| {
        (run.values(it), run.calls_to(it))
    });
    let within = calls.map_or(words!("", ""), |calls| {
        words!(", in {calls}", "{calls} 안의 ")
    });
    let stops = words! {
        "at {input} the program stops on this line{values}{within}",
        "{input}일 때 {within}이 줄에서 오류가 납니다{values}"; input, within
    };
    let status = crash.and_then(|(run, step)| exit_status(context, run, step));
    let message = match status.or_else(|| meaning(context)) {
        Some(meaning) => words!("{stops}: {meaning}", "{stops}. {meaning}"; stops, meaning),
        None => crash.map(|_| stops)?,
    };
    let Some((run, step)) = crash else {
        return Edit::remark(line, message).alone();
    };
    let is_out_of_range = context.complains(Cause::IndexOutOfRange);
    let more = first_star_elsewhere(run, step).filter(|_| is_out_of_range);
    let message = more.iter().fold(message, |all, more| all + more);
    let mut slice = Slice::new(run);
    slice.wrong_count = context
        .failure
        .complaint
        .names
        .first()
        .and_then(|it| it.parse().ok());
    slice.follow(step, 1.0);
    let causes = slice.facts().into_iter();
    let remark = |Fact { mark, words }| {
        Edit::remark(
            mark,
            words!("at the crash, {words}", "오류가 날 때 {words}"; words),
        )
    };
    several(
        [Edit::remark(line, message)]
            .into_iter()
            .chain(causes.map(remark)),
    )
}

fn exit_status(context: &Context, run: Watched, step: usize) -> Option<Words> {
    let Ending::Exited(status) = run.record.ending else {
        return None;
    };
    let node = run.node(step);
    let exits = node.is(Kind::Return) || node.all().any(|it| it.calls("exit"));
    (exits && context.blamed_line().is_none()).then(|| {
        words! {
            "it ends with the status {status}, and the judge takes any but 0 for an error",
            "종료 코드가 {status}인데, 채점기는 0이 아니면 오류로 봅니다"
        }
    })
}

/// If this line has stored the figure's first star in its own row, but in another column.
fn first_star_elsewhere(run: Watched, step: usize) -> Option<Words> {
    let (record, answer) = (run.record, &run.record.case.answer);
    let is_a_star = |it: &&Write| it.text.chars().next() == answer.ink();
    let writes = record.unprinted_writes();
    let first = writes
        .iter()
        .find(is_a_star)
        .filter(|it| record.line(it.step) == record.line(step))?;
    let (column, due) = (first.place.column, answer.indent(0));
    (first.place.row == 0 && column != due).then(|| words! {
        "; it has put the top star at index {column} of its row, and the picture has it at {due}",
        ". 맨 위의 별도 인덱스 {due}번에 놓여야 하는데 {column}번에 놓았습니다"
    })
}

/// The step that a recorded run crashed in, unless the runtime blames another line.
fn last_step<'a>(context: &Context<'a>) -> Option<(Watched<'a>, usize)> {
    let run = context.runs().next().filter(|it| it.record.is_whole())?;
    let step = run.record.steps.len().checked_sub(1)?;
    let is_blamed = match context.blamed_line() {
        Some(line) => line.start < run.node(step).head().end && run.node(step).start() < line.end,
        None => {
            matches!(run.record.ending, Ending::Crashed(_))
                || exit_status(context, run, step).is_some()
        }
    };
    (is_blamed && run.record.verdict == Verdict::RuntimeError).then_some((run, step))
}

fn meaning(context: &Context) -> Option<Words> {
    let has = |cause| context.complains(cause);
    Some(match &context.failure.complaint.names[..] {
        _ if has(Cause::Fraction) => words! {
            "a number with a fraction stands where a whole number must; `/` always gives one",
            "정수가 와야 할 자리에 실수가 왔습니다. `/`의 결과는 언제나 실수입니다"
        },
        _ if has(Cause::UnchangeableText) && !has(Cause::NoValue) => words! {
            "a string cannot be changed one character at a time; a list can",
            "문자열은 한 글자만 바꿀 수 없습니다. 글자를 바꾸려면 리스트로 만들어야 합니다"
        },
        _ if has(Cause::NoValue) => words! {
            "it uses something that holds no value: it was never made, or a function returned nothing",
            "값이 없는 것을 쓰고 있습니다. 만들지 않았거나, 함수가 아무것도 돌려주지 않았습니다"
        },
        [index, length] if has(Cause::IndexOutOfRange) => words! {
            "it uses the index {index}, and the array has only {length} cells, counted from 0",
            "인덱스 {index}번을 쓰는데 배열은 {length}칸뿐입니다. 인덱스는 0부터 셉니다"
        },
        _ if has(Cause::IndexOutOfRange) => words! {
            "an index points outside its list or text",
            "인덱스가 리스트나 문자열의 범위를 벗어났습니다"
        },
        _ if has(Cause::EndlessRecursion) => words! {
            "the function keeps calling itself, and never reaches its base case",
            "함수가 종료 조건에 닿지 못하고 자기 자신을 계속 부릅니다"
        },
        _ if has(Cause::DivisionByZero) => words!("it divides by zero", "0으로 나누고 있습니다"),
        _ if has(Cause::Unset) => words! {
            "a variable is used before it has been given a value",
            "변수에 값을 넣기 전에 사용하고 있습니다"
        },
        _ if has(Cause::NoMoreInput) => words! {
            "it wants more input, and there is none",
            "입력을 더 읽으려 하는데 남은 입력이 없습니다"
        },
        _ if has(Cause::NotANumber) => words! {
            "a text that is not one whole number is turned into a number",
            "정수 하나가 아닌 문자열을 정수로 바꾸려 합니다"
        },
        _ if has(Cause::BadCount) => words! {
            "a count or a size has come out negative, or is no whole number",
            "반복 횟수나 크기가 음수이거나 정수가 아닙니다"
        },
        _ if has(Cause::Constant) => words! {
            "a variable declared with `const` cannot be given another value",
            "`const`로 선언한 변수에는 다른 값을 넣을 수 없습니다"
        },
        _ if has(Cause::TextWithNumber) => words! {
            "a text is mixed with a number or a list in a way that Python does not allow",
            "문자열을 수나 리스트와 섞어서 계산하고 있습니다"
        },
        _ if has(Cause::ArgumentCount) => words! {
            "a function gets more or fewer arguments than it takes",
            "함수에 넘긴 인자의 개수가 맞지 않습니다"
        },
        _ if has(Cause::NoSuchMember) => words! {
            "this kind of value has no function of that name",
            "이 값에는 그런 이름의 함수가 없습니다"
        },
        _ if has(Cause::UnknownName) => words! {
            "it uses a name that nothing has been given yet",
            "아직 만들지 않은 이름을 쓰고 있습니다"
        },
        _ => return None,
    })
}

#[test]
fn the_line_and_the_values_are_named() {
    let report = "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 4\n\tat Main.main(Main.java:LINE)";
    let wrong = in_a_loop("java", "«g[n] = 1;»").crashing(report);
    wrong.is_observed_as("exception", "the index 5, and the array has only 4");
}
