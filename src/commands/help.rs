//! `byeol help`. clap's own version of it speaks only English.

use std::process::ExitCode;

use byeol_core::Language;
use clap::{Arg, ArgMatches, Command};

use crate::cli::{args, usage};
use byeol_tutor::error::Result;
use byeol_tutor::words::tr;

pub fn define(command: Command, language: Language) -> Command {
    command
        .about(tr!(
            language,
            "Show the help of a command",
            "명령의 도움말을 보여 줍니다"
        ))
        .override_usage("byeol help [COMMAND]")
        .arg(Arg::new("command").value_name("COMMAND").help(tr!(
            language,
            "The command",
            "명령 이름"
        )))
}

pub fn run(matches: &ArgMatches, root: Command, _language: Language) -> Result<ExitCode> {
    let words = [
        Some("byeol"),
        args::text(matches, "command"),
        Some("--help"),
    ];
    let help = root.try_get_matches_from(words.into_iter().flatten());
    help.map_or_else(
        |error| usage::respond_to(error, None),
        |_| Ok(ExitCode::SUCCESS),
    )
}
