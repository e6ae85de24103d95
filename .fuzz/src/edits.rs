//! The search for hints, on any text, with a judge that accepts nothing.

use byeol_core::{Language, Pattern};
use byeol_tutor::hints::search;
use byeol_tutor::judge::{Options, Request, Source, Task};
use byeol_tutor::languages::{Purpose, by_extension};
use byeol_tutor::problem::Problem;
use byeol_tutor::verdict::{Ending, Run};
use byeol_tutor::view::check::hints::render;

const EXTENSIONS: [&str; 5] = ["c", "cpp", "java", "js", "py"];

/// The source's length chooses its language and how it fails, so that any program is a seed.
pub fn edits(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let extension = EXTENSIONS[bytes.len() % EXTENSIONS.len()];
    let source = Source::new(
        by_extension(extension).expect("a language"),
        text.as_bytes(),
    );
    let line = bytes.len() / 10 % text.lines().count().max(1) + 1;
    let refusal = format!("Main.{extension}:{line}: error: 'n' undeclared, bad operand");
    let builds = (bytes.len() / 5).is_multiple_of(2);
    let answer = |request| match request {
        Request::Build { source, .. } if builds && source.purpose == Purpose::Judge => {
            Run::default()
        }
        Request::Build { .. } => Run {
            ending: Ending::Exited(1),
            stderr: refusal.clone(),
            ..Run::default()
        },
        Request::Run(_) => Run::saved(b"wrong".into()),
    };
    let problem = Problem::of_pattern(Pattern::from_id(2448).expect("the triangle"));
    let task = Task {
        problem: problem.into(),
        options: Options::default(),
    };
    let report = task.judge_source(source.clone()).finish_with(answer);
    let Some(job) = search(&task, &source, &report) else {
        return;
    };
    let hints = job.finish_with(answer);
    assert!(hints.proof.is_none());
    let lines = text.split(['\n', '\r']).count();
    assert!(
        hints
            .list
            .iter()
            .all(|hint| (1..=lines).contains(&hint.line))
    );
    render("a", &hints, Some(&text), Language::Korean);
}
