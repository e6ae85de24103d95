//! Recording a C or C++ program. `support/record.c` is the other half.

use crate::instrument::{Leaving, Probes, zeros};
use crate::syntax::{Node, Patch, Syntax};

pub static C: Probes = Probes {
    prefix: "byeol_",
    values: |names| {
        let values = names.iter().map(|name| format!(", (long long){name}"));
        format!(", {}{}", names.len(), String::from_iter(values))
    },
    test: "STEP && ({})",
    leaving: Leaving::AtEachEnd,
    takes_any_value: false,
    with_settings: None,
    has_byte_characters: true,
    gathers: "",
    fills: "memset memcpy strcpy strncpy strcat",
    reads: super::idioms::C.reads,
    // What a local starts with differs between two builds, and the real one mostly sees 0.
    passes: &[zeros::numbers],
};

pub static CPP: Probes = Probes {
    takes_any_value: true,
    gathers: "push_back emplace_back",
    fills: "memset memcpy strcpy strncpy strcat fill fill_n string assign append resize insert replace",
    passes: &[zeros::numbers, in_order_with_stdio],
    ..C
};

/// So that the events come out in order with what the program prints.
fn in_order_with_stdio(syntax: &Syntax) -> Vec<Patch> {
    let synced = |call: Node| Some(Patch::new(call.field("arguments")?, "(true)"));
    syntax.calls("sync_with_stdio").filter_map(synced).collect()
}
