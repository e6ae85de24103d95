//! JavaScript, run by Node.

use super::definition::{Allowance, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::{Recipe, Step, Tool};

static NODE: Tool = Tool::new(&["node", "nodejs"], "BYEOL_NODE");

pub static JAVASCRIPT: SourceLanguage = SourceLanguage {
    name: "JavaScript",
    extensions: &["js"],
    recipe: |_| Recipe {
        build: None,
        run: Step::new(&NODE, "--stack-size=65536 Main.js"),
    },
    allowance: Allowance {
        time_factor: 3,
        extra_seconds: 2,
        memory_factor: 2,
        extra_mib: 0,
    },
    signs: &[
        sign(
            Cause::IndexOutOfRange,
            "TypeError: Cannot set properties of undefined",
            "",
        ),
        sign(
            Cause::IndexOutOfRange,
            "TypeError: Cannot read properties of undefined",
            "(reading 'join')",
        ),
        sign(
            Cause::EndlessRecursion,
            "RangeError: Maximum call stack size exceeded",
            "",
        ),
        sign(Cause::OutOfMemory, "FATAL ERROR:", "heap out of memory"),
        sign(Cause::AnyError, "Main.js:", ""),
    ],
    ..SourceLanguage::DEFAULT
};
