//! Why a rule was refused, and the limits behind that.

use std::fmt;

use crate::language::{Language, Message};
use crate::words::{quoted, tr};

/// The most rows and columns of `unit` and of `copies`, and the longest `name`.
pub(super) const MAX_SIDE: usize = 64;
pub(super) const MAX_STEP: u64 = 4096;

/// Why a [`Rule`](super::Rule) was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError(pub(super) Mistake);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Name,
    Star,
    Step,
    Inputs,
    Character {
        field: &'static str,
        mark: char,
        found: char,
    },
    Size {
        field: &'static str,
        min_rows: usize,
    },
    Blank {
        field: &'static str,
        mark: char,
    },
    Overlap {
        n: u64,
        width: u64,
        apart: u64,
    },
    TooLarge {
        n: u64,
    },
}

impl RuleError {
    /// The name of the rule's field that is at fault.
    pub fn field(&self) -> &'static str {
        match self.0 {
            Mistake::Name => "name",
            Mistake::Star => "star",
            Mistake::Step => "step",
            Mistake::Inputs | Mistake::TooLarge { .. } => "inputs",
            Mistake::Overlap { .. } => "copies",
            Mistake::Character { field, .. }
            | Mistake::Size { field, .. }
            | Mistake::Blank { field, .. } => field,
        }
    }

    /// The error in words.
    pub fn message(&self, language: Language) -> Message {
        let (cause, help) = match self.0 {
            Mistake::Name => (
                tr!(
                    language,
                    "`name` is not a usable name",
                    "`name`을 이름으로 쓸 수 없습니다"
                ),
                tr!(
                    language,
                    "give 1 to {MAX_SIDE} characters on one line",
                    "1자에서 {MAX_SIDE}자까지, 한 줄로 적으세요"
                ),
            ),
            Mistake::Star => (
                tr!(
                    language,
                    "`star` is not one printable ASCII character",
                    "`star`가 눈에 보이는 아스키 문자 하나가 아닙니다"
                ),
                tr!(
                    language,
                    "choose one such as * or #",
                    "*나 # 같은 문자 하나를 고르세요"
                ),
            ),
            Mistake::Step => (
                tr!(
                    language,
                    "`step` is out of range",
                    "`step` 값이 범위를 벗어났습니다"
                ),
                tr!(
                    language,
                    "give 1 to {MAX_STEP}, or leave it out for the unit's width",
                    "1부터 {MAX_STEP}까지의 수를 쓰세요. 생략하면 unit의 너비를 씁니다"
                ),
            ),
            Mistake::Inputs => (
                tr!(
                    language,
                    "`inputs` needs two or more numbers, each larger than the last",
                    "`inputs`에는 점점 커지는 수가 두 개 이상 있어야 합니다"
                ),
                tr!(
                    language,
                    "list the N of each level from the unit up, such as [3, 6, 12]",
                    "[3, 6, 12]처럼 가장 작은 그림부터 단계마다 N을 적으세요"
                ),
            ),
            Mistake::Character { field, mark, found } => {
                let found = quoted(&found.to_string());
                (
                    tr!(
                        language,
                        "`{field}` holds the character {found}",
                        "`{field}`에 쓸 수 없는 문자가 있습니다: {found}"
                    ),
                    tr!(
                        language,
                        "use only {mark} and blanks",
                        "{mark} 문자와 공백만 쓰세요"
                    ),
                )
            }
            Mistake::Size { field, min_rows } => (
                tr!(
                    language,
                    "`{field}` is too small or too large",
                    "`{field}`의 크기가 너무 작거나 큽니다"
                ),
                tr!(
                    language,
                    "give {min_rows} to {MAX_SIDE} rows of at most {MAX_SIDE} characters",
                    "{min_rows}줄에서 {MAX_SIDE}줄까지, 한 줄에 {MAX_SIDE}자까지 쓸 수 있습니다"
                ),
            ),
            Mistake::Blank { field, mark } => (
                tr!(
                    language,
                    "`{field}` is all blank",
                    "`{field}`에 공백밖에 없습니다"
                ),
                tr!(
                    language,
                    "put at least one {mark} in it",
                    "{mark} 문자를 하나 이상 넣으세요"
                ),
            ),
            Mistake::Overlap { n, width, apart } => (
                tr!(
                    language,
                    "the copies overlap at N = {n}: each is {width} wide, and they start {apart} apart",
                    "N = {n}에서 조각이 서로 겹칩니다. 너비는 {width}칸인데 간격은 {apart}칸입니다"
                ),
                tr!(
                    language,
                    "raise `step`, or put blanks between the copies",
                    "`step`을 키우거나 X 사이에 공백을 넣으세요"
                ),
            ),
            Mistake::TooLarge { n } => (
                tr!(
                    language,
                    "the figure for N = {n} would have over 2^31 rows or 2^32 columns",
                    "N = {n}의 그림이 2^31줄이나 2^32칸을 넘습니다"
                ),
                tr!(
                    language,
                    "end `inputs` before {n}",
                    "`inputs`에서 {n}부터는 빼세요"
                ),
            ),
        };
        Message { cause, help }
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(Language::English).fmt(f)
    }
}

impl std::error::Error for RuleError {}
