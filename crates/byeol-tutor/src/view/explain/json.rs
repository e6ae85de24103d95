//! A trace as JSON. The keys are a contract.

use serde::Serialize;

use crate::explain::calls::{Call, Calls};
use crate::explain::nested::Nested;
use crate::explain::{self, Explanation, Trace};

#[derive(Serialize)]
struct Document<'a> {
    problem: serde_json::Value,
    n: u64,
    method: &'static str,
    #[serde(flatten)]
    steps: Steps<'a>,
    cost: Cost,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Steps<'a> {
    Calls { calls: Vec<&'a Call> },
    Rows { stages: Vec<Stage> },
    Digits { y: u64, x: u64, star: bool },
    Runs { rows: &'a [Vec<u64>] },
}

#[derive(Serialize)]
struct Stage {
    size: u64,
    gaps: Vec<u64>,
}

#[derive(Serialize)]
struct Cost {
    calls: u64,
    depth: u32,
    array_rows: Option<u64>,
    array_columns: Option<u64>,
    bytes: u64,
}

pub fn of(explanation: &Explanation) -> impl Serialize {
    let steps = match &explanation.trace {
        Trace::Calls(Calls { calls, .. }) | Trace::Nested(Nested { calls, .. }) => Steps::Calls {
            calls: calls
                .iter()
                .filter(|call| explanation.shows_depth(call.depth))
                .collect(),
        },
        Trace::Rows(trace) => {
            let shown = (1..trace.stages.len()).filter(|&number| explanation.shows_depth(number));
            let stage = |number: usize| Stage {
                size: trace.stages[number].size,
                gaps: trace.gaps(number),
            };
            Steps::Rows {
                stages: shown.map(stage).collect(),
            }
        }
        Trace::Digits(trace) => Steps::Digits {
            y: trace.row,
            x: trace.column,
            star: trace.is_star,
        },
        Trace::Runs(trace) => Steps::Runs { rows: &trace.rows },
    };
    let explain::Cost {
        calls,
        depth,
        array,
        bytes,
    } = explanation.cost();
    let (array_rows, array_columns) = array.unzip();
    Document {
        problem: crate::view::id_or_name(explanation.request.figure.pattern()),
        n: explanation.request.figure.n(),
        method: explanation.request.method.name(),
        steps,
        cost: Cost {
            calls,
            depth,
            array_rows,
            array_columns,
            bytes,
        },
    }
}
