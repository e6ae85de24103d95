//! Making a problem's answers by running the teacher's own solution.

use std::time::Duration;

use byeol_core::Language;

use super::job::{Host, Job, Progress};
use super::prompts::{last_word, printed_before};
use super::request::{Request, RunRequest, Source};
use crate::encoding::{decode_unmarked, with_line_feeds};
use crate::error::{Result, WordedError, Wording};
use crate::problem::{Answer, Case, MAX_CASE_BYTES, case_texts};
use crate::verdict::{Ending, Limit, Limits, Run};
use crate::words::{Words, shortened, shortened_path, tr};

const SECONDS: u64 = 30;
const MEMORY_MIB: u64 = 2048;

pub struct Answered {
    pub cases: Vec<Case>,
    /// The first of the model's prompts, which no answer holds.
    pub prompt: Option<String>,
}

/// The cases of `inputs`, with what `model` prints as their answers. `name` is what errors call it.
pub fn answers_of_model<'a>(
    name: &'a str,
    model: Source,
    inputs: &'a [Case],
) -> Job<'a, Result<Answered>> {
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
        let (mut runs, mut room) = (Vec::new(), MAX_CASE_BYTES as usize);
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
            let run = host.ask(Request::Run(request.clone())).await;
            let failure = match (run.ending, case_texts(&[&run.stdout]).remove(0)) {
                _ if run.stdout.len() > room => Failure::TooMuchOutput,
                (Ending::Stopped(Limit::Output), _) => Failure::TooMuchOutput,
                (Ending::Stopped(_), _) => Failure::Stopped,
                _ if !run.succeeded() => Failure::Crash,
                (_, Some(answer)) if !answer.trim().is_empty() => {
                    room -= run.stdout.len();
                    runs.push((request, run));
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
        let (mut outputs, mut prompt) = (Vec::new(), None);
        let lengths = prompt_lengths(&host, &runs).await;
        for (((_, run), length), case) in runs.iter().zip(lengths).zip(inputs) {
            let (before, output) = run.stdout.split_at(length);
            if output.trim_ascii().is_empty() {
                return Err(failed(Some(case), Failure::NoText, Vec::new()).into());
            }
            prompt = prompt.or((length > 0).then(|| decode_unmarked(before).into_owned()));
            outputs.push(output);
        }
        let answers = case_texts(&outputs);
        let case = |(case, answer): (&Case, Option<String>)| Case {
            answer: Answer::of_text(&with_line_feeds(&answer.unwrap_or_default())),
            ..case.clone()
        };
        let cases = inputs.iter().zip(answers).map(case).collect();
        Ok(Answered { cases, prompt })
    })
}

/// What comes before the first read is a prompt. What comes between reads may be a part of the
/// answer, so it is one only if it ends no line, or is the same text whatever has been read.
async fn prompt_lengths(host: &Host, runs: &[(RunRequest, Run)]) -> Vec<usize> {
    let before = async |(request, run): &(RunRequest, Run), from: usize| {
        let printed = printed_before(host, request.clone(), from, run).await?;
        run.stdout.starts_with(&printed).then_some(printed)
    };
    let reading = runs
        .iter()
        .find(|(request, _)| last_word(&request.input).is_some());
    let first = match reading {
        Some(run) => before(run, 0).await.unwrap_or_default(),
        None => Vec::new(),
    };
    let mut prompts = Vec::new();
    for run in runs {
        // A model that does not ask for its first value does not ask for the others.
        let last = last_word(&run.0.input).filter(|&last| last > 0 && !first.is_empty());
        let whole = match last {
            Some(last) => before(run, last).await,
            None => None,
        };
        prompts.push(whole.filter(|it| it.starts_with(&first)));
    }
    let is_fixed = |prompt: &Vec<u8>| {
        let later = String::from_utf8_lossy(&prompt[first.len()..]);
        let are_alike = prompts.iter().all(|it| it.as_ref() == Some(prompt));
        !later.contains('\n') || (are_alike && later.contains(char::is_alphabetic))
    };
    let length = |(prompt, (_, run)): (&Option<Vec<u8>>, &(RunRequest, Run))| {
        let prompt = prompt.as_ref().filter(|it| is_fixed(it)).unwrap_or(&first);
        if run.stdout.starts_with(prompt) {
            prompt.len()
        } else {
            0
        }
    };
    prompts.iter().zip(runs).map(length).collect()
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
        let (name, mib) = (shortened_path(&self.name), MAX_CASE_BYTES >> 20);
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
