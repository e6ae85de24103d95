//! No cause explains the output, so its first difference is shown.

use byeol_core::Language;

use super::evidence::FailedRun;
use super::finding::{Detector, Found, Help};
use super::phrases::character;
use crate::encoding::decode_unmarked;
use crate::problem::{Answer, lines_with_ends};
use crate::verdict::{Place, Sheet, first_visible_difference};
use crate::words::{Words, tr};

pub const DETECTOR: Detector = Detector::of_run("mismatch", detect);

/// A beginner's slip that has no code of its own.
#[derive(Clone, Copy)]
enum Slip {
    CountsFromZero,
    BlankBetweenCells,
    NoLineBreaks,
    LineBreakAfterEachCell,
}

fn detect(failed: &FailedRun) -> Option<Found> {
    let (case, output) = (failed.case, &failed.run.stdout[..]);
    let answer = &case.answer;
    let place = first_visible_difference(answer, output, failed.rules.whitespace);
    let Place { row, column } = place.unwrap_or_default();
    let due = (row < answer.height()).then(|| [answer.row(row), vec![b'\n']].concat());
    let headline = Words::new(|language| {
        let expected = cell(due.as_deref(), column, language);
        let found = cell(lines_with_ends(output).nth(row), column, language);
        tr!(
            language,
            "the first difference: expected {expected}, found {found}",
            "처음 달라지는 곳: 정답은 {expected}, 내 출력은 {found}"
        )
    });
    let slip = failed
        .at_a_telling_size()
        .and_then(|(case, run)| slip(&case.answer, &Sheet::of(&run.stdout)?))
        .or_else(|| slip(answer, &Sheet::of(output)?));
    let help = match (slip, answer.figure()) {
        (Some(slip), _) => Help::Words(Words::new(|language| slip_help(slip, language))),
        (None, Some(figure)) => Help::SeeAnswer { n: figure.n() },
        (None, None) => Help::Words(Words::new(|language| {
            tr!(
                language,
                "compare the two outputs from the marked place on",
                "표시된 곳부터 두 출력을 비교해 보세요"
            )
        })),
    };
    Some(Found {
        headline,
        help,
        place,
        quoted: Vec::new(),
        is_plain_fact: true,
    })
}

/// What stands at `column` of a line that still has its line end.
fn cell(line: Option<&[u8]>, column: usize, language: Language) -> String {
    let line = line.unwrap_or_default();
    let rest = line.get(column..).unwrap_or_default();
    match decode_unmarked(&rest[..rest.len().min(64)]).chars().next() {
        None if !line.ends_with(b"\n") => tr!(language, "the end of the output", "출력의 끝"),
        Some(c) if c != '\n' && rest != b"\r\n" => character(c, language),
        _ => tr!(language, "a line break", "줄바꿈"),
    }
}

fn slip(answer: &Answer, sheet: &Sheet) -> Option<Slip> {
    let height = answer.height();
    let spaced = |row: Vec<u8>| row.iter().flat_map(|&cell| [cell, b' ']).collect();
    let stars_spaced = |row: Vec<u8>| {
        row.iter()
            .flat_map(|&cell| {
                [cell, b' ']
                    .into_iter()
                    .take(if cell == b' ' { 1 } else { 2 })
            })
            .collect()
    };
    let has_all_stars = || {
        let printed = sheet.rows.iter().flat_map(|row| row.iter().copied());
        let due = (0..height).flat_map(|row| answer.bare_row(row));
        printed
            .filter(|&cell| cell != b' ')
            .eq(due.filter(|&cell| cell != b' '))
    };
    if height < 3 {
        None
    } else if sheet.rows.len() == height
        && sheet.row(0).is_empty()
        && (1..height).all(|row| sheet.row(row) == answer.bare_row(row - 1))
    {
        Some(Slip::CountsFromZero)
    } else if sheet.shows_changed(answer, spaced) || sheet.shows_changed(answer, stars_spaced) {
        Some(Slip::BlankBetweenCells)
    } else if sheet.rows.len() == 1 && has_all_stars() {
        Some(Slip::NoLineBreaks)
    } else if sheet.widest_row() == 1 && has_all_stars() {
        Some(Slip::LineBreakAfterEachCell)
    } else {
        None
    }
}

fn slip_help(slip: Slip, language: Language) -> String {
    match slip {
        Slip::CountsFromZero => tr!(
            language,
            "each row is the one that belongs above it: probably the loop counts from 0 to N-1 where the formula wants 1 to N",
            "각 행에 한 줄 위의 내용이 나옵니다. 식은 1부터 N까지를 가정하는데 반복문은 0부터 N-1까지 도는 것 같습니다"
        ),
        Slip::BlankBetweenCells => tr!(
            language,
            "a blank follows every star: probably a separator, as in `print(*row)` or `end=' '`; join the cells with nothing between",
            "별마다 공백이 뒤따릅니다. `print(*row)`나 `end=' '`처럼 구분자가 들어간 것 같으니 사이에 아무것도 넣지 마세요"
        ),
        Slip::NoLineBreaks => tr!(
            language,
            "all the stars are on one line: print a line break after each row",
            "모든 별이 한 줄에 나옵니다. 행이 끝날 때마다 줄바꿈을 출력하세요"
        ),
        Slip::LineBreakAfterEachCell => tr!(
            language,
            "each star is on a line of its own: print stars without a line break, as with `end=''`, and one after the row",
            "별마다 줄이 바뀝니다. `end=''`처럼 줄바꿈 없이 찍고, 행이 끝날 때만 줄을 바꾸세요"
        ),
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn slips_without_a_code_get_their_own_help() {
        let advice = |solution: fn(u64) -> String| help(&checked(2438, solution));
        assert!(
            advice(|n| (0..n as usize)
                .map(|stars| "*".repeat(stars) + "\n")
                .collect())
            .contains("counts from 0")
        );
        assert!(advice(|n| answer(2438, n).replace('*', "* ")).contains("a blank follows"));
        assert!(advice(|n| answer(2438, n).replace('\n', "")).contains("on one line"));
        assert!(advice(|n| answer(2438, n).replace('*', "*\n")).contains("a line of its own"));
    }

    #[test]
    fn exact_bytes_want_the_last_line_end() {
        let report = saved(2438, 2, "*\n**", Whitespace::Exact);
        assert!(headline(&report).ends_with("expected a line break, found the end of the output"));
    }
}
