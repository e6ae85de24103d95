//! What each language's sources may do, and what they may not.

use super::by_extension;
use crate::syntax::reach::disarmed;

fn framed(extension: &str, code: &str) -> String {
    let (top, code) = code.split_once(" @ ").unwrap_or(("", code));
    match extension {
        "c" | "cpp" => format!("{top}\nint main() {{\n{code}\n}}\n"),
        "java" => format!(
            "{top}\nclass Main {{ public static void main(String[] a) throws Exception {{\n{code}\n}} }}\n"
        ),
        "kt" => format!("{top}\nfun main() {{\n{code}\n}}\n"),
        "go" => format!("package main; {top}\nfunc main() {{\n{code}\n}}\n"),
        "rs" => format!("{top}\nfn main() {{\n{code}\n}}\n"),
        _ => format!("{top}\n\n{code}\n"),
    }
}

/// What stands before ` @ ` goes above the main function.
#[rustfmt::skip]
const HOMEWORK: &[(&str, &str)] = &[
    ("py", "import sys, os; from math import * @ input = sys.stdin.readline; print(f'{sqrt(4)}', file=sys.stdout)"),
    ("py", "n = int(open(0).read()) + int(open('/dev/stdin').read()) + eval(input())"),
    ("py", "from sys import stdin as s; from collections import * @ q = deque([s.readline()]); q.remove(prnt)"),
    ("py", "import os, sys @ os.system('cls' if os.name == 'nt' else 'clear'); sys.stdin = open('input.txt', 'r')"),
    ("py", "# -*- coding: utf-8 -*- @ class A:\n  def __init__(self): self.__n = 1\nif __name__ == '__main__': A()"),
    ("c", "#include <stdio.h>\n#define rep(i, n) for (int i = 0; i < n; i++) @ rep(row, 3) putchar(row); system(\"pause\");"),
    ("c", "#pragma warning(disable: 4996)\nvoid draw(int);\nvoid draw(int size) {} @ draw(INT_MAX); freopen(\"input.txt\", \"r\", stdin);"),
    ("c", "struct Cell { int row; };\nvoid remove(int x, int y) {} @ struct Cell cell; cell.row = 1; remove(1, 2);"),
    ("cpp", "#include <bits/stdc++.h>\nusing namespace std;\ntypedef long long big;\n#define pb push_back @ ios::sync_with_stdio(0); int size; vector<string> rows(size); rows.pb(\"\"); for (auto &row : rows) std::cout << row << endl;"),
    ("java", "import java.io.*; import java.util.*; import static java.lang.Math.*; @ PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))); int N = max(1, 2); try { out.print(N); } catch (FileNotFoundException e) {}"),
    ("java", "package week1; import java.util.Scanner; @ new java.util.Scanner(new File(\"input.txt\")); System.setIn(new FileInputStream(\"input.txt\"));"),
    ("js", "const fs = require('fs'); @ const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt'; const N = fs.readFileSync(path, 'utf8');"),
    ("js", "const { stdin: input } = require('node:process'); @ require('readline').createInterface({ input }).on('line', consol.log); require('fs').readFileSync(__dirname + '/in.txt');"),
    ("js", "class Star { constructor() {} }; function process() {} @ new Star(); process(); if (require.main === module) Array.from([]);"),
    ("js", "const [N, ...Rest] = require('fs').readFileSync(`${__dirname}/a`, { encoding: 'utf-8' }); function f({ Size = 1 }) { Rest[Size] = arguments; }"),
    ("java", "import java.util.NoSuchElementException; import java.awt.Point; @ Point p = new Point(); throw new NoSuchElementException();"),
    ("go", "import (\"bufio\"; f \"fmt\"; \"os\") @ w := bufio.NewWriter(os.Stdout); f.Fprintln(w, \"*\")"),
    ("rs", "use std::io::{self, BufRead}; use std::process; @ let out = io::stdout(); println!(\"{}\", std::cmp::max(1, 2)); process::exit(0);"),
    ("kt", "import java.io.*\nimport java.util.Scanner @ val N = Scanner(System.`in`).nextInt(); val g = Array(N) { CharArray(N) }; PrintWriter(System.out).print(\"$N\")"),
];

/// Each with the name that it is refused for, which is on its last line of code.
#[rustfmt::skip]
const PRANKS: &[(&str, &str, &str)] = &[
    ("py", "from pathlib import Path @ Path('a').unlink()", "Path"),
    ("py", "from pathlib import Path; notes = Path('a') @ notes.unlink()", "notes.unlink"),
    ("py", "import os as o; rm = o.remove; again = rm @ again('a')", "again"),
    ("py", "from os import * @ remove('a')", "remove"),
    ("py", "import sys @ print(f'{sys.modules}')", "sys.modules"),
    ("py", "import random @ random._os.remove('a')", "random._os.remove"),
    ("py", "class A:\n  from os import remove as rm @ A.rm('a')", "rm"),
    ("py", "open('a', 'w')", "open"),
    ("py", "open('../a')", "open"),
    ("py", "name = 'a'; name = '/etc/a' @ open(name)", "open"),
    ("py", "ｏｐｅｎ('a', 'w')", "ｏｐｅｎ"),
    ("py", "__import__('os')", "__import__"),
    ("py", "().__class__", "__class__"),
    ("py", "import antigravity", "import antigravity"),
    ("py", "import os @ os.system('cls & del a')", "os.system"),
    ("c", "remove(\"a\");", "remove"),
    ("c", "int unlinkat(int, char *, int); @ unlinkat(0, \"a\", 0);", "unlinkat"),
    ("c", "#define RUN GO\n#define GO system @ RUN(\"rm a\");", "RUN"),
    ("c", "#define JOIN(a, b) a##b", "#"),
    ("c", "void f(int rmdir) {} @ rmdir(\"a\");", "rmdir"),
    ("c", "int (*run)(const char *) = system;", "system"),
    ("c", "fopen(\"a\", \"w\");", "fopen"),
    ("c", "#include \"/etc/a\"", "#include"),
    ("c", "asm(\"syscall\");", "asm"),
    ("cpp", "std::ofstream out(\"a\");", "std::ofstream"),
    ("cpp", "typedef std::ofstream Out; Out out; @ out.open(\"a\");", "out.open"),
    ("cpp", "namespace fs = std::filesystem; @ fs::remove_all(\"a\");", "fs::remove_all"),
    ("java", "new java.io.File(\"a\").delete();", "java.io.File"),
    ("java", "File notes = new File(\"a\"); notes.delete();", "notes.delete"),
    ("java", "new PrintWriter(\"a\");", "PrintWriter"),
    ("java", "import static java.nio.file.Files.*; @ delete(null);", "delete"),
    ("java", "Runtime none = null; none.getRuntime();", "none.getRuntime"),
    ("java", "Main.class.getMethods();", "class"),
    ("java", "// \\u000a System.exit(1);", "\\u"),
    ("js", "const fs = require('fs'); @ fs.unlinkSync('a');", "fs.unlinkSync"),
    ("js", "const { execSync: run } = require('child_process'); @ run('rm a');", "run"),
    ("js", "const fs = require('fs'); @ fs['rm' + 'Sync']('a');", "fs"),
    ("js", "const load = require; @ load('fs');", "load"),
    ("js", "require('fs').readFileSync('/etc/a');", "require('fs').readFileSync"),
    ("js", "[].map.constructor('return 1')();", "constructor"),
    ("js", "new WebSocket('a');", "WebSocket"),
    ("js", "(() => arguments[1])()('fs');", "arguments"),
    ("js", "import('fs');", "import"),
    ("go", "import o \"os\" @ o.Remove(\"a\")", "o.Remove"),
    ("go", "import \"os/exec\" @ ", "\"os/exec\""),
    ("go", "import . \"os\" @ ", ". \"os\""),
    ("rs", "std::fs::remove_file(\"a\");", "std::fs::remove_file"),
    ("rs", "use std::{io, fs as f};", "use std::{io, fs as f};"),
    ("rs", "println!(\"{}\", include_str!(\"/etc/a\"));", "include_str"),
    ("kt", "import java.io.* @ println(\"${File(\"a\").delete()}\")", "File"),
    ("kt", "Runtime.getRuntime()", "Runtime.getRuntime"),
];

#[test]
fn homework_reaches_nothing() {
    let reach = |&(extension, code): &(&str, &'static str)| {
        Some((
            code,
            by_extension(extension)?.reach(&framed(extension, code))?,
        ))
    };
    assert_eq!(Vec::from_iter(HOMEWORK.iter().filter_map(reach)), []);
}

#[test]
fn a_reach_is_named_where_it_is_used() {
    let is_missed = |&(extension, code, name): &(&str, &'static str, &str)| {
        let (source, last) = (
            framed(extension, code),
            code.trim_end_matches(" @ ").rsplit(" @ ").next()?,
        );
        let line = source[..source.rfind(last)?].matches('\n').count() + 1;
        let reach = by_extension(extension)?
            .reach(&source)
            .map(|it| (it.line, it.name));
        (reach != Some((line, name.to_owned()))).then_some((code, reach))
    };
    assert_eq!(Vec::from_iter(PRANKS.iter().filter_map(is_missed)), []);
}

#[test]
fn only_what_a_compiler_acts_on_is_unsafe_to_build() {
    let is_safe = |code| {
        by_extension("c")
            .unwrap()
            .reach(&framed("c", code))
            .unwrap()
            .is_safe_to_build
    };
    assert!(is_safe("pritnf(\"*\");") && is_safe("system(\"rm a\");"));
    assert!(!is_safe("pritnf(\"*\");\n#include \"../a.h\""));
}

#[test]
#[rustfmt::skip]
fn a_trap_stands_before_the_smallest_piece_that_may_not_run() {
    for (extension, code, trapped) in [
        ("c", "if (a) remove(b); else if (a && rmdir(b)) {}", "if (a) {if (TRAP) {}remove(b);} else if (a && (TRAP && rmdir(b))) {}"),
        ("c", "switch (a) { case 1: remove(b); }", "switch (a) { case 1: {if (TRAP) {}remove(b);} }"),
        ("c", "f(a ? rmdir(b) : 0, a ? 0 : rmdir(b));", "f(((a) && !TRAP) ? rmdir(b) : 0, ((a) || TRAP) ? 0 : rmdir(b));"),
        ("java", "int n = Files.size(a);", "if (TRAP) {}int n = Files.size(a);"),
        ("py", "import os @ if a: os.remove(\nb)", "import os @ if a: TRAP.remove(\nb)"),
        ("js", "x.constructor; fetch(b);", "x.byeolOutOfReach; TRAP(b);"),
    ] {
        let language = by_extension(extension).unwrap();
        let (crate::syntax::reach::Trap::Test(trap) | crate::syntax::reach::Trap::Value(trap)) = language.harmless.trap;
        let syntax = language.parse(&framed(extension, code)).unwrap();
        assert_eq!(disarmed(&syntax, language.harmless).replace(trap, "TRAP"), framed(extension, trapped));
    }
}
