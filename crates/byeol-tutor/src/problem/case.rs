//! One input and its answer.

use std::collections::HashSet;
use std::sync::Arc;

use byeol_core::{Figure, Language};

use super::answer::Answer;
use crate::words::{quoted, tr};

#[derive(Clone, Debug)]
pub struct Case {
    /// The name of its files, or else N. That of a picture is empty.
    pub name: String,
    /// The input, if it is one whole number.
    pub n: Option<u64>,
    pub input: Arc<[u8]>,
    pub answer: Answer,
}

impl Case {
    pub fn of_figure(figure: Figure) -> Self {
        Case {
            name: figure.n().to_string(),
            n: Some(figure.n()),
            input: format!("{}\n", figure.n()).into_bytes().into(),
            answer: Answer::of_figure(figure),
        }
    }

    pub fn of_texts(name: &str, input: &str, answer: &str) -> Self {
        let number = input.trim();
        Case {
            name: name.to_owned(),
            n: number
                .parse()
                .ok()
                .filter(|n: &u64| n.to_string() == number),
            input: input.as_bytes().into(),
            answer: Answer::of_text(answer),
        }
    }

    /// Each case once, where it first comes.
    pub fn distinct<'a>(cases: impl Iterator<Item = &'a Case>) -> Vec<Case> {
        let mut seen = HashSet::new();
        cases.filter(|it| seen.insert(&it.name)).cloned().collect()
    }

    pub fn label(&self, language: Language) -> String {
        case_label(&self.name, self.n, language)
    }
}

/// `N = 5`, or its name where the input is not one number.
pub fn case_label(name: &str, n: Option<u64>, language: Language) -> String {
    if name.is_empty() {
        return tr!(language, "empty input", "빈 입력");
    }
    let name = quoted(name);
    match n {
        Some(n) => format!("N = {n}"),
        None => tr!(language, "input {name}", "입력 {name}"),
    }
}
