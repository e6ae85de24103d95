//! `byeol cases`

mod existing;
mod own_inputs;
mod saving;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use byeol_core::Language;
use byeol_tutor::error::{Result, WordedError, Wording};
use byeol_tutor::input;
use byeol_tutor::judge::{Answered, Source, answers_of_model};
use byeol_tutor::problem::{Case, Problem};
use byeol_tutor::view::check::text::progress;
use byeol_tutor::words::{quoted, quoted_path, shown_path, tr};
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use crate::cli::args;
use crate::cli::problem::{self, Named, ProblemError};
use crate::judging::source;
use crate::output::{self, StatusLine};
use crate::runner::Pool;
use own_inputs::OwnInputs;
use saving::Saved;

pub fn define(command: Command, language: Language) -> Command {
    let folder = Arg::new("folder")
        .value_name("DIR")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::DirPath);
    command
        .about(tr!(
            language,
            "Save inputs and answers as .in and .out files, of a problem or of your own solution",
            "문제나 모범 답안의 입력과 정답을 .in, .out 파일로 저장합니다"
        ))
        .override_usage(
            "byeol cases PATTERN DIR [--sizes LIST]\n       byeol cases SOLUTION DIR [--sizes LIST]",
        )
        .arg(problem::argument(language))
        .arg(folder.help(tr!(
            language,
            "The folder, created if need be",
            "저장할 폴더. 없으면 만듭니다"
        )))
        .arg(args::option(
            "sizes",
            "LIST",
            tr!(
                language,
                "Each N, such as 1-20 or 3,6,12 (default: the judge's; for a solution, the .in files in DIR)",
                "입력으로 줄 N. 예: 1-20, 3,6,12 (기본값: 채점에 쓰는 N. 모범 답안이면 DIR의 .in 파일)"
            ),
        ))
        .after_help(args::examples(
            language,
            &[
                "byeol cases 2448 test",
                "byeol cases model.py cases --sizes 1-20",
                "byeol cases model.py my-inputs",
                "byeol check cases student.c",
            ],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let named = Named::of(matches)?;
    let folder = matches
        .get_one::<PathBuf>("folder")
        .expect("clap requires it");
    let sizes = args::text(matches, "sizes").map(input::sizes).transpose()?;
    let cases = match (&named, sizes) {
        (Named::Source(model), Some(sizes)) => {
            let input = |n: &u64| Case::of_texts(&n.to_string(), &format!("{n}\n"), "");
            run_model(model, &Vec::from_iter(sizes.iter().map(input)), language)?
        }
        (Named::Source(model), None) => {
            let inputs = OwnInputs::in_folder(folder)?;
            let cases = run_model(model, &inputs.cases, language)?;
            let (replaced, others) = (inputs.save(&cases, folder)?, 0);
            tell(&Saved { replaced, others }, cases.len(), folder, language);
            return Ok(ExitCode::SUCCESS);
        }
        (Named::Cases(path), _) => return Err(ProblemError::HasNoRule(path.into()).into()),
        (_, None) => named.problem(language)?.cases,
        (_, Some(sizes)) => chosen(&named.problem(language)?, &sizes)?,
    };
    let prefix = match named {
        Named::BuiltIn(pattern) => pattern.id().to_string(),
        _ => shown_path(
            named
                .path()
                .and_then(Path::file_stem)
                .unwrap_or_default()
                .as_ref(),
        ),
    };
    // A file whose name starts with a dot is hidden, and would be no case.
    let prefix = prefix.trim_start_matches('.');
    tell(
        &saving::save(&cases, prefix, folder)?,
        cases.len(),
        folder,
        language,
    );
    Ok(ExitCode::SUCCESS)
}

fn tell(saved: &Saved, count: usize, folder: &Path, language: Language) {
    saved.replaced.tell(language);
    let (others, folder) = (saved.others, quoted_path(folder));
    let inputs = match count {
        1 => "1 input and its answer".to_owned(),
        _ => format!("{count} inputs and their answers"),
    };
    output::note(
        language,
        &tr!(
            language,
            "{inputs} are in {folder}",
            "입력과 정답 {count}쌍을 {folder}에 저장했습니다"
        ),
    );
    if others > 0 {
        output::note(
            language,
            &tr!(
                language,
                "{others} other inputs were there before, and `check` will use them too",
                "원래 있던 다른 입력 {others}개도 채점에 함께 쓰입니다"
            ),
        );
    }
}

fn run_model(path: &Path, inputs: &[Case], language: Language) -> Result<Vec<Case>> {
    let (name, status) = (shown_path(path), StatusLine::new());
    let model = Source {
        classroom: true,
        ..source::read(path)?
    };
    let Answered { cases, prompt } = Pool::new(1)
        .finish(answers_of_model(&name, model, inputs), |now| {
            status.set(progress(&name, &now, language))
        })??;
    drop(status);
    if let Some(prompt) = prompt.map(|it| quoted(it.trim())) {
        let note = tr!(
            language,
            "the answers leave out {prompt}, which is printed before the input is read; --classroom ignores such prompts",
            "입력을 읽기 전에 출력하는 안내문({prompt})은 정답에서 뺐습니다. --classroom을 붙여 채점하면 이런 안내문을 무시합니다"
        );
        output::note(language, &note);
    }
    Ok(cases)
}

/// A range may pass over what is no N of the problem, as 1-100 does for a fractal.
fn chosen(problem: &Problem, sizes: &[u64]) -> Result<Vec<Case>> {
    let is_chosen = |case: &Case| case.n.is_some_and(|n| sizes.binary_search(&n).is_ok());
    let cases: Vec<_> = problem.known_cases().filter(is_chosen).collect();
    match cases.is_empty() {
        true => Err(CasesError::NoValidSize.into()),
        false => Ok(cases),
    }
}

#[derive(Debug)]
enum CasesError {
    NoInputs(PathBuf),
    NoValidSize,
}

impl WordedError for CasesError {
    fn wording(&self, language: Language) -> Wording {
        match self {
            Self::NoInputs(folder) => {
                let folder = quoted_path(folder);
                (
                    tr!(
                        language,
                        "there is no .in file in {folder} to run the solution on",
                        "{folder} 폴더에 모범 답안에 넣을 .in 파일이 없습니다"
                    ),
                    tr!(
                        language,
                        "save each input there, as 1.in and so on, or add --sizes 1-20",
                        "입력을 1.in 같은 파일로 그 폴더에 저장하거나, --sizes 1-20처럼 N을 정해 주세요"
                    ),
                )
            }
            Self::NoValidSize => (
                tr!(
                    language,
                    "none of the --sizes is an N that this problem can be checked with",
                    "--sizes에 이 문제에서 채점할 수 있는 N이 하나도 없습니다"
                ),
                tr!(
                    language,
                    "leave --sizes out to get the problem's own inputs",
                    "--sizes를 빼면 문제에 정해진 입력을 모두 저장합니다"
                ),
            ),
        }
    }
}
