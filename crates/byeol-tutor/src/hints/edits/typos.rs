//! A source that cannot be parsed: a sign too few or too many, or the habit of another language.

use std::ops::Range;

use super::context::Context;
use super::layout;
use super::phrases::{holds_one_character, stores_where_it_must_compare};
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
];
const OTHER_SPELLINGS: &[(&str, &str)] = &[
    ("elif", "else if"),
    ("=<", "<="),
    ("=>", ">="),
    ("cin <<", "cin >>"),
    ("cout >>", "cout <<"),
    ("cin<<", "cin>>"),
    ("cout>>", "cout<<"),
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
        stored_for_compared(syntax, &line, edits);
        not_one_character(context, &line, edits);
        early_brace(syntax, &line, edits);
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
    let header = &syntax.text[line.clone()];
    let opens_a_function = !header.ends_with(';')
        && ["def ", "function ", "void ", "static ", "int "]
            .iter()
            .any(|start| header.starts_with(start));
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
            // Within brackets, a colon would make an annotation or a slice.
            if sign != ":" || !is_within_brackets(&syntax.text[line.start..token.end()]) {
                edits.push(
                    missing(sign, token.range(), cost).with([Patch::insert(token.end(), sign)]),
                );
            }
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
        if let Some(next) = tokens
            .get(at + 1)
            .filter(|_| opens_a_function && at > 0 && matches!(sign, "+" | "-" | "*" | "/"))
        {
            let edit = Edit::new("syntax", 12, token.start()..next.end(), |language| {
                tr!(
                    language,
                    "only a name can stand here, and not a calculation",
                    "이 자리에는 계산식이 아니라 이름만 쓸 수 있습니다"
                )
            });
            edits.push(edit.with([Patch::new(tokens[at - 1].end()..next.end(), "")]));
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

fn is_within_brackets(before: &str) -> bool {
    before.matches(['(', '[']).count() > before.matches([')', ']']).count()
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

/// Each `=` by itself, since a line may rightly have one too, and then all of them.
fn stored_for_compared(syntax: &Syntax, line: &Range<usize>, edits: &mut Vec<Edit>) {
    let is_sign = |node: &Node| {
        node.text() == "=" && node.children().count() == 0 && line.contains(&node.start())
    };
    let starts_a_statement = |sign: &Node| {
        sign.parent().is_some_and(|store| {
            store.is(Kind::Declarator)
                || store
                    .within(Kind::Statement)
                    .is_some_and(Node::is_statement)
        }) && syntax.errors().all(|error| !line.contains(&error.start()))
    };
    let signs: Vec<_> = syntax
        .nodes()
        .filter(is_sign)
        .filter(|sign| !starts_a_statement(sign))
        .collect();
    let compared = |sign: &Node| Patch::new(sign.range(), "==");
    let edit =
        |sign: &Node, cost| Edit::new("syntax", cost, sign.range(), stores_where_it_must_compare);
    let is_a_test = ["if", "elif", "while", "else if", "} else if", "return"]
        .iter()
        .any(|keyword| syntax.text[line.clone()].starts_with(keyword));
    if let Some(first) = signs.first().filter(|_| is_a_test) {
        edits.push(edit(first, 8).with(signs.iter().map(compared)));
    }
    edits.extend(
        signs
            .iter()
            .rev()
            .take(3)
            .map(|sign| edit(sign, 10).with([compared(sign)])),
    );
}

/// Single quotes round nothing, or round two characters.
fn not_one_character(context: &Context, line: &Range<usize>, edits: &mut Vec<Edit>) {
    let text = &context.syntax.text[line.clone()];
    let quotes: Vec<_> = text.match_indices('\'').map(|(at, _)| at).collect();
    for &[open, close] in quotes
        .as_chunks()
        .0
        .iter()
        .filter(|_| context.is_compiled())
    {
        let (inner, range) = (
            &text[open + 1..close],
            line.start + open..line.start + close + 1,
        );
        let meant = match inner.chars().count() {
            0 => " ",
            2 if !inner.starts_with('\\') => inner,
            _ => continue,
        };
        for character in meant.chars() {
            let edit = Edit::new(
                "syntax",
                if inner.is_empty() {
                    6
                } else {
                    8 + u32::from(character == ' ')
                },
                range.clone(),
                holds_one_character,
            );
            edits.push(edit.with([Patch::new(range.clone(), format!("'{character}'"))]));
        }
    }
}

/// A statement that has landed outside its function, or between `}` and `else`. A compiler may
/// notice only on the next line.
fn early_brace(syntax: &Syntax, blamed: &Range<usize>, edits: &mut Vec<Edit>) {
    let lines = (1..=syntax.line_number(blamed.start))
        .rev()
        .filter_map(|number| syntax.line(number));
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).take(3).collect();
    for pair in lines.windows(2) {
        let (statement, brace) = (syntax.line_at(pair[0].start), syntax.line_at(pair[1].start));
        if &syntax.text[pair[1].clone()] == "}" && syntax.text[pair[0].clone()].ends_with(';') {
            let edit = Edit::new("wrong-place", 9, pair[0].clone(), |language| {
                tr!(
                    language,
                    "the `}}` above closes its block too early, and leaves this statement outside",
                    "바로 위의 `}}`가 블록을 너무 일찍 닫아서 이 문장이 바깥에 남았습니다"
                )
            });
            let moved = Patch::insert(statement.end, format!("\n{}", &syntax.text[brace.clone()]));
            edits.push(edit.with([Patch::new(brace.start..brace.end + 1, ""), moved]));
        }
    }
}

fn other_spellings(syntax: &Syntax, line: &Range<usize>, edits: &mut Vec<Edit>) {
    let (text, is_python) = (&syntax.text[line.clone()], syntax.is(Dialect::Python));
    for &(typed, meant) in if is_python {
        PYTHON_SPELLINGS
    } else {
        OTHER_SPELLINGS
    } {
        let places = text.match_indices(typed).map(|(at, _)| line.start + at);
        let patches: Vec<_> = places
            .map(|at| Patch::new(at..at + typed.len(), meant))
            .collect();
        if let Some(first) = patches.first() {
            let edit = Edit::new("syntax", 8, first.range.clone(), |language| {
                tr!(
                    language,
                    "`{typed}` is written differently in this language: look up its spelling, and the order and direction of its signs",
                    "이 언어에서는 `{typed}`처럼 쓰지 않습니다. 철자와 기호의 순서, 방향을 확인해 보세요"
                )
            });
            edits.push(edit.with(patches));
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
