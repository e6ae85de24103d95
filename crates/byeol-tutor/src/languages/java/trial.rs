//! Running many variants of a Java program in one JVM. `support/ByeolTrial.java` is the other half.

use crate::instrument::{Switching, steps, zeros};
use crate::languages::trials::{Costs, Trials};
use crate::syntax::{Kind, Node, Patch, Syntax};

pub static TRIALS: Trials = Trials {
    switching: Some(Switching {
        array: "ByeolTrial.ON",
        discard: "ByeolTrial.use",
        // A method may have 64 KiB of code, which this much text stays under.
        max_bytes: 110_000,
        is_fixed: |_| false,
        has_optional_semicolons: false,
        has_closures: false,
        globals: None,
    }),
    passes: &[
        |syntax| steps::counted(syntax, "ByeolTrial.tick()"),
        stay_in_the_process,
        zeros::numbers,
    ],
    fails_in_silence: false,
    steps_per_round: 1,
    costs: Costs {
        build: |_| 900_000,
        process: 90_000,
        variant: 100,
        error: 0,
        per_thousand_steps: 40,
        per_thousand_source_bytes: 0,
        fewest_per_process: 600,
        most_per_process: 2000,
    },
};

fn stay_in_the_process(syntax: &Syntax) -> Vec<Patch> {
    let stand_in = |call: Node| match call.callee()? {
        callee if callee.text() == "exit" => Some(vec![Patch::new(
            call.start()..callee.end(),
            "ByeolTrial.exit",
        )]),
        callee if callee.text() == "repeat" && call.arguments().len() == 1 => {
            Some(Patch::around(call.field("arguments")?, "(ByeolTrial.cells", ")").into())
        }
        _ => None,
    };
    syntax
        .of_kind(Kind::Call)
        .filter_map(stand_in)
        .flatten()
        .collect()
}
