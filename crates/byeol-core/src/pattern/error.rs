//! Why a pattern, size or window was refused.

use std::fmt;

use super::Pattern;
use crate::language::{Language, Message};
use crate::words::{quoted, tr};

/// Why a pattern, size or window was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternError {
    /// No pattern has this id, number or name.
    #[non_exhaustive]
    UnknownPattern {
        /// The text that was looked up.
        given: String,
        /// The pattern that was most likely meant.
        closest: Pattern,
    },
    /// The pattern has no figure for this N.
    #[non_exhaustive]
    InvalidSize {
        /// The pattern that was asked.
        pattern: Pattern,
        /// The N that it was asked for.
        n: u64,
        /// The nearest valid N below.
        below: Option<u64>,
        /// The nearest valid N above.
        above: Option<u64>,
    },
    /// The window holds none of the figure's rows.
    #[non_exhaustive]
    RowsOutside {
        /// The rows that the figure has.
        height: u64,
    },
    /// The window holds none of the figure's columns.
    #[non_exhaustive]
    ColumnsOutside {
        /// The columns that the figure has.
        width: u64,
    },
    /// The character chosen as the star takes no room on a screen.
    #[non_exhaustive]
    InvisibleStar {
        /// That character.
        star: char,
    },
    /// A side of a picture would be 0, or over 1,000,000 pixels.
    #[non_exhaustive]
    PictureSide {
        /// That side.
        side: u64,
    },
    /// A PNG would have over 2³⁴ pixels.
    #[non_exhaustive]
    TooManyPixels {
        /// How many.
        pixels: u64,
    },
    /// An SVG would have over 2²⁵ cells.
    #[non_exhaustive]
    TooManyCellsForSvg {
        /// How many.
        cells: u64,
    },
}

impl PatternError {
    /// The error in words.
    pub fn message(&self, language: Language) -> Message {
        let smaller = tr!(
            language,
            "choose another scale, or cut a window",
            "배율을 바꾸거나 일부만 잘라 내세요"
        );
        let (cause, help) = match self {
            Self::UnknownPattern { given, closest } => {
                let (given, id, name) = (quoted(given), closest.id(), closest.title(language));
                (
                    tr!(
                        language,
                        "there is no pattern {given}",
                        "그런 패턴은 없습니다: {given}"
                    ),
                    tr!(
                        language,
                        "the closest is {id} ({name})",
                        "가장 비슷한 것은 {id}번({name})입니다"
                    ),
                )
            }
            &Self::InvalidSize {
                pattern,
                n,
                below,
                above,
            } => invalid_size(language, pattern, n, below, above),
            Self::RowsOutside { height } => (
                tr!(
                    language,
                    "the rows asked for lie outside the figure",
                    "요청한 줄이 그림 밖에 있습니다"
                ),
                tr!(
                    language,
                    "its height is {height}",
                    "그림은 모두 {height}줄입니다"
                ),
            ),
            Self::ColumnsOutside { width } => (
                tr!(
                    language,
                    "the columns asked for lie outside the figure",
                    "요청한 칸이 그림 밖에 있습니다"
                ),
                tr!(
                    language,
                    "its width is {width}",
                    "그림의 가로는 {width}칸입니다"
                ),
            ),
            Self::PictureSide { side } => (
                tr!(
                    language,
                    "the picture would be {side} px a side, and 1 to 1,000,000 are allowed",
                    "그림 한 변이 {side} px입니다. 1 px부터 1,000,000 px까지 됩니다"
                ),
                smaller,
            ),
            Self::TooManyPixels { pixels } => (
                tr!(
                    language,
                    "the PNG would have {pixels} pixels, and 2^34 are allowed",
                    "PNG가 {pixels}픽셀이 됩니다. 2^34픽셀까지 됩니다"
                ),
                smaller,
            ),
            Self::TooManyCellsForSvg { cells } => (
                tr!(
                    language,
                    "the SVG would have {cells} cells, and 2^25 are allowed",
                    "SVG가 {cells}칸이 됩니다. 2^25칸까지 됩니다"
                ),
                tr!(
                    language,
                    "use PNG, or cut a window",
                    "PNG를 쓰거나 일부만 잘라 내세요"
                ),
            ),
            &Self::InvisibleStar { star } => {
                let code = u32::from(star);
                (
                    tr!(
                        language,
                        "the character U+{code:04X} cannot be seen",
                        "U+{code:04X} 문자는 화면에 보이지 않습니다"
                    ),
                    tr!(
                        language,
                        "choose a visible one, such as # or 별",
                        "'#'이나 '별'처럼 눈에 보이는 문자를 고르세요"
                    ),
                )
            }
        };
        Message { cause, help }
    }
}

fn invalid_size(
    language: Language,
    pattern: Pattern,
    n: u64,
    below: Option<u64>,
    above: Option<u64>,
) -> (String, String) {
    let (id, rule) = (pattern.label(language), pattern.size_rule(language));
    let breaks_rule = tr!(
        language,
        "{n} is not a valid N for {id}: N must be {rule}",
        "{id}에 쓸 수 없는 N입니다: {n} (N의 조건: {rule})",
    );
    let (min, max) = (pattern.min_size(), pattern.max_size());
    let largest = tr!(
        language,
        "the largest valid size is {max}",
        "가장 큰 크기는 {max}입니다"
    );
    match (below, above) {
        (Some(below), Some(above)) => (
            breaks_rule,
            tr!(
                language,
                "the nearest valid sizes are {below} and {above}",
                "가장 가까운 크기는 {below}, {above}입니다"
            ),
        ),
        (None, _) => (
            breaks_rule,
            tr!(
                language,
                "the smallest valid size is {min}",
                "가장 작은 크기는 {min}입니다"
            ),
        ),
        // A rule's sizes end where its author chose, not at the limit on rows.
        (_, None) if pattern.id() == 0 => (breaks_rule, largest),
        (_, None) => (
            tr!(
                language,
                "{n} is too large an N for {id}: a figure has at most 2^31 rows",
                "N = {n}: {id}에는 너무 큽니다. 그림은 최대 2^31줄입니다"
            ),
            largest,
        ),
    }
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(Language::English).fmt(f)
    }
}

impl std::error::Error for PatternError {}
