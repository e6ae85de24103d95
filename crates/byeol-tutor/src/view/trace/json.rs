//! `trace --json`. Its keys are a contract. Rows, columns and lines count from 1.

use byeol_core::Language;
use serde_json::{Map, Value as Json, json};

use crate::hints::Traced;
use crate::record::{Call, Record, Value, Write};
use crate::verdict::Place;
use crate::view::check::json::hint_list;

pub fn of(Traced { record, hints }: &Traced, cell: Option<Place>, language: Language) -> Json {
    let notes = record
        .losses
        .iter()
        .map(|it| it.words().get(language).to_owned());
    let mut all = json!({
        "n": record.case.n,
        "verdict": record.verdict.code(),
        "output": record.output,
        "calls": Vec::from_iter(record.calls.iter().map(call)),
        "writes": Vec::from_iter(record.writes.iter().map(|it| write(record, it))),
        "never_ran": record.never_ran(),
        "hints": hint_list(hints, language),
        "notes": Vec::from_iter(notes),
    });
    if let Some(place) = cell {
        let index = |write: &Write| record.writes.iter().position(|it| std::ptr::eq(it, write));
        let own = Vec::from_iter(record.writes_at(place).filter_map(index));
        let nearest = record.nearest_write(place).filter(|_| own.is_empty());
        all["cell"] = json!({
            "row": place.row + 1,
            "column": place.column + 1,
            "writes": own,
            "nearest": nearest.and_then(index),
        });
    }
    all
}

fn value(value: &Value) -> Json {
    match value {
        Value::Truth(truth) => json!(u8::from(*truth)),
        _ => json!(value),
    }
}

fn call(call: &Call) -> Json {
    let arguments = call
        .arguments
        .iter()
        .map(|(name, it)| (name.clone(), value(it)));
    json!({
        "name": call.name,
        "args": Map::from_iter(arguments),
        "line": call.line,
        "parent": call.parent,
        "returned": value(&call.returned),
    })
}

fn write(record: &Record, write: &Write) -> Json {
    let values = record
        .values(write.step)
        .map(|(name, it)| (name.to_owned(), json!(it)));
    json!({
        "row": write.place.row + 1,
        "column": write.place.column + 1,
        "text": write.text,
        "line": record.line(write.step),
        "call": record.steps[write.step].call,
        "values": Map::from_iter(values),
    })
}
