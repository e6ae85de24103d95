//! A lesson's trace as the player reads it. Its `data.js` describes these types again for its type checker.

use byeol_core::Figure;
use serde::Serialize;

use crate::explain::Trace;
use crate::explain::calls::{Call, Calls};
use crate::explain::line::{Line, lines_of};
use crate::explain::nest::BASE_N;
use crate::explain::nested::Nested;
use crate::explain::rows::{Rows, Stage};
use crate::explain::runs::Runs;
use crate::view::explain::program::{self, Part};

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Steps {
    /// Places are differences from the call before, which keeps the page small.
    Calls {
        origin: i64,
        levels: Vec<Level>,
        depths: Vec<usize>,
        right: Vec<i64>,
        down: Vec<i64>,
    },
    Rows {
        unit: Vec<String>,
        stages: Vec<Stage>,
        padding: Option<Vec<usize>>,
    },
    Runs {
        rows: Vec<Vec<u64>>,
        /// For each row, the part of the code that prints it and how often each inner loop runs.
        loops: Vec<(Part, Vec<i64>)>,
    },
}

/// Names and values, in the order in which they are shown.
type Variables = Vec<(&'static str, i64)>;

/// What all calls of one depth have in common.
#[derive(Serialize)]
pub struct Level {
    size: i64,
    /// The box, whose left edge is this far from x. If that is not 0, x is a triangle's top.
    left: i64,
    width: i64,
    height: i64,
    /// The stars that such a call draws itself, from its (x, y).
    lines: Vec<Line>,
    sentence: &'static str,
    parts: Vec<Part>,
    variables: Variables,
    /// For each call that it makes, the part of the code that does so and the loop's variables.
    children: Vec<(Part, Variables)>,
}

/// None for a method that has no steps.
pub fn of(trace: Trace, figure: Figure) -> Option<Steps> {
    match trace {
        Trace::Calls(trace) => Some(calls(&trace.calls, trace.origin, levels(&trace, figure))),
        Trace::Nested(trace) => Some(calls(&trace.calls, 0, frames(&trace))),
        Trace::Rows(trace) => Some(rows(trace)),
        Trace::Runs(trace) => Some(runs(trace, figure)),
        Trace::Digits(_) => None,
    }
}

fn calls(calls: &[Call], origin: i64, levels: Vec<Level>) -> Steps {
    let mut last = (0, 0);
    let moves = calls.iter().map(|call| {
        let (x, y) = std::mem::replace(&mut last, (call.x, call.y));
        (call.x - x, call.y - y)
    });
    let (right, down) = moves.unzip();
    Steps::Calls {
        origin,
        levels,
        depths: calls.iter().map(|call| call.depth).collect(),
        right,
        down,
    }
}

fn levels(trace: &Calls, figure: Figure) -> Vec<Level> {
    let sizes = std::iter::successors(Some(figure), |figure| Some(figure.parts()?.figure()));
    let level = |figure: Figure| {
        let size = figure.height() as i64;
        let base = Level {
            size,
            left: if trace.by_apex { 1 - size } else { 0 },
            width: figure.width() as i64,
            height: size,
            lines: lines_of(&trace.unit.iter().copied().collect()),
            sentence: "stamps",
            parts: vec![Part::Base],
            variables: Vec::new(),
            children: Vec::new(),
        };
        match figure.parts() {
            None => base,
            Some(parts) => Level {
                lines: Vec::new(),
                sentence: "splits",
                parts: vec![Part::Sizes],
                variables: vec![("h", parts.figure().height() as i64)],
                children: program::children(trace),
                ..base
            },
        }
    };
    sizes.map(level).collect()
}

fn frames(Nested { nest, calls }: &Nested) -> Vec<Level> {
    let level = |&Call { size, .. }: &Call| {
        let ((height, width), frame) = (nest.sides(size), nest.frame_index(size));
        let (sentence, parts, variables) = match size {
            BASE_N => ("oneStar", vec![Part::Base], Vec::new()),
            _ => (
                "frames",
                vec![Part::Sizes, Part::Draw(frame)],
                vec![("h", height), ("w", width)],
            ),
        };
        Level {
            size,
            left: 0,
            width,
            height,
            lines: nest.lines(size),
            sentence,
            parts,
            variables,
            children: vec![(Part::Call(frame), Vec::new())],
        }
    };
    calls.iter().map(level).collect()
}

fn rows(trace: Rows) -> Steps {
    let rows = 0..trace.last_stage().size as usize;
    let padding = trace
        .is_flush_left
        .then(|| rows.map(|row| trace.padding(row)).collect());
    Steps::Rows {
        unit: trace.unit().into_iter().map(str::to_owned).collect(),
        stages: trace.stages.into_iter().skip(1).collect(),
        padding,
    }
}

fn runs(Runs { rows, formula }: Runs, figure: Figure) -> Steps {
    let n = figure.n() as i64;
    let loops = |row| match formula.iter().position(|section| section.covers(n, row)) {
        Some(index) => (Part::Draw(index), formula[index].counts(n, row)),
        None => (Part::Draw(0), Vec::new()),
    };
    Steps::Runs {
        loops: (0..rows.len() as i64).map(loops).collect(),
        rows,
    }
}
