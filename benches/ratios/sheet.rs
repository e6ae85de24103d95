//! `byeol mark` with a sheet: what it costs to find out which file answers which question.

use std::fs;
use std::path::Path;

use crate::race::{byeol, job, race};

const STUDENTS: usize = 100;
const PYRAMID: &str =
    "n = int(input())\nfor i in range(n):\n    print(' ' * (n - i - 1) + '*' * (2 * i + 1 + SLIP))";
const CARPET: &str = r#"#include <stdio.h>
int star(int i, int j) { return i == 0 || ((i % 3 != 1 + SLIP || j % 3 != 1) && star(i / 3, j / 3)); }
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++) putchar(star(i, j) ? '*' : ' ');
}"#;
const DIAMOND: &str =
    "for i in range(-4, 5):\n    print(' ' * abs(i) + '*' * (9 + SLIP - 2 * abs(i)))";
/// Folders of ten cases and of four, and a picture. With so few inputs, each needless run shows.
const QUESTIONS: [(&str, &str, &str); 3] = [
    ("pyramids", "py", PYRAMID),
    ("carpets", "c", CARPET),
    ("diamond.txt", "py", DIAMOND),
];

pub fn run(scratch: &Path) {
    let folder = scratch.join("sheet");
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().expect("a parent")).expect("a folder");
        fs::write(path, text).expect("a file");
    };
    let (mut sheet, mut markings) = ("version = 1\n".to_owned(), Vec::new());
    let root = folder.display();
    for (at, (problem, extension, source)) in QUESTIONS.into_iter().enumerate() {
        sheet += &format!("[[questions]]\nname = 'q{at}'\nproblem = '{problem}'\npoints = 10\n");
        for student in 0..STUDENTS {
            // One in five is wrong. No two are alike, since identical files are judged once.
            let slip = if (student + at) % 5 == 0 { "1" } else { "0" };
            let comment = if extension == "c" { "//" } else { "#" };
            let source = format!("{}\n{comment} {student}\n", source.replace("SLIP", slip));
            // The files' names say nothing.
            let name = ["a", "b", "c"][(student + at) % 3];
            write(&format!("all/s{student}/{name}.{extension}"), &source);
            write(&format!("only-{at}/s{student}/{name}.{extension}"), &source);
        }
        markings.push(format!(
            "\"$0\" mark {problem} only-{at} -o results-{at} --no-hints --classroom --whitespace loose 2>/dev/null"
        ));
    }
    write("sheet.toml", &sheet);
    byeol(&format!("cases 2442 {root}/pyramids --sizes 1-10")).run();
    byeol(&format!("cases 2447 {root}/carpets --sizes 3,9,27,81")).run();
    byeol(&format!("print 2444 5 -o {root}/diamond.txt")).run();
    let in_the_folder = |commands: &str| {
        let script = job("sh", "-c").arg(&format!("cd {root} && {commands}"));
        script.arg(env!("CARGO_BIN_EXE_byeol"))
    };
    race(
        &format!("A sheet of 3 questions, with 3 files from each of {STUDENTS} students"),
        &in_the_folder("\"$0\" mark sheet.toml all --no-hints 2>/dev/null"),
        (
            "each question by itself",
            &in_the_folder(&markings.join(" && ")),
        ),
        1.5,
    );
}
