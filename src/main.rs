//! The `byeol` command. ARCHITECTURE.md has the map.

mod cli;
mod commands;
mod dispatch;
mod files;
mod interrupt;
mod judging;
mod output;
mod runner;
mod status;

use std::ffi::OsString;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments
        .get(1)
        .is_some_and(|first| first == runner::worker::ARGUMENT)
    {
        return runner::worker::serve();
    }
    let language = dispatch::language(&arguments);
    dispatch::run(arguments, language).unwrap_or_else(|error| {
        output::report_error(&error, language);
        ExitCode::from(status::TROUBLE)
    })
}
