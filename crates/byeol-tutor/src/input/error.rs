//! Why an input was refused.

use std::io;

use byeol_core::{Language, Pattern};

use super::number::NumberError;
use crate::error::{WordedError, Wording, system_reason};
use crate::words::{quoted, tr};

#[derive(Debug)]
pub enum InputError {
    Size {
        pattern: Pattern,
        given: String,
        error: NumberError,
    },
    NoSize,
    Endless {
        max_bytes: usize,
    },
    Unreadable(io::Error),
    Range {
        option: &'static str,
        given: String,
    },
    NotOneCharacter(String),
    SkipNeedsPoints,
    NumberInList(String),
    NotSteps(String),
    NotACell(String),
    Sizes(String),
    NotACellSize(String),
    NotACount {
        option: &'static str,
        given: String,
    },
    NotANumber {
        option: &'static str,
        given: String,
    },
}

impl WordedError for InputError {
    fn wording(&self, language: Language) -> Wording {
        let give_n = tr!(
            language,
            "give N after the pattern (`byeol print 2448 24`), or on the first line of the input",
            "N을 패턴 뒤에 적거나(`byeol print 2448 24`) 입력의 첫 줄에 넣으세요",
        );
        match self {
            Self::Size {
                pattern,
                given,
                error,
            } => {
                let given = quoted(given);
                let cause = match error {
                    NumberError::Empty => tr!(language, "N is empty", "N이 비어 있습니다"),
                    NumberError::Negative => tr!(
                        language,
                        "N cannot be negative: {given}",
                        "N은 음수일 수 없습니다: {given}"
                    ),
                    NumberError::TooLarge => tr!(
                        language,
                        "N is too large: {given}",
                        "N이 너무 큽니다: {given}"
                    ),
                    NumberError::NotWhole => tr!(
                        language,
                        "N must be one whole number, not {given}",
                        "N은 정수 하나여야 합니다: {given}"
                    ),
                };
                let (id, rule) = (pattern.label(language), pattern.size_rule(language));
                let (min, max) = (pattern.min_size(), pattern.max_size());
                (
                    cause,
                    tr!(
                        language,
                        "for {id}, N is {rule}; the smallest is {min} and the largest {max}",
                        "{id}의 N은 {min}부터 {max}까지입니다 (조건: {rule})",
                    ),
                )
            }
            Self::NoSize => (
                tr!(
                    language,
                    "no N was given: standard input is empty",
                    "N이 없습니다. 표준 입력이 비어 있습니다"
                ),
                give_n,
            ),
            Self::Endless { max_bytes } => {
                let kib = max_bytes / 1024;
                (
                    tr!(
                        language,
                        "the first {kib} KiB of standard input hold no line with N",
                        "표준 입력의 처음 {kib} KiB 안에 N이 적힌 줄이 없습니다"
                    ),
                    give_n,
                )
            }
            Self::Unreadable(error) => {
                let reason = system_reason(error, language);
                (
                    tr!(
                        language,
                        "cannot read standard input: {reason}",
                        "표준 입력을 읽을 수 없습니다: {reason}"
                    ),
                    give_n,
                )
            }
            Self::Range { option, given } => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "{given} is not a range for {option}",
                        "{option}에 쓸 수 없는 범위입니다: {given}"
                    ),
                    tr!(
                        language,
                        "count from 1, the smaller number first: 5, 5-9, 5- or -9",
                        "1부터 세고, 작은 수를 앞에 씁니다: 5, 5-9, 5-, -9"
                    ),
                )
            }
            Self::NotANumber { option, given } => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "--{option} takes a number, not {given}",
                        "--{option}에는 수를 써야 합니다: {given}"
                    ),
                    tr!(
                        language,
                        "write it without a unit, such as 2 or 0.5",
                        "2나 0.5처럼 단위 없이 적으세요"
                    ),
                )
            }
            Self::NotACount { option, given } => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "--{option} takes a whole number, not {given}",
                        "--{option}에는 음이 아닌 정수를 써야 합니다: {given}"
                    ),
                    tr!(language, "for example --{option} 2", "예: --{option} 2"),
                )
            }
            Self::Sizes(given) => {
                let (given, most) = (
                    quoted(given),
                    crate::words::grouped(crate::problem::MAX_CASES as u64),
                );
                (
                    tr!(
                        language,
                        "--sizes cannot be {given}",
                        "--sizes에 쓸 수 없는 값입니다: {given}"
                    ),
                    tr!(
                        language,
                        "give whole numbers and rising ranges, such as 1-20 or 3,6,12, and at most {most} in all",
                        "1-20이나 3,6,12처럼 정수와 범위를 적으세요. 모두 {most}개까지 쓸 수 있습니다"
                    ),
                )
            }
            Self::NotACell(given) => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "{given} is not a cell",
                        "칸의 위치가 아닙니다: {given}"
                    ),
                    tr!(
                        language,
                        "write ROW,COL counted from 0, such as --cell 4,7",
                        "--cell 4,7처럼 0부터 센 줄 번호와 칸 번호를 적으세요"
                    ),
                )
            }
            Self::NotACellSize(given) => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "--scale takes a whole number or two, not {given}",
                        "--scale에 쓸 수 없는 값입니다: {given}"
                    ),
                    tr!(
                        language,
                        "write --scale 4 for square cells, or --scale 4x7 for their width and height",
                        "정사각형 칸은 --scale 4처럼, 가로와 세로가 다른 칸은 --scale 4x7처럼 적으세요"
                    ),
                )
            }
            Self::NumberInList(given) => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "among several stars, {given} needs its step",
                        "별을 여러 개 적을 때는 간격도 적어야 합니다: {given}"
                    ),
                    tr!(
                        language,
                        "write each as points/step with no blank inside, as in `byeol star 5/2 6/2 12/1-6`",
                        "`byeol star 5/2 6/2 12/1-6`처럼 별마다 꼭짓점 수/간격을 붙여서 적으세요"
                    ),
                )
            }
            Self::NotSteps(given) => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "{given} is not a star, nor a range of steps",
                        "별이나 간격의 범위로 읽을 수 없습니다: {given}"
                    ),
                    tr!(
                        language,
                        "write points/step, or points/first-last with the smaller step first, as in 12/1-6",
                        "12/5처럼 적거나, 범위라면 12/1-6처럼 작은 간격을 앞에 적으세요"
                    ),
                )
            }
            Self::SkipNeedsPoints => (
                tr!(
                    language,
                    "--skip goes with a number of points alone",
                    "--skip은 꼭짓점 수 하나와만 함께 씁니다"
                ),
                tr!(
                    language,
                    "for example, `byeol star 5 --skip 1` is the star 5/2",
                    "예: `byeol star 5 --skip 1`은 5/2와 같습니다"
                ),
            ),
            Self::NotOneCharacter(given) => {
                let given = quoted(given);
                (
                    tr!(
                        language,
                        "--star takes one character, not {given}",
                        "--star에는 문자 하나만 쓸 수 있습니다: {given}"
                    ),
                    tr!(
                        language,
                        "for example --star '#' or --star 별",
                        "예: --star '#', --star 별"
                    ),
                )
            }
        }
    }
}
