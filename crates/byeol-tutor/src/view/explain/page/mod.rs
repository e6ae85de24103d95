//! Traces as one web page that works offline. Its script only replays what was traced here.

mod bundle;
mod data;
mod steps;
mod words;

use byeol_core::Language;

use crate::explain::{ExplainError, Request};
pub use data::{PlayerData, can_show};

macro_rules! modules {
    ($($path:literal,)*) => { &[$(($path, include_str!($path))),*] };
}

const MODULES: &[(&str, &str)] = modules![
    "page.js",
    "player/board.js",
    "player/keys.js",
    "player/markup.js",
    "player/panels.js",
    "player/player.js",
    "player/replay-calls.js",
    "player/replay-rows.js",
    "player/replay-runs.js",
    "player/scene.js",
    "player/stars.js",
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

fn script() -> String {
    bundle::of("page.js", MODULES).expect("a test bundles these very modules")
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_listed_module_is_in_the_script() {
        let script = super::script();
        for (path, _) in super::MODULES {
            assert!(script.contains(&format!("bundled[{path:?}] = ")), "{path}");
        }
    }
}
