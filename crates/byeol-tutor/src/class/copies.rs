//! Telling that two programs are the same but for names, comments and layout.

use std::collections::{HashMap, HashSet};

use super::homework::Homework;
use super::marks::Marks;
use super::remark::Remark;
use crate::judge::Source;
use crate::problem::Problem;
use crate::syntax::{Kind, Node, Syntax, Variables};

/// Looking up each name takes quadratic time, and nobody's solution is longer.
const MAX_BYTES: usize = 16 << 10;
const MAX_CELLS_LOOKED_AT: usize = 10_000;
/// A program that more students than this have, and over a third of the class, was taught.
const LARGEST_GROUP: usize = 5;

/// Adds a remark wherever students have the same program for a question.
pub fn note_copies(class: &mut [Marks], homework: &Homework) {
    let mut groups = HashMap::<_, Vec<usize>>::new();
    for (question, asked) in homework.questions.iter().enumerate() {
        let usual = usual_choices(&asked.task.problem);
        for (student, marks) in class.iter().enumerate() {
            let outcome = marks.grades[question].outcome();
            if let Some(print) = outcome.and_then(|it| Fingerprint::of(&it.source, usual)) {
                groups.entry((question, print)).or_default().push(student);
            }
        }
    }
    let largest = LARGEST_GROUP.max(class.len() / 3);
    groups.retain(|_, students| (2..=largest).contains(&students.len()));
    for ((question, _), students) in groups {
        for &student in &students {
            let others = students.iter().filter(|&&other| other != student);
            let names = others.map(|&other| class[other].student.name.clone());
            let remark = Remark::SameAs(names.collect());
            class[student].grades[question].remarks.push(remark);
        }
    }
}

/// With up to this many [`choices`], two students may well write the same program by themselves.
fn usual_choices(problem: &Problem) -> usize {
    let mut cases = problem.cases.iter().map(|case| &case.answer);
    let answer = cases.rfind(|it| it.cells() <= MAX_CELLS_LOOKED_AT);
    let answer = answer.unwrap_or(&problem.smallest().answer);
    let widths_of_gaps = |row: usize| {
        let row = answer.bare_row(row);
        let gaps = row
            .trim_ascii()
            .split(|&cell| cell != b' ')
            .map(<[u8]>::len);
        HashSet::<_>::from_iter(gaps.filter(|&width| width > 0)).len()
    };
    match (0..answer.height()).map(widths_of_gaps).max() {
        // A solid figure, such as a diamond, has its usual loops, and a hollow one its usual tests.
        None | Some(0) => 14,
        Some(1) => 19,
        // No one way suggests itself for a figure such as a fractal.
        Some(_) => 10,
    }
}

/// Equal for two programs only if they are the same but for names, comments and layout.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint(Vec<(usize, Word)>);

#[derive(PartialEq, Eq, Hash)]
enum Word {
    Kept(String),
    Declared,
    /// Names are numbered as they first occur.
    Name(usize),
}

impl Fingerprint {
    /// None for a program that leaves too little room to differ.
    fn of(source: &Source, usual_choices: usize) -> Option<Self> {
        let text = Some(source.text()).filter(|text| text.len() <= MAX_BYTES)?;
        let syntax = source.language.parse(&text)?;
        (choices(&syntax) > usual_choices).then(|| Fingerprint::of_syntax(&syntax))
    }

    fn of_syntax(syntax: &Syntax) -> Self {
        let (variables, mut numbers) = (Variables::declared_in(syntax), HashMap::new());
        let mut word = |leaf: Node<'_>| {
            if !is_a_chosen_name(leaf, syntax) {
                return Word::Kept(leaf.text().replace('\'', "\""));
            }
            // `i` in one function may have been renamed otherwise than `i` in the next.
            let declaration = variables.declaration(leaf).map(Node::start);
            if declaration.is_none() && variables.declares(leaf) {
                return Word::Declared;
            }
            let next = numbers.len();
            let key = (declaration, leaf.text().to_owned());
            Word::Name(*numbers.entry(key).or_insert(next))
        };
        // The depth stands for braces and for Python's indents alike.
        let depth = |leaf: Node| leaf.ancestors().filter(|it| !it.is(Kind::Block)).count();
        let code = syntax.leaves().filter(|&leaf| !is_layout_or_comment(leaf));
        Fingerprint(code.map(|leaf| (depth(leaf), word(leaf))).collect())
    }
}

fn is_layout_or_comment(leaf: Node) -> bool {
    let is_in = |kind| leaf.parent().is_some_and(|parent| parent.is(kind));
    let is_a_docstring = leaf.is(Kind::Text) && is_in(Kind::Statement);
    is_a_docstring || (leaf.is_sign() && (is_in(Kind::Block) || leaf.text() == ";"))
}

/// What is called, and is not defined here, has the library's name.
fn is_a_chosen_name(leaf: Node, syntax: &Syntax) -> bool {
    let is_called = |call: Node| call.callee().is_some_and(|it| it.start() == leaf.start());
    let is_the_librarys =
        leaf.enclosing(Kind::Call).is_some_and(is_called) && syntax.function(leaf.text()).is_none();
    leaf.is_identifier() && !is_the_librarys
}

/// The different calculations and decisions. What every program needs to read and print is left
/// out, and so is what is written again with other names.
fn choices(syntax: &Syntax) -> usize {
    use Kind::*;
    let is_a_choice = |node: &Node| match node.kind() {
        // C++ reads and prints with these.
        Binary => !["<<", ">>"].contains(&node.operator()),
        Ternary | Subscript | Slice | If | List | Assignment => true,
        Function | Return => !node.is_named("main") && !node.is_in_main(),
        Call => node.called_function().is_some(),
        _ => false,
    };
    let without_names = |node: Node<'_>| {
        let leaves = node.all().filter(|it| it.is_leaf());
        let word = |leaf: Node| match leaf.is_identifier() {
            true => String::new(),
            false => leaf.text().to_owned(),
        };
        Vec::from_iter(leaves.map(word))
    };
    let computes = |node: &Node| node.has(Name) || node.is(List);
    let found = syntax.nodes().filter(is_a_choice).filter(computes);
    found.map(without_names).collect::<HashSet<_>>().len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::*;

    const CARPET: &str = "def star(n):\n    if n == 1: return ['*']\n    s = star(n // 3)\n    return [r * 3 for r in s] + [r + ' ' * (n // 3) + r for r in s] + [r * 3 for r in s]\nprint('\\n'.join(star(int(input()))))\n";
    const CELLS: &str = "#include <stdio.h>\nint blank(int i, int j) { if (i == 0) return 0; return i % 3 == 1 && j % 3 == 1 || blank(i / 3, j / 3); }\nint main() { int n; scanf(\"%d\", &n); for (int i = 0; i < n; i++) { for (int j = 0; j < n; j++) putchar(blank(i, j) ? ' ' : '*'); puts(\"\"); } }";

    fn print(id: u32, extension: &str, text: &str) -> Option<Fingerprint> {
        Fingerprint::of(&source(extension, text), usual_choices(&problem(id)))
    }

    #[test]
    fn names_comments_and_layout_hide_no_copy() {
        let renamed = "# mine\ndef draw(size):\n\t\"\"\"Rows.\"\"\"\n\tif size==1:\n\t\treturn [\"*\"]\n\n\tp=draw(size//3)\n\treturn [a*3 for a in p]+[b+\" \"*(size//3)+b for b in p]+[c*3 for c in p]\nprint(\"\\n\".join(draw(int(input()))))";
        let braced = "#include <stdio.h>\n/* 별 */\nint hole(int y, int x)\n{\n  if (y == 0) {\n return 0;\n }\n return y%3 == 1 && x%3 == 1 || hole(y/3, x/3);\n}\nint main() { int size; scanf(\"%d\", &size); for (int r = 0; r < size; r++) { for (int c = 0; c < size; c++) { putchar(hole(r, c) ? ' ' : '*'); } puts(\"\"); } }";
        for (extension, one, other) in [("py", CARPET, renamed), ("c", CELLS, braced)] {
            let [one, other] = [one, other].map(|text| print(2447, extension, text).unwrap());
            assert!(one == other, "{extension}");
        }
    }

    #[test]
    fn any_other_difference_makes_two_programs() {
        for (old, new) in [
            ("blank(i, j)", "blank(j, i)"),
            ("i == 0", "i < 1"),
            ("puts", "printf"),
        ] {
            assert!(print(2447, "c", CELLS) != print(2447, "c", &CELLS.replace(old, new)));
        }
    }

    #[test]
    fn the_usual_solution_of_an_easy_problem_is_nobodys_copy() {
        let half = "{ for (j = 0; j < n - i; j++) printf(\" \"); for (k = 1; k <= 2 * i - 1; k++) printf(\"*\"); printf(\"\\n\"); }";
        let diamond = format!(
            "int main() {{ int n, i, j, k; scanf(\"%d\", &n); for (i = 1; i <= n; i++) {half} for (i = n - 1; i >= 1; i--) {half} return 0; }}"
        );
        let hollow = "n = int(input())\nfor i in range(1, n + 1):\n    if i == 1 or i == n: print(' ' * (n - i) + '*' * (2 * i - 1))\n    else: print(' ' * (n - i) + '*' + ' ' * (2 * i - 3) + '*')";
        assert!(print(2444, "c", &diamond).is_none());
        assert!(print(10992, "py", hollow).is_none());
    }
}
