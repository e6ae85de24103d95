//! One module per subcommand: flags in, work called, result shown.

mod cases;
mod check;
mod completions;
mod explain;
mod help;
mod list;
mod man;
mod mark;
mod print;
mod star;

use std::process::ExitCode;

use byeol_core::Language;
use clap::{ArgMatches, Command};

use byeol_tutor::error::Result;

pub struct Subcommand {
    pub name: &'static str,
    pub define: fn(Command, Language) -> Command,
    pub run: fn(&ArgMatches, Language) -> Result<ExitCode>,
}

macro_rules! subcommands {
    ($($module:ident),*) => {
        &[$(Subcommand { name: stringify!($module), define: $module::define, run: $module::run }),*]
    };
}

pub const SUBCOMMANDS: &[Subcommand] = subcommands![
    list,
    print,
    check,
    mark,
    cases,
    explain,
    star,
    completions,
    man,
    help
];
