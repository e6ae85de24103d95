//! Running many variants of a JavaScript program in one process. `support/variants.js` is the other half.

use crate::instrument::{Switching, steps};
use crate::languages::trials::{Costs, Trials};
use crate::syntax::{Kind, Node, Patch, Syntax};

pub static TRIALS: Trials = Trials {
    switching: Some(Switching {
        array: "byeolOn",
        discard: "byeolUse",
        max_bytes: 220_000,
        is_fixed: |_| false,
        has_optional_semicolons: true,
        has_closures: true,
        globals: None,
    }),
    passes: &[
        |syntax| steps::counted(syntax, "byeolTick()"),
        counted_arrows,
    ],
    fails_in_silence: false,
    steps_per_round: 1,
    costs: Costs {
        build: |_| 50_000,
        process: 50_000,
        variant: 35,
        // To word a TypeError, V8 parses the function again, with all its variants.
        error: 300,
        per_thousand_steps: 150,
        per_thousand_source_bytes: 0,
        fewest_per_process: 600,
        most_per_process: 3000,
    },
};

/// A function whose body is an expression has no room for a statement.
fn counted_arrows(syntax: &Syntax) -> Vec<Patch> {
    let bodies = syntax.of_kind(Kind::Function).filter_map(Node::body);
    let expressions = bodies.filter(|body| !body.is(Kind::Block));
    let counted = |body| Patch::around(body, "(byeolTick(), ", ")");
    expressions.flat_map(counted).collect()
}
