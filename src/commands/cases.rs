//! `byeol cases`

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use byeol_core::Language;
use clap::{Arg, ArgMatches, Command, ValueHint, value_parser};

use crate::cli::args;
use crate::output::{self, WriteError};
use byeol_tutor::error::Result;
use byeol_tutor::words::{quoted_path, tr};

pub fn define(command: Command, language: Language) -> Command {
    let folder = Arg::new("folder")
        .value_name("DIR")
        .required(true)
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::DirPath);
    command
        .about(tr!(
            language,
            "Save every input and answer as .in and .out files, for other testers",
            "모든 입력과 정답을 다른 채점 도구용 .in, .out 파일로 저장합니다"
        ))
        .override_usage("byeol cases PATTERN DIR")
        .arg(args::pattern(language))
        .arg(folder.help(tr!(
            language,
            "The folder, created if need be",
            "저장할 폴더. 없으면 만듭니다"
        )))
        .after_help(args::examples(
            language,
            &["byeol cases 2448 test", "oj test -d test -c ./a.out"],
        ))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    let pattern = args::chosen_pattern(matches)?;
    let folder = matches
        .get_one::<PathBuf>("folder")
        .expect("clap requires it");
    std::fs::create_dir_all(folder).map_err(|error| WriteError::new(Some(folder), error))?;
    let sizes: Vec<_> = pattern.judge_sizes().collect();
    // Padded with zeros, so that testers which sort by name go from the smallest up.
    let digits = sizes[sizes.len() - 1].to_string().len();
    for &n in &sizes {
        let (figure, path) = (
            pattern.figure(n)?,
            folder.join(format!("{}-{n:0digits$}", pattern.id())),
        );
        output::write(Some(&path.with_extension("out")), |sink| {
            io::copy(&mut figure.text(), sink).map(drop)
        })?;
        output::write(Some(&path.with_extension("in")), |sink| {
            sink.write_all(format!("{n}\n").as_bytes())
        })?;
    }
    let (count, folder) = (sizes.len(), quoted_path(folder));
    output::note(
        language,
        &tr!(
            language,
            "{count} inputs and their answers are in {folder}",
            "입력과 정답 {count}쌍을 {folder}에 저장했습니다"
        ),
    );
    Ok(ExitCode::SUCCESS)
}
