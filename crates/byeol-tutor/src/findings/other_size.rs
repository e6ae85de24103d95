//! The right answer for another input.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::OtherSize, detect);

fn detect(
    &Picture {
        problem,
        case,
        sheet,
        source,
        ..
    }: &Picture,
) -> Option<Found> {
    let rows = sheet.rows.len();
    let other = problem
        .known_cases()
        .filter(|other| sheet.has_height(other.answer.height()))
        .find(|other| other.name != case.name && rows > 0 && sheet.shows(&other.answer))?;
    // One row, such as a sum, may be another input's answer by chance.
    if sheet.shows(&case.answer) || (problem.pattern.is_none() && rows < 2) {
        return None;
    }
    let is_fractal = problem.pattern.is_some_and(|pattern| pattern.is_fractal());
    Some(Found::new(|language| {
        let (input, other) = (case.label(language), other.label(language));
        (
            tr!(
                language,
                "this is the right picture for {other}, not for {input}",
                "{input}의 정답이 아니라 {other}의 정답입니다"
            ),
            match is_fractal {
                true if source.replace("console.log", "").contains("log") => tr!(
                    language,
                    "a floating-point logarithm can fall just short of a whole number: count the levels in whole numbers, growing the size until it reaches N",
                    "실수 log는 4.999…처럼 정수에 조금 못 미칠 수 있습니다. 크기가 N이 될 때까지 정수로 키우면서 단계를 세세요"
                ),
                true => tr!(
                    language,
                    "check how the number of levels is worked out from N: the figure must stop growing at N",
                    "N에서 단계 수를 구하는 부분을 확인하세요. 크기가 N이 되면 멈춰야 합니다"
                ),
                false => tr!(
                    language,
                    "check the bounds of the loops, and whatever changes the input before they use it",
                    "반복문의 범위를 확인하고, 입력받은 값을 중간에 바꾸지 않는지 보세요"
                ),
            },
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_logarithm_is_blamed_only_where_there_is_one() {
        let one_level_short =
            |asked: Asked| printing(answer(2447, if asked.n == 243 { 81 } else { asked.n }));
        assert!(
            help(&checked_runs(
                "py k = int(math.log(n, 3))",
                2447,
                one_level_short
            ))
            .contains("logarithm")
        );
        assert!(
            !help(&checked_runs("js console.log(rows)", 2447, one_level_short))
                .contains("logarithm")
        );
    }

    #[test]
    fn one_size_too_large() {
        assert_named("other-size", &[2438, 2442, 10994], |id, n| {
            answer(id, n + 1)
        });
    }
}
