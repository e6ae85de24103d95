//! clap's errors, worded like all the others and in either language.

use std::process::ExitCode;

use byeol_core::Language;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::words::{harmless, quoted, tr};

use crate::output;

/// To clap, a request for help or for the version is an error too.
pub fn respond_to(error: clap::Error, subcommand: Option<&'static str>) -> Result<ExitCode> {
    if !matches!(
        error.kind(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
    ) {
        return Err(UsageError { error, subcommand }.into());
    }
    output::print(&error.render().ansi().to_string())?;
    Ok(ExitCode::SUCCESS)
}

#[derive(Debug)]
struct UsageError {
    error: clap::Error,
    subcommand: Option<&'static str>,
}

impl UsageError {
    fn context(&self, kind: ContextKind) -> String {
        match self.error.get(kind) {
            Some(ContextValue::Strings(values)) => values.join(", "),
            Some(value) => value.to_string(),
            None => String::new(),
        }
    }

    fn cause(&self, language: Language) -> String {
        let typed = quoted(&self.context(ContextKind::InvalidArg));
        let argument = harmless(&self.context(ContextKind::InvalidArg));
        let value = self.context(ContextKind::InvalidValue);
        match self.error.kind() {
            ErrorKind::InvalidSubcommand => {
                let name = quoted(&self.context(ContextKind::InvalidSubcommand));
                tr!(
                    language,
                    "there is no command {name}",
                    "그런 명령은 없습니다: {name}"
                )
            }
            ErrorKind::UnknownArgument => tr!(
                language,
                "unexpected argument {typed}",
                "알 수 없는 인자입니다: {typed}"
            ),
            ErrorKind::MissingRequiredArgument => tr!(
                language,
                "missing {argument}",
                "필요한 인자가 빠졌습니다: {argument}"
            ),
            ErrorKind::InvalidValue if value.is_empty() => tr!(
                language,
                "{argument} needs a value",
                "값이 빠졌습니다: {argument}"
            ),
            ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
                let value = quoted(&value);
                tr!(
                    language,
                    "{value} is not a value for {argument}",
                    "{argument}에 쓸 수 없는 값입니다: {value}"
                )
            }
            ErrorKind::ArgumentConflict => {
                let other = self.context(ContextKind::PriorArg);
                tr!(
                    language,
                    "{argument} cannot be used with {other}",
                    "함께 쓸 수 없습니다: {argument}, {other}"
                )
            }
            ErrorKind::InvalidUtf8 => tr!(
                language,
                "an argument is not valid UTF-8",
                "UTF-8이 아닌 인자가 있습니다"
            ),
            _ => tr!(
                language,
                "the command line could not be understood",
                "명령줄을 이해할 수 없습니다"
            ),
        }
    }
}

impl WordedError for UsageError {
    fn wording(&self, language: Language) -> Wording {
        let suggestion = [
            ContextKind::SuggestedSubcommand,
            ContextKind::SuggestedArg,
            ContextKind::SuggestedValue,
        ]
        .map(|kind| self.context(kind))
        .concat();
        let valid = self.context(ContextKind::ValidValue);
        let command = self
            .subcommand
            .map_or("byeol".to_owned(), |name| format!("byeol {name}"));
        let help = if !suggestion.is_empty() {
            tr!(
                language,
                "did you mean {suggestion}? See `{command} --help`",
                "혹시 {suggestion} 아닌가요? `{command} --help`를 참고하세요"
            )
        } else if !valid.is_empty() {
            tr!(
                language,
                "choose one of: {valid}",
                "다음 중 하나를 고르세요: {valid}"
            )
        } else {
            tr!(
                language,
                "see `{command} --help`",
                "`{command} --help`를 참고하세요"
            )
        };
        (self.cause(language), help)
    }
}
