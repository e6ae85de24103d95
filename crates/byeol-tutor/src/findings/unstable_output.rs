//! The same input gives another output when it is run again.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::probes::Variation;
use crate::languages::Topic;
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::UnstableOutput, detect);

/// What is left over in memory sometimes comes out alike twice.
const REPEATS: u8 = 2;

fn detect(picture: &Picture) -> Option<Found> {
    let differs = |repeat| {
        let again = picture
            .probes
            .varied(picture.case, Variation::Repeat(repeat));
        again.is_some_and(|(run, _)| run.succeeded() && run.stdout != picture.sheet.bytes)
    };
    (0..REPEATS).any(differs).then(|| {
        Found::new(|language| {
            (
                tr!(language, "the same input gives another output each time it is run", "같은 입력인데 실행할 때마다 출력이 달라집니다"),
                picture.advice(Topic::UnstableOutput, language).unwrap_or_else(|| {
                    tr!(
                        language,
                        "the output must depend on the input alone, not on chance, the time or an address in memory",
                        "출력은 입력만으로 정해져야 합니다. 난수나 시각, 메모리 주소가 출력에 섞이지 않았는지 확인하세요"
                    )
                }),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use crate::testing::*;

    #[test]
    fn a_stray_star_that_moves() {
        let runs = Cell::new(0);
        let report = checked(2439, |n| {
            runs.set(runs.get() + 1);
            let mut output = answer(2439, n);
            if n > 20 {
                output.replace_range(runs.get() % 5..=runs.get() % 5, "*");
            }
            output
        });
        assert_eq!(code(&report), "unstable-output");
        assert!(help(&report).starts_with("a local variable or array"));
    }
}
