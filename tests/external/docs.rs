//! The manual's examples, run. `BYEOL_BLESS=1` rewrites the output shown where it differs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::*;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(ROOT);
    let docs = names_in(&root.join("docs"))
        .into_iter()
        .filter(|name| name.ends_with(".md"));
    docs.map(|name| root.join("docs").join(name))
        .chain(["README.md", "README.ko.md"].map(|name| root.join(name)))
        .collect()
}

/// Times and memory differ from run to run, and with them the spacing of `check`'s tables.
fn comparable(command: &str, output: &str) -> Vec<String> {
    let line = |line: &str| {
        if !command.contains(" check ") || line.contains(" | ") || !line.trim().contains("  ") {
            return line.trim_end().to_owned();
        }
        let words = line.split_whitespace().enumerate();
        words
            .filter(|&(at, word)| at == 0 || word.parse::<f64>().is_err())
            .map(|(_, word)| word)
            .collect()
    };
    output.lines().map(line).collect()
}

#[test]
fn every_console_example_prints_what_is_shown() {
    let mut examples = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        Command::new("cp")
            .arg("-r")
            .args(["tests", "problems"].map(|name| Path::new(ROOT).join(name)))
            .arg(folder.path())
            .run()
            .ok();
        let text = fs::read_to_string(&page).unwrap();
        let mut blessed = text.clone();
        for block in text
            .split("```console\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
        {
            let mut fresh = String::new();
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let example = format!("{}\n", example.trim_end_matches('\n'));
                let (command, shown) = example.split_once('\n').unwrap();
                let language = if page.ends_with("README.ko.md") {
                    "ko"
                } else {
                    "en"
                };
                let script = format!("byeol() {{ '{BYEOL}' \"$@\"; }}; exec 2>&1; {command}");
                let printed = Command::new("sh")
                    .args(["-c", &script])
                    .env("BYEOL_LANG", language)
                    .current_dir(&folder)
                    .run()
                    .stdout;
                let (same, bless) = (
                    comparable(command, &printed) == comparable(command, shown),
                    std::env::var_os("BYEOL_BLESS").is_some(),
                );
                assert!(
                    same || bless,
                    "{}: `{command}` prints\n{printed}",
                    page.display()
                );
                fresh += &format!("$ {command}\n");
                fresh.extend(
                    if same { shown } else { &printed }
                        .lines()
                        .flat_map(|line| [line.trim_end(), "\n"]),
                );
                examples += 1;
            }
            blessed = blessed.replace(
                &format!("```console\n{block}```"),
                &format!("```console\n{fresh}```"),
            );
        }
        if blessed != text && std::env::var_os("BYEOL_BLESS").is_some() {
            fs::write(&page, blessed).unwrap();
        }
    }
    assert!(examples > 20);
}

#[test]
fn every_example_output_gets_the_finding_it_stands_beside() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/findings.md")).unwrap();
    let mut examples = 0;
    for row in page
        .lines()
        .filter(|line| line.contains('⏎') && line.starts_with("| `"))
    {
        let [_, code, _, example, _] = row.split('|').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let (place, output) = example.split_once(": `").unwrap();
        let output = output
            .trim()
            .trim_end_matches('`')
            .replace('⏎', "\n")
            .replace('·', " ")
            .replace('␀', "\0");
        let ran = byeol(&format!(
            "check {} --saved - --json",
            place.replace(", N =", " -n")
        ))
        .run_with(output.as_bytes());
        assert_eq!(
            ran.json()["submissions"][0]["findings"][0]["code"],
            code.trim().trim_matches('`'),
            "{row}"
        );
        examples += 1;
    }
    assert_eq!(examples, page.matches(", N = ").count());
}
