//! A teacher's own problems: rule files, pictures and folders of cases.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{BYEOL, ROOT, Run, answer, byeol, folder_with, names_in, utf16};

const VERSION_1: &str = "tests/formats/rule-version-1.toml";

#[test]
fn a_version_1_rule_keeps_its_meaning() {
    for n in [3, 6, 12, 24] {
        assert_eq!(
            byeol(&format!("print {VERSION_1} {n}")).run().ok(),
            answer(2448, n)
        );
    }
    let checked = byeol(&format!("check {VERSION_1} --"))
        .args([BYEOL, "print", "2448"])
        .run()
        .ok();
    assert!(
        checked.contains("/ 2500 ms")
            && checked.contains("/ 128 MiB")
            && checked.contains("all 4 inputs"),
        "{checked}"
    );
    let explained = |problem| byeol(&format!("explain {problem} 12 --json")).run().json();
    assert_eq!(explained(VERSION_1)["problem"], "sierpinski");
    assert_eq!(explained(VERSION_1)["calls"], explained("2448")["calls"]);
}

#[test]
fn the_shipped_rules_draw_their_figures_and_agree_with_their_cases() {
    assert_eq!(
        byeol("print problems/boj-16505.toml 2").run().ok(),
        "****\n* *\n**\n*\n"
    );
    assert_eq!(
        byeol("print problems/vicsek.toml 3").run().ok(),
        " *\n***\n *\n"
    );
    assert_eq!(
        byeol("print problems/hash-saltire.toml 3").run().ok(),
        "# #\n # \n# #\n"
    );
    for name in names_in(&Path::new(ROOT).join("problems")) {
        let (rule, folder) = (format!("problems/{name}"), tempfile::tempdir().unwrap());
        byeol(&format!("cases {rule}"))
            .arg(folder.path())
            .run()
            .ok();
        byeol("check")
            .arg(folder.path())
            .args(["--whitespace", "exact", "--", BYEOL, "print", &rule])
            .run()
            .ok();
    }
}

#[test]
fn a_built_in_name_wins_over_a_path() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy("problems/vicsek.toml", folder.path().join("carpet")).unwrap();
    let print = |name| byeol(&format!("print {name} 3")).current_dir(&folder).run();
    assert_eq!(print("carpet").ok(), answer(2447, 3));
    assert_eq!(print("./carpet").ok(), " *\n***\n *\n");
    print("./2448").refused("cannot read './2448'");
    print(".").refused("only for `check` and `mark`");
    print("carpte").refused("carpet");
}

#[test]
fn a_rule_too_large_to_check_can_still_be_printed() {
    let folder = tempfile::tempdir().unwrap();
    let inputs: Vec<_> = (0..=20).collect();
    let rule = format!(
        "version = 1\nname = 'big'\nunit = ['*']\ncopies = ['XX', 'X']\ninputs = {inputs:?}\n"
    );
    fs::write(folder.path().join("big.toml"), rule).unwrap();
    let run = |arguments| byeol(arguments).current_dir(&folder).run();
    assert_eq!(run("print big.toml 20 --rows 2 --cols 1-3").ok(), "* *\n");
    run("cases big.toml out").refused("big.toml:5: N = 14 is too large");
    assert_eq!(names_in(folder.path()), ["big.toml"]);
}

#[test]
fn cases_have_names_and_columns_count_characters() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sample")).unwrap();
    for (name, text) in [
        ("sample/a.in", "2 ★\r\n"),
        ("sample/a.ans", "★\t1\r\n★★\t2\r\n"),
        ("b.in", "7"),
        ("b.out", "7"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let check = |case: &str, output: &str| {
        let ran = byeol("check . --saved - --json -n")
            .arg(case)
            .current_dir(&folder)
            .run_with(output.as_bytes());
        ran.json()["submissions"][0].take()
    };
    assert_eq!(check("7", "7\n")["cases"][0]["name"], "b");
    let wrong = check("sample/a", "★\t1\n★☆\t2\n");
    assert_eq!(
        (&wrong["cases"][0]["name"], &wrong["cases"][0]["n"]),
        (&json!("sample/a"), &json!(null))
    );
    let finding = &wrong["findings"][0];
    assert_eq!([&finding["row"], &finding["column"]], [2, 2]);
    assert!(
        finding["message"]
            .as_str()
            .unwrap()
            .contains("expected '★'"),
        "{finding}"
    );
    byeol("check . --saved - -n 8")
        .current_dir(&folder)
        .run()
        .refused("'sample/a'");
}

#[test]
fn cases_are_made_from_a_model_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let model = r##"fn main() {
        let n: usize = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();
        assert!(n < 11);
        (1..=n).for_each(|i| print!("{}\r\n", "#".repeat(i)));
    }"##;
    fs::write(folder.path().join("v1.2.rs"), model).unwrap();
    let run = |arguments| byeol(arguments).current_dir(&folder).run();
    run("cases v1.2.rs out").refused("--sizes");
    run("cases v1.2.rs out --sizes 1-99999").refused("at most 10,000");
    run("cases v1.2.rs out --sizes 9-11").refused("ends in an error at N = 11");
    assert_eq!(names_in(folder.path()), ["v1.2.rs"]);
    run("cases v1.2.rs out --sizes 10,2").ok();
    assert_eq!(
        names_in(&folder.path().join("out")),
        ["v1.2-02.in", "v1.2-02.out", "v1.2-10.in", "v1.2-10.out"]
    );
    assert_eq!(
        fs::read(folder.path().join("out/v1.2-02.out")).unwrap(),
        b"#\n##\n"
    );
    assert!(run("check out v1.2.rs").ok().contains("all 2 inputs"));
}

#[test]
fn a_text_file_is_a_problem_with_no_input() {
    let folder = folder_with(&[("empty.txt", "\r\n")]);
    let picture = utf16("\u{feff} *\r\n***\r\n *", u16::to_le_bytes);
    fs::write(folder.path().join("plus.txt"), picture).unwrap();
    let command = |arguments| {
        let mut command = byeol(arguments);
        command.current_dir(&folder);
        command
    };
    let saved = "check plus.txt --saved - --whitespace exact";
    let right = command(saved).run_with(b" *\n***\n *\n").ok();
    assert!(right.contains("empty input"), "{right}");
    let wrong = command(saved).arg("--json").run_with(b" *\n***\n");
    assert_eq!(
        wrong.json()["submissions"][0]["findings"][0]["code"],
        "missing-row"
    );
    command("cases plus.txt out").run().ok();
    assert_eq!(
        names_in(&folder.path().join("out")),
        ["plus.in", "plus.out"]
    );
    command("print plus.txt 3")
        .run()
        .refused("a picture has no sizes");
    command("check empty.txt --saved -")
        .run()
        .refused("no picture");
}

#[test]
fn a_model_answers_the_inputs_that_are_in_the_folder() {
    let model = r#"fn main() {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        let (count, mark) = line.split_once(' ').unwrap();
        println!("{}", mark.repeat(count.parse().unwrap()));
    }"#;
    let folder = folder_with(&[
        ("model.rs", model),
        ("t/a.in", "\u{feff}2 ★\r\n"),
        ("t/a.out", "old"),
        ("t/v1.2.in.txt", "1 #"),
        ("t/secret/c.in", "3 x\n"),
        ("t/secret/c.ans", "old"),
        ("t/z.in", "none"),
    ]);
    let run = |arguments| byeol(arguments).current_dir(&folder).run();
    let text = |name| fs::read_to_string(folder.path().join("t").join(name)).unwrap();
    run("cases model.rs t").refused("ends in an error at input 'z'");
    assert_eq!(text("a.out"), "old");
    fs::remove_file(folder.path().join("t/z.in")).unwrap();
    run("cases model.rs t").ok();
    let answers = ["a.out", "v1.2.out", "secret/c.ans"].map(text);
    assert_eq!(answers, ["★★\n", "#\n", "xxx\n"]);
    assert_eq!(
        ["earlier/1/a.out", "earlier/1/secret/c.ans"].map(text),
        ["old"; 2]
    );
    assert_eq!(text("a.in"), "\u{feff}2 ★\r\n");
}
