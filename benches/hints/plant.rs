//! Planting slips in a right program. It works on the text alone, and knows nothing of the search.

use std::ops::Range;

use fastrand::Rng;
use regex::Regex;

/// Where a slip's pattern is looked for.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    Quotes,
}

/// A name, how common it is, and patterns with what each becomes. `VAR` is a variable of the program.
type Slip = (
    &'static str,
    u32,
    Within,
    &'static [(&'static str, &'static str)],
);

#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    ("bound", 6, Within::Code, &[(r"([\w)] ?)<( ?[\w(])", "$1<=$2"), (r"<=", "<"), (r"([\w)] ?)>( ?[\w(])", "$1>=$2"), (r">=", ">")]),
    ("number", 6, Within::Code, &[(r"\b0\b", "1"), (r"\b1\b", "0"), (r"\b1\b", "2"), (r"\b2\b", "1"), (r"\b2\b", "3"), (r"\b3\b", "2"), (r"\b4\b", "3")]),
    ("term forgotten", 4, Within::Code, &[(r"([\w)]) ?[+-] ?\d\b", "$1"), (r"([\w)]) ?[+-] ?VAR\b( ?[,;)\]])", "$1$2")]),
    ("term added", 3, Within::Code, &[(r"([<(,\[=] ?VAR)( ?[,;)\]])", "$1 + 1$2"), (r"([<(,\[=] ?VAR)( ?[,;)\]])", "$1 - 1$2")]),
    ("factor forgotten", 3, Within::Code, &[(r"\b\d ?\* ?([\w(])", "$1"), (r"([\w)]) ?(\*|//?) ?\d\b", "$1")]),
    ("sign", 3, Within::Code, &[(r"([\w)] ?)\+( ?[\w(])", "$1-$2"), (r"([\w)] ?)-( ?[\w(])", "$1+$2"), (r"\+\+", "--"), (r"--", "++"), (r"\+=", "-="), (r"-=", "+=")]),
    ("logic", 2, Within::Code, &[(r"&&", "||"), (r"\|\|", "&&"), (r"\band\b", "or"), (r"\bor\b", "and"), (r"==", "!="), (r"!=", "=="), (r"([^=!])===?", "$1=")]),
    ("division", 1, Within::Code, &[(r"([\w)] ?)//", "$1/"), (r" ?% ?2", " / 2")]),
    ("other variable", 5, Within::Code, &[(r"([-+*<>=(,\[] ?)VAR\b", "${1}OTHER"), (r"\bVAR(\+\+|--)", "OTHER$1")]),
    ("sample size typed in", 1, Within::Code, &[(r"([-+*<>=(] ?)[nN]\b", "${1}5")]),
    ("order", 2, Within::Code, &[(r"\[(\w+)\]\[(\w+)\]", "[$2][$1]"), (r"\((VAR), ?(VAR)\b", "($2, $1"), (r"\b(VAR) ?- ?(VAR)\b", "$2 - $1")]),
    ("parentheses", 1, Within::Code, &[(r"(\* ?)\((\w+ ?[-+] ?\w+)\)", "$1$2")]),
    ("text", 4, Within::Quotes, &[(r"\*", "* "), (r"\*", " *"), (r" ", ""), (r" ", "  "), (r" ", "*"), (r"\\n", "/n"), (r"\\n", "")]),
    ("line break", 2, Within::Code, &[(r"\bprint\(([^)])", "println($1"), (r"println\(([^)])", "print($1"), (r#", ?end ?= ?["']{2}"#, ""), (r"process\.stdout\.write", "console.log"), (r" ?<< ?(std::)?endl", "")]),
    ("block", 3, Within::Code, &[
        (r"(?m)^(\s*for ?\(.*\))( ?\{?)$", "$1;$2"),
        (r"(?m)^([ \t]+)\}\n[ \t]+([^{}\n]+;)\n", "$1    $2\n$1}\n"),
        (r"(?m)^([ \t]+[^{}\n]+;)\n([ \t]+\})\n", "$2\n$1\n"),
        (r"(?m)^([ \t]*)(print\(.*\))$", "$1    $2"),
        (r"(?m)^    ([ \t]*print\(.*\))$", "$1"),
    ]),
    ("line forgotten", 2, Within::Code, &[(r"(?m)^[ \t]+(return;?|continue;?|[\w.]+(\+\+|--);|\w+ ?[-+]= ?\w+;?|[\w.]+\([^()\n]{0,6}\);?)\n", "")]),
    ("typo", 2, Within::Code, &[(r"(?m)\);$", ")"), (r"(?m)\):$", ")"), (r"(?m)\)\)(;?)$", ")$1"), (r"\bprint(f|ln)?\b", "pritn$1"), (r"\b(Scanner|System|String)\.", "system.")]),
    ("input", 1, Within::Code, &[(r"int\((input\(\))\)", "$1"), (r", ?&(\w)", ", $1"), (r"\b(?:Number|parseInt)(\()", "$1"), (r"\bscanf\b", "scanf_s"), (r"class Main", "class Star")]),
    ("array", 1, Within::Code, &[(r"\[(\d{2,})\d\]", "[$1]")]),
];

pub struct Planted {
    pub text: String,
    pub slip: &'static str,
}

/// The source with one more slip. It may still be right, which only judging it can tell.
pub fn plant(source: &str, is_python: bool, random: &mut Rng) -> Planted {
    let (code, quotes) = views(source, is_python);
    let variables = variables(&code);
    loop {
        let weighted: Vec<_> = SLIPS
            .iter()
            .flat_map(|slip| (0..slip.1).map(move |_| slip))
            .collect();
        let &(slip, _, within, forms) = weighted[random.usize(..weighted.len())];
        let (pattern, becomes) = forms[random.usize(..forms.len())];
        let pattern = pattern.replace("VAR", &format!("(?:{})", variables.join("|")));
        let view = if within == Within::Code {
            &code
        } else {
            &quotes
        };
        let pattern = Regex::new(&pattern).expect("a slip's pattern");
        let places: Vec<_> = pattern.captures_iter(view).collect();
        let Some(place) = random.choice(&places) else {
            continue;
        };
        let mut wrong = becomes.replace("OTHER", variables[random.usize(..variables.len())]);
        for (number, group) in place.iter().enumerate().skip(1) {
            let text = group.map_or("", |group| &source[group.range()]);
            wrong = wrong
                .replace(&format!("${{{number}}}"), text)
                .replace(&format!("${number}"), text);
        }
        let Range { start, end } = place.get_match().range();
        let text = [&source[..start], &wrong, &source[end..]].concat();
        if text != source {
            return Planted { text, slip };
        }
    }
}

/// The source with all but its code hidden, and with all but what is in quotes hidden.
fn views(source: &str, is_python: bool) -> (String, String) {
    let comment = if is_python {
        "#.*"
    } else {
        r"//.*|/\*(?s:.*?)\*/|#include.*|(?:vector|List)<.*?>+"
    };
    let not_code = Regex::new(&format!(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|{comment}"#))
        .expect("a pattern");
    let (mut code, mut quotes) = (source.to_owned(), "~".repeat(source.len()));
    for found in not_code.find_iter(source) {
        let mut hidden = found.range();
        if found.as_str().starts_with(['"', '\'']) {
            hidden = hidden.start + 1..hidden.end - 1;
            quotes.replace_range(hidden.clone(), &source[hidden.clone()]);
        }
        code.replace_range(hidden.clone(), &"~".repeat(hidden.len()));
    }
    (code, quotes)
}

/// The names that are calculated with.
fn variables(code: &str) -> Vec<&str> {
    let used = Regex::new(r"[^.\w]([A-Za-z]\w*) ?(?:-[^>]|\+\+|<[^<]|%|/|\+ ?\d)|range\(([a-zA-Z]\w*)\)|for (\w+) in range").expect("a pattern");
    let mut names: Vec<_> = used
        .captures_iter(code)
        .filter_map(|found| found.iter().skip(1).flatten().next())
        .map(|name| name.as_str())
        .collect();
    names.retain(|name| !["return", "else", "in", "_"].contains(name));
    names.sort_unstable();
    names.dedup();
    if names.is_empty() { vec!["n"] } else { names }
}
