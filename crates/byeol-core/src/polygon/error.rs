//! Why a star, a style or a format was refused.

use std::fmt;

use super::{MAX_STARS, Star};
use crate::language::{Language, Message};
use crate::words::{quoted, tr};

/// Why a star, a style or a format was refused.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum StarError {
    /// The text is not of the form `N/M`.
    #[non_exhaustive]
    NotASymbol {
        /// That text.
        given: String,
    },
    /// No star has this name.
    #[non_exhaustive]
    UnknownName {
        /// The name that was looked up.
        given: String,
        /// The name that was most likely meant.
        closest: &'static str,
    },
    /// n is not from 3 to 1,000,000.
    #[non_exhaustive]
    PointCount {
        /// That n.
        n: u64,
    },
    /// m is a multiple of n, so every point would be joined to itself.
    #[non_exhaustive]
    StepGoesNowhere {
        /// The number of points.
        n: u64,
        /// The step.
        m: u64,
    },
    /// Three or four points make a polygon, but no star.
    #[non_exhaustive]
    NoStarOf {
        /// The number of points.
        n: u64,
    },
    /// No star at all, or more than 100.
    #[non_exhaustive]
    StarCount {
        /// How many were asked for.
        count: usize,
    },
    /// A star of more than 100,000 points can be measured but not drawn.
    #[non_exhaustive]
    TooManyPointsToDraw {
        /// That star.
        star: Star,
    },
    /// The text is no length, or the length is out of range.
    #[non_exhaustive]
    InvalidLength {
        /// That text.
        given: String,
    },
    /// The text is no CSS colour.
    #[non_exhaustive]
    InvalidColour {
        /// That text.
        given: String,
    },
    /// The inner ratio is not above 0 and at most 1.
    #[non_exhaustive]
    InvalidInnerRatio {
        /// That ratio.
        inner: f64,
    },
    /// The rotation is infinite or not a number.
    InvalidRotation,
    /// An asterisk has no outline unless it is given an inner ratio.
    #[non_exhaustive]
    NoOutline {
        /// That asterisk.
        star: Star,
    },
    /// The style has no stroke, no fill and no dots.
    NothingToDraw,
    /// The line is so thick that no room is left on the page for the star.
    NoRoom,
    /// The drawing is larger than the paper.
    #[non_exhaustive]
    LargerThanPaper {
        /// The drawing's width and height in millimetres.
        needed_mm: (f64, f64),
    },
    /// The page is larger than the format allows.
    #[non_exhaustive]
    PageTooLarge {
        /// The page's longer side in pixels.
        side: u64,
        /// The most that the format allows.
        limit: u64,
    },
    /// The format cannot honour a setting of the style.
    #[non_exhaustive]
    Unsupported {
        /// The field of [`Style`](crate::Style).
        setting: &'static str,
    },
}

impl StarError {
    /// The error in words.
    pub fn message(&self, language: Language) -> Message {
        Message {
            cause: self.cause(language),
            help: self.help(language),
        }
    }

    fn cause(&self, language: Language) -> String {
        match self {
            Self::NotASymbol { given } | Self::UnknownName { given, .. } => {
                let given = quoted(given);
                tr!(
                    language,
                    "{given} is not a star",
                    "어떤 별인지 알 수 없습니다: {given}"
                )
            }
            Self::PointCount { n } => tr!(
                language,
                "n = {n} is out of range",
                "꼭짓점 수가 범위를 벗어났습니다: n = {n}"
            ),
            Self::StepGoesNowhere { n, m } => tr!(
                language,
                "with {n} points, a step of {m} never leaves the first",
                "꼭짓점이 {n}개일 때 {m}칸씩 가면 제자리입니다"
            ),
            Self::NoStarOf { n } => tr!(
                language,
                "there is no star of {n} points",
                "꼭짓점이 {n}개인 별은 없습니다"
            ),
            Self::StarCount { count } => tr!(
                language,
                "that is {count} stars, and one call takes 1 to {MAX_STARS}",
                "별이 {count}개입니다. 한 번에 1개부터 {MAX_STARS}개까지 다룹니다"
            ),
            Self::TooManyPointsToDraw { star } => tr!(
                language,
                "{star} has too many points to draw",
                "꼭짓점이 너무 많아 그릴 수 없습니다: {star}"
            ),
            Self::InvalidLength { given } => {
                let given = quoted(given);
                tr!(
                    language,
                    "{given} is not a usable length",
                    "쓸 수 없는 길이입니다: {given}"
                )
            }
            Self::InvalidColour { given } => {
                let given = quoted(given);
                tr!(
                    language,
                    "{given} is not a colour",
                    "알 수 없는 색입니다: {given}"
                )
            }
            Self::InvalidInnerRatio { inner } => tr!(
                language,
                "{inner:?} is not a usable inner ratio",
                "쓸 수 없는 안쪽 반지름 비율입니다: {inner:?}"
            ),
            Self::InvalidRotation => tr!(
                language,
                "the rotation is not a finite number",
                "회전 각도가 유한한 수가 아닙니다"
            ),
            Self::NoOutline { star } => tr!(
                language,
                "{star} is an asterisk, which has no outline",
                "지름으로만 이루어진 별에는 외곽선이 없습니다: {star}"
            ),
            Self::NothingToDraw => tr!(
                language,
                "with no stroke, there is nothing to draw",
                "선을 없애면 그릴 것이 없습니다"
            ),
            Self::NoRoom => tr!(
                language,
                "the line is so thick that no star fits on the page",
                "선이 너무 굵어서 별이 들어갈 자리가 없습니다"
            ),
            Self::LargerThanPaper {
                needed_mm: (width, height),
            } => tr!(
                language,
                "the drawing is {width:.0} x {height:.0} mm, larger than the paper",
                "그림이 {width:.0} x {height:.0} mm여서 종이보다 큽니다"
            ),
            Self::PageTooLarge { side, limit } => tr!(
                language,
                "the page would be {side} px a side, and this format allows {limit} (at 96 px to the inch)",
                "페이지 한 변이 {side} px입니다. 이 형식은 {limit} px까지 됩니다 (1인치 = 96 px)"
            ),
            Self::Unsupported { setting } => tr!(
                language,
                "this format cannot honour `{setting}`",
                "이 형식에서는 쓸 수 없는 설정입니다: `{setting}`"
            ),
        }
    }

    fn help(&self, language: Language) -> String {
        match self {
            Self::NotASymbol { .. } => tr!(
                language,
                "write points/step with whole numbers, such as 5/2; n is at most 1,000,000",
                "5/2처럼 꼭짓점 수/간격을 자연수로 적으세요. n은 1,000,000까지입니다"
            ),
            Self::UnknownName { closest, .. } => tr!(
                language,
                "write points/step, such as 5/2, or a name; the closest is '{closest}'",
                "5/2처럼 꼭짓점 수/간격을 적거나 이름을 쓰세요. 가장 비슷한 이름: {closest}"
            ),
            Self::PointCount { .. } => tr!(
                language,
                "a star has from 3 to 1,000,000 points",
                "꼭짓점은 3개부터 1,000,000개까지입니다"
            ),
            Self::StepGoesNowhere { n, .. } => {
                let half = n / 2;
                tr!(
                    language,
                    "choose m from 1 to {half}",
                    "m은 1부터 {half}까지에서 고르세요"
                )
            }
            Self::NoStarOf { n } => tr!(
                language,
                "stars with crossing lines start at 5 points; the polygon is {n}/1",
                "선이 교차하는 별은 꼭짓점 5개부터입니다. 정다각형은 {n}/1로 그립니다"
            ),
            Self::StarCount { .. } => tr!(
                language,
                "choose the steps that you want, as in 7/3 or 12/1-6",
                "7/3이나 12/1-6처럼 필요한 간격만 고르세요"
            ),
            Self::TooManyPointsToDraw { .. } => tr!(
                language,
                "a drawing has at most 100,000 points; measures go up to 1,000,000",
                "그림은 꼭짓점 100,000개까지, 치수 계산은 1,000,000개까지 됩니다"
            ),
            Self::InvalidLength { .. } => tr!(
                language,
                "give a positive number with px, mm, cm, in or pt, such as 60mm, between 0.001 px and 10^9 px",
                "60mm처럼 양수에 px, mm, cm, in, pt를 붙이세요. 0.001 px부터 10^9 px까지입니다"
            ),
            Self::InvalidColour { .. } => tr!(
                language,
                "use a CSS colour, such as gold, '#ff8800' or 'rgb(255 136 0)'",
                "gold, '#ff8800', 'rgb(255 136 0)' 같은 CSS 색을 쓰세요"
            ),
            Self::InvalidInnerRatio { .. } => tr!(
                language,
                "give a number above 0 and at most 1, such as 0.5",
                "0.5처럼 0보다 크고 1 이하인 수를 쓰세요"
            ),
            Self::InvalidRotation => tr!(
                language,
                "give degrees, such as 36",
                "36처럼 도 단위의 수를 쓰세요"
            ),
            Self::NoOutline { .. } => tr!(
                language,
                "give it an inner ratio",
                "안쪽 반지름 비율을 정해 주세요"
            ),
            Self::NothingToDraw => tr!(
                language,
                "add dots or a fill, or give the stroke a colour",
                "점이나 채우기를 더하거나 선에 색을 주세요"
            ),
            Self::NoRoom => tr!(
                language,
                "use a thinner line, round joins or a larger page",
                "선을 가늘게 하거나, 모서리를 둥글게 하거나, 페이지를 키우세요"
            ),
            Self::LargerThanPaper { .. } => tr!(
                language,
                "make it smaller, or give no size to have it fitted",
                "크기를 줄이세요. 크기를 주지 않으면 종이에 맞춥니다"
            ),
            Self::PageTooLarge { .. } => tr!(
                language,
                "make it smaller, or use SVG",
                "크기를 줄이거나 SVG를 쓰세요"
            ),
            Self::Unsupported { .. } => tr!(
                language,
                "leave it out, or use SVG, PNG or PDF",
                "그 설정을 빼거나 SVG, PNG, PDF를 쓰세요"
            ),
        }
    }
}

impl fmt::Display for StarError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message(Language::English).fmt(f)
    }
}

impl std::error::Error for StarError {}
