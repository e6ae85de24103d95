//! Recording a JavaScript program. `support/record.js` is the other half.

use crate::instrument::{Leaving, Probes};

pub static PROBES: Probes = Probes {
    prefix: "byeol().",
    values: |names| String::from_iter(names.iter().map(|name| format!(", () => {name}"))),
    test: "!!(STEP && ({}))",
    leaving: Leaving::Finally,
    takes_any_value: true,
    // A function can stand below the code that calls it, where it is in the way of no "use strict".
    with_settings: Some(|source, numbers| {
        format!("{source}\n;function byeolSettings() {{ return [{numbers}]; }}\n")
    }),
    has_byte_characters: false,
    gathers: "push unshift",
    fills: "fill",
    reads: super::idioms::IDIOMS.reads,
    passes: &[],
};
