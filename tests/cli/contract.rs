//! What was released keeps working. `released.txt` may gain lines, and must never lose one.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::*;

/// The lines of `released.txt` that start with `kind`, without it.
fn released(kind: &str) -> Vec<&'static str> {
    let lines = include_str!("released.txt").lines();
    let found: Vec<_> = lines
        .filter_map(|line| line.strip_prefix(kind)?.strip_prefix(' '))
        .collect();
    assert!(!found.is_empty());
    found
}

#[test]
fn commands_and_flags_are_still_there() {
    for line in released("flags") {
        let (command, flags) = line.split_once(':').unwrap();
        let help = byeol(&format!("{command} --help")).run().ok();
        let words: BTreeSet<_> = help.split([' ', ',', '\n', '<', '>', '|']).collect();
        for flag in flags.split_whitespace() {
            assert!(words.contains(flag), "{command} has lost {flag}");
        }
    }
}

/// Each key with its path and the kind of its value, such as `cost.calls=number`.
fn keys(path: &str, value: &Value, found: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(map) => {
            return map
                .iter()
                .for_each(|(key, value)| keys(&format!("{path}.{key}"), value, found));
        }
        Value::Array(items) => {
            return items
                .iter()
                .for_each(|item| keys(&format!("{path}[]"), item, found));
        }
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
    };
    found.insert(format!("{path}={kind}"));
}

#[test]
fn statuses_and_json_keys_are_as_they_were() {
    for line in released("json") {
        let (arguments, expected) = line.split_once(": ").unwrap();
        let (status, expected) = expected.split_once(' ').unwrap();
        let mut command = byeol("");
        command.args(
            arguments
                .split(' ')
                .map(|word| word.replace("BYEOL", BYEOL)),
        );
        let ran = command.run_with(b"*\n#\n");
        assert_eq!(ran.status, status.parse().ok(), "{arguments}");
        let mut found = BTreeSet::new();
        keys("", &ran.json(), &mut found);
        for key in expected.split(' ') {
            assert!(found.contains(key), "{arguments} has lost {key}");
        }
    }
}

#[test]
fn finding_codes_are_still_given() {
    for code in released("code") {
        assert!(
            byeol_tutor::findings::codes().any(|known| known == code),
            "{code}"
        );
    }
}

#[test]
fn the_manual_lists_each_finding_in_the_order_in_which_they_win() {
    let rows = include_str!("../../docs/findings.md").lines();
    let listed = rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next());
    assert_eq!(
        listed.collect::<Vec<_>>(),
        byeol_tutor::findings::codes().collect::<Vec<_>>()
    );
}

#[test]
fn the_manual_lists_the_code_of_each_hint() {
    let manual = include_str!("../../docs/hints.md");
    for code in byeol_tutor::hints::codes() {
        assert!(manual.contains(&format!("`{code}`")), "{code}");
    }
}
