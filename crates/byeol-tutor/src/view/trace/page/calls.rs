//! The calls of a record, with what each returned.

use std::collections::HashMap;

use serde::Serialize;

use super::picture::shown;
use super::stops::Stops;
use crate::record::{Record, Value};
use crate::words::shortened;

/// Of returned rows, so many and so much of each are shown.
const MAX_ROWS: usize = 96;
const MAX_COLUMNS: usize = 192;
const MAX_VALUE_CHARACTERS: usize = 40;

#[derive(Serialize)]
pub struct Calls {
    calls: Vec<Call>,
    /// Each that differs from the others, once.
    pictures: Vec<Rows>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Call {
    shown: String,
    parameters: Vec<String>,
    line: usize,
    parent: Option<usize>,
    /// A stop that has the caller's values.
    made_at: Option<usize>,
    returned: Option<String>,
    picture: Option<usize>,
}

#[derive(Serialize)]
struct Rows {
    height: usize,
    rows: Vec<String>,
}

impl Calls {
    pub fn of(record: &Record, stops: &Stops) -> Calls {
        let (mut pictures, mut indices) = (Vec::new(), HashMap::new());
        let calls = record.calls.iter().map(|call| {
            let picture = rows_in(&call.returned).map(|rows| {
                *indices.entry(rows).or_insert_with_key(|rows| {
                    pictures.push(cropped(rows));
                    pictures.len() - 1
                })
            });
            let is_told = picture.is_none() && call.returned != Value::Unknown;
            Call {
                shown: call.shown(),
                parameters: Vec::from_iter(call.arguments.iter().map(|(name, _)| name.clone())),
                line: call.line,
                parent: call.parent,
                made_at: call.made_by.map(|step| stops.of_step[step]),
                returned: is_told.then(|| told(&call.returned)),
                picture,
            }
        });
        let calls = calls.collect();
        Calls { calls, pictures }
    }
}

fn told(value: &Value) -> String {
    shortened(&value.to_string(), MAX_VALUE_CHARACTERS)
}

/// A text of several lines is a picture too.
fn rows_in(value: &Value) -> Option<Vec<&str>> {
    match value {
        Value::Rows(rows) => Some(rows.iter().map(String::as_str).collect()),
        Value::Text(text) if text.lines().count() > 1 => Some(text.lines().collect()),
        _ => None,
    }
}

fn cropped(rows: &[&str]) -> Rows {
    let row = |row: &&str| row.chars().take(MAX_COLUMNS).map(shown).collect();
    Rows {
        height: rows.len(),
        rows: rows.iter().take(MAX_ROWS).map(row).collect(),
    }
}
