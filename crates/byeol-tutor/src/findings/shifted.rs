//! Every row's indent is off by the same amount.

use super::code::Code;
use super::counts::wrong_counts;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::phrases::sideways;
use crate::verdict::{Verdict, indent};
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::Shifted, detect);

fn detect(picture: &Picture) -> Option<Found> {
    let by = shift(picture)?;
    let right_for = typed_in_size(picture, by);
    let counts = wrong_counts(picture).filter(|counts| counts.len() == 1);
    Some(Found::new(|language| {
        let (way, input, first) = (
            sideways(by, language),
            picture.case.label(language),
            picture.answer.indent(0),
        );
        let blanks = plural(first, "blank");
        (
            tr!(
                language,
                "the whole picture stands too far over: {way}",
                "그림 전체가 {way} 밀려 있습니다"
            ),
            match (right_for, &counts) {
                (Some(other), _) => tr!(
                    language,
                    "N = {other} is right, and this is its indent: work the indent out from N, not from that number",
                    "N = {other}일 때는 맞고, 지금 앞 공백도 그때와 같습니다. 공백 수를 그 숫자가 아니라 N으로 계산하세요"
                ),
                (_, Some(counts)) => {
                    let course = counts[0].course(language);
                    course.unwrap_or_else(|| counts[0].in_words(language))
                }
                _ => tr!(
                    language,
                    "check the starting column, or the count of blanks: at {input}, the first row starts with {blanks}",
                    "시작하는 칸이나 공백의 개수를 확인하세요. {input}일 때 출력의 첫 줄은 공백 {first}개로 시작합니다"
                ),
            },
        )
    }))
}

/// In columns to the right.
fn shift(&Picture { answer, sheet, .. }: &Picture) -> Option<i64> {
    let is_lost = |row| sheet.row(row).is_empty() && !answer.bare_row(row).is_empty();
    if sheet.rows.len() != answer.height() || (0..answer.height()).any(is_lost) {
        return None;
    }
    // The deepest row shows the whole shift; a shallow one may have hit the left edge.
    let (deepest, depth) = (0..answer.height())
        .filter(|&row| !sheet.row(row).is_empty())
        .map(|row| (row, answer.indent(row)))
        .max_by_key(|&(_, depth)| depth)?;
    let by = indent(sheet.row(deepest)) as i64 - depth as i64;
    let distance = by.unsigned_abs() as usize;
    let fits = if by > 0 {
        // A grid of the right width loses the stars that are pushed past its edge.
        [usize::MAX, sheet.widest_row().max(answer.width())]
            .into_iter()
            .any(|edge| {
                sheet.shows_changed(answer, |row| {
                    std::iter::repeat_n(b' ', distance)
                        .chain(row)
                        .take(edge)
                        .collect()
                })
            })
    } else {
        // Loops print no indent where it would be negative; a grid loses the stars there.
        by < 0
            && (sheet.shows_changed(answer, |row| row[distance.min(indent(&row))..].to_vec())
                || sheet.shows_changed(answer, |row| {
                    row.get(distance..).unwrap_or_default().to_vec()
                }))
    };
    fits.then_some(by)
}

/// The N that this indent would be right for, if the solution passes there.
fn typed_in_size(picture: &Picture, by: i64) -> Option<u64> {
    // N = 1 has no indent to get wrong, so its being right says nothing.
    let n = picture
        .case
        .n?
        .checked_add_signed(by)
        .filter(|n| (2..=100).contains(n))?;
    (picture.probes.verdict(&picture.problem.case_for(n)?)? == Verdict::Accepted).then_some(n)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn to_either_side_with_or_without_an_edge() {
        assert_named("shifted", &[2438, 2446, 2447, 2448], |id, n| {
            each_row(id, n, |row| format!(" {row}"))
        });
        assert_named("shifted", &[2448], |id, n| {
            each_row(id, n, |row| format!(" {}", &row[..row.len() - 1]))
        });
        assert_named("shifted", &[2448], |id, n| {
            each_row(id, n, |row| format!("{} ", &row[1..]))
        });
        assert_named("shifted", &[2439, 2442], |id, n| {
            each_row(id, n, |row| row.strip_prefix(' ').unwrap_or(row).into())
        });
    }

    #[test]
    fn a_loop_pattern_gets_its_count() {
        let report = checked(2439, |n| each_row(2439, n, |row| format!(" {row}")));
        assert_eq!(
            help(&report),
            "rows 1, 2, 3, 4 have 4, 3, 2, 1 blanks, and need 3, 2, 1, 0"
        );
    }

    #[test]
    fn a_size_that_was_typed_in_is_confirmed_by_a_run() {
        let report = checked(2439, |n| {
            (1..=n as usize)
                .map(|stars| format!("{:>7}\n", "*".repeat(stars)))
                .collect()
        });
        assert!(help(&report).starts_with("N = 7 is right"));
    }
}
