//! The player, which steps through a lesson or a learner's record in a browser. Its script only
//! replays what was worked out here.

mod bundle;
mod data;
mod words;

use byeol_core::Language;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde::Serialize;

use crate::words::tr;
pub use data::PlayerData;
pub(super) use data::{Region, Tab, in_both, round_ticks};
pub(super) use words::words_with;

macro_rules! modules {
    ($($path:literal,)*) => { &[$(($path, include_str!($path))),*] };
}

const MODULES: &[(&str, &str)] = modules![
    "page.js",
    "embedded.js",
    "script/board.js",
    "script/code.js",
    "script/glyphs.js",
    "script/keys.js",
    "script/markup.js",
    "script/output.js",
    "script/panels.js",
    "script/player.js",
    "script/record-sentences.js",
    "script/replay-calls.js",
    "script/replay-record.js",
    "script/replay-rows.js",
    "script/replay-runs.js",
    "script/replays.js",
    "script/scene.js",
    "script/stars.js",
];
pub(super) const STYLE: &str = concat!(include_str!("theme.css"), include_str!("player.css"));
/// What a page with a player may load: nothing.
pub(super) const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// One file that works offline.
pub(super) fn page(data: &PlayerData<impl Serialize>, language: Language) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(tr!(language, "en", "ko")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { "byeol" }
                style { (PreEscaped(STYLE)) (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header.byeol-bar {
                    h1 data-word="title" {}
                    button #language type="button" data-word="otherLanguage" {}
                    button #theme type="button" data-word="theme" {}
                }
                main { (as_element(data)) }
                (script("page.js"))
            }
        }
    };
    page.into_string() + "\n"
}

/// A player within a larger page, which needs [`STYLE`], [`POLICY`] and, once, [`embedding_script`].
pub(super) fn embedded(data: &PlayerData<impl Serialize>) -> Markup {
    html! { div.byeol-embedded { (as_element(data)) } }
}

/// It stands after the last player.
pub(super) fn embedding_script() -> Markup {
    script("embedded.js")
}

fn as_element(data: &impl Serialize) -> Markup {
    let json = serde_json::to_string(data).expect("the data has only string keys");
    // Inside a script element, `</script>` and `<!--` count even within a string.
    html! { script type="application/json" { (PreEscaped(json.replace('<', "\\u003c"))) } }
}

fn script(entry: &str) -> Markup {
    let text = bundle::of(entry, MODULES).expect("a test bundles these very modules");
    html! { script type="module" { (PreEscaped(text)) } }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_listed_module_is_in_a_script() {
        let scripts = super::script("page.js").0 + &super::embedding_script().0;
        for (path, _) in super::MODULES {
            assert!(scripts.contains(&format!("bundled[{path:?}] = ")), "{path}");
        }
    }
}
