//! Pieces that the subcommands' definitions share, so that they follow one convention.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use byeol_core::{Figure, Language, Pattern};
use clap::builder::Styles;
use clap::{Arg, ArgAction, ArgMatches, ValueHint, value_parser};

use super::problem::Named;
use byeol_tutor::error::Result;
use byeol_tutor::explain::ExplainError;
use byeol_tutor::input;
use byeol_tutor::words::tr;

pub fn flag(name: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
}

/// An option with a value. `-5` is taken as that value, so the error is about the number.
pub fn option(name: &'static str, value: &'static str, help: String) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .allow_hyphen_values(true)
        .help(help)
}

/// An option whose value is one of the names in `table`; read it with [`chosen`].
pub fn choice<T>(name: &'static str, table: &[(&'static str, T)], help: String) -> Arg {
    let names: Vec<_> = table.iter().map(|(name, _)| *name).collect();
    Arg::new(name)
        .long(name)
        .value_name(names.join("|"))
        .value_parser(names)
        .ignore_case(true)
        .help(help)
}

pub fn chosen<T: Copy>(matches: &ArgMatches, name: &str, table: &[(&str, T)]) -> Option<T> {
    look_up(table, text(matches, name)?)
}

/// What `table` has for the file's extension, in any letter case.
pub fn by_extension<T: Copy>(path: &Path, table: &[(&str, T)]) -> Option<T> {
    look_up(table, path.extension()?.to_str()?)
}

fn look_up<T: Copy>(table: &[(&str, T)], given: &str) -> Option<T> {
    let entry = table
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(given));
    entry.map(|(_, value)| *value)
}

pub fn text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    matches.get_one::<String>(name).map(String::as_str)
}

pub fn json(language: Language) -> Arg {
    flag(
        "json",
        tr!(
            language,
            "Print the result as JSON",
            "결과를 JSON으로 출력합니다"
        ),
    )
}

pub fn output(help: String) -> Arg {
    Arg::new("output")
        .short('o')
        .long("output")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help(help)
}

/// The file of `-o`. As is usual, `-` means standard output.
pub fn output_path(matches: &ArgMatches) -> Option<&Path> {
    let path = matches.get_one::<PathBuf>("output")?;
    (path.as_os_str() != "-").then_some(path)
}

/// The file of `-o`, for a command that writes a web page.
pub fn page_path(matches: &ArgMatches) -> Result<Option<&Path>> {
    let is_a_page = |path| by_extension(path, &[("html", ()), ("htm", ())]).is_some();
    match output_path(matches) {
        Some(path) if path.extension().is_some() && !is_a_page(path) => {
            Err(ExplainError::NotHtml.into())
        }
        path => Ok(path),
    }
}

pub fn size(language: Language) -> Arg {
    Arg::new("n")
        .value_name("N")
        .allow_negative_numbers(true)
        .help(tr!(
            language,
            "The size (default: read from standard input, as on the judge)",
            "크기 (생략하면 채점 때처럼 표준 입력에서 읽습니다)",
        ))
}

/// The figure that PATTERN and [`size`] name.
pub fn chosen_figure(matches: &ArgMatches, language: Language) -> Result<Figure> {
    let pattern = Named::of(matches)?.pattern()?;
    match text(matches, "n") {
        Some(n) => input::figure(pattern, n),
        None => input::figure(pattern, &ask_for_size(pattern, language)?),
    }
}

/// The first line of standard input that is not blank, asked for if a person is there.
fn ask_for_size(pattern: Pattern, language: Language) -> Result<String> {
    if io::stdin().is_terminal() {
        let _ = write!(io::stderr(), "N ({}): ", pattern.size_rule(language));
    }
    input::first_line(io::stdin().lock())
}

pub fn examples(language: Language, commands: &[&str]) -> String {
    let style = *Styles::default().get_header();
    let heading = tr!(language, "Examples", "예시");
    format!("{style}{heading}:{style:#}\n  {}", commands.join("\n  "))
}
