//! All that the player needs for one figure, whichever page it is mounted in.

use byeol_core::{Figure, Language};
use serde::Serialize;
use serde_json::{Value, json};

use super::steps::{self, Steps};
use super::words;
use crate::explain::{ExplainError, Explanation, Method, Request};
use crate::view::explain::program;

/// The browser keeps every run of stars in memory.
const MAX_CELLS: u64 = 1 << 27;

pub fn can_show(figure: Figure) -> bool {
    figure.height().saturating_mul(figure.width()) <= MAX_CELLS
}

#[derive(Serialize)]
pub struct PlayerData {
    height: u64,
    width: u64,
    star: char,
    /// The distances at which an axis may be numbered, rising.
    ticks: Vec<u64>,
    first: &'static str,
    words: Value,
    tabs: Vec<Tab>,
}

#[derive(Serialize)]
struct Tab {
    method: &'static str,
    code: Value,
    trace: Steps,
}

impl PlayerData {
    /// With a tab for each method that has steps, open at the one that is asked for.
    pub fn new(request: Request) -> Result<Self, ExplainError> {
        let figure = request.figure;
        let chosen = Tab::of(Explanation::new(request)?).ok_or(ExplainError::NoStepsForPage)?;
        if !can_show(figure) {
            return Err(ExplainError::TooLargeForPage);
        }
        let mut chosen = Some(chosen);
        let tab = |method| match method == request.method {
            true => chosen.take(),
            false => Tab::of(Explanation::new(Request::new(figure, method)).ok()?),
        };
        Ok(PlayerData {
            height: figure.height(),
            width: figure.width(),
            star: figure.pattern().star(),
            ticks: ticks(figure),
            first: request.method.name(),
            words: in_both(|language| words::of(figure, language)),
            tabs: Method::all_for(figure.pattern()).filter_map(tab).collect(),
        })
    }
}

impl Tab {
    fn of(explanation: Explanation) -> Option<Tab> {
        Some(Tab {
            method: explanation.request.method.name(),
            code: in_both(|language| program::of(&explanation, language).lines),
            trace: steps::of(explanation.trace, explanation.request.figure)?,
        })
    }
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
