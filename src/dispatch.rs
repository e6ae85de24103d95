//! The command line as a whole: its language, its tree of subcommands, and the way into them.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use byeol_core::Language;
use clap::{Arg, ArgAction, Command};

use crate::cli::{args, usage};
use crate::commands::{Action, SUBCOMMANDS};
use crate::output;
use byeol_tutor::error::Result;
use byeol_tutor::words::tr;

/// `--lang`, else `BYEOL_LANG`, else the locale. Read ahead of clap, whose texts depend on it.
pub fn language(arguments: &[OsString]) -> Language {
    let own: Vec<_> = arguments
        .iter()
        .map(|argument| argument.to_string_lossy())
        .take_while(|argument| argument != "--")
        .collect();
    let flag = own.iter().enumerate().rev().find_map(|(at, argument)| {
        match argument.strip_prefix("--lang")? {
            "" => language_of(own.get(at + 1)?),
            rest => language_of(rest.strip_prefix('=')?),
        }
    });
    flag.or_else(|| language_of(&std::env::var("BYEOL_LANG").ok()?))
        .or_else(|| language_of(&sys_locale::get_locale()?))
        .unwrap_or_default()
}

/// Reads `ko`, `ko-KR`, `ko_KR.UTF-8` and their like.
fn language_of(tag: &str) -> Option<Language> {
    let primary = tag.trim().split(['-', '_', '.']).next()?;
    match primary.to_ascii_lowercase().as_str() {
        "en" => Some(Language::English),
        "ko" => Some(Language::Korean),
        _ => None,
    }
}

pub fn run(arguments: Vec<OsString>, language: Language) -> Result<ExitCode> {
    let named = SUBCOMMANDS.iter().map(|subcommand| subcommand.name);
    let named = arguments
        .iter()
        .find_map(|word| named.clone().find(|name| word == name));
    let mut root = command(language);
    let matches = match root.try_get_matches_from_mut(with_files_marked(arguments)) {
        Ok(matches) => matches,
        Err(error) => return usage::respond_to(error, named),
    };
    for subcommand in SUBCOMMANDS {
        if let Some(matches) = matches.subcommand_matches(subcommand.name) {
            return match subcommand.action {
                Action::Work(run) => run(matches, language),
                Action::Describe(run) => run(matches, command(language), language),
            };
        }
    }
    output::print(&root.render_help().ansi().to_string())?;
    Ok(ExitCode::SUCCESS)
}

/// A glob gives a file such as `-a.c` as it is, and `--` cannot mark it: for `check`, that starts a
/// command. No flag has a dot in its name, so such a word that names a file is that file.
fn with_files_marked(mut arguments: Vec<OsString>) -> Vec<OsString> {
    for word in arguments.iter_mut().take_while(|word| *word != "--") {
        let path = Path::new(word);
        if word.as_encoded_bytes().starts_with(b"-") && path.extension().is_some() && path.is_file()
        {
            *word = Path::new(".").join(path).into();
        }
    }
    arguments
}

/// The whole definition, for parsing, help, completions and the man page.
fn command(language: Language) -> Command {
    let subcommands = SUBCOMMANDS.iter().map(|subcommand| {
        let defined = (subcommand.define)(Command::new(subcommand.name), language);
        with_common_parts(defined, language)
    });
    let root = Command::new("byeol")
        .version(env!("CARGO_PKG_VERSION"))
        .about(tr!(
            language,
            "Draws stars exactly, and teaches how they are drawn",
            "별을 정확하게 그리고, 어떻게 그리는지 알려 줍니다"
        ))
        .override_usage(tr!(
            language,
            "byeol COMMAND [OPTIONS]",
            "byeol 명령 [옵션]"
        ))
        .subcommand_help_heading(tr!(language, "Commands", "명령"))
        .subcommands(subcommands)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(
            args::option(
                "lang",
                "en|ko",
                tr!(
                    language,
                    "Language of messages (default: BYEOL_LANG, else the locale)",
                    "메시지 언어 (기본값: BYEOL_LANG, 없으면 시스템 언어)"
                ),
            )
            .value_parser(["en", "ko"])
            .ignore_case(true)
            .global(true)
            .display_order(100),
        )
        .arg(
            args::flag(
                "version",
                tr!(language, "Show the version", "버전을 보여 줍니다"),
            )
            .short('V')
            .action(ArgAction::Version)
            .display_order(102),
        )
        .after_help(args::examples(
            language,
            &[
                "byeol print 2448 24",
                "byeol check 2448 star.cpp",
                "byeol explain 2448 12",
                "byeol star 5/2",
                "byeol help print",
            ],
        ));
    with_common_parts(root, language)
}

/// clap has no translations of its own, so every text that it would add is supplied here.
fn with_common_parts(command: Command, language: Language) -> Command {
    let heading = *command.get_styles().get_usage();
    let usage = tr!(language, "Usage", "사용법");
    let mut positionals = 0..;
    let place = |arg: Arg| {
        let takes_value = arg.get_action().takes_values();
        let arg = arg.hide_possible_values(takes_value);
        match arg.is_positional() {
            true => arg
                .help_heading(tr!(language, "Arguments", "인자"))
                .display_order(positionals.next().unwrap_or(0)),
            false => arg.help_heading(tr!(language, "Options", "옵션")),
        }
    };
    command
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .args_override_self(true)
        .disable_help_flag(true)
        .arg(
            args::flag(
                "help",
                tr!(language, "Show this help", "이 도움말을 보여 줍니다"),
            )
            .short('h')
            .action(ArgAction::Help)
            .display_order(101),
        )
        .mut_args(place)
}
