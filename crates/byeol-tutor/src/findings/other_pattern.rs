//! The answer to another problem of the series.

use byeol_core::{Figure, Pattern};

use super::evidence::{FailedRun, Picture};
use super::finding::{Detector, Found};
use super::probes::Variation;
use crate::problem::{Answer, Case, can_check};
use crate::verdict::{Whitespace, first_difference};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture("other-pattern", detect);
/// A fractal's solution crashes or prints nonsense for the N of another problem, so it is tried on its own.
pub const OF_A_FRACTAL: Detector = Detector::of_run(DETECTOR.code, probe_with_fractal_sizes);

const SIZES_TRIED: usize = 3;
/// A solution of another problem has failed by this N.
const LATEST_FAILURE: u64 = 9;

fn probe_with_fractal_sizes(failed: &FailedRun) -> Option<Found> {
    if failed.case.n? > LATEST_FAILURE || failed.picture_is_right() {
        return None;
    }
    let draws = |figure| {
        let case = Case::of_figure(figure);
        let probed = failed.probes.varied(&case, Variation::Brief);
        probed.is_some_and(|(run, _)| {
            run.succeeded()
                && first_difference(&case.answer, &run.stdout, Whitespace::Loose).is_none()
        })
    };
    let is_solved = |other: &Pattern| {
        other
            .sizes()
            .take(SIZES_TRIED)
            .all(|n| other.figure(n).is_ok_and(draws))
    };
    let mut fractals =
        Pattern::all().filter(|&other| other.is_fractal() && Some(other) != failed.problem.pattern);
    fractals.find(is_solved).map(found)
}

fn detect(
    &Picture {
        case,
        answer,
        sheet,
        ..
    }: &Picture,
) -> Option<Found> {
    // A fractal's unit, or a solid block, is too plain a picture to tell which problem was meant.
    let is_telling = |figure: &Figure| !figure.pattern().is_fractal() || figure.parts().is_some();
    if !answer.figure().is_none_or(|figure| is_telling(&figure)) {
        return None;
    }
    if sheet.rows.iter().all(|row| *row == sheet.rows[0]) {
        return None;
    }
    let other = Pattern::all()
        .filter_map(|pattern| pattern.figure(case.n?).ok())
        .filter(|other| is_telling(other) && can_check(other))
        .find(|&other| sheet.shows(&Answer::of_figure(other)) && !sheet.shows(answer))?
        .pattern();
    Some(found(other))
}

fn found(other: Pattern) -> Found {
    Found::new(|language| {
        let (id, number, name) = (other.id(), other.number(), other.title(language));
        (
            tr!(
                language,
                "this is the answer to problem {id} (no. {number}, {name})",
                "{id}번(별 찍기 - {number}, {name})의 정답입니다"
            ),
            tr!(
                language,
                "check that this is the file and the problem you meant; if so, compare the two pictures",
                "파일과 문제 번호가 맞는지 확인하세요. 맞다면 두 그림을 비교해 보세요"
            ),
        )
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn it_beats_the_guess_that_rows_were_added() {
        assert!(headline(&checked(2442, |n| answer(2446, n))).contains("2446"));
        // At N = 2, 10990 and 10991 are one picture.
        assert!(headline(&checked(2442, |n| answer(10991, n))).contains("10991"));
    }

    #[test]
    fn the_other_problem_is_named() {
        let report = checked(2442, |n| answer(2439, n));
        assert_eq!(
            headline(&report),
            "this is the answer to problem 2439 (no. 2, right-stairs)"
        );
    }
}
