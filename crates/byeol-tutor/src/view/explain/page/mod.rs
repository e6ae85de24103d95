//! A figure's lessons, for the player.

mod steps;
mod words;

use byeol_core::{Figure, Language};
use serde::Serialize;

use crate::explain::{ExplainError, Explanation, Method, Request};
use crate::view::explain::program;
use crate::view::player::{self, PlayerData, Region, Tab, in_both, round_ticks, words_with};
use steps::Steps;

/// The browser keeps every run of stars in memory.
const MAX_CELLS: u64 = 1 << 27;

#[derive(Serialize)]
pub struct Lesson {
    star: char,
    #[serde(flatten)]
    steps: Steps,
}

pub fn can_show(figure: Figure) -> bool {
    figure.height().saturating_mul(figure.width()) <= MAX_CELLS
}

pub fn of(request: Request, language: Language) -> Result<String, ExplainError> {
    Ok(player::page(&data(request)?, language))
}

/// With a tab for each method that has steps, open at the one that is asked for.
pub fn data(request: Request) -> Result<PlayerData<Lesson>, ExplainError> {
    let figure = request.figure;
    let chosen = tab_of(Explanation::new(request)?).ok_or(ExplainError::NoStepsForPage)?;
    if !can_show(figure) {
        return Err(ExplainError::TooLargeForPage);
    }
    let mut chosen = Some(chosen);
    let tab = |method| match method == request.method {
        true => chosen.take(),
        false => tab_of(Explanation::new(Request::new(figure, method)).ok()?),
    };
    Ok(PlayerData {
        whole: Region {
            x: 0,
            y: 0,
            width: figure.width(),
            height: figure.height(),
        },
        ticks: ticks(figure),
        first: request.method.name(),
        words: words_with(|language| words::of(figure, language)),
        tabs: Method::all_for(figure.pattern()).filter_map(tab).collect(),
        hints: Vec::new(),
        notes: Vec::new(),
    })
}

fn tab_of(explanation: Explanation) -> Option<Tab<Lesson>> {
    let figure = explanation.request.figure;
    Some(Tab {
        method: explanation.request.method.name(),
        code: in_both(|language| program::of(&explanation, language).lines),
        trace: Lesson {
            star: figure.pattern().star(),
            steps: steps::of(explanation.trace, figure)?,
        },
    })
}

/// For a fractal these are the heights of its copies, so that the numbers fall where copies start.
fn ticks(figure: Figure) -> Vec<u64> {
    if !figure.pattern().is_fractal() {
        return round_ticks();
    }
    let copies = std::iter::successors(Some(figure), |figure| Some(figure.parts()?.figure()));
    let mut ticks = Vec::from_iter(copies.map(|copy| copy.height()).chain([1]));
    ticks.sort_unstable();
    ticks
}
