//! A sheet's notes, which rest on records of real runs, and its prompts.

use serde_json::Value;

use crate::support::{Run, byeol, folder_with};

const SHEET: &str = "version = 1\n[[questions]]\nname = 'rows'\nproblem = 'rows'\npoints = 1\nneeds = ['while']\n\
                     [[questions]]\nname = 'peak'\nproblem = 'peak.txt'\npoints = 1\n";
const PEAK: &str = "   *\n  ***\n *****\n*******\n";

/// The verdict and the note of each student's one answer, in the order of `files`.
fn notes(files: &[(&str, &str)]) -> Vec<String> {
    let named = |(at, (extension, _)): (usize, &(&str, &str))| format!("class/s{at}/a.{extension}");
    let names = Vec::from_iter(files.iter().enumerate().map(named));
    let mut all = vec![("sheet.toml", SHEET), ("peak.txt", PEAK)];
    all.extend(
        names
            .iter()
            .zip(files)
            .map(|(name, file)| (name.as_str(), file.1)),
    );
    let folder = folder_with(&all);
    let run = |arguments| byeol(arguments).current_dir(&folder).run();
    run("cases 2438 rows --sizes 4-5").ok();
    let class = run("mark sheet.toml class --json --no-hints").json();
    let note = |student: &Value| {
        let questions = student["questions"].as_array().unwrap();
        let answer = questions.iter().find(|it| it["file"].is_string()).unwrap();
        let [verdict, note] = ["verdict", "note"].map(|key| answer[key].as_str().unwrap());
        format!("{verdict} {note}").trim().to_owned()
    };
    class["students"]
        .as_array()
        .unwrap()
        .iter()
        .map(note)
        .collect()
}

#[test]
fn a_needed_method_is_missed_only_where_a_record_shows_that_it_did_not_run() {
    let missed = "AC the question needs a `while` loop, and none ran";
    let files = [
        (
            "py",
            "n, i = int(input('Rows? ')), 0\nwhile i < n:\n    i += 1\n    print('*' * i)",
        ),
        (
            "py",
            "def unused():\n    while 1: pass\nfor i in range(int(input())): print('*' * (i + 1))  # while",
        ),
        (
            "c",
            "#include <stdio.h>\nint main() { int n; puts(\"** Rows **\"); scanf(\"%d\", &n);\n\
               for (int i = 1; i <= n; i++) printf(\"%.*s\\n\", i, \"*********\"); }",
        ),
        ("rs", RUST_STAIRS),
    ];
    assert_eq!(notes(&files), ["AC", missed, missed, "AC"]);
}

const RUST_STAIRS: &str = "fn main() { let n = std::io::stdin().lines().next().unwrap().unwrap().parse().unwrap();\n\
                           for i in 1..=n { println!(\"{}\", \"*\".repeat(i)); } }";

#[test]
fn a_picture_is_typed_in_only_if_it_is_printed_from_the_texts_that_hold_it() {
    let typed = "AC the picture is typed in, and not computed";
    let computed = "for i in range(4): print(' ' * (3 - i) + '*' * (2 * i + 1))";
    let files = [
        (
            "py",
            "for row in ['*', '***', '*****', '*******']: print(row.center(7))",
        ),
        ("py", &format!("picture = '''{PEAK}'''\nprint(picture)")),
        (
            "c",
            "#include <stdio.h>\nint main() { printf(\"   *\\n  ***\\n\"); puts(\" *****\"); puts(\"*******\"); }",
        ),
        ("py", computed),
        ("py", &format!("wanted = '''{PEAK}'''\n{computed}")),
    ];
    assert_eq!(notes(&files), [typed, typed, typed, "AC", "AC"]);
}

#[test]
fn notes_cost_no_points_and_those_about_others_stay_off_the_pages() {
    let carpet = "def star(n):\n    if n == 1: return ['*']\n    s = star(n // 3)\n    \
                  return [r * 3 for r in s] + [r + ' ' * (n // 3) + r for r in s] + [r * 3 for r in s]\n\
                  print('\\n'.join(star(int(input()))))\n";
    let copy = format!("# mine\n{}", carpet.replace("star", "draw"));
    let folder = folder_with(&[
        ("sheet.toml", SHEET),
        ("peak.txt", PEAK),
        ("class/kimminjun_101_9001_a.py", carpet),
        ("class/parkjiho_LATE_102_9002_b.py", &copy),
        ("book.csv", "Student,ID\nJiho,102\nMinjun,101\n"),
    ]);
    let run = |arguments| byeol(arguments).current_dir(&folder).run();
    run("cases 2447 rows --sizes 3,9,27").ok();
    let class = run("mark sheet.toml class --json --gradebook book.csv --column W3").json();
    let [kim, park] = [0, 1].map(|at| class["students"][at]["note"].as_str().unwrap());
    assert!(kim.contains("the same program as that of parkjiho") && !kim.contains("late"));
    assert!(park.contains("the same program as that of kimminjun") && park.contains("late"));

    let read = |name| std::fs::read_to_string(folder.path().join("results").join(name)).unwrap();
    assert_eq!(
        read("gradebook.csv"),
        "Student,ID,W3\nJiho,102,1\nMinjun,101,1\n"
    );
    let page = read("feedback/kimminjun.html");
    assert!(
        page.contains("and none ran")
            && !page.contains("parkjiho")
            && !page.contains("same program")
    );
}
