use std::cell::Cell;

use super::*;
use crate::class::testing::sheet;
use crate::class::{Homework, Marks, Origin, Remark, Student};
use crate::judge::{Job, Request};
use crate::record::Method;
use crate::testing::*;

thread_local! {
    static BUILDS_AND_RUNS: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

/// A source starts with what it does: a problem's id, with `+` for a star too many in each row, or
/// one of a few words.
fn finish<T>(job: Job<T>, text: &str) -> T {
    let does = text.split(' ').next().unwrap();
    job.finish_with(|request| {
        let (builds, runs) = BUILDS_AND_RUNS.get();
        let Request::Run(run) = request else {
            BUILDS_AND_RUNS.set((builds + 1, runs));
            return if does == "typo" {
                failing("error")
            } else {
                Run::default()
            };
        };
        BUILDS_AND_RUNS.set((builds, runs + 1));
        let n = str::from_utf8(&run.input).unwrap().trim().parse().unwrap();
        let pattern = does.trim_end_matches('+').parse::<Pattern>();
        match pattern.and_then(|pattern| pattern.figure(n)) {
            Ok(figure) if does.ends_with('+') => printing(figure.to_string().replace('\n', "*\n")),
            Ok(figure) => printing(figure.to_string()),
            Err(_) if does == "hello" => printing("hello"),
            Err(_) => failing("error"),
        }
    })
}

/// A file whose name starts with `>` is in a second export.
fn marked(homework: &Homework, files: &[(&str, &str)]) -> Marks {
    let matcher = Matcher::new(homework);
    let tried = |&(name, text): &(&str, &str)| {
        let (source, export) = (source("py", text), usize::from(name.starts_with('>')));
        let name = name.trim_start_matches('>');
        let fits = finish(matcher.try_file(name, source.clone()), text);
        TriedFile {
            name: name.into(),
            origin: Origin {
                export,
                ..Origin::default()
            },
            tried: Ok((source, fits)),
        }
    };
    let mut placed = place(homework, files.iter().map(tried).collect());
    for file in &mut placed {
        if let (Some(question), Ok(source), None) = (file.question, &file.source, &file.report) {
            let job = homework.questions[question]
                .task
                .judge_source(source.clone());
            file.report = Some(Ok(finish(job, &source.text())));
        }
    }
    Marks::of(Student::default(), homework, placed)
}

/// For each question its file and verdict, with `?` for a doubt.
fn matched(homework: &Homework, files: &[(&str, &str)]) -> String {
    let shown = marked(homework, files).grades.into_iter().map(|grade| {
        let verdict = grade.outcome().map_or("-", |it| it.report.verdict.code());
        let is_doubtful = grade
            .remarks
            .iter()
            .any(|it| matches!(it, Remark::Doubtful(_)));
        format!(
            "{} {verdict}{}",
            grade.best.file,
            if is_doubtful { "?" } else { "" }
        )
    });
    Vec::from_iter(shown.map(|it| it.trim().to_owned())).join(", ")
}

fn week() -> Homework {
    sheet(&[("stairs", 2438), ("hourglass", 2446), ("triangle", 2448)])
}

fn two_questions() -> Homework {
    sheet(&[("stairs", 2438), ("hourglass", 2446)])
}

#[test]
fn what_a_file_prints_decides_before_its_name() {
    for (files, expected) in [
        (&[("q1", "2446"), ("q2", "2438")][..], "q2 AC, q1 AC"),
        (&[("a", "2446+"), ("b", "2438+")], "b WA, a WA"),
        (&[("q1", "2446+")], "-, q1 WA?"),
        (&[("a", "2438+"), ("b", "2438")], "b AC, -"),
        (&[("a", "2438"), ("b", "2438")], "a AC, -"),
        (&[("q1", "2438"), ("q2", "2438")], "q1 AC, q2 WA?"),
    ] {
        assert_eq!(matched(&two_questions(), files), expected, "{files:?}");
    }
}

#[test]
fn a_file_that_prints_nothing_goes_by_its_name_or_to_what_is_left() {
    for (files, expected) in [
        (
            &[("q2", "typo"), ("stairs", "crash")][..],
            "stairs RE, q2 CE",
        ),
        (&[("a", "typo"), ("b", "2438")], "b AC, a CE?"),
        (&[("a", "crash"), ("b", "2438")], "b AC, a RE?"),
        (&[("q1 old", "typo"), ("b", "2438")], "b AC, -"),
        (&[("a", "hello"), ("b", "2438")], "b AC, -"),
    ] {
        assert_eq!(matched(&two_questions(), files), expected, "{files:?}");
    }
}

#[test]
fn a_later_file_replaces_only_that_of_its_own_question_and_never_by_a_guess() {
    let first = [("a", "2438"), ("b", "2446")];
    for (later, expected) in [
        ((">c", "2446+"), "a AC, c WA"),
        ((">a", "typo"), "a CE, b AC"),
        ((">c", "typo"), "a AC, b AC"),
    ] {
        assert_eq!(
            matched(&two_questions(), &[first[0], later, first[1]]),
            expected
        );
    }
}

#[test]
fn one_picture_by_two_methods_needs_two_files() {
    let mut homework = sheet(&[("one", 2438), ("other", 2438)]);
    homework.questions[0].needs = vec![Method::For];
    homework.questions[1].needs = vec![Method::While];
    let (with_for, with_while) = ("2438 \nfor i in a: f()", "2438 \nwhile a: f()");
    for (files, expected) in [
        (&[("a", with_while), ("b", with_for)][..], "b AC, a AC"),
        (&[("q1", with_while), ("q2", with_for)], "q1 AC, q2 AC"),
        (&[("a", with_while)], "-, a AC"),
        (&[("a", "2438")], "a AC?, -"),
        (&[("a", "2438"), ("q1", "2438+")], "q1 WA, a AC"),
    ] {
        assert_eq!(matched(&homework, files), expected, "{files:?}");
    }
}

#[test]
fn a_right_file_is_built_once_and_run_on_little_but_its_own_inputs() {
    let homework = week();
    let marks = marked(&homework, &[("a", "2446"), ("b", "2438")]);
    assert_eq!(BUILDS_AND_RUNS.get(), (2, 200));
    assert_eq!(marks.total(&homework), Some(20.0));
    let cases = &marks.grades[0].outcome().unwrap().report.cases;
    assert!(cases.iter().map(|case| case.n.unwrap()).eq(1..=100));
}
