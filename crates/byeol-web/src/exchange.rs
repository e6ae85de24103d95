//! The judge's requests as the page's workers read them, and what the workers tell in return.

use std::time::Duration;

use byeol_tutor::judge::{Program, Request, Source, Ticket};
use byeol_tutor::languages::{Purpose, Setting, System};
use byeol_tutor::verdict::{Ending, Limit, Limits, Run, Usage};
use serde::Deserialize;
use serde_json::{Value, json};

const MAX_STACK_BYTES: u64 = 256 << 20;

/// A browser is slower than the judge, so a run is stopped only when it is far past its limit.
fn time_allowed(limits: Limits) -> Duration {
    3 * limits.cpu + Duration::from_secs(2)
}

/// Twice the judge's, for the same reason.
fn memory_allowed(limits: Limits) -> u64 {
    2 * 1024 * limits.memory_kib
}

pub fn order(ticket: Ticket, request: &Request) -> Value {
    match request {
        Request::Build { source, limits } => build_order(ticket, source, *limits),
        Request::Run(run) => json!({
            "kind": "run",
            "program": match run.program {
                Program::Built(ticket) => ticket,
                Program::Command => unreachable!("the page judges no command"),
            },
            "input": String::from_utf8_lossy(&run.input),
            "inputFile": run.input_file,
            "milliseconds": time_allowed(run.limits).as_millis() as u64,
            "memoryBytes": memory_allowed(run.limits),
            "outputBytes": run.output_limit,
        }),
    }
}

/// With the files and the flags that the command would give to clang on Linux.
fn build_order(ticket: Ticket, source: &Source, limits: Limits) -> Value {
    let recipe = (source.language.recipe)(&Setting {
        source: &source.bytes,
        purpose: source.purpose,
        classroom: source.classroom,
        system: System::Linux,
        introductions: &["clang\nclang version".to_owned()],
        stack_bytes: limits.memory_kib * 1024,
    });
    let file =
        |(path, bytes): &(String, Vec<u8>)| (path.clone(), String::from_utf8_lossy(bytes).into());
    json!({
        "kind": "build",
        "program": ticket,
        "main": source.language.file_name(),
        "files": serde_json::Map::from_iter(recipe.files.iter().map(file)),
        "flags": recipe.build.map(|step| step.arguments).unwrap_or_default(),
        "purpose": match source.purpose {
            Purpose::Trial => "trial",
            Purpose::Warnings => "warnings",
            _ => "judge",
        },
        "stackBytes": (limits.memory_kib * 1024).min(MAX_STACK_BYTES),
    })
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Ended {
    pub ending: Option<Ending>,
    pub stderr: String,
    pub milliseconds: f64,
    /// The least that it has used, where that is known.
    pub memory_bytes: u64,
    pub fell_silent: bool,
    /// It filled the browser's own stack, which is sure to hold only so many calls.
    pub deeper_than: Option<usize>,
    /// What it used that works on the judge, and not in a browser.
    pub lacks: Option<String>,
}

impl Ended {
    pub fn into_run(self, request: &Request, stdout: Vec<u8>) -> Run {
        let limits = match request {
            Request::Build { limits, .. } => *limits,
            Request::Run(run) => run.limits,
        };
        let ending = self.ending.unwrap_or(Ending::Exited(1));
        let wall = Duration::from_secs_f64(self.milliseconds.max(0.0) / 1000.0);
        let share = match ending {
            Ending::Stopped(Limit::Cpu) => 1.0,
            _ => wall.div_duration_f64(time_allowed(limits)).min(1.0),
        };
        Run {
            stdout,
            stderr: self.stderr,
            ending,
            usage: Usage {
                cpu: limits.cpu.mul_f64(share).min(limits.cpu),
                really_spent: Some(wall),
                wall,
                memory_kib: self.memory_bytes / 1024,
                stack_kib: 0,
            },
            fell_silent: self.fell_silent,
        }
    }
}
