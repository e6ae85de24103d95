//! The code that `explain` shows, run as a learner would type it.

use std::fs;
use std::process::Command;

use byeol_core::{Language, Pattern};
use byeol_tutor::explain::{Explanation, Method, Request};
use byeol_tutor::view::explain::text;

use crate::sample_rules::sample_fractals;
use crate::support::*;

/// What stands between the two rules of a lesson.
fn program_in(lesson: &str) -> String {
    let lesson = anstream::adapter::strip_str(lesson).to_string();
    let lines = lesson
        .lines()
        .skip_while(|line| !line.starts_with("# Python"));
    let code: Vec<_> = lines
        .take_while(|line| !line.starts_with("# ---"))
        .collect();
    assert!(!code.is_empty(), "no program in {lesson}");
    code.join("\n")
}

/// Only `runs` may have no program, and only where another method is the default.
fn methods_with_a_program(pattern: Pattern) -> impl Iterator<Item = Method> {
    let default = Method::default_for(pattern);
    Method::all_for(pattern).filter(move |&method| method != Method::Runs || method == default)
}

#[test]
fn check_accepts_the_code_of_every_method() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("typed.py");
    for pattern in Pattern::all() {
        let flags = methods_with_a_program(pattern).flat_map(|method| match method {
            Method::Apex => vec![
                "--method apex".to_owned(),
                "--origin apex --lang ko".to_owned(),
            ],
            _ => vec![format!("--method {}", method.name())],
        });
        let (id, n) = (pattern.id(), pattern.min_size());
        for flag in flags {
            let program = program_in(&byeol(&format!("explain {id} {n} {flag}")).run().ok());
            fs::write(&path, &program).unwrap();
            // The long limit keeps a busy machine from failing the test.
            let mut check = byeol(&format!("check {id} --whitespace exact --time-limit 60"));
            let ran = check.arg(&path).run();
            assert_eq!(ran.status, Some(0), "{program}\n{}", ran.stdout);
        }
    }
}

#[test]
fn the_code_for_a_fractal_made_from_a_rule_prints_it_at_every_size() {
    for pattern in sample_fractals() {
        let figures = || pattern.sizes().map(|n| pattern.figure(n).unwrap());
        for method in methods_with_a_program(pattern) {
            let request = Request::new(figures().next().unwrap(), method);
            let lesson = text::of(&Explanation::new(request).unwrap(), 80, Language::Korean);
            let program = program_in(&lesson);
            for figure in figures() {
                let input = format!("{}\n", figure.n());
                let ran = Command::new("python3")
                    .args(["-c", &program])
                    .run_with(input.as_bytes());
                assert_eq!(ran.ok(), figure.to_string(), "{figure:?}\n{program}");
            }
        }
    }
}
