//! What a compiler or a runtime said, as a value. No other code reads their words.

use super::complaint::Complaint;
use super::signs::{Cause, Sign, Warning};

const MAX_QUOTED: usize = 6;

/// One line of a report.
#[derive(Debug)]
pub struct Message {
    pub text: String,
    /// A linker points into the solution without naming a line.
    points_at_the_source: bool,
    pub line: Option<usize>,
    pub causes: Vec<Cause>,
    pub names: Vec<String>,
}

/// A header, function or package that the judge does not have.
#[derive(Debug)]
pub struct Missing {
    pub name: String,
    pub replacement: Option<String>,
}

#[derive(Debug)]
pub struct ToolReport {
    messages: Vec<Message>,
    /// With the index of the message that says so.
    missing: Option<(usize, Missing)>,
}

impl Message {
    pub fn has(&self, cause: Cause) -> bool {
        self.causes.contains(&cause)
    }

    /// For a language whose judge has no library but the standard one.
    pub fn missing_library(&self) -> Option<Missing> {
        let name = self
            .names
            .first()
            .filter(|_| self.has(Cause::MissingLibrary))?;
        Some(Missing {
            name: name.clone(),
            replacement: None,
        })
    }

    /// A line of a stack trace that lies outside the solution, or Node's closing line.
    fn is_noise(&self) -> bool {
        let is_a_frame = self.text.trim_start().starts_with("at ");
        self.text.trim().is_empty()
            || (is_a_frame && !self.points_at_the_source)
            || self.text.starts_with("Node.js v")
    }
}

/// What follows `Main.c:`, `Main.c(` or `"Main.py", line `, wherever a text has one of them.
fn places(text: &str) -> impl Iterator<Item = &str> {
    text.split("Main.").skip(1).filter_map(|rest| {
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let in_brackets = rest
            .strip_prefix('(')
            .filter(|it| it.starts_with(|c: char| c.is_ascii_digit()));
        let place = rest.strip_prefix([':', '"']).or(in_brackets)?;
        Some(place.trim_start_matches(", line "))
    })
}

impl ToolReport {
    pub(super) fn parse<'a>(
        report: &str,
        signs: impl Iterator<Item = &'a Sign> + Clone,
        missing: fn(&Message) -> Option<Missing>,
    ) -> Self {
        let number = |place: &str| {
            place
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        let message = |text: &str| {
            let seen = signs
                .clone()
                .filter_map(|sign| Some((sign.cause, sign.read(text, report)?)));
            let (causes, names): (_, Vec<_>) = seen.unzip();
            Message {
                text: text.to_owned(),
                points_at_the_source: places(text).next().is_some(),
                line: places(text).find_map(number),
                causes,
                names: names.concat(),
            }
        };
        let messages = Vec::from_iter(report.lines().map(message));
        let missing = (0..)
            .zip(&messages)
            .find_map(|(at, message)| Some((at, missing(message)?)));
        ToolReport { messages, missing }
    }

    pub fn has(&self, cause: Cause) -> bool {
        self.first(cause).is_some()
    }

    pub fn points_at_the_source(&self) -> bool {
        self.messages.iter().any(|it| it.points_at_the_source)
    }

    /// Every line of the source that a compiler blames.
    pub fn refused_lines(&self) -> Vec<usize> {
        let is_an_error = |it: &&Message| it.has(Cause::BuildError) || it.has(Cause::InMacro);
        self.messages
            .iter()
            .filter(is_an_error)
            .filter_map(|it| it.line)
            .collect()
    }

    /// Each with its line.
    pub fn warnings(&self) -> Vec<(usize, Warning)> {
        let causes = self
            .messages
            .iter()
            .flat_map(|it| it.causes.iter().map(|cause| (it.line, cause)));
        let warning = |found| match found {
            (Some(line), &Cause::Warning(warning)) => Some((line, warning)),
            _ => None,
        };
        causes.filter_map(warning).collect()
    }

    fn first(&self, cause: Cause) -> Option<usize> {
        let says_it =
            |it: &Message| it.has(cause) && (cause == Cause::BuildError || !it.has(Cause::Aside));
        self.messages.iter().position(says_it)
    }

    /// The error that establishes `cause`, quoted with the nearest line that points at the source.
    pub fn about(&self, cause: Cause) -> Option<Complaint> {
        let at = self.first(cause)?;
        let places = (0..self.messages.len()).filter(|&it| self.messages[it].points_at_the_source);
        // Of two as near, the later is where a stack trace starts.
        let nearest = places
            .rev()
            .min_by_key(|other| other.abs_diff(at))
            .unwrap_or(at);
        let mut shown = vec![at.min(nearest), at.max(nearest)];
        shown.dedup();
        let quoted = shown
            .iter()
            .map(|&it| self.messages[it].text.trim().to_owned());
        Some(self.complaint(Some(at), quoted.collect()))
    }

    pub fn missing(&self) -> Option<(&Missing, Complaint)> {
        let (at, missing) = self.missing.as_ref()?;
        // A linker starts with the name of a temporary file.
        let text = &self.messages[*at].text;
        let quoted = text[text.find("Main.").unwrap_or(0)..].trim().to_owned();
        let mut complaint = self.complaint(Some(*at), vec![quoted]);
        complaint.names.insert(0, missing.name.clone());
        Some((missing, complaint))
    }

    /// A compiler's first error.
    pub fn build_error(&self) -> Complaint {
        let first = self.first(Cause::BuildError);
        let quoted = self.quoted_from(first.unwrap_or(0)).take(MAX_QUOTED);
        self.complaint(first.or(self.last_exception()), quoted.collect())
    }

    /// The error that ended a run. With no sign of its start, it is at the end, as in Python.
    pub fn run_error(&self) -> Complaint {
        let start = self.first(Cause::ErrorStart);
        let skipped = start.map_or_else(
            || self.quoted_from(0).count().saturating_sub(MAX_QUOTED),
            |_| 0,
        );
        let quoted = self
            .quoted_from(start.unwrap_or(0))
            .skip(skipped)
            .take(MAX_QUOTED);
        self.complaint(self.last_exception().or(start), quoted.collect())
    }

    /// The line about the error that ended a run, and not about one that it met and survived.
    pub fn last_words(&self) -> Option<&Message> {
        let mut backwards = self.messages.iter().rev();
        let uncaught = backwards.clone().find(|it| it.has(Cause::Uncaught));
        uncaught.or_else(|| backwards.find(|it| !it.is_noise() && !it.has(Cause::Aside)))
    }

    fn last_exception(&self) -> Option<usize> {
        self.messages
            .iter()
            .rposition(|it| it.has(Cause::Exception))
    }

    fn quoted_from(&self, start: usize) -> impl Iterator<Item = String> {
        let telling = self.messages[start..].iter().filter(|it| !it.is_noise());
        telling.map(|message| message.text.clone())
    }

    /// An error has the indented lines below it too. An exception may name its place above it.
    fn complaint(&self, error: Option<usize>, quoted: Vec<String>) -> Complaint {
        let (above, rest) = self.messages.split_at(error.unwrap_or(self.messages.len()));
        let details = rest
            .iter()
            .skip(1)
            .take_while(|it| !it.has(Cause::BuildError));
        let details = details.filter(|it| it.text.starts_with(' '));
        let own = Vec::from_iter(rest.first().into_iter().chain(details));
        let is_a_build_error = rest.first().is_some_and(|it| it.has(Cause::BuildError));
        let mut places = rest
            .iter()
            .chain(above.iter().rev().filter(|_| !is_a_build_error));
        Complaint {
            quoted,
            sentence: rest.first().map(|it| it.text.trim().to_owned()),
            line: places.find_map(|it| it.line),
            causes: own.iter().flat_map(|it| it.causes.clone()).collect(),
            names: own.iter().flat_map(|it| it.names.clone()).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::languages::{Cause, by_extension};

    #[rustfmt::skip]
    const REPORTS: &[(&str, &str, Option<usize>, Cause, &str)] = &[
        ("c", "Main.c:2:1: warning: x\nMain.c:3:9: error: ‘m’ undeclared\n    3 | a operator\nMain.c:4:1: error: ‘k’ undeclared", Some(3), Cause::UnknownName, "m"),
        ("c", "Main.c:2:1: warning: x\n/usr/bin/ld: Main.c:(.text+0x1): undefined reference to `pritnf'", None, Cause::UnknownName, "pritnf"),
        ("cpp", "Main.cpp(7): error C3861: 'pritnf': 식별자를 찾을 수 없습니다.", Some(7), Cause::UnknownName, "pritnf"),
        ("java", "Main.java:4: error: cannot find symbol\n  j++;\n  ^\n  symbol:   variable j\n  location: class Main", Some(4), Cause::UnknownName, "j"),
        ("java", "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 5\n\tat Main.draw(Main.java:9)\n\tat Main.main(Main.java:20)", Some(9), Cause::IndexOutOfRange, "-1 5"),
        ("py", "  File \"Main.py\", line 8, in <module>\n  File \"Main.py\", line 2, in f\nNameError: name 'm' is not defined. Did you mean: 'n'?", Some(2), Cause::UnknownName, "m"),
        ("js", "Main.js:3\nfor (;\n     ^\nSyntaxError: Unexpected end of input\n    at wrapSafe (node:internal/loader:1:2)", Some(3), Cause::Unparsed, ""),
    ];

    #[test]
    fn an_error_has_its_line_its_cause_and_its_names() {
        for &(extension, text, line, cause, names) in REPORTS {
            let error = by_extension(extension).unwrap().read(text).build_error();
            assert_eq!(
                (error.line, error.names.join(" ").as_str()),
                (line, names),
                "{text}"
            );
            assert!(
                error.has(cause) && !error.has(Cause::WrongOperands),
                "{text}"
            );
        }
    }
}
