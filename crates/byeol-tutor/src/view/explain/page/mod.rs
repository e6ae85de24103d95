//! Traces as one web page that works offline. Its script only replays what was traced here.

mod data;
mod steps;
mod words;

use byeol_core::Language;

use crate::explain::{ExplainError, Request};
pub use data::{PlayerData, can_show};

/// Each comes after those that it imports.
const MODULES: [&str; 11] = [
    include_str!("player/scene.js"),
    include_str!("player/replay-calls.js"),
    include_str!("player/replay-rows.js"),
    include_str!("player/replay-runs.js"),
    include_str!("player/stars.js"),
    include_str!("player/board.js"),
    include_str!("player/panels.js"),
    include_str!("player/keys.js"),
    include_str!("player/markup.js"),
    include_str!("player/player.js"),
    include_str!("page.js"),
];
const STYLE: &str = concat!(
    include_str!("player/theme.css"),
    include_str!("player/player.css"),
    include_str!("page.css")
);

pub fn of(request: Request, language: Language) -> Result<String, ExplainError> {
    // Inside a script element, `</script>` would end it even within a string.
    let data = serde_json::to_string(&PlayerData::new(request)?)
        .expect("the data has only string keys")
        .replace('<', "\\u003c");
    let tag = if language == Language::Korean {
        "ko"
    } else {
        "en"
    };
    Ok(include_str!("page.html")
        .replace("<html>", &format!("<html lang=\"{tag}\">"))
        .replace("/* style */", STYLE)
        .replace("/* script */", &script())
        .replace("\"data goes here\"", &data))
}

/// The modules as one, which needs no imports: a page opened from a file could not load them.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let kept = lines.filter(|line| !line.starts_with("import "));
    kept.flat_map(|line| [line, "\n"]).collect()
}
