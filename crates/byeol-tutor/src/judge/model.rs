//! Making a problem's answers by running the teacher's own solution.

use std::time::Duration;

use byeol_core::Language;

use super::job::{Job, Progress, Request, RunRequest, Source};
use crate::encoding::with_line_feeds;
use crate::error::{Result, WordedError, Wording};
use crate::problem::{Answer, Case, MAX_CASE_BYTES, case_texts};
use crate::verdict::{Ending, Limit, Limits};
use crate::words::{Words, shortened, tr};

const SECONDS: u64 = 30;
const MEMORY_MIB: u64 = 2048;

/// The cases of `inputs`, with what `model` prints as their answers. `name` is what errors call it.
pub fn answers_of_model<'a>(
    name: &'a str,
    model: Source,
    inputs: &'a [Case],
) -> Job<'a, Result<Vec<Case>>> {
    Job::new(move |host| async move {
        let (language, limits) = (
            model.language,
            Limits::new(Duration::from_secs(SECONDS), MEMORY_MIB),
        );
        let failed = |case: Option<&Case>, failure, report: Vec<String>| {
            let built_as = language.file_name().unwrap_or_default();
            let report = report
                .iter()
                .map(|line| line.replace(&built_as, name))
                .collect();
            ModelError {
                name: name.to_owned(),
                input: Words::new(|language| case.map(|it| it.label(language)).unwrap_or_default()),
                failure,
                report,
            }
        };
        let program = host.build(model, limits).await.map_err(|build| {
            failed(
                None,
                Failure::Build,
                language.read(&build.report()).build_error().quoted,
            )
        })?;
        let (mut outputs, mut room) = (Vec::new(), MAX_CASE_BYTES as usize);
        for (index, case) in inputs.iter().enumerate() {
            let request = RunRequest {
                output_limit: room,
                ..RunRequest::new(program, case, limits)
            };
            host.show(Progress::Running {
                case: case.clone(),
                index,
                count: inputs.len(),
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
            return Err(failed(
                Some(case),
                failure,
                language.read(&run.stderr).run_error().quoted,
            )
            .into());
        }
        let answers = case_texts(&Vec::from_iter(outputs.iter().map(Vec::as_slice)));
        let case = |(case, answer): (&Case, Option<String>)| Case {
            answer: Answer::of_text(&with_line_feeds(&answer.unwrap_or_default())),
            ..case.clone()
        };
        Ok(inputs.iter().zip(answers).map(case).collect())
    })
}

#[derive(Debug)]
struct ModelError {
    name: String,
    input: Words,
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
        let (name, mib) = (shortened(&self.name, 300), MAX_CASE_BYTES >> 20);
        let input = self.input.get(language);
        let mut cause = match self.failure {
            Failure::Build => tr!(
                language,
                "{name} does not compile",
                "{name} 파일이 컴파일되지 않습니다"
            ),
            Failure::Crash => tr!(
                language,
                "{name} ends in an error at {input}",
                "{input}일 때 {name} 실행이 오류로 끝납니다"
            ),
            Failure::Stopped => tr!(
                language,
                "{name} takes over {SECONDS} s or {MEMORY_MIB} MiB at {input}",
                "{input}일 때 {name} 실행에 {SECONDS}초나 {MEMORY_MIB} MiB가 넘게 듭니다"
            ),
            Failure::TooMuchOutput => tr!(
                language,
                "at {input}, the answers of {name} pass {mib} MiB in all",
                "{input}에서 {name}의 출력이 모두 합쳐 {mib} MiB를 넘습니다"
            ),
            Failure::NoText => tr!(
                language,
                "{name} prints nothing at {input}, or something that is not text, such as a NUL",
                "{input}일 때 {name}의 출력이 비어 있거나, NUL처럼 글자가 아닌 것이 들어 있습니다"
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
                "no case was written; mend the solution, or choose other inputs",
                "케이스는 하나도 저장하지 않았습니다. 풀이를 고치거나 입력을 바꾸세요"
            ),
        )
    }
}
