//! Traces as one web page that works offline. Its script only replays what was traced here.

mod words;

use byeol_core::{Figure, Language};
use serde::Serialize;
use serde_json::{Value, json};

use super::pseudocode;
use crate::explain::calls::Calls;
use crate::explain::rows::{Rows, Stage};
use crate::explain::runs::Runs;
use crate::explain::{ExplainError, Explanation, Method, Request, Trace};

/// The browser keeps every run of stars in memory.
const MAX_CELLS: u64 = 1 << 27;

const SCRIPT: &str = concat!(
    include_str!("replay.js"),
    include_str!("board.js"),
    include_str!("player.js")
);

pub fn can_show(figure: Figure) -> bool {
    figure.height().saturating_mul(figure.width()) <= MAX_CELLS
}

/// A page with a tab for each method that has steps, open at that of `chosen`.
pub fn of(chosen: &Explanation, language: Language) -> Result<String, ExplainError> {
    let Request {
        figure,
        method: first,
        ..
    } = chosen.request;
    if first == Method::Digits {
        return Err(ExplainError::NoStepsForPage);
    }
    if !can_show(figure) {
        return Err(ExplainError::TooLargeForPage);
    }
    let others: Vec<_> = Method::all_for(figure.pattern())
        .filter(|&method| method != first)
        .filter_map(|method| {
            Explanation::new(Request {
                figure,
                method,
                from_apex: false,
                cell: None,
                depth: None,
            })
            .ok()
        })
        .collect();
    let mut traces: Vec<_> = others.iter().chain([chosen]).collect();
    traces.sort_by_key(|explanation| explanation.request.method as usize);
    let tag = if language == Language::Korean {
        "ko"
    } else {
        "en"
    };
    let data = Data {
        height: figure.height(),
        width: figure.width(),
        ticks: ticks(figure),
        first: first.name(),
        language: tag,
        words: in_both(|language| words::of(figure, language)),
        tabs: traces.into_iter().filter_map(tab).collect(),
    };
    // Inside a script element, `</script>` would end it even within a string.
    let data = serde_json::to_string(&data)
        .expect("the data has only string keys")
        .replace('<', "\\u003c");
    Ok(include_str!("page.html")
        .replace("<html>", &format!("<html lang=\"{tag}\">"))
        .replace("/* style */", include_str!("page.css"))
        .replace("/* script */", SCRIPT)
        .replace("\"data goes here\"", &data))
}

/// `replay.js` describes these types again for its type checker.
#[derive(Serialize)]
struct Data<'a> {
    height: u64,
    width: u64,
    /// The distances at which an axis may be numbered, rising.
    ticks: Vec<u64>,
    first: &'static str,
    language: &'static str,
    words: Value,
    tabs: Vec<Tab<'a>>,
}

#[derive(Serialize)]
struct Tab<'a> {
    method: &'static str,
    code: Value,
    trace: Steps<'a>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Steps<'a> {
    /// Places are differences from the call before, which keeps the page small.
    Calls {
        unit: &'a [(i64, i64)],
        origin: i64,
        boxes: Vec<Value>,
        depths: Vec<usize>,
        right: Vec<i64>,
        down: Vec<i64>,
    },
    Rows {
        unit: Vec<&'a str>,
        stages: Vec<Value>,
        padding: Option<Vec<usize>>,
    },
    Runs {
        rows: &'a [Vec<u64>],
        lines: Vec<usize>,
    },
}

/// For a fractal these are the heights of its copies, so that the numbers fall where copies start.
fn ticks(figure: Figure) -> Vec<u64> {
    let copies = std::iter::successors(Some(figure), |figure| Some(figure.parts()?.figure()));
    let mut ticks: Vec<_> = match figure.pattern().is_fractal() {
        true => copies.map(|copy| copy.height()).chain([1]).collect(),
        false => (0..6)
            .flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)))
            .collect(),
    };
    ticks.sort_unstable();
    ticks
}

fn in_both<T: Serialize>(say: impl Fn(Language) -> T) -> Value {
    json!({ "en": say(Language::English), "ko": say(Language::Korean) })
}

fn tab(explanation: &Explanation) -> Option<Tab<'_>> {
    let figure = explanation.request.figure;
    let (code, trace) = match &explanation.trace {
        Trace::Calls(trace) => (
            in_both(|language| pseudocode::calls(trace, language)),
            calls(trace, figure),
        ),
        Trace::Rows(trace) => (
            in_both(|language| pseudocode::rows(trace, language)),
            rows(trace),
        ),
        Trace::Runs(trace) => (
            in_both(|language| pseudocode::runs(&trace.formula, language)),
            runs(trace, figure),
        ),
        Trace::Digits(_) => return None,
    };
    Some(Tab {
        method: explanation.request.method.name(),
        code,
        trace,
    })
}

fn calls(trace: &Calls, figure: Figure) -> Steps<'_> {
    let sizes = std::iter::successors(Some(figure), |figure| Some(figure.parts()?.figure()));
    let boxes = sizes.map(|figure| {
        let left = if trace.by_apex {
            1 - figure.height() as i64
        } else {
            0
        };
        json!({ "left": left, "width": figure.width(), "size": figure.height() })
    });
    let mut last = (0, 0);
    let moves = trace.calls.iter().map(|call| {
        let (x, y) = std::mem::replace(&mut last, (call.x, call.y));
        (call.x - x, call.y - y)
    });
    let (right, down) = moves.unzip();
    Steps::Calls {
        unit: &trace.unit,
        origin: trace.origin,
        boxes: boxes.collect(),
        depths: trace.calls.iter().map(|call| call.depth).collect(),
        right,
        down,
    }
}

fn rows(trace: &Rows) -> Steps<'_> {
    let stage =
        |stage: &Stage| json!({ "size": stage.size, "width": stage.width, "bands": stage.bands });
    let stages = trace.stages[1..].iter().map(stage);
    let rows = 0..trace.last_stage().size as usize;
    let padding = trace
        .is_flush_left
        .then(|| rows.map(|row| trace.padding(row)).collect());
    Steps::Rows {
        unit: trace.unit(),
        stages: stages.collect(),
        padding,
    }
}

fn runs(trace: &Runs, figure: Figure) -> Steps<'_> {
    let line_of = |row| {
        1 + trace
            .formula
            .iter()
            .position(|section| section.covers(figure.n() as i64, row))
            .unwrap_or(0)
    };
    Steps::Runs {
        rows: &trace.rows,
        lines: (0..figure.height() as i64).map(line_of).collect(),
    }
}
