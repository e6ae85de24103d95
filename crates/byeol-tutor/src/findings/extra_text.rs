//! A prompt or debug text stands beside a right picture.

use byeol_core::Language;

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use crate::encoding::decode_unmarked;
use crate::problem::{Answer, Case};
use crate::verdict::indent;
use crate::words::{quoted, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::ExtraText, detect);

fn detect(picture: &Picture) -> Option<Found> {
    // Whole lines are tried first: a banner may happen to contain a row of the picture.
    let (row, column, text) = first_text(picture, false).or_else(|| first_text(picture, true))?;
    let text = decode_unmarked(&text[..text.len().min(200)]);
    let text = text.trim();
    Some(
        Found::new(|language| {
            let text = quoted(text);
            (
                tr!(
                    language,
                    "this picture is right, but other text is printed with it: {text}",
                    "이 그림은 맞지만 다른 글자가 함께 출력됩니다: {text}"
                ),
                if picture.rules.classroom {
                    only_prompts_are_ignored(picture.case, language)
                } else {
                    tr!(
                        language,
                        "the judge reads prompts and debug output as part of the answer: remove them",
                        "채점기는 입력 안내문과 디버그 출력도 답으로 읽습니다. 모두 지우세요"
                    )
                },
            )
        })
        .at(row, column),
    )
}

pub(super) fn only_prompts_are_ignored(case: &Case, language: Language) -> String {
    match case.input.trim_ascii().is_empty() {
        true => tr!(
            language,
            "there is no input, so all that is printed counts as the answer: remove this text",
            "입력이 없는 문제라 출력한 글자는 모두 답으로 봅니다. 이 글자를 지우세요"
        ),
        false => tr!(
            language,
            "only what is shown before the input is read is ignored: remove this text, or print and flush it before the read",
            "입력을 읽기 전에 화면에 나온 글자만 무시합니다. 이 글자를 지우거나, 입력을 읽기 전에 출력되게 하세요"
        ),
    }
}

/// An answer of digits or letters could itself go on with others, so there most must be foreign.
fn is_text(bytes: &[u8], answer: &Answer) -> bool {
    let visible = || {
        bytes
            .iter()
            .filter(|&&byte| !byte.is_ascii_whitespace() && byte != 0)
    };
    let foreign = visible().filter(|&&byte| !answer.uses(byte)).count();
    foreign
        > if answer.star().is_some() {
            0
        } else {
            visible().count() / 2
        }
}

/// The row, column and bytes of the first text, if the picture is right without all of it.
fn first_text<'a>(
    &Picture { answer, sheet, .. }: &Picture<'a>,
    within_rows: bool,
) -> Option<(usize, usize, &'a [u8])> {
    let (mut matched, mut first) = (0, None);
    let mut expected = answer.bare_row(0);
    for (row, &line) in sheet.rows.iter().enumerate() {
        let is_due = matched < answer.height();
        let beside = || text_beside_row(line, &expected, answer).filter(|_| is_due && within_rows);
        let (text, holds_row) = if is_due && line == expected {
            (None, true)
        } else if let Some(text) = beside() {
            (Some(text), true)
        } else if is_text(line, answer) {
            (Some((0, line)), false)
        } else if line.is_empty() {
            (None, false)
        } else {
            return None;
        };
        first = first.or(text.map(|(column, text)| (row, column, text)));
        if holds_row {
            matched += 1;
            expected = answer.bare_row(matched);
        }
    }
    first.filter(|_| matched == answer.height())
}

/// The column and the text before or after `row` in `line`, if that is all there is to it.
fn text_beside_row<'a>(line: &'a [u8], row: &[u8], answer: &Answer) -> Option<(usize, &'a [u8])> {
    let start = memchr::memchr(*row.get(indent(row))?, line)?.checked_sub(indent(row))?;
    let (before, after) = (&line[..start], line[start..].strip_prefix(row)?);
    if after.iter().any(|&byte| answer.uses(byte)) {
        None
    } else if before.is_empty() {
        let text = after.trim_ascii_start();
        is_text(text, answer).then_some((line.len() - text.len(), text))
    } else {
        is_text(before, answer).then_some((0, before))
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn before_round_or_beside_the_picture() {
        assert_named("extra-text", &[2438, 2447, 2448], |id, n| {
            format!("N? {}", answer(id, n))
        });
        assert_named("extra-text", &[2440, 2448], |id, n| {
            format!("*** size {n} ***\n{}\ndone\n", answer(id, n))
        });
        assert_named("extra-text", &[2442], |id, n| {
            each_row(id, n, |row| format!("{row} <- row"))
        });
    }

    #[test]
    fn a_prompt_before_a_wrong_picture_is_not_called_right() {
        let report = checked(2439, |n| {
            format!("rows: {}", each_row(2439, n, |row| format!(" {row}")))
        });
        assert!(
            code(&report) == "mismatch" && help(&report).contains("'rows:'"),
            "{}",
            help(&report)
        );
    }

    #[test]
    fn a_list_printed_with_its_brackets_is_not_a_right_picture() {
        let report = checked(2438, |n| {
            each_row(2438, n, |row| format!("{:?}", Vec::from_iter(row.chars())))
        });
        assert_eq!(code(&report), "mismatch");
    }
}
