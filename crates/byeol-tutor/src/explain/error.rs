//! Why an explanation was refused.

use byeol_core::{Language, Pattern};

use super::limits::{MAX_NESTED_CALLS, MAX_STEPS};
use super::method::Method;
use crate::error::{WordedError, Wording};
use crate::words::{grouped, tr};

#[derive(Debug)]
pub enum ExplainError {
    MethodDoesNotFit {
        method: Method,
        pattern: Pattern,
    },
    FlagDoesNotFit {
        flag: &'static str,
        method: Method,
        fits: &'static [Method],
    },
    TooDeep {
        levels: u32,
    },
    CellOutside {
        height: u64,
        width: u64,
    },
    TooManySteps {
        method: Method,
        pattern: Pattern,
    },
    TooManyNestedCalls,
    NoStepsForPage,
    TooLargeForPage,
    NotHtml,
}

fn names(methods: impl IntoIterator<Item = Method>) -> String {
    methods
        .into_iter()
        .map(Method::name)
        .collect::<Vec<_>>()
        .join(", ")
}

impl WordedError for ExplainError {
    fn wording(&self, language: Language) -> Wording {
        match *self {
            Self::MethodDoesNotFit { method, pattern } => {
                let (method, id, fitting) = (
                    method.name(),
                    pattern.label(language),
                    names(Method::all_for(pattern)),
                );
                (
                    tr!(
                        language,
                        "the method {method} does not fit {id}",
                        "{id}에는 {method} 방법을 쓸 수 없습니다"
                    ),
                    tr!(
                        language,
                        "these do: {fitting}",
                        "쓸 수 있는 방법: {fitting}"
                    ),
                )
            }
            Self::FlagDoesNotFit { flag, method, fits } => {
                let (method, fitting) = (method.name(), names(fits.iter().copied()));
                (
                    tr!(
                        language,
                        "{flag} does not go with the method {method}",
                        "{method} 방법에는 {flag} 옵션을 쓸 수 없습니다"
                    ),
                    tr!(
                        language,
                        "it goes with: {fitting}",
                        "이 옵션을 쓸 수 있는 방법: {fitting}"
                    ),
                )
            }
            Self::TooDeep { levels } => (
                tr!(
                    language,
                    "the figure does not go that deep",
                    "이 그림은 그만큼 깊지 않습니다"
                ),
                tr!(
                    language,
                    "at this N, --depth goes from 0 to {levels}",
                    "이 N에서 --depth는 0부터 {levels}까지입니다"
                ),
            ),
            Self::CellOutside { height, width } => {
                let (row, column) = (height - 1, width - 1);
                (
                    tr!(
                        language,
                        "the cell lies outside the figure",
                        "그 칸은 그림 밖에 있습니다"
                    ),
                    tr!(
                        language,
                        "--cell counts from 0: rows go up to {row} and columns to {column}",
                        "--cell은 0부터 셉니다. 줄 번호는 {row}까지, 칸 번호는 {column}까지입니다"
                    ),
                )
            }
            Self::TooManySteps { method, pattern } => {
                let (method, limit) = (method.name(), grouped(MAX_STEPS));
                (
                    tr!(
                        language,
                        "at this N, {method} takes over {limit} steps",
                        "이 N에서 {method} 방법은 {limit}단계를 넘습니다"
                    ),
                    match Method::all_for(pattern).any(|method| method == Method::Digits) {
                        true => tr!(
                            language,
                            "use a smaller N, or --cell ROW,COL, which works at any N",
                            "N을 줄이거나, 어떤 N에서도 되는 --cell ROW,COL을 쓰세요"
                        ),
                        false => tr!(
                            language,
                            "use a smaller N: the rule is the same",
                            "N을 줄이세요. 규칙은 똑같습니다"
                        ),
                    },
                )
            }
            Self::TooManyNestedCalls => (
                tr!(
                    language,
                    "at this N, nested goes over {MAX_NESTED_CALLS} calls deep",
                    "이 N에서 nested 방법은 호출이 {MAX_NESTED_CALLS}겹을 넘습니다"
                ),
                tr!(
                    language,
                    "use an N of at most {MAX_NESTED_CALLS}: the rule is the same",
                    "N을 {MAX_NESTED_CALLS} 이하로 줄이세요. 규칙은 똑같습니다"
                ),
            ),
            Self::NoStepsForPage => (
                tr!(
                    language,
                    "digits decides one cell, and has no steps for a page to play",
                    "digits 방법은 칸 하나만 판정하므로 페이지에서 재생할 단계가 없습니다"
                ),
                tr!(
                    language,
                    "leave out -o, or choose corner, rows or runs",
                    "-o를 빼거나 corner, rows, runs 중에서 고르세요"
                ),
            ),
            Self::TooLargeForPage => (
                tr!(
                    language,
                    "a page shows a figure of at most 2^27 cells",
                    "페이지에는 2^27칸까지의 그림만 담을 수 있습니다"
                ),
                tr!(language, "use a smaller N", "N을 줄이세요"),
            ),
            Self::NotHtml => (
                tr!(
                    language,
                    "-o writes a web page, and this name is that of another kind of file",
                    "-o는 웹 페이지를 저장하는데, 다른 종류의 파일 이름입니다"
                ),
                tr!(
                    language,
                    "end the name in .html; for a picture, use `byeol print PATTERN N -o FILE.png`",
                    "이름을 .html로 끝내세요. 그림은 `byeol print PATTERN N -o FILE.png`로 저장합니다"
                ),
            ),
        }
    }
}
