//! The rows have the answer's runs of blanks and stars, in other lengths.

use byeol_core::Language;

use super::code::Code;
use super::counts::wrong_counts;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::WrongCount, detect);

/// With more wrong than this, the output is another picture, and a list of counts would not help.
const MAX_COUNTS: usize = 4;

fn detect(picture: &Picture) -> Option<Found> {
    let counts = wrong_counts(picture).filter(|counts| counts.len() <= MAX_COUNTS)?;
    let (printed, due) = (picture.sheet.rows.len(), picture.answer.height());
    Some(Found::new(|language| {
        let mut parts: Vec<_> = counts
            .iter()
            .map(|count| count.in_words(language))
            .collect();
        if !picture.sheet.has_height(due) {
            let rows = plural(printed, "row");
            parts.push(tr!(
                language,
                "there are {rows}, and it needs {due}",
                "출력은 모두 {due}줄이어야 하는데 {printed}줄입니다"
            ));
        }
        (
            parts.join(if language == Language::Korean {
                ". "
            } else {
                ". Also, "
            }),
            tr!(
                language,
                "i counts the rows from 0 here; compare each count with the bounds of the loop, or the factor, that makes it",
                "여기서 i는 출력의 줄을 0부터 센 번호입니다. 그 개수를 정하는 반복문의 범위나 곱하는 수를 확인하세요"
            ),
        )
    }))
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    fn rows(count: u64, runs: impl Fn(i64) -> Vec<i64>) -> String {
        let row = |i| {
            let cells = runs(i).into_iter().zip([" ", "*"].iter().cycle());
            cells
                .map(|(length, cell)| cell.repeat(length.max(0) as usize))
                .collect::<String>()
                + "\n"
        };
        (0..count as i64).map(row).collect()
    }

    #[test]
    fn one_count_or_several() {
        let square = checked(2438, |n| answer(2556, n));
        assert_eq!(headline(&square), "row i has N stars; it needs i + 1");
        let same_indent = checked(2439, |n| rows(n, |i| vec![n as i64, i + 1]));
        assert_eq!(
            headline(&same_indent),
            "row i has N blanks; it needs N - i - 1"
        );
        let both = checked(2442, |n| rows(n, |i| vec![n as i64 - i, 2 * i + 2]));
        assert_eq!(
            headline(&both),
            "row i has N - i blanks; it needs N - i - 1. Also, row i has 2i + 2 stars; it needs 2i + 1"
        );
        let korean = both.finding.unwrap().headline;
        assert!(
            korean
                .get(Language::Korean)
                .starts_with("출력 i번 줄의 공백이 (N - i)개인데, (N - i - 1)개여야 합니다")
        );
    }

    #[test]
    fn in_one_half_or_one_gap() {
        let lower_half = checked(2444, |n| {
            let n = n as i64;
            rows(2 * n as u64 - 1, |i| {
                if i < n {
                    vec![n - 1 - i, 2 * i + 1]
                } else {
                    vec![i - n, 4 * n - 2 * i - 3]
                }
            })
        });
        assert_eq!(
            headline(&lower_half),
            "from i = N on, row i has i - N blanks; it needs i - N + 1"
        );
        let tent = checked(10990, |n| {
            rows(n, |i| {
                [
                    vec![n as i64 - 1 - i, 1],
                    if i > 0 { vec![2 * i, 1] } else { vec![] },
                ]
                .concat()
            })
        });
        assert_eq!(
            headline(&tent),
            "from i = 1 on, row i has 2i blanks in gap 1; it needs 2i - 1"
        );
    }

    #[test]
    fn a_saved_output_and_a_missing_row() {
        let report = saved(
            2442,
            7,
            &rows(6, |i| vec![7 - i, 2 * i + 1]),
            Whitespace::Judge,
        );
        assert_eq!(
            headline(&report),
            "row i has N - i blanks; it needs N - i - 1. Also, there are 6 rows, and it needs 7"
        );
    }
}
