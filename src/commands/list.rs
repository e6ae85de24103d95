//! `byeol list`

use std::process::ExitCode;

use byeol_core::{Language, Pattern};
use clap::{ArgMatches, Command};
use serde_json::{Value, json};

use crate::cli::args;
use crate::output;
use byeol_tutor::error::Result;
use byeol_tutor::view::table::{Align, Table};
use byeol_tutor::words::tr;

pub fn define(command: Command, language: Language) -> Command {
    let count = Pattern::all().count();
    command
        .about(tr!(
            language,
            "List the {count} patterns and their sizes",
            "별 찍기 {count}문제와 가능한 크기를 보여 줍니다"
        ))
        .override_usage("byeol list [--json]")
        .arg(args::json(language))
}

pub fn run(matches: &ArgMatches, language: Language) -> Result<ExitCode> {
    if matches.get_flag("json") {
        let patterns: Vec<_> = Pattern::all().map(as_json).collect();
        output::print_json(&json!({ "patterns": patterns }))?;
    } else {
        output::print(&table(language))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn judge_max(pattern: Pattern) -> u64 {
    pattern.judge_sizes().last().unwrap_or(pattern.min_size())
}

fn as_json(pattern: Pattern) -> Value {
    json!({
        "id": pattern.id(),
        "number": pattern.number(),
        "name": pattern.name(),
        "n_rule": if pattern.is_fractal() { pattern.size_rule(Language::English) } else { "any".into() },
        "min_n": pattern.min_size(),
        "judge_max_n": judge_max(pattern),
        "max_n": pattern.max_size(),
        "time_limit_ms": pattern.time_limit().as_millis() as u64,
        "memory_limit_kib": pattern.memory_limit_mib() * 1024,
    })
}

fn table(language: Language) -> String {
    let mut table = Table::new([
        (tr!(language, "No.", "순번"), Align::Right),
        (tr!(language, "Id", "문제"), Align::Right),
        (tr!(language, "Name", "이름"), Align::Left),
        (tr!(language, "N on the judge", "채점되는 N"), Align::Left),
        (tr!(language, "Largest N", "가장 큰 N"), Align::Right),
    ]);
    for pattern in Pattern::all() {
        let mut name = pattern.name().to_owned();
        if pattern.title(language) != name {
            name = format!("{name} ({})", pattern.title(language));
        }
        let mut sizes = format!("{}..{}", pattern.min_size(), judge_max(pattern));
        if pattern.is_fractal() {
            sizes = format!("{sizes} ({})", pattern.size_rule(language));
        }
        table.push([
            pattern.number().to_string(),
            pattern.id().to_string(),
            name,
            sizes,
            pattern.max_size().to_string(),
        ]);
    }
    table.to_string()
}
