//! `byeol completions`

use std::io::Write;
use std::process::ExitCode;

use byeol_core::Language;
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::cli::args;
use crate::output;
use byeol_tutor::error::Result;
use byeol_tutor::words::tr;

pub fn define(command: Command, language: Language) -> Command {
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .required(true)
        .value_parser(value_parser!(Shell))
        .ignore_case(true);
    command
        .about(tr!(
            language,
            "Print a script that completes byeol's commands in a shell",
            "셸에서 명령을 자동 완성하는 스크립트를 출력합니다"
        ))
        .override_usage("byeol completions SHELL")
        .arg(shell.help("bash, zsh, fish, powershell, elvish"))
        .after_help(args::examples(
            language,
            &[
                "source <(byeol completions bash)",
                "byeol completions powershell | Out-String | Invoke-Expression",
            ],
        ))
}

pub fn run(matches: &ArgMatches, mut root: Command, _language: Language) -> Result<ExitCode> {
    let shell = *matches.get_one::<Shell>("shell").expect("clap requires it");
    // clap_complete panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "byeol", &mut script);
    output::write(None, |sink| sink.write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}
