//! `byeol man`

use std::process::ExitCode;

use byeol_core::Language;
use clap::{ArgMatches, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::args;
use crate::output;
use byeol_tutor::error::Result;
use byeol_tutor::words::tr;

pub fn define(command: Command, language: Language) -> Command {
    command
        .about(tr!(
            language,
            "Print the man page",
            "man 페이지를 출력합니다"
        ))
        .override_usage("byeol man")
        .after_help(args::examples(language, &["byeol man | man -l -"]))
}

/// One page for all commands, where clap_mangen alone would give each a page of its own.
pub fn run(_matches: &ArgMatches, root: Command, language: Language) -> Result<ExitCode> {
    let mut page = Roff::new();
    for command in std::iter::once(&root).chain(root.get_subcommands()) {
        describe(
            &mut page,
            command,
            command.get_name() == root.get_name(),
            language,
        );
    }
    page.control("SH", [tr!(language, "EXIT STATUS", "종료 코드").as_str()]);
    page.text([roman(tr!(
        language,
        "0: fine. 1: a solution was not accepted. 2: trouble.",
        "0: 정상. 1: 틀린 풀이가 있음. 2: 오류."
    ))]);
    output::write(None, |sink| {
        let man = Man::new(root.clone());
        man.render_title(sink)?;
        man.render_name_section(sink)?;
        page.to_writer(sink)
    })?;
    Ok(ExitCode::SUCCESS)
}

fn describe(page: &mut Roff, command: &Command, is_root: bool, language: Language) {
    let text = |styled: Option<&clap::builder::StyledStr>| {
        styled.map(ToString::to_string).unwrap_or_default()
    };
    let heading = if is_root {
        tr!(language, "SYNOPSIS", "사용법")
    } else {
        format!("BYEOL {}", command.get_name().to_uppercase())
    };
    page.control("SH", [heading.as_str()]);
    for usage in text(command.get_overridden_usage()).lines() {
        page.text([bold(usage.trim())]).control("br", []);
    }
    page.control("PP", [])
        .text([roman(text(command.get_about()))]);
    for arg in command
        .get_arguments()
        .filter(|arg| is_root || arg.get_id() != "help")
    {
        let flags = [
            arg.get_short().map(|short| format!("-{short}")),
            arg.get_long().map(|long| format!("--{long}")),
        ];
        let flags = flags.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let value = arg.get_value_names().unwrap_or_default().join(" ");
        page.control("TP", [])
            .text([bold(format!("{flags} {value}").trim())])
            .text([roman(text(arg.get_help()))]);
    }
    page.control("PP", [])
        .control("nf", [])
        .text([roman(text(command.get_after_help()))])
        .control("fi", []);
}
