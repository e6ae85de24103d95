//! The ways to give Python its lost indents back, the likeliest first. The judge picks among them.

use crate::syntax::{Patch, is_among};

const MOST_LAYOUTS: usize = 8;
/// While the lines are placed one by one, this many of the best beginnings are kept.
const BEGINNINGS_KEPT: usize = 100;
/// What counts against a layout. One that is `UNLIKELY` worse than the best is not offered.
const UNLIKELY: u32 = 12;
const ODD: u32 = 3;

/// A statement, or the head of one. Within brackets or quotes, it goes on over further lines.
pub struct Line<'a> {
    pub start: usize,
    indent: &'a str,
    /// Without comments, and without what is in quotes.
    code: String,
}

impl Line<'_> {
    pub fn opens_a_block(&self) -> bool {
        self.code.trim_end().ends_with(':')
    }

    pub fn depth(&self) -> usize {
        self.indent.replace('\t', "        ").chars().count()
    }

    pub fn keyword(&self) -> &str {
        names_in(&self.code).next().unwrap_or_default()
    }

    fn is(&self, keywords: &str) -> bool {
        is_among(self.keyword(), keywords)
    }

    fn mentions(&self, name: &str) -> bool {
        names_in(&self.code).any(|it| it == name)
    }

    /// As `i += 1` and `i = i + 1` do for `while i < n`.
    fn advances(&self, header: &Line) -> bool {
        let counter = self.keyword();
        let change = self
            .code
            .strip_prefix(counter)
            .unwrap_or_default()
            .replace(' ', "");
        let counts = ["+=", "-=", &format!("={counter}")]
            .iter()
            .any(|it| change.starts_with(it));
        counts && header.is("while") && names_in(&header.code).nth(1) == Some(counter)
    }

    /// A loop's counters, a function's parameters, or what is assigned.
    fn given_names(&self) -> Vec<&str> {
        let part = match self.keyword() {
            "for" => self.code.split_once(" in ").map(|(before, _)| &before[3..]),
            "def" => self.code.split_once('(').map(|(_, after)| after),
            _ => self
                .code
                .split_once('=')
                .map(|(before, _)| before)
                .filter(|before| {
                    before
                        .chars()
                        .all(|c| is_in_a_name(c) || matches!(c, ' ' | ','))
                        && !self.opens_a_block()
                }),
        };
        names_in(part.unwrap_or_default()).collect()
    }
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn names_in(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|c| !is_in_a_name(c));
    words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
}

/// The parser cannot be asked, since it finds the statements by their indents.
pub fn lines_of(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let indent = &rest[..rest.len()
            - rest
                .trim_start_matches(|c: char| c.is_whitespace() && c != '\n')
                .len()];
        rest = &rest[indent.len()..];
        let (mut code, mut brackets) = (String::new(), 0);
        while let Some(c) = rest.chars().next() {
            let length = match c {
                '#' => rest.find('\n').unwrap_or(rest.len()),
                '"' | '\'' => quoted_length(rest),
                '\\' if rest.starts_with("\\\n") => 2,
                _ => c.len_utf8(),
            };
            let piece;
            (piece, rest) = rest.split_at(length);
            brackets += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            match c {
                '\n' if brackets <= 0 => break,
                '#' => {}
                // An f-string uses names.
                '"' | '\'' if !piece.contains('{') => code += "''",
                _ => code += piece,
            }
        }
        if !code.is_empty() {
            lines.push(Line {
                start,
                indent,
                code,
            });
        }
    }
    lines
}

fn quoted_length(text: &str) -> usize {
    let triple = ["\"\"\"", "'''"]
        .into_iter()
        .find(|it| text.starts_with(it));
    let quote = triple.unwrap_or(&text[..1]);
    let mut rest = text.char_indices().skip(quote.len());
    while let Some((at, c)) = rest.next() {
        match c {
            '\\' => drop(rest.next()),
            '\n' if triple.is_none() => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// For each line so far, the line that opens its block.
#[derive(Clone, Default)]
struct Layout {
    parents: Vec<Option<usize>>,
    doubt: u32,
}

impl Layout {
    /// The lines that open the blocks round a place, innermost first.
    fn blocks(&self, parent: Option<usize>) -> Vec<usize> {
        std::iter::successors(parent, |&at| self.parents[at]).collect()
    }

    /// The blocks that the next line may be in. Indents that have survived are believed.
    fn places(&self, lines: &[Line]) -> Vec<Option<usize>> {
        let Some(last) = self.parents.len().checked_sub(1) else {
            return vec![None];
        };
        if lines[last].opens_a_block() {
            return vec![Some(last)];
        }
        let (depth, mut places) = (lines[last + 1].depth(), Vec::new());
        for block in self.blocks(self.parents[last]) {
            let is_inside = depth > lines[block].depth();
            if is_inside || depth == lines[block + 1].depth() {
                places.push(Some(block));
            }
            if is_inside {
                return places;
            }
        }
        places.push(None);
        places
    }

    /// What counts against the next line being in this block. None if Python would refuse it.
    fn doubt(&self, lines: &[Line], parent: Option<usize>) -> Option<u32> {
        let (line, blocks) = (&lines[self.parents.len()], self.blocks(parent));
        let count = |keywords| blocks.iter().filter(|&&at| lines[at].is(keywords)).count();
        let above = self
            .parents
            .iter()
            .rposition(|&it| it == parent)
            .map(|at| &lines[at]);
        let follows = |keywords| above.is_some_and(|it| it.is(keywords));
        let is_allowed = match line.keyword() {
            "elif" | "else" => follows("if elif"),
            "except" | "finally" => follows("try except"),
            "return" | "global" => count("def") > 0,
            "break" | "continue" => count("for while") > 0,
            _ => !follows("try"),
        };
        let ends_a_row = line.code.replace(['\'', ' '], "") == "print()";
        let is_a_main = line.is("def import from") || line.mentions("__name__");
        let oddities = [
            (follows("return break continue"), UNLIKELY),
            (
                above
                    .zip(parent)
                    .is_some_and(|(it, at)| it.advances(&lines[at])),
                ODD,
            ),
            (is_a_main && parent.is_some(), UNLIKELY),
            (line.mentions("input") && count("for") > 0, ODD),
            (
                ends_a_row && (count("for while") != 1 || !lines[blocks[0]].is("for while")),
                ODD,
            ),
            (
                line.is("if") && count("if elif else") > 0 && above.is_some(),
                1,
            ),
        ];
        let odd: u32 = oddities
            .iter()
            .filter(|(is_so, _)| *is_so)
            .map(|(_, doubt)| doubt)
            .sum();
        let may_be_deeper = if above.is_some() {
            blocks.len() as u32
        } else {
            0
        };
        is_allowed.then(|| odd + may_be_deeper + self.doubt_of_names(lines, &blocks))
    }

    /// A name belongs in the loop or function that gave it its value.
    fn doubt_of_names(&self, lines: &[Line], blocks: &[usize]) -> u32 {
        let (line, before) = (&lines[self.parents.len()], &lines[..self.parents.len()]);
        let doubt = |name: &str| {
            let giver = before
                .iter()
                .rposition(|it| it.given_names().contains(&name))?;
            if line.given_names().contains(&name) {
                let counts_twice =
                    line.is("for") && lines[giver].is("for") && blocks.contains(&giver);
                return counts_twice.then_some(UNLIKELY);
            }
            let is_counted = lines[giver].opens_a_block();
            let round_it = self.blocks(if is_counted {
                Some(giver)
            } else {
                self.parents[giver]
            });
            let home = round_it
                .into_iter()
                .find(|&at| lines[at].is("for while def"))?;
            let is_plain = !is_counted && !lines[home].is("def");
            (!blocks.contains(&home)).then_some(if is_plain { ODD } else { UNLIKELY })
        };
        // The counter of a `while` changes in that very loop.
        let its_loop = before.iter().rposition(|it| line.advances(it));
        let is_astray = its_loop.is_some_and(|at| blocks.first() != Some(&at));
        names_in(&line.code).filter_map(doubt).max().unwrap_or(0) + 2 * ODD * u32::from(is_astray)
    }

    fn patches(&self, lines: &[Line]) -> Vec<Patch> {
        let own = lines.iter().map(|it| it.indent).filter(|it| !it.is_empty());
        let level = own.min_by_key(|it| it.len()).unwrap_or("    ");
        let patch = |(line, &parent): (&Line, _)| {
            let indent = level.repeat(self.blocks(parent).len());
            let place = line.start..line.start + line.indent.len();
            (indent != line.indent).then(|| Patch::new(place, indent))
        };
        lines.iter().zip(&self.parents).filter_map(patch).collect()
    }
}

pub fn layouts(lines: &[Line]) -> Vec<Vec<Patch>> {
    let mut best = vec![Layout::default()];
    for _ in lines {
        let mut longer = Vec::new();
        for layout in &best {
            for parent in layout.places(lines) {
                longer.extend(layout.doubt(lines, parent).map(|doubt| Layout {
                    parents: [&layout.parents[..], &[parent]].concat(),
                    doubt: layout.doubt + doubt,
                }));
            }
        }
        longer.sort_by_key(|it| it.doubt);
        longer.truncate(BEGINNINGS_KEPT);
        best = longer;
    }
    let likely = best
        .iter()
        .filter(|it| it.doubt < best[0].doubt + UNLIKELY - ODD);
    likely
        .take(MOST_LAYOUTS)
        .map(|it| it.patches(lines))
        .collect()
}

#[test]
fn a_flattened_program_is_among_its_layouts() {
    for program in [
        "n = int(input())\nfor i in range(n):\n    for j in range(n - i):\n        print(' ', end='')\n    for j in range(i):\n        print('*', end='')\n    print()\nfor i in range(n):\n    print('#:' * i)\n",
        "def f(n):\n    if n == 1:\n        return ['*']\n    rows = []\n    for r in f(n // 3):\n        rows.append(r *\n3)\n    return rows\nprint(f(9))\n",
        "def main():\n    i = 1\n    while i <= 5:\n        j = 0\n        while j < i:\n            print('*', end='')\n            j = j + 1\n        print('')\n        i = i + 1\nif __name__ == '__main__':\n    main()\n",
        "i = 1\nwhile i <= 5:\n    row = ''\n    for j in range(5):\n        if j < i:\n            row += '*'\n        else:\n            row += ' '\n    print(row)\n    i += 1\n",
    ] {
        let flat = String::from_iter(program.lines().flat_map(|it| [it.trim_start(), "\n"]));
        let text = |patches: &Vec<Patch>| crate::syntax::patched(&flat, 0..flat.len(), patches);
        let found = Vec::from_iter(layouts(&lines_of(&flat)).iter().map(text));
        assert!(found.contains(&program.to_owned()), "{}", found.join("\n"));
    }
}
