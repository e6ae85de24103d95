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
    let stand_in = |call: Node| {
        let (callee, list) = (call.callee()?, call.field("arguments")?);
        let called = call.start()..callee.end();
        match (callee.text(), call.arguments().len()) {
            ("exit", _) => Some(vec![Patch::new(called, "ByeolTrial.exit")]),
            ("repeat", 1) => Some(Patch::around(list, "(ByeolTrial.cells", ")").into()),
            _ => None,
        }
    };
    let calls = syntax.of_kind(Kind::Call);
    calls.filter_map(stand_in).flatten().collect()
}
