//! The names of the findings. Written in kebab case, they are a promise to users.

use serde::Serialize;
use strum::{Display, IntoStaticStr};

#[derive(Clone, Copy, Debug, Display, IntoStaticStr, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    ClassName,
    CompileError,
    Crash,
    CutOff,
    EmptyRows,
    EndlessOutput,
    EndlessRecursion,
    ExtraRow,
    ExtraText,
    IdenticalRows,
    IgnoresInput,
    IndexOutOfRange,
    LeftAligned,
    MemoryLimit,
    Mismatch,
    MisplacedPart,
    MissingPadding,
    MissingPart,
    MissingRow,
    NarrowArray,
    /// Only the site gives this one.
    NeverSet,
    NoOutput,
    NotOnJudge,
    NulBytes,
    OtherPattern,
    OtherSize,
    OversizedArray,
    ReadsFile,
    Shifted,
    SlowOutput,
    TimeLimit,
    TrailingBlanks,
    Transposed,
    UnstableOutput,
    UpsideDown,
    WrongCharacter,
    WrongCount,
    WrongUnit,
}
