//! Making a problem's answers by running the teacher's own solution.

use std::time::Duration;

use byeol_core::Language;

use super::job::{Job, Progress, Request, RunRequest, Source};
use crate::encoding::with_line_feeds;
use crate::error::{Result, WordedError, Wording};
use crate::problem::{Case, MAX_CASE_BYTES, case_texts};
use crate::verdict::{Ending, Limit, Limits};
use crate::words::{shortened, tr};

const SECONDS: u64 = 30;
const MEMORY_MIB: u64 = 2048;

/// A case for each N, with what `model` prints as its answer. `name` is what errors call it.
pub fn answers_of_model<'a>(
    name: &'a str,
    model: Source,
    sizes: &'a [u64],
) -> Job<'a, Result<Vec<Case>>> {
    Job::new(move |host| async move {
        let (language, limits) = (
            model.language,
            Limits::new(Duration::from_secs(SECONDS), MEMORY_MIB),
        );
        let failed = |n, failure, report: Vec<String>| {
            let built_as = language.file_name().unwrap_or_default();
            let report = report
                .iter()
                .map(|line| line.replace(&built_as, name))
                .collect();
            ModelError {
                name: name.to_owned(),
                n,
                failure,
                report,
            }
        };
        let program = host.build(model, limits).await.map_err(|build| {
            failed(
                0,
                Failure::Build,
                language.read(&build.report()).build_error().quoted,
            )
        })?;
        let case_with =
            |n: u64, answer: &str| Case::of_texts(&n.to_string(), &format!("{n}\n"), answer);
        let (mut outputs, mut room) = (Vec::new(), MAX_CASE_BYTES as usize);
        for (index, &n) in sizes.iter().enumerate() {
            let case = case_with(n, "");
            let request = RunRequest {
                output_limit: room,
                ..RunRequest::new(program, &case, limits)
            };
            host.show(Progress::Running {
                case,
                index,
                count: sizes.len(),
            });
            let run = host.ask(Request::Run(request)).await;
            let failure = match (run.ending, case_texts(&[&run.stdout]).remove(0)) {
                _ if run.stdout.len() > room => Failure::TooMuchOutput,
                (Ending::Stopped(Limit::Output), _) => Failure::TooMuchOutput,
                (Ending::Stopped(_), _) => Failure::Stopped,
                _ if !run.succeeded() => Failure::Crash,
                (_, Some(answer)) if !answer.trim().is_empty() => {
                    room -= run.stdout.len();
                    outputs.push(run.stdout);
                    continue;
                }
                _ => Failure::NoText,
            };
            return Err(failed(n, failure, language.read(&run.stderr).run_error().quoted).into());
        }
        let answers = case_texts(&Vec::from_iter(outputs.iter().map(Vec::as_slice)));
        let case = |(&n, answer): (_, Option<String>)| {
            case_with(n, &with_line_feeds(&answer.unwrap_or_default()))
        };
        Ok(sizes.iter().zip(answers).map(case).collect())
    })
}

#[derive(Debug)]
struct ModelError {
    name: String,
    n: u64,
    failure: Failure,
    report: Vec<String>,
}

#[derive(Debug)]
enum Failure {
    Build,
    Crash,
    Stopped,
    TooMuchOutput,
    NoText,
}

impl WordedError for ModelError {
    fn wording(&self, language: Language) -> Wording {
        let (name, n, mib) = (shortened(&self.name, 300), self.n, MAX_CASE_BYTES >> 20);
        let mut cause = match self.failure {
            Failure::Build => tr!(
                language,
                "{name} does not compile",
                "{name} 파일이 컴파일되지 않습니다"
            ),
            Failure::Crash => tr!(
                language,
                "{name} ends in an error at N = {n}",
                "N = {n}일 때 {name} 실행이 오류로 끝납니다"
            ),
            Failure::Stopped => tr!(
                language,
                "{name} takes over {SECONDS} s or {MEMORY_MIB} MiB at N = {n}",
                "N = {n}일 때 {name} 실행에 {SECONDS}초나 {MEMORY_MIB} MiB가 넘게 듭니다"
            ),
            Failure::TooMuchOutput => tr!(
                language,
                "at N = {n}, the answers of {name} pass {mib} MiB in all",
                "N = {n}에서 {name}의 출력이 모두 합쳐 {mib} MiB를 넘습니다"
            ),
            Failure::NoText => tr!(
                language,
                "{name} prints nothing at N = {n}, or something that is not text, such as a NUL",
                "N = {n}일 때 {name}의 출력이 비어 있거나, NUL처럼 글자가 아닌 것이 들어 있습니다"
            ),
        };
        cause.extend(
            self.report
                .iter()
                .map(|line| format!("\n  {}", shortened(line, 200))),
        );
        (
            cause,
            tr!(
                language,
                "no case was written; mend the solution, or choose other --sizes",
                "케이스는 하나도 저장하지 않았습니다. 풀이를 고치거나 --sizes를 바꾸세요"
            ),
        )
    }
}
