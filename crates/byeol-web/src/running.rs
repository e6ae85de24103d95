//! "Run": what a program prints for one input.

use byeol_tutor::judge::{Job, Marker, Request, RunRequest, Source, Task};
use byeol_tutor::verdict::{Run, Verdict};
use byeol_tutor::view::site::results;
use serde_json::Value;

pub fn job(task: &Task, source: Source, case: usize) -> Job<'static, Value> {
    let (rules, case) = (
        task.rules(source.language),
        task.problem.cases[case].clone(),
    );
    Job::new(move |host| async move {
        let source = Source {
            classroom: rules.classroom,
            ..source
        };
        match host.build(source, rules.limits).await {
            Ok(program) => {
                let mut run = host
                    .ask(Request::Run(RunRequest::new(program, &case, rules.limits)))
                    .await;
                let marker = Marker::new(&host, program, rules);
                let verdict = marker.verdict(&case, &mut run).await;
                results::run(
                    &run,
                    verdict,
                    &rules.language.read(&run.stderr).run_error().quoted,
                )
            }
            Err(build) => results::run(
                &Run::default(),
                Verdict::CompileError,
                &rules.language.read(&build.stderr).build_error().quoted,
            ),
        }
    })
}
