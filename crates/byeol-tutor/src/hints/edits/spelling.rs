//! A name that the compiler or the runtime does not know: misspelt, undeclared, or not imported.

use super::context::Context;
use super::layout;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

const UNKNOWN: &[&str] = &[
    "undeclared",
    "not declared",
    "undefined reference",
    "cannot find symbol",
    "does not exist",
    "is not defined",
    "has no attribute",
    "is not a function",
    "does not name a type",
    "is not a member",
    "not in scope",
    "unknown type name",
];

/// Words of each language that beginners misspell, then what each line at the top brings in.
fn library(dialect: Dialect) -> (&'static str, &'static [(&'static str, &'static str)]) {
    match dialect {
        Dialect::Python => (
            "print input range int len append join True False split",
            &[("import sys", "sys"), ("import math", "math")],
        ),
        Dialect::JavaScript => (
            "console log require parseInt Number length repeat readFileSync toString Math Array push join",
            &[
                ("const fs = require(\"fs\");", "fs"),
                ("const readline = require(\"readline\");", "readline"),
            ],
        ),
        Dialect::Java => (
            "System String Scanner println print nextInt length Integer parseInt readLine append StringBuilder Math out",
            &[
                (
                    "import java.util.*;",
                    "Scanner Arrays StringTokenizer ArrayList List",
                ),
                (
                    "import java.io.*;",
                    "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException PrintWriter",
                ),
            ],
        ),
        Dialect::C | Dialect::Cpp => (
            "printf scanf puts putchar cout cin endl main int char memset",
            &[
                (
                    "using namespace std;",
                    "cout cin endl string vector min max ios ios_base",
                ),
                ("#include <stdio.h>", "printf scanf puts putchar"),
                ("#include <string.h>", "memset strlen strcpy memcpy"),
                ("#include <math.h>", "pow sqrt log log2"),
                ("#include <stdlib.h>", "abs malloc"),
                ("#include <stdbool.h>", "bool true false"),
                ("#include <iostream>", "cout cin endl"),
                ("#include <vector>", "vector"),
                ("#include <algorithm>", "fill reverse fill_n"),
            ],
        ),
    }
}

pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    let report = &context.failure.report;
    let Some(complaint) = report
        .lines()
        .find(|line| UNKNOWN.iter().any(|sign| line.contains(sign)))
    else {
        return;
    };
    // Java names the symbol on a later line; the others may add a guess of their own.
    let complaint = report
        .lines()
        .find(|line| line.trim_start().starts_with("symbol:"))
        .unwrap_or(complaint);
    let complaint = complaint
        .split("id you mean")
        .next()
        .unwrap_or(complaint)
        .rsplit("error")
        .next()
        .unwrap_or(complaint);
    let words: Vec<_> = complaint
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .collect();
    let is_name = |node: &Node| {
        node.grammar_name().ends_with("identifier")
            && node.children().count() == 0
            && words.contains(&node.text())
    };
    let names: Vec<_> = context.syntax.nodes().filter(is_name).collect();
    let blamed = names
        .iter()
        .filter(|&&name| context.failure.line().is_none() || context.is_blamed(name));
    for &name in blamed.take(2) {
        let uses: Vec<_> = names
            .iter()
            .copied()
            .filter(|other| other.text() == name.text())
            .collect();
        not_imported(context, name, edits);
        misspelt(context, name, &uses, edits);
        not_declared(context, name, &uses, edits);
    }
}

fn not_imported(context: &Context, name: Node, edits: &mut Vec<Edit>) {
    let (word, lines) = (name.text(), library(context.dialect()).1);
    for (line, _) in lines.iter().filter(|(line, names)| {
        names.split(' ').any(|known| known == word) && !context.syntax.text.contains(line)
    }) {
        let edit = Edit::new("not-declared", 5, name.range(), |language| {
            tr!(
                language,
                "`{word}` comes from a library, and no line at the top of the file brings it in",
                "`{word}`의 정의는 라이브러리에 있는데, 파일 맨 위에서 그것을 불러오지 않았습니다"
            )
        });
        edits.push(edit.with([layout::at_top(context.syntax, line)]));
    }
}

fn misspelt(context: &Context, name: Node, uses: &[Node], edits: &mut Vec<Edit>) {
    let word = name.text();
    let functions = context
        .code(Kind::Function)
        .filter_map(Node::declared_name)
        .map(Node::text);
    let variables = context.variables.names_at(name);
    for other in variables
        .iter()
        .copied()
        .chain(functions)
        .chain(library(context.dialect()).0.split(' '))
        .filter(|&other| other != word)
    {
        let distance = strsim::damerau_levenshtein(&word.to_lowercase(), &other.to_lowercase());
        // Neither one letter nor a variable of another block says which was meant, so each is tried.
        let could_be_any = (word.len() <= 2 && variables.contains(&other))
            || (context.variables.is_declared(word)
                && context.variables.numbers_at(name).contains(&other));
        if distance <= word.len() / 3 || could_be_any {
            let edit = Edit::new(
                "misspelt-name",
                if distance <= word.len() / 3 { 6 } else { 9 },
                name.range(),
                |language| match distance {
                    _ if context.variables.is_declared(word) && distance > 0 => tr!(
                        language,
                        "`{word}` does not exist yet, or any more, at this place: another variable belongs here",
                        "`{word}` 변수는 이 자리에서 쓸 수 없습니다. 여기에는 다른 변수가 와야 합니다"
                    ),
                    0 => tr!(
                        language,
                        "nothing is named `{word}` here: capital and small letters count as different",
                        "`{word}`라는 이름은 없습니다. 대문자와 소문자는 서로 다른 글자입니다"
                    ),
                    _ => tr!(
                        language,
                        "nothing is named `{word}` here: check its spelling against the name that you mean",
                        "여기에는 `{word}`라는 이름이 없습니다. 쓰려던 이름과 철자를 비교해 보세요"
                    ),
                },
            );
            // Where the word is a real name elsewhere, only this use is wrong.
            let wrong = uses
                .iter()
                .filter(|&&other| other == name || !context.variables.is_declared(word));
            edits.push(edit.everywhere(wrong.map(|node| Patch::new(node.range(), other))));
        }
    }
}

fn not_declared(context: &Context, name: Node, uses: &[Node], edits: &mut Vec<Edit>) {
    if matches!(context.dialect(), Dialect::Python | Dialect::JavaScript) {
        return;
    }
    let word = name.text();
    let edit = Edit::new("not-declared", 7, name.range(), |language| {
        tr!(
            language,
            "`{word}` is used here, but not declared, or only inside another block",
            "`{word}` 변수를 선언하지 않았거나, 다른 블록 안에서만 선언했습니다"
        )
    });
    let starts_a_loop = |node: &&Node| {
        node.field_name() == "left"
            && node.parent().is_some_and(|start| {
                start.within(Kind::For).is_some() && start.field_name().starts_with("init")
            })
    };
    let loops: Vec<_> = uses
        .iter()
        .filter(starts_a_loop)
        .filter(|&&node| context.variables.declaration(node).is_none())
        .collect();
    if !loops.is_empty() {
        edits.push(
            edit.everywhere(
                loops
                    .iter()
                    .map(|node| Patch::new(node.range(), format!("int {word}"))),
            ),
        );
    } else if let Some(statement) = name.statement().filter(|&statement| {
        layout::has_room(statement)
            && statement.text().contains(['=', '&', '>'])
            && !statement.kind().is_loop()
    }) {
        edits.push(
            Edit { cost: 13, ..edit }.with([layout::before(statement, &format!("int {word};"))]),
        );
    }
}
