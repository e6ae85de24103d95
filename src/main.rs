//! The `byeol` command. ARCHITECTURE.md has the map.

mod cli;
mod commands;
mod error;
mod input;
mod interrupt;
mod output;
mod table;
mod words;

use std::ffi::OsString;
use std::process::ExitCode;

/// 0 is success, and 1 a solution that was not accepted.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let language = cli::language(&arguments);
    cli::run(arguments, language).unwrap_or_else(|error| {
        output::report_error(&error, language);
        ExitCode::from(TROUBLE)
    })
}
