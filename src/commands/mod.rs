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
mod trace;

use std::process::ExitCode;

use byeol_core::Language;
use clap::{ArgMatches, Command};

use byeol_tutor::error::Result;

pub struct Subcommand {
    pub name: &'static str,
    pub define: fn(Command, Language) -> Command,
    pub action: Action,
}

pub enum Action {
    Work(fn(&ArgMatches, Language) -> Result<ExitCode>),
    /// It describes byeol itself, and so is given the definition of the whole command line.
    Describe(fn(&ArgMatches, Command, Language) -> Result<ExitCode>),
}

macro_rules! subcommands {
    ($($action:ident($module:ident)),*) => {
        &[$(Subcommand {
            name: stringify!($module),
            define: $module::define,
            action: Action::$action($module::run),
        }),*]
    };
}

pub const SUBCOMMANDS: &[Subcommand] = subcommands![
    Work(list),
    Work(print),
    Work(check),
    Work(trace),
    Work(mark),
    Work(cases),
    Work(explain),
    Work(star),
    Describe(completions),
    Describe(man),
    Describe(help)
];
