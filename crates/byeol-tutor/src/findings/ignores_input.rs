//! Other inputs give the very same output.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::IgnoresInput, detect);

fn detect(
    &Picture {
        problem,
        case,
        sheet,
        probes,
        ..
    }: &Picture,
) -> Option<Found> {
    // Neighbours may come out alike by rounding, so one of the two lies further off.
    let others: Vec<_> = problem
        .cases
        .iter()
        .filter(|other| other.input != case.input)
        .take(7)
        .collect();
    let (near, far) = (others.first()?, others.last()?);
    let gives_the_same = |other| {
        probes
            .run(other)
            .is_some_and(|run| run.succeeded() && run.stdout == sheet.bytes)
    };
    (gives_the_same(near) && gives_the_same(far)).then(|| {
        Found::new(|language| {
            let (input, other) = (case.label(language), far.label(language));
            (
                tr!(language, "the output does not change with the input: {other} gives the same as {input}", "입력이 바뀌어도 출력이 그대로입니다. {other}일 때와 {input}일 때가 똑같습니다"),
                tr!(
                    language,
                    "check that the input is read, and that it is used wherever a size is needed, in place of a fixed number",
                    "입력을 읽고 있는지, 크기가 필요한 곳마다 고정된 숫자 대신 그 값을 쓰는지 확인하세요"
                ),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_size_that_was_typed_in() {
        for (id, typed) in [(2448, 24), (2448, 3), (2447, 27), (2438, 5)] {
            assert_eq!(
                code(&checked(id, |_| answer(id, typed))),
                "ignores-input",
                "{id}"
            );
        }
        assert_eq!(
            code(&checked(2438, |n| answer(2438, n / 8 + 1))),
            "other-size"
        );
    }
}
