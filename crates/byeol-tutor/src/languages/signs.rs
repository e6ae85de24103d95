//! What a line of a compiler's or a runtime's report can establish, and how that is seen.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The line is a compiler's error, or one that it traces to a macro.
    BuildError,
    InMacro,
    /// The line names an exception.
    Exception,
    /// The report of a run's error starts here.
    ErrorStart,
    /// A thread ended in an error, which leaves the exit status at 0.
    ThreadDied,
    /// The line states an error that nothing caught, and more lines follow it.
    Uncaught,
    /// The line is no error of the tool's: the source has those words, or a shell, or it is advice.
    Aside,
    Warning(Warning),

    /// The system refused it something.
    Denied,
    DiskIsFull,

    /// The compiler refuses what the judge's compiler may accept.
    OnlyThisCompilerRefuses,
    /// A header, a module or a package.
    MissingLibrary,
    UnknownName,
    /// A runtime refused the source before any of it ran.
    Unparsed,
    Indentation,
    /// A sign was expected, or was not, so the mistake may lie on the line above.
    Unexpected,
    WrongOperands,
    VoidMain,
    ClassName,
    NotStatic,
    UndeclaredException,
    LossyConversion,
    /// A variable is read before it has a value.
    Unset,

    IndexOutOfRange,
    EndlessRecursion,
    OutOfMemory,
    MissingFile,
    OutOfScope,
    DivisionByZero,
    NoMoreInput,
    NotANumber,
    BadCount,
    Fraction,
    UnchangeableText,
    NoValue,
    Constant,
    TextWithNumber,
    ArgumentCount,
    NoSuchMember,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    Uninitialised,
    Format,
    NumberForAddress,
    SeveralCharacters,
    MisleadingIndent,
    DivisionByZero,
    EndlessRecursion,
}

/// Reports quote the source, so a sign counts only on a line that starts as the tool's own do.
#[derive(Debug)]
pub struct Sign {
    pub cause: Cause,
    /// If this is empty, the line must not be indented.
    line_starts: &'static str,
    /// The line holds one of these, which `|` separates. A `{}` at an end stands for a name.
    phrases: &'static str,
    report_holds: &'static str,
}

pub const FULL_DISK: &str =
    "o space left on device|Disk quota exceeded|not enough space on the disk";

#[rustfmt::skip]
pub const COMMON_SIGNS: &[Sign] = &[
    sign(Cause::BuildError, "error", ""),
    sign(Cause::BuildError, "", " error: | error C| error LNK|undefined reference"),
    sign(Cause::Exception, "", "Error|Exception"),
    sign(Cause::Unexpected, "", "expected"),
    sign(Cause::WrongOperands, "", "operator|operand"),
    sign(Cause::DiskIsFull, "", FULL_DISK),
    sign(Cause::Aside, "sh: ", ""),
];

pub const fn sign(cause: Cause, line_starts: &'static str, phrases: &'static str) -> Sign {
    Sign {
        cause,
        line_starts,
        phrases,
        report_holds: "",
    }
}

impl Sign {
    /// It counts only if the report also has this somewhere.
    pub const fn beside(self, report_holds: &'static str) -> Sign {
        Sign {
            report_holds,
            ..self
        }
    }

    /// The names that the line gives, if the sign is on it.
    pub fn read(&self, line: &str, report: &str) -> Option<Vec<String>> {
        let is_quoted =
            self.line_starts.is_empty() && (line.starts_with([' ', '\t']) || line.contains(" | "));
        let mut phrases = self
            .phrases
            .split('|')
            .filter(|_| !is_quoted && line.starts_with(self.line_starts));
        let (phrase, (before, after)) = phrases.find_map(|phrase| {
            let words = phrase.trim_start_matches("{}").trim_end_matches("{}");
            Some((phrase, line.split_once(words)?))
        })?;
        let backwards = |name: String| name.chars().rev().collect();
        let first = phrase
            .starts_with("{}")
            .then(|| backwards(name(before.chars().rev())));
        let last = phrase.ends_with("{}").then(|| name(after.chars()));
        report
            .contains(self.report_holds)
            .then(|| first.into_iter().chain(last).collect())
    }
}

/// What stands in quotes at the start of a text, or else its first word.
fn name(text: impl Iterator<Item = char>) -> String {
    let (mut text, is_a_quote) = (text.peekable(), |c: &char| "'`\"‘’".contains(*c));
    match text.next_if(is_a_quote) {
        Some(_) => text.take_while(|c| !is_a_quote(c)).collect(),
        None => text
            .take_while(|&c| c.is_alphanumeric() || "_$.-".contains(c))
            .collect(),
    }
}
