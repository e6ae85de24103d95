//! The answer to another problem of the series.

use byeol_core::{Figure, Pattern};

use super::code::Code;
use super::evidence::{FailedRun, Picture};
use super::finding::{Detector, Found};
use super::probes::{Probes, Variation};
use crate::problem::{Answer, Case, Problem, can_check};
use crate::verdict::{Whitespace, first_difference};
use crate::words::tr;

pub const DETECTOR: Detector = Detector::of_picture(Code::OtherPattern, detect);
/// A solution may crash or print nonsense for an N that its own problem never has, so it is tried
/// on that problem's inputs.
pub const WITH_OTHER_SIZES: Detector = Detector::of_run(DETECTOR.code, probe_with_other_sizes);

/// The sizes that tell every pattern from the others.
const FIRST_SIZE: u64 = 3;
const SIZES_TRIED: usize = 3;
/// A solution of another problem has failed by this N.
const LATEST_FAILURE: u64 = 9;

fn probe_with_other_sizes(failed: &FailedRun) -> Option<Found> {
    let n = failed
        .case
        .n
        .filter(|&n| n <= LATEST_FAILURE && !failed.picture_is_right())?;
    Pattern::all()
        .filter(|&other| {
            (other.is_fractal() || other.figure(n).is_err()) && !asks_for(failed.problem, other)
        })
        .find(|&other| is_solved(other, failed.probes))
        .map(found)
}

/// A teacher's own problem may be one of the series under another name.
fn asks_for(problem: &Problem, pattern: Pattern) -> bool {
    let has_its_answer = |figure: Figure| {
        let shows_it = |case: Case| {
            first_difference(
                &case.answer,
                figure.to_string().as_bytes(),
                Whitespace::Loose,
            )
            .is_none()
        };
        problem.case_for(figure.n()).is_some_and(shows_it)
    };
    // The first is a fractal's unit, which other problems have too.
    telling_figures(pattern).skip(1).any(has_its_answer)
}

fn telling_figures(pattern: Pattern) -> impl Iterator<Item = Figure> {
    let sizes = pattern.sizes().filter(|&n| n >= FIRST_SIZE);
    sizes
        .take(SIZES_TRIED)
        .filter_map(move |n| pattern.figure(n).ok())
}

fn is_solved(pattern: Pattern, probes: &Probes) -> bool {
    let draws = |figure| {
        let case = Case::of_figure(figure);
        probes
            .varied(&case, Variation::Brief)
            .is_some_and(|(run, _)| {
                run.succeeded()
                    && first_difference(&case.answer, &run.stdout, Whitespace::Loose).is_none()
            })
    };
    telling_figures(pattern).all(draws)
}

fn detect(picture: &Picture) -> Option<Found> {
    answered_by(picture).map(found)
}

/// The problem of the series that has this very picture as its answer.
pub fn answered_by(
    &Picture {
        case,
        answer,
        sheet,
        probes,
        ..
    }: &Picture,
) -> Option<Pattern> {
    // A fractal's unit, or a solid block, is too plain a picture to tell which problem was meant.
    let is_telling = |figure: &Figure| !figure.pattern().is_fractal() || figure.parts().is_some();
    if !answer.figure().is_none_or(|figure| is_telling(&figure))
        || sheet.rows.iter().all(|row| *row == sheet.rows[0])
    {
        return None;
    }
    let fitting: Vec<_> = Pattern::all()
        .filter_map(|pattern| pattern.figure(case.n?).ok())
        .filter(|other| is_telling(other) && can_check(other))
        .filter(|&other| sheet.shows(&Answer::of_figure(other)) && !sheet.shows(answer))
        .map(|other| other.pattern())
        .collect();
    // At a small N, several problems have one answer.
    match fitting[..] {
        [only] => Some(only),
        _ => fitting.into_iter().find(|&other| is_solved(other, probes)),
    }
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

    #[test]
    fn a_right_solution_of_any_other_problem_is_named() {
        // A square is too plain to tell.
        for solved in Pattern::all().filter(|solved| solved.id() != 2556) {
            for asked in Pattern::all().filter(|&asked| asked != solved) {
                let report = checked_runs("c", asked.id(), |run| match solved.figure(run.n) {
                    Ok(figure) => printing(figure.to_string()),
                    Err(_) => ended(Ending::Crashed(Crash::BadAddress)),
                });
                let named = format!("problem {}", solved.id());
                assert!(
                    headline(&report).contains(&named),
                    "{solved:?} for {asked:?}: {}",
                    headline(&report)
                );
            }
        }
    }
}
