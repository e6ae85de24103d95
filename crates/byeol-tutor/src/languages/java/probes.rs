//! Recording a Java program. `support/ByeolRecord.java` is the other half.

use crate::instrument::{Leaving, Probes, zeros};

pub static PROBES: Probes = Probes {
    prefix: "ByeolRecord.",
    values: |names| String::from_iter(names.iter().map(|name| format!(", {name}"))),
    test: "STEP && ({})",
    leaving: Leaving::Finally,
    takes_any_value: true,
    with_settings: None,
    has_byte_characters: false,
    gathers: "append add set insert write print println",
    fills: "fill setCharAt",
    reads: "readLine nextLine next nextToken",
    // A step may tell a variable that is set on some paths only. The program itself never reads it.
    passes: &[zeros::numbers],
};
