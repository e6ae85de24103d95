//! The rules and the search for hints, on any text, with a judge that accepts nothing.

use byeol_core::{Language, Pattern};
use byeol_tutor::hints::{self, Hint};
use byeol_tutor::judge::{Options, Report, Request, Source, Task};
use byeol_tutor::languages::{Purpose, by_extension};
use byeol_tutor::problem::Problem;
use byeol_tutor::verdict::{Ending, Run};
use byeol_tutor::view::check::hints::render;

use crate::check_harmless;

/// The first sign in a source names its language, so that a mutation seldom changes that.
const SIGNS: [(&str, &str); 6] = [
    ("std;", "cpp"),
    ("std::", "cpp"),
    ("#include", "c"),
    ("class ", "java"),
    ("require", "js"),
    ("console", "js"),
];
/// Repairs of syntax parse the source again for each token and sign. Longer ones are left to `search`.
const MOST_UNPARSED_BYTES: usize = 80;

/// Every edit of every rule, with none of them tried.
pub fn edits(bytes: &[u8]) {
    let input = String::from_utf8_lossy(bytes);
    let mut attempt = Attempt::of(&input);
    if attempt.error.is_some() && attempt.text.len() > MOST_UNPARSED_BYTES && !attempt.parses() {
        (attempt.error, attempt.builds) = (None, true);
    }
    let (task, source, report) = attempt.judged();
    let lines = attempt.lines();
    hints::each_edit(&task, &source, &report, |_, hints| {
        assert!(!hints.is_empty());
        check_places(hints, &lines);
    });
}

/// The whole search, which also ranks the edits, runs them in the model and fits changes of its own.
pub fn search(bytes: &[u8]) {
    let input = String::from_utf8_lossy(bytes);
    let attempt = Attempt::of(&input);
    let (task, source, report) = attempt.judged();
    let Some(job) = hints::search(&task, &source, &report) else {
        return;
    };
    let hints = job.finish_with(|request| attempt.answer(request));
    assert!(hints.proof.is_none());
    check_places(&hints.list, &attempt.lines());
    check_harmless(&render("a", &hints, Some(attempt.text), Language::Korean));
}

/// Each hint quotes the line that it names, and underlines within it or just after it.
pub fn check_places(hints: &[Hint], lines: &[&str]) {
    for hint in hints {
        let line = lines[hint.line - 1];
        let end = hint.column + hint.length - 1;
        assert_eq!(hint.line_text, line);
        assert!(hint.column > 0 && hint.length > 0 && end <= line.chars().count() + 1);
    }
}

struct Attempt<'a> {
    text: &'a str,
    extension: &'static str,
    /// With one, the build or the run fails. Without, the program prints its input.
    error: Option<String>,
    builds: bool,
}

impl<'a> Attempt<'a> {
    /// After `@` comes the error of a run, or after `@@` a compiler's. The length chooses its line.
    fn of(input: &'a str) -> Self {
        let sign = SIGNS.iter().find(|(sign, _)| input.contains(sign));
        let extension = sign.map_or("py", |(_, extension)| extension);
        let (text, error) = input.split_once('@').unwrap_or((input, ""));
        let builds = !error.starts_with('@');
        let line = input.len() % text.lines().count().max(1) + 1;
        let error = error.trim_start_matches('@');
        let report = match extension {
            _ if !builds => format!("Main.{extension}:{line}: error: {error}\n"),
            "py" => format!("  File \"Main.py\", line {line}, in <module>\n{error}\n"),
            "java" => format!("Exception in thread {error}\n\tat Main.main(Main.java:{line})\n"),
            _ => format!("Main.{extension}:{line}\n{error}\n"),
        };
        Attempt {
            text,
            extension,
            error: (!error.is_empty()).then_some(report),
            builds,
        }
    }

    fn parses(&self) -> bool {
        let syntax = by_extension(self.extension).and_then(|it| it.parse(self.text));
        syntax.is_some_and(|it| it.errors().next().is_none())
    }

    fn lines(&self) -> Vec<&'a str> {
        let lines = self.text.split("\r\n");
        lines.flat_map(|it| it.split(['\r', '\n'])).collect()
    }

    fn answer(&self, request: Request) -> Run {
        let failed = || Run {
            ending: Ending::Exited(1),
            stderr: self.error.clone().unwrap_or_default(),
            ..Run::default()
        };
        match request {
            Request::Build { source, .. } if self.builds && source.purpose == Purpose::Judge => {
                Run::default()
            }
            Request::Run(run) if self.error.is_none() => Run::saved(run.input.to_vec()),
            _ => failed(),
        }
    }

    fn judged(&self) -> (Task, Source, Report) {
        let language = by_extension(self.extension).expect("a language");
        let source = Source::new(language, self.text.as_bytes());
        let pattern = Pattern::from_id([2442, 2447, 2448][self.text.len() % 3]);
        let task = Task {
            problem: Problem::of_pattern(pattern.expect("a pattern")).into(),
            options: Options::default(),
        };
        let job = task.judge_source(source.clone());
        let report = job.finish_with(|request| self.answer(request));
        (task, source, report)
    }
}
