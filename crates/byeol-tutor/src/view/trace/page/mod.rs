//! A record, for the player.

mod calls;
mod picture;
mod stops;
mod window;
mod words;

use std::collections::HashMap;

use byeol_core::Language;
use serde::Serialize;
use serde_json::{Value, json};

use crate::hints::Hints;
use crate::record::{Loss, Record};
use crate::view::player::{self, PlayerData, Tab, in_both, round_ticks, words_with};
use crate::view::symbols::harmless_code;
use calls::Calls;
use picture::{Drawing, Picture};
use stops::{Happening, Stops};

/// JavaScript rounds a larger number.
const MAX_EXACT: u64 = 1 << 53;

/// `script/data.js` of the player describes it again.
#[derive(Serialize)]
#[serde(tag = "kind", rename = "record", rename_all = "camelCase")]
pub struct Replay {
    sites: Vec<Site>,
    stops: Vec<Stop>,
    #[serde(flatten)]
    calls: Calls,
    #[serde(flatten)]
    picture: Picture,
    never_ran: Vec<usize>,
    /// It crashed, was stopped, or went on past the record.
    ends_early: bool,
}

#[derive(Serialize)]
struct Site {
    line: usize,
    names: Vec<String>,
}

/// Site, call, values, level, what happens, its subject, and a test's outcome. There can be so many
/// stops that keys would be most of the page.
type Stop = (
    usize,
    Option<usize>,
    Vec<Value>,
    usize,
    Happening,
    usize,
    Option<bool>,
);

/// One file that works offline.
pub fn page(record: &Record, hints: &Hints, file_name: &str, language: Language) -> String {
    player::page(&player_data(record, hints, file_name), language)
}

pub fn player_data(record: &Record, hints: &Hints, file_name: &str) -> PlayerData<Replay> {
    let drawing = Drawing::of(record);
    let stops = Stops::of(record, &drawing);
    let (sites, listed) = listed(record, &stops);
    let line = |(number, line): (usize, &str)| json!({ "text": harmless_code(line), "part": number.to_string() });
    let code = Vec::from_iter((1..).zip(record.source.lines()).map(line));
    let losses = record.losses.iter().map(Loss::words);
    PlayerData {
        whole: drawing.window.region(),
        ticks: round_ticks(),
        first: "record",
        words: words_with(|language| words::of(record, file_name, language)),
        tabs: vec![Tab {
            method: "record",
            code: in_both(|_| &code),
            trace: Replay {
                sites,
                stops: listed,
                calls: Calls::of(record, &stops),
                picture: drawing.picture(&stops),
                never_ran: record.never_ran(),
                ends_early: ends_early(record),
            },
        }],
        hints: hints.list.clone(),
        notes: losses.chain(drawing.notes()).collect(),
    }
}

fn ends_early(record: &Record) -> bool {
    !record.is_whole() || !record.verdict.ended_well()
}

fn listed(record: &Record, stops: &Stops) -> (Vec<Site>, Vec<Stop>) {
    let (mut sites, mut indices) = (Vec::new(), HashMap::new());
    let exact = |value: &Option<i64>| match value {
        Some(large) if large.unsigned_abs() >= MAX_EXACT => json!(large.to_string()),
        _ => json!(value),
    };
    let list = stops.list.iter().map(|stop| {
        let (step, line) = (&record.steps[stop.step], stop.line);
        let site = *indices.entry((step.site, line)).or_insert_with(|| {
            let names = record.site(stop.step).names.clone();
            sites.push(Site { line, names });
            sites.len() - 1
        });
        let values = step.values.iter().map(exact).collect();
        let (happening, subject) = (stop.happening, stop.subject);
        (
            site,
            step.call,
            values,
            stop.level,
            happening,
            subject,
            stop.outcome,
        )
    });
    let list = list.collect();
    (sites, list)
}
