//! `-n`, which chooses one of a problem's inputs.

use byeol_core::{Figure, Language};
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::input;
use byeol_tutor::problem::{Case, Problem, can_check, too_large_to_check};
use byeol_tutor::words::{first_few, quoted, tr};
use clap::{Arg, ArgMatches};

use super::args;

pub fn define(help: String) -> Arg {
    Arg::new("n")
        .short('n')
        .value_name("N")
        .allow_negative_numbers(true)
        .help(help)
}

pub fn chosen(matches: &ArgMatches, problem: &Problem) -> Result<Option<Case>> {
    args::text(matches, "n")
        .map(|given| only(problem, given))
        .transpose()
}

fn only(problem: &Problem, given: &str) -> Result<Case> {
    let Some(pattern) = problem.pattern else {
        let by_name = problem
            .cases
            .iter()
            .find(|case| case.name == given)
            .cloned();
        let by_n = || problem.case_for(input::whole_number(given).ok()?);
        let names = || problem.cases.iter().map(|case| case.name.clone()).collect();
        return Ok(by_n()
            .or(by_name)
            .ok_or_else(|| InputError::NoSuchCase(given.to_owned(), names()))?);
    };
    match input::figure(pattern, given)? {
        figure if can_check(&figure) => Ok(Case::of_figure(figure)),
        figure => Err(InputError::TooLarge(figure).into()),
    }
}

#[derive(Debug)]
enum InputError {
    /// With the names of those that there are.
    NoSuchCase(String, Vec<String>),
    TooLarge(Figure),
}

impl WordedError for InputError {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::NoSuchCase(given, names) => {
                let (given, names) = (
                    quoted(given),
                    first_few(names.iter().map(|name| quoted(name)), 5, ", "),
                );
                (
                    tr!(
                        language,
                        "no case has the input or the name {given}",
                        "입력이나 이름이 {given}인 케이스가 없습니다"
                    ),
                    tr!(language, "the cases are {names}", "있는 케이스: {names}"),
                )
            }
            Self::TooLarge(figure) => {
                let (pattern, n) = (figure.pattern(), figure.n());
                let fitting = pattern
                    .sizes()
                    .take_while(|&n| pattern.figure(n).is_ok_and(|figure| can_check(&figure)));
                let most = fitting.last().unwrap_or_default();
                (
                    too_large_to_check(n, language),
                    tr!(
                        language,
                        "the largest that can be checked is {most}",
                        "채점할 수 있는 가장 큰 N은 {most}입니다"
                    ),
                )
            }
        }
    }
}
