//! A source that cannot be parsed: a sign too few or too many, or the habit of another language.

use std::ops::Range;

use super::context::Context;
use super::layout;
use crate::hints::edit::{Edit, Patch, patched};
use crate::hints::syntax::{Kind, Node, Syntax};
use crate::languages::Dialect;
use crate::words::tr;

/// What is typed, and what this language has for it.
const PYTHON_SPELLINGS: &[(&str, &str)] = &[
    ("else if", "elif"),
    ("&&", "and"),
    ("||", "or"),
    ("++", " += 1"),
    ("--", " -= 1"),
    ("=<", "<="),
    ("=>", ">="),
    (" = ", " == "),
    ("=", "=="),
];
const OTHER_SPELLINGS: &[(&str, &str)] = &[
    ("elif", "else if"),
    ("=<", "<="),
    ("=>", ">="),
    ("cin <<", "cin >>"),
    ("cout >>", "cout <<"),
    ("cin<<", "cin>>"),
    ("cout>>", "cout<<"),
    (" = ", " == "),
    ("studio.h", "stdio.h"),
    ("iostream.h", "iostream"),
    (".length()", ".length"),
    (".length", ".length()"),
];
/// What a word processor, a blog or a Korean keyboard makes of a plain character.
const LOOKALIKES: &[(char, &str)] = &[
    ('“', "\""),
    ('”', "\""),
    ('‘', "'"),
    ('’', "'"),
    ('；', ";"),
    ('（', "("),
    ('）', ")"),
    ('\u{a0}', " "),
    ('\u{3000}', " "),
    ('\u{200b}', ""),
];

pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    if !context.failure.is_unbuilt()
        || context.failure.code == "not-on-judge"
        || context.failure.code == "class-name"
    {
        return;
    }
    let syntax = context.syntax;
    lookalikes(syntax, edits);
    let Some(blamed) = context.failure.line() else {
        return;
    };
    let before = (1..blamed)
        .rev()
        .filter_map(|number| syntax.line(number))
        .find(|line| !line.is_empty());
    let first_error = syntax
        .errors()
        .next()
        .and_then(|error| syntax.line(syntax.line_number(error.start())));
    let mut lines: Vec<_> = [syntax.line(blamed), before.clone(), first_error]
        .into_iter()
        .flatten()
        .filter(|line| line.len() < 200)
        .collect();
    lines.dedup();

    let mut found = Vec::new();
    for line in &lines {
        signs(syntax, line, &mut found);
    }
    let end = syntax.text.trim_end().len();
    found.push(missing("}", syntax.line_at(end), 12).with([Patch::insert(end, "\n}")]));
    // Only a change that helps the parser is worth a build.
    let damage = damage(syntax);
    found.retain(|edit| {
        damage > 0
            && Syntax::parse(
                &patched(&syntax.text, 0..syntax.text.len(), &edit.patches),
                syntax.dialect,
            )
            .is_some_and(|mended| {
                self::damage(&mended) < damage && (mended.errors().count() == 0 || edit.cost < 8)
            })
    });
    edits.extend(found);
    if let Some(line) = syntax.line(blamed) {
        other_spellings(syntax, &line, edits);
        if context.failure.report.contains("IndentationError")
            || context.failure.report.contains("TabError")
        {
            indentation(syntax, &line, edits);
        }
    }
}

/// How much of the source the parser could not place.
fn damage(syntax: &Syntax) -> usize {
    syntax.errors().map(|error| 1 + error.range().len()).sum()
}

fn missing(sign: &str, mark: Range<usize>, cost: u32) -> Edit {
    Edit::new("syntax", cost, mark, |language| match sign {
        ";" => tr!(
            language,
            "this statement lacks the semicolon that ends it",
            "문장을 끝내는 세미콜론이 빠졌습니다"
        ),
        ":" => tr!(
            language,
            "a line that opens a block must end in a colon",
            "블록을 여는 줄은 콜론으로 끝나야 합니다"
        ),
        "," => tr!(
            language,
            "two items stand here with no comma between them",
            "두 값 사이에 쉼표가 빠졌습니다"
        ),
        "\"" | "'" => tr!(
            language,
            "a text is opened here and never closed",
            "따옴표를 열고 닫지 않았습니다"
        ),
        _ => tr!(
            language,
            "the brackets do not pair up: a `{sign}` is missing here",
            "괄호의 짝이 맞지 않습니다. 여기에 `{sign}` 기호가 빠졌습니다"
        ),
    })
}

fn signs(syntax: &Syntax, line: &Range<usize>, edits: &mut Vec<Edit>) {
    let is_python = syntax.is(Dialect::Python);
    let tokens: Vec<Node> = syntax
        .nodes()
        .filter(|node| {
            node.children().count() == 0
                && line.contains(&node.start())
                && !node.range().is_empty()
                && node
                    .enclosing(Kind::Text)
                    .is_none_or(|text| text.end() == node.end())
        })
        .collect();
    for (at, token) in tokens.iter().enumerate() {
        // The later a bracket closes, the likelier it is the one that was meant.
        let from_end = (tokens.len() - 1 - at).min(4) as u32;
        let ending = if is_python { ":" } else { ";" };
        for (sign, cost) in [
            (ending, if from_end == 0 { 5 } else { 9 }),
            (")", 8 + from_end),
            ("]", 9 + from_end),
            ("}", 11),
            ("{", 11),
            ("(", 13),
            (",", 14),
            ("\"", 13),
            ("'", 14),
        ] {
            edits.push(missing(sign, token.range(), cost).with([Patch::insert(token.end(), sign)]));
        }
        let sign = token.text();
        if matches!(sign, ")" | "]" | "}" | "{" | "(" | ";" | ":" | ",") {
            let edit = Edit::new("syntax", 10, token.range(), |language| {
                tr!(
                    language,
                    "this `{sign}` is one too many",
                    "이 `{sign}` 기호는 필요 없습니다"
                )
            });
            edits.push(edit.replacing(*token, ""));
        }
        if matches!(sign, "," | ":" | ";" | ".") && sign != ending {
            let edit = Edit::new("syntax", 7, token.range(), |language| {
                tr!(
                    language,
                    "`{sign}` is the wrong sign here: the language wants `{ending}`",
                    "여기에는 `{sign}` 기호가 아니라 `{ending}` 기호가 와야 합니다"
                )
            });
            let both = tokens[at..]
                .iter()
                .filter(|other| other.text() == sign)
                .take(2)
                .map(|other| Patch::new(other.range(), ending));
            edits.push(edit.clone().with(both));
            edits.push(edit.replacing(*token, ending));
        }
    }
}

fn lookalikes(syntax: &Syntax, edits: &mut Vec<Edit>) {
    let plain = |(at, c): (usize, char)| {
        Some(Patch::new(
            at..at + c.len_utf8(),
            LOOKALIKES.iter().find(|&&(other, _)| other == c)?.1,
        ))
    };
    let patches: Vec<_> = syntax.text.char_indices().filter_map(plain).collect();
    if let Some(first) = patches.first() {
        let edit = Edit::new("syntax", 5, first.range.clone(), |language| {
            tr!(
                language,
                "this only looks like the plain character, as happens in code copied from a page: type it again",
                "보기에는 같아도 보통 문자가 아닙니다. 웹이나 문서에서 복사하면 이렇게 되니 직접 다시 입력하세요"
            )
        });
        edits.push(edit.everywhere(patches));
    }
}

fn other_spellings(syntax: &Syntax, line: &Range<usize>, edits: &mut Vec<Edit>) {
    let (text, is_python) = (&syntax.text[line.clone()], syntax.is(Dialect::Python));
    let is_test = ["if", "elif", "while", "else if", "} else if"]
        .iter()
        .any(|keyword| text.starts_with(keyword));
    for &(typed, meant) in if is_python {
        PYTHON_SPELLINGS
    } else {
        OTHER_SPELLINGS
    } {
        let is_alone = |&at: &usize| {
            typed != "="
                || !(text[..at].ends_with(['=', '<', '>', '!']) || text[at + 1..].starts_with('='))
        };
        let ranges: Vec<_> = text
            .match_indices(typed)
            .map(|(at, _)| at)
            .filter(is_alone)
            .map(|at| line.start + at..line.start + at + typed.len())
            .collect();
        if let Some(first) = ranges.first().filter(|_| typed.trim() != "=" || is_test) {
            let typed = typed.trim();
            let edit = Edit::new("syntax", 8, first.clone(), |language| match typed {
                "=" => tr!(
                    language,
                    "`=` stores a value and compares nothing; a test needs the sign that compares",
                    "`=`는 비교가 아니라 대입입니다. 조건에는 같은지 비교하는 연산자를 써야 합니다"
                ),
                _ => tr!(
                    language,
                    "`{typed}` is written differently in this language: look up its spelling, and the order and direction of its signs",
                    "이 언어에서는 `{typed}`처럼 쓰지 않습니다. 철자와 기호의 순서, 방향을 확인해 보세요"
                ),
            });
            edits.push(edit.with(ranges.iter().map(|range| Patch::new(range.clone(), meant))));
        }
    }
    if let Some(printed) = text.strip_prefix("print ").filter(|_| is_python) {
        let edit = Edit::new("syntax", 6, line.clone(), |language| {
            tr!(
                language,
                "in Python 3, `print` is a function and needs parentheses",
                "Python 3에서 `print`는 함수라서 괄호가 필요합니다"
            )
        });
        edits.push(edit.with([Patch::new(line.clone(), format!("print({printed})"))]));
    }
}

fn indentation(syntax: &Syntax, line: &Range<usize>, edits: &mut Vec<Edit>) {
    let start = syntax.line_at(line.start).start;
    let above = syntax.text[..start]
        .lines()
        .rev()
        .filter(|line| !line.trim().is_empty());
    let mut indents: Vec<_> = above
        .take(6)
        .map(|line| {
            (
                line[..line.len() - line.trim_start().len()].to_owned(),
                line.trim_end().ends_with(':'),
            )
        })
        .collect();
    if let Some((indent, true)) = indents.first() {
        indents = vec![(format!("{indent}{}", layout::level(syntax)), false)];
    }
    for (cost, (indent, _)) in (6..).zip(indents) {
        let edit = Edit::new("syntax", cost, line.clone(), |language| {
            tr!(
                language,
                "this line's indent fits no block: lines that belong together must start with the very same blanks",
                "이 줄의 들여쓰기가 어느 블록과도 맞지 않습니다. 같은 블록의 줄은 들여쓰기가 똑같아야 합니다"
            )
        });
        edits.push(edit.with([Patch::new(start..line.start, indent)]));
    }
}
