//! The judge's requests as the page's workers read them, and what the workers tell in return.

use std::time::Duration;

use byeol_tutor::judge::{Program, Request, Source, Ticket};
use byeol_tutor::languages::{Purpose, Setting, System};
use byeol_tutor::verdict::{Crash, Ending, Limits, Run, Usage};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::doubts::Estimate;
use crate::unset::{Fill, Place};

const MAX_STACK_BYTES: u64 = 256 << 20;

/// A browser's memory is not the judge's, so a run is stopped only at twice the limit.
fn memory_allowed(limits: Limits) -> u64 {
    2 * 1024 * limits.memory_kib
}

pub fn order(ticket: Ticket, request: &Request, fill: Fill) -> Value {
    match request {
        Request::Build { source, limits } => build_order(ticket, source, *limits),
        Request::Run(run) => json!({
            "kind": "run",
            "program": match run.program {
                Program::Built(ticket) => ticket,
                Program::Command => unreachable!("the page judges no command"),
            },
            "input": String::from_utf8_lossy(&run.input),
            "given": run.hold.map(|hold| String::from_utf8_lossy(&run.input[..hold.from])),
            "inputFile": run.input_file,
            "limitMilliseconds": run.limits.cpu.as_millis() as u64,
            "memoryBytes": memory_allowed(run.limits),
            "outputBytes": run.output_limit,
            "fill": fill,
        }),
    }
}

fn build_order(ticket: Ticket, source: &Source, limits: Limits) -> Value {
    let recipe = (source.language.recipe)(&Setting {
        source: &source.bytes,
        purpose: source.purpose,
        classroom: source.classroom,
        system: System::WebAssembly,
        introductions: &[],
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
            Purpose::Record => "record",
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
    /// By this computer's clock.
    pub milliseconds: f64,
    /// What it would take on the judge, going by how fast this computer is.
    pub judge_milliseconds: f64,
    /// The least that it has used, where that is known.
    pub memory_bytes: u64,
    /// The most that it may need on the judge, where that is known.
    pub most_memory_bytes: u64,
    pub fell_silent: bool,
    pub bad_index_line: Option<usize>,
    /// Of a build: the memory that the program does not set itself.
    pub places: Vec<Place>,
    /// It filled the browser's own stack, which is sure to hold only so many calls.
    pub deeper_than: Option<usize>,
    /// What it used that works on the judge, and not in a browser.
    pub lacks: Option<String>,
}

impl Ended {
    pub fn estimate(&self) -> Estimate {
        Estimate {
            time: duration(self.judge_milliseconds),
            most_memory_kib: self.most_memory_bytes / 1024,
            bad_index_line: self.bad_index_line,
            ran_out_of_calls: self.ending == Some(Ending::Crashed(Crash::TooManyCalls)),
        }
    }

    /// `judged` is the time that its verdict is to rest on.
    pub fn into_run(self, judged: Duration, stdout: Vec<u8>) -> Run {
        let wall = duration(self.milliseconds);
        Run {
            stdout,
            stderr: self.stderr,
            ending: self.ending.unwrap_or(Ending::Exited(1)),
            usage: Usage {
                cpu: judged,
                really_spent: Some(wall),
                wall,
                memory_kib: self.memory_bytes / 1024,
                ..Usage::default()
            },
            fell_silent: self.fell_silent,
        }
    }
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}
