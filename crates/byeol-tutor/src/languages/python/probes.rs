//! Recording a Python program. `support/record.py` is the other half.

use crate::instrument::{Leaving, Probes};

pub static PROBES: Probes = Probes {
    prefix: "byeol.",
    values: |names| String::from_iter(names.iter().map(|name| format!(", lambda: {name}"))),
    test: "not not (STEP and ({}))",
    leaving: Leaving::Decorated,
    takes_any_value: true,
    with_settings: Some(|source, numbers| format!("byeol.start({numbers})\n{source}")),
    has_byte_characters: false,
    gathers: "append extend insert appendleft",
    fills: "",
    reads: super::idioms::IDIOMS.reads,
    passes: &[],
};

/// The functions get a module of their own, since a solution may call a variable `list` or `str`.
pub fn with_support(source: &[u8]) -> Vec<u8> {
    let support = serde_json::json!(include_str!("support/record.py"));
    let module =
        format!("byeol = type(__import__('sys'))('byeol')\nexec({support}, vars(byeol))\n");
    // Python wants these above everything else.
    let lines = source.split_inclusive(|&byte| byte == b'\n');
    let (first, rest): (Vec<_>, Vec<_>) = lines.partition(|it| it.starts_with(b"from __future__"));
    [first.concat(), module.into(), rest.concat()].concat()
}
