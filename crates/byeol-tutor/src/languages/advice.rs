//! The matters on which a language may have something of its own to say.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// It ended well and printed nothing.
    NoOutput,
    /// The end of the output is missing.
    Unflushed,
    /// The picture went to standard error.
    WrongStream,
    /// The output is right, and the exit status is not 0.
    ExitStatus,
    BadAddress,
    SlowOutput,
    NulBytes,
    /// Rows end where their first blank belongs.
    StringEndsEarly,
    /// All rows are alike.
    SharedRows,
    /// A blank follows every star.
    Separator,
    /// A line break follows every star.
    LineBreaks,
    UnstableOutput,
    ReadInput,
}
