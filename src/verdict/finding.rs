//! What was found to be wrong, as data. `wording` puts it into words.

use byeol_core::{Figure, Pattern};

use super::{Ending, Excerpt};

/// Counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

#[derive(Debug)]
pub struct Finding {
    pub cause: Cause,
    /// The figure that was asked for; none if the solution did not build.
    pub figure: Option<Figure>,
    pub excerpt: Option<Excerpt>,
    /// The telling lines of the compiler's or the run's own report.
    pub report: Vec<String>,
}

/// One of the smaller copies in a fractal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub figure: Figure,
    /// Which of the copies, in reading order.
    pub index: usize,
    /// The top-left cell of its box.
    pub corner: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Failure(Failure),
    Flaw(Flaw),
}

/// Why a build or a run did not end well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    ClassName,
    IndexOutOfRange,
    EndlessRecursion,
    OversizedArray {
        used_kib: u64,
        limit_kib: u64,
        on_stack: bool,
    },
    SlowOutput {
        printed: u64,
        needed: u64,
        fell_silent: bool,
    },
    CompileError {
        gave_up: bool,
    },
    Crash {
        ending: Ending,
        output_is_right: bool,
    },
    TimeLimit {
        waiting: bool,
        output_is_right: bool,
    },
    MemoryLimit {
        used_kib: u64,
        limit_kib: u64,
    },
}

/// What is wrong with the output, in the order in which these win over one another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoOutput {
        on_stderr: bool,
        prints_when_larger: bool,
    },
    EndlessOutput {
        limit: u64,
        endless_row: Option<usize>,
    },
    NulBytes {
        count: usize,
    },
    EmptyRows,
    TrailingBlanks {
        count: usize,
        carriage_return: bool,
    },
    MissingPadding,
    LeftAligned,
    /// Columns to the right, and the N that this indent would be right for.
    Shifted {
        by: i64,
        right_for: Option<u64>,
    },
    ExtraText {
        text: String,
    },
    WrongCharacter {
        found: char,
        for_star: bool,
    },
    NarrowArray {
        width: usize,
    },
    MissingPart {
        part: Part,
        absent: usize,
    },
    MisplacedPart {
        part: Part,
        down: i64,
        right: i64,
    },
    OtherSize {
        n: u64,
    },
    ExtraRow {
        count: usize,
        blank: bool,
    },
    MissingRow {
        count: usize,
        at_end: bool,
    },
    IdenticalRows,
    OtherPattern(Pattern),
    UpsideDown,
    Transposed,
    CutOff {
        width: usize,
    },
    WrongUnit,
    Mismatch {
        found: Cell,
        expected: Cell,
        hint: Option<Hint>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Character(char),
    EndOfRow,
    EndOfOutput,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    CountsFromZero,
    BlankBetweenCells,
    NoLineBreaks,
    LineBreakAfterEachCell,
}

impl Cause {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Failure(failure) => failure.code(),
            Self::Flaw(flaw) => flaw.code(),
        }
    }
}

impl Failure {
    fn code(&self) -> &'static str {
        match self {
            Self::ClassName => "class-name",
            Self::IndexOutOfRange => "index-out-of-range",
            Self::EndlessRecursion => "endless-recursion",
            Self::OversizedArray { .. } => "oversized-array",
            Self::SlowOutput { .. } => "slow-output",
            Self::CompileError { .. } => "compile-error",
            Self::Crash { .. } => "crash",
            Self::TimeLimit { .. } => "time-limit",
            Self::MemoryLimit { .. } => "memory-limit",
        }
    }
}

impl Flaw {
    fn code(&self) -> &'static str {
        match self {
            Self::NoOutput { .. } => "no-output",
            Self::EndlessOutput { .. } => "endless-output",
            Self::NulBytes { .. } => "nul-bytes",
            Self::EmptyRows => "empty-rows",
            Self::TrailingBlanks { .. } => "trailing-blanks",
            Self::MissingPadding => "missing-padding",
            Self::LeftAligned => "left-aligned",
            Self::Shifted { .. } => "shifted",
            Self::ExtraText { .. } => "extra-text",
            Self::WrongCharacter { .. } => "wrong-character",
            Self::NarrowArray { .. } => "narrow-array",
            Self::MissingPart { .. } => "missing-part",
            Self::MisplacedPart { .. } => "misplaced-part",
            Self::OtherSize { .. } => "other-size",
            Self::ExtraRow { .. } => "extra-row",
            Self::MissingRow { .. } => "missing-row",
            Self::IdenticalRows => "identical-rows",
            Self::OtherPattern(_) => "other-pattern",
            Self::UpsideDown => "upside-down",
            Self::Transposed => "transposed",
            Self::CutOff { .. } => "cut-off",
            Self::WrongUnit => "wrong-unit",
            Self::Mismatch { .. } => "mismatch",
        }
    }

    /// Whether it is true of even a tiny output, where any other cause may fit by chance.
    pub(super) fn is_plain_fact(&self) -> bool {
        match self {
            // A few stray signs round one star may as well be a mangled picture.
            Self::ExtraText { text } => text.chars().filter(|c| c.is_alphabetic()).count() > 1,
            Self::NulBytes { .. }
            | Self::TrailingBlanks { .. }
            | Self::MissingPadding
            | Self::WrongUnit => true,
            _ => false,
        }
    }

    pub(super) fn is_same_kind(&self, other: &Flaw) -> bool {
        match self {
            Self::OtherPattern(_) => self == other,
            _ => self.code() == other.code(),
        }
    }
}
