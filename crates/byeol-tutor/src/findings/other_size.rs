//! The right answer for another input.

use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::parts::recursion_depth;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture("other-size", detect);

fn detect(
    &Picture {
        problem,
        case,
        sheet,
        ..
    }: &Picture,
) -> Option<Found> {
    let rows = sheet.rows.len();
    let other = problem
        .known_cases()
        .filter(|other| sheet.has_height(other.answer.height()))
        .find(|other| other.name != case.name && rows > 0 && sheet.shows(&other.answer))?;
    if sheet.shows(&case.answer) {
        return None;
    }
    let depth = case.answer.figure().and_then(recursion_depth);
    Some(Found::new(|language| {
        let (input, other, n) = (case.label(language), other.label(language), &case.name);
        (
            tr!(
                language,
                "this is the right picture for {other}, not for {n}",
                "{input}의 정답이 아니라 {other}의 정답입니다"
            ),
            match depth {
                Some(_) => tr!(
                    language,
                    "probably the levels are miscounted, as by a division or a floating-point log: grow the size in whole numbers until it reaches N",
                    "나눗셈이나 실수 log 때문에 단계 수를 잘못 센 것 같습니다. 크기가 N이 될 때까지 정수로 키우세요"
                ),
                None => tr!(
                    language,
                    "probably a loop's bound is off by one, or a size is typed in where N belongs",
                    "반복문의 범위가 하나 어긋났거나 N 자리에 숫자를 직접 적은 것 같습니다"
                ),
            },
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn one_size_too_large() {
        assert_named("other-size", &[2438, 2442, 10994], |id, n| {
            answer(id, n + 1)
        });
    }
}
