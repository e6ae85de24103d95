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
            // Only the rows round the first difference are sure to be shown.
            .filter(|count| count.first_row() <= counts[0].first_row() + 1)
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
        let check = tr!(
            language,
            "check the bounds of the loop, or the factor, that makes this count",
            "그 개수를 정하는 반복문의 범위나 곱하는 수를 확인하세요"
        );
        (
            parts.join(if language == Language::Korean {
                ". "
            } else {
                ". Also, "
            }),
            match counts[0].course(language) {
                Some(course) => tr!(language, "{course}: {check}", "{course}. {check}"),
                None => check,
            },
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
        assert_eq!(headline(&square), "row 1 has 4 stars; it needs 1");
        let same_indent = checked(2439, |n| rows(n, |i| vec![n as i64, i + 1]));
        assert_eq!(headline(&same_indent), "row 1 has 4 blanks; it needs 3");
        let both = checked(2442, |n| rows(n, |i| vec![n as i64 - i, 2 * i + 2]));
        assert_eq!(
            headline(&both),
            "row 1 has 4 blanks; it needs 3. Also, row 1 has 2 stars; it needs 1"
        );
        assert!(
            help(&both)
                .starts_with("rows 1, 2, 3, 4 have 4, 3, 2, 1 blanks, and need 3, 2, 1, 0: ")
        );
        let korean = both.finding.unwrap().headline;
        assert!(
            korean
                .get(Language::Korean)
                .starts_with("출력 1번째 줄의 공백이 4개인데, 3개여야 합니다")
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
        assert_eq!(headline(&lower_half), "row 4 has 0 blanks; it needs 1");
        let tent = checked(10990, |n| {
            rows(n, |i| {
                [
                    vec![n as i64 - 1 - i, 1],
                    if i > 0 { vec![2 * i, 1] } else { vec![] },
                ]
                .concat()
            })
        });
        assert_eq!(headline(&tent), "row 2 has 2 blanks in gap 1; it needs 1");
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
            "row 1 has 7 blanks; it needs 6. Also, there are 6 rows, and it needs 7"
        );
    }
}
