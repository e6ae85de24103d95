//! Rows were added, and the rest are right.

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::verdict::first_difference;
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::ExtraRow, detect);

fn detect(
    &Picture {
        answer,
        sheet,
        rules,
        ..
    }: &Picture,
) -> Option<Found> {
    if sheet.shows(answer) {
        let row = first_difference(answer, sheet.bytes, rules.whitespace)?.row;
        // An answer from a file may end in blank lines of its own.
        let count = sheet
            .lines
            .len()
            .checked_sub(answer.exact_lines().count())?;
        return (row >= answer.height() && count > 0).then(|| found(count, true, row));
    }
    let count = sheet
        .rows
        .len()
        .checked_sub(answer.height())
        .filter(|&count| count > 0)?;
    let mut expected = (0..answer.height())
        .map(|row| answer.bare_row(row))
        .peekable();
    let extra: Vec<_> = (0..sheet.rows.len())
        .filter(|&row| expected.next_if(|due| due == sheet.row(row)).is_none())
        .collect();
    let blank = extra.iter().all(|&row| sheet.row(row).is_empty());
    (extra.len() == count).then(|| found(count, blank, extra[0]))
}

fn found(count: usize, blank: bool, first: usize) -> Found {
    let row = first + 1;
    Found::new(|language| {
        let rows = plural(count, if blank { "blank row" } else { "row" });
        let korean = if blank { "빈 줄" } else { "줄" };
        (
            tr!(
                language,
                "the picture has {rows} too many, first at row {row}",
                "출력에 필요 없는 {korean}이 {count}개 있습니다. 출력 {row}번째 줄에서 처음 나옵니다"
            ),
            tr!(
                language,
                "the other rows are right: check where each loop starts and ends, and that nothing is printed twice",
                "나머지 줄은 맞습니다. 반복문의 시작과 끝을 확인하고, 두 번 출력하는 것이 없는지 보세요"
            ),
        )
    })
    .at(first, 0)
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn a_blank_first_row_or_the_middle_twice() {
        assert_named("extra-row", &[2438, 2447, 2448], |id, n| {
            format!("\n{}", answer(id, n))
        });
        assert_named("extra-row", &[2444, 2446, 2523], |id, n| {
            with_rows(id, n, |rows| {
                rows.insert(rows.len() / 2, rows[rows.len() / 2])
            })
        });
    }

    #[test]
    fn exact_bytes_allow_no_blank_row_at_the_end() {
        assert_eq!(
            code(&saved(2438, 2, "*\n**\n\n", Whitespace::Exact)),
            "extra-row"
        );
    }
}
