//! No cause explains the output, so its first difference is shown.

use byeol_core::Language;

use super::code::Code;
use super::evidence::FailedRun;
use super::finding::{Detector, Found, Help};
use super::phrases::character;
use crate::encoding::decode_unmarked;
use crate::languages::Topic;
use crate::problem::{Answer, lines_with_ends};
use crate::verdict::{Place, Sheet, Verdict, Whitespace, first_visible_difference};
use crate::words::{Words, quoted, tr};

pub const DETECTOR: Detector = Detector::of_run(Code::Mismatch, detect);

/// A beginner's slip that has no code of its own.
enum Slip {
    Prompt(String),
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
    let due = match failed.rules.whitespace {
        Whitespace::Exact => answer.exact_lines().nth(row),
        _ => (row < answer.height()).then(|| [answer.row(row), vec![b'\n']].concat()),
    };
    let (due, printed) = (
        cell(due.as_deref(), column),
        cell(lines_with_ends(output).nth(row), column),
    );
    let headline = Words::new(|language| {
        let (expected, found) = (due.in_words(language), printed.in_words(language));
        match (due, printed) {
            (_, Cell::EndOfOutput) => tr!(
                language,
                "the first difference: expected {expected}, found {found}",
                "{expected} 차례인데 출력이 끝났습니다"
            ),
            (Cell::EndOfOutput, _) => tr!(
                language,
                "the first difference: expected {expected}, found {found}",
                "출력이 끝나야 하는데 더 이어집니다"
            ),
            _ => tr!(
                language,
                "the first difference: expected {expected}, found {found}",
                "처음 달라지는 칸에서 정답은 {expected}인데 내 출력은 {found}입니다"
            ),
        }
    });
    let help = match (
        Sheet::of(output).and_then(|sheet| slip(answer, &sheet)),
        answer.figure(),
    ) {
        (Some(slip), _) => Help::Words(Words::new(|language| slip_help(&slip, failed, language))),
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
        complaint: Default::default(),
    })
}

#[derive(Clone, Copy)]
enum Cell {
    Character(char),
    EndOfRow,
    EndOfOutput,
}

impl Cell {
    fn in_words(self, language: Language) -> String {
        match self {
            Cell::Character(c) => character(c, language),
            Cell::EndOfRow => tr!(language, "a line break", "줄바꿈"),
            Cell::EndOfOutput => tr!(language, "the end of the output", "출력의 끝"),
        }
    }
}

/// What stands at `column` of a line that still has its line end.
fn cell(line: Option<&[u8]>, column: usize) -> Cell {
    let line = line.unwrap_or_default();
    let rest = line.get(column..).unwrap_or_default();
    match decode_unmarked(&rest[..rest.len().min(64)]).chars().next() {
        None if !line.ends_with(b"\n") => Cell::EndOfOutput,
        Some(c) if c != '\n' && rest != b"\r\n" => Cell::Character(c),
        _ => Cell::EndOfRow,
    }
}

/// Words before the picture, in an answer that has no letters.
fn prompt(answer: &Answer, sheet: &Sheet) -> Option<String> {
    let star = answer.star().filter(|star| !star.is_ascii_alphabetic())?;
    let start = sheet.row(0).split(|&byte| byte == star).next()?;
    let text = decode_unmarked(&start[..start.len().min(200)])
        .trim()
        .to_owned();
    (text.chars().filter(|c| c.is_alphabetic()).count() > 1).then_some(text)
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
    if let Some(text) = prompt(answer, sheet) {
        Some(Slip::Prompt(text))
    } else if height < 3 {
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

fn slip_help(slip: &Slip, failed: &FailedRun, language: Language) -> String {
    let with_advice = |seen: String, topic, otherwise| {
        format!(
            "{seen}{}",
            failed.advice(topic, language).unwrap_or(otherwise)
        )
    };
    match slip {
        Slip::Prompt(text) => {
            let text = quoted(text);
            tr!(
                language,
                "the judge reads {text} as part of the answer: remove it, and then look at the picture, which differs too",
                "채점기는 {text}도 답으로 읽습니다. 이것을 지운 뒤 그림도 살펴보세요. 그림에도 다른 곳이 있습니다"
            )
        }
        Slip::CountsFromZero => tr!(
            language,
            "the picture is one row too low: check whether the loop counts from 0 where its formula wants 1",
            "그림이 한 줄씩 아래로 밀렸습니다. 식은 1부터 센다고 보는데 반복문은 0부터 도는 것이 아닌지 확인하세요"
        ),
        Slip::BlankBetweenCells => with_advice(
            tr!(
                language,
                "a blank follows every character; ",
                "글자마다 뒤에 공백이 붙었습니다. "
            ),
            Topic::Separator,
            tr!(
                language,
                "print them with nothing between",
                "사이에 아무것도 넣지 말고 출력하세요"
            ),
        ),
        Slip::NoLineBreaks
            if failed.verdict == Verdict::PresentationError
                && failed.case.answer.figure().is_some() =>
        {
            tr!(
                language,
                "everything is on one line, with blanks between the rows; the judge has let that pass, but end each row with a line break",
                "줄 사이에 공백만 넣어 모두 한 줄에 나옵니다. 백준에서는 통과된 적이 있지만, 줄이 끝날 때마다 줄바꿈을 출력하세요"
            )
        }
        Slip::NoLineBreaks => tr!(
            language,
            "everything is on one line: print a line break after each row",
            "출력이 모두 한 줄에 나옵니다. 줄이 끝날 때마다 줄바꿈을 출력하세요"
        ),
        Slip::LineBreakAfterEachCell => with_advice(
            tr!(
                language,
                "each character is on a line of its own; ",
                "글자마다 줄이 바뀝니다. "
            ),
            Topic::LineBreaks,
            tr!(
                language,
                "print a line break only after the row",
                "한 줄을 다 찍은 뒤에만 줄을 바꾸세요"
            ),
        ),
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::{Case, Problem};
    use crate::testing::*;

    #[test]
    fn slips_without_a_code_get_their_own_help() {
        let advice = |solution: fn(u64) -> String| help(&checked(2438, solution));
        let too_low = checked(10994, |n| {
            with_rows(10994, n, |rows| {
                rows.pop();
                rows.insert(0, "");
            })
        });
        assert!(help(&too_low).contains("one row too low"));
        assert!(advice(|n| answer(2438, n).replace('*', "* ")).contains("nothing between"));
        assert!(advice(|n| answer(2438, n).replace('\n', "")).contains("on one line"));
        assert!(advice(|n| answer(2438, n).replace('*', "*\n")).contains("only after the row"));
    }

    #[test]
    fn exact_bytes_want_the_last_line_end() {
        let report = saved(2438, 2, "*\n**", Whitespace::Exact);
        assert!(headline(&report).ends_with("expected a line break, found the end of the output"));
    }

    #[test]
    #[rustfmt::skip]
    fn exact_bytes_are_told_by_how_the_answers_file_ends() {
        let exact = Options { whitespace: Whitespace::Exact, ..Options::default() };
        for (answer, output, expected) in [
            ("*\n**", "*\n**\n", "expected the end of the output, found a line break"),
            ("*\n**\n\n", "*\n**\n", "expected a line break, found the end of the output"),
            ("*\n**\n\n\n", "*\n**\n\n", "expected a line break, found the end of the output"),
            ("*\n**\n\n", "*\n**\n\n\n", "has 1 blank row too many, first at row 4"),
        ] {
            let problem = Problem::of_cases("own", vec![Case::of_texts("a", "", answer)]).unwrap();
            let report = task(&exact, problem).judge_saved(output.into());
            assert!(headline(&report).ends_with(expected), "{}", headline(&report));
        }
    }
}
