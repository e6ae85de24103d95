//! All that the player needs, whichever page it is mounted in. `script/data.js` describes it again.

use byeol_core::Language;
use serde::Serialize;
use serde_json::{Value, json};

use crate::hints::Hint;
use crate::words::Words;

#[derive(Serialize)]
pub struct PlayerData<Trace> {
    /// The cells that are shown, by the numbers on the axes.
    pub(in crate::view) whole: Region,
    /// The distances at which an axis may be numbered, rising.
    pub(in crate::view) ticks: Vec<u64>,
    /// The method of the tab to open.
    pub(in crate::view) first: &'static str,
    pub(in crate::view) words: Value,
    pub(in crate::view) tabs: Vec<Tab<Trace>>,
    pub(in crate::view) hints: Vec<Hint>,
    /// What is not shown, and why.
    pub(in crate::view) notes: Vec<Words>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Region {
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
}

#[derive(Serialize)]
pub struct Tab<Trace> {
    pub method: &'static str,
    /// Its lines, in each language.
    pub code: Value,
    pub trace: Trace,
}

/// 1, 2, 5, 10, 20 and so on.
pub fn round_ticks() -> Vec<u64> {
    let of_power = |power| [1, 2, 5].map(|digit| digit * 10u64.pow(power));
    (0..6).flat_map(of_power).collect()
}

pub fn in_both<T: Serialize>(say: impl Fn(Language) -> T) -> Value {
    json!({ "en": say(Language::English), "ko": say(Language::Korean) })
}
