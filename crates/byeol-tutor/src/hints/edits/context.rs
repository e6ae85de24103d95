//! What a family of edits may look at.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::hints::edit::{Patch, patched};
use crate::hints::syntax::{Kind, Node, Syntax, Variables};
use crate::judge::Report;
use crate::languages::Dialect;
use crate::problem::{Case, Problem};
use crate::verdict::Verdict;

/// Their texts name a file or a command, or say how to read, and are never edited as pictures.
const NOT_PICTURES: &str = "open fopen freopen require readFile readFileSync FileReader FileInputStream scanf scanf_s split \
    system popen Popen exec execSync execl execv execvp spawn spawnSync run call check_call check_output \
    writeFile writeFileSync remove removedirs unlink unlinkSync rm rmSync rmdir rmtree rename mkdir glob Path File FileWriter FileOutputStream ProcessBuilder ofstream";

const MAX_MARKS: usize = 3;

/// How a source failed.
#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub code: &'static str,
    /// The first input that failed; none if it did not build.
    pub case: Option<Case>,
    /// The telling lines of the compiler's or the runtime's report.
    pub report: String,
}

impl Failure {
    pub fn of(report: &Report, cases: &[Case]) -> Option<Failure> {
        let finding = report.finding.as_ref()?;
        let failed = report
            .first_failure()
            .and_then(|failed| cases.iter().find(|case| case.name == failed.name));
        Some(Failure {
            verdict: report.verdict,
            code: finding.code,
            case: failed.cloned(),
            report: finding.quoted.join("\n"),
        })
    }

    /// Whether the source was refused before any of it ran.
    pub fn is_unbuilt(&self) -> bool {
        self.verdict == Verdict::CompileError || self.report.contains("SyntaxError")
    }

    /// Whether it is the same failure, though a change may have moved it by a line.
    pub fn is_like(&self, other: &Failure) -> bool {
        let is_telling = |line: &&str| {
            line.contains("rror") || line.contains("symbol") || line.contains("undefined")
        };
        let words = |failure: &Failure| {
            failure
                .report
                .lines()
                .filter(is_telling)
                .take(1 + usize::from(failure.report.contains("symbol:")))
                .collect::<String>()
                .replace(|c: char| c.is_ascii_digit(), "")
        };
        let is_later = self.line().zip(other.line()).is_some_and(|(line, other)| {
            line > other + usize::from(!self.report.contains("expected"))
        });
        (self.verdict, self.code) == (other.verdict, other.code)
            && words(self) == words(other)
            && !is_later
    }

    /// The line of the source that the report blames. Python names the innermost last.
    pub fn line(&self) -> Option<usize> {
        let number = |rest: &str| {
            let rest = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
            let digits = rest
                .strip_prefix("\", line ")
                .or(rest.strip_prefix([':', '(']))?;
            digits
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        };
        let mut numbers = self.report.split("Main.").skip(1).filter_map(number);
        if self.report.contains("Main.py") {
            numbers.last()
        } else {
            numbers.next()
        }
    }
}

pub struct Context<'a> {
    pub syntax: &'a Syntax,
    pub variables: Variables<'a>,
    pub problem: &'a Problem,
    pub failure: &'a Failure,
}

impl<'a> Context<'a> {
    pub fn new(syntax: &'a Syntax, problem: &'a Problem, failure: &'a Failure) -> Self {
        Context {
            syntax,
            variables: Variables::of(syntax),
            problem,
            failure,
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.syntax.dialect
    }

    pub fn is_native(&self) -> bool {
        self.dialect().is_native()
    }

    pub fn is_compiled(&self) -> bool {
        self.is_native() || self.syntax.is(Dialect::Java)
    }

    /// How many names would be out of their scope, or statements out of reach, with these patches.
    pub fn misplaced_after(&self, patches: &[Patch]) -> usize {
        let text = &self.syntax.text;
        let edited = Syntax::parse(&patched(text, 0..text.len(), patches), self.dialect());
        edited.map_or(usize::MAX, |edited| {
            Variables::declared_in(&edited).misplaced(&edited)
        })
    }

    /// What ends a statement.
    pub fn semicolon(&self) -> &'static str {
        if self.syntax.is(Dialect::Python) {
            ""
        } else {
            ";"
        }
    }

    /// The nodes of a kind, but for those that the compiler may skip.
    pub fn code(&self, kind: Kind) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.syntax
            .of_kind(kind)
            .filter(|node| node.enclosing(Kind::Conditional).is_none())
    }

    /// Each with its body.
    pub fn loops(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> + use<'a> {
        let loops = self.syntax.nodes().filter(|node| {
            node.kind().is_loop()
                && node.is_statement()
                && node.enclosing(Kind::Conditional).is_none()
        });
        loops.filter_map(|the_loop| Some((the_loop, the_loop.body()?)))
    }

    /// What the picture is drawn with, if that is one character that needs no escape.
    pub fn star(&self) -> Option<String> {
        let ink = self.problem.largest().answer.ink();
        ink.filter(needs_no_escape).map(String::from)
    }

    /// The few characters other than blanks that the picture has, as a source writes them.
    pub fn marks(&self) -> Vec<String> {
        let answer = &self.problem.largest().answer;
        let Some(text) = answer.saved_bytes().filter(|_| answer.ink().is_none()) else {
            return Vec::from_iter(self.star());
        };
        let text = String::from_utf8_lossy(text);
        // Digits and letters among others are usually worked out, not typed.
        let is_mark =
            |c: &char| !matches!(c, ' ' | '\n') && !c.is_alphanumeric() && needs_no_escape(c);
        let marks: BTreeSet<_> = text.chars().filter(is_mark).collect();
        let written = |mark: char| mark.to_string().replace('\t', "\\t");
        marks.into_iter().take(MAX_MARKS).map(written).collect()
    }

    /// Whether a factor is worth trying: the source has it, or the pictures grow by it.
    pub fn grows_by(&self, factor: u32) -> bool {
        let widths: Vec<_> = self
            .problem
            .cases
            .iter()
            .take(3)
            .map(|case| case.answer.width())
            .collect();
        let factor = factor as usize;
        self.syntax.text.contains(&factor.to_string())
            || widths
                .windows(2)
                .any(|pair| pair[1] == pair[0] * factor || pair[1] == pair[0] + factor)
    }

    pub fn calls(&self, names: &'static str) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.code(Kind::Call).filter(move |call| call.calls(names))
    }

    /// Every use of a number, and every calculation, whose value could be another.
    pub fn numbers(&self) -> Vec<Node<'a>> {
        let is_read = |node: &Node| {
            node.parent().is_some_and(|parent| match parent.kind() {
                Kind::Assignment | Kind::Declarator => {
                    matches!(node.field_name(), "right" | "value")
                }
                Kind::Binary => !(parent.operator() == ">>" && parent.text().contains("cin")),
                Kind::Arguments => {
                    !parent.parent().is_some_and(|call| {
                        call.calls("swap setrecursionlimit exit tie sync_with_stdio")
                    }) && !self.is_named_by_a_macro(*node)
                }
                Kind::Subscript => node.index_of().is_some(),
                Kind::Parentheses | Kind::Unary | Kind::Ternary | Kind::Return => true,
                _ => {
                    [
                        "subscript_argument_list",
                        "dimensions_expr",
                        "slice",
                        "expression_list",
                        "tuple",
                        "list",
                        "array",
                        "cast_expression",
                        "interpolation",
                        "initializer_list",
                        "array_initializer",
                    ]
                    .contains(&parent.grammar_name())
                        || (matches!(node.field_name(), "size" | "value")
                            && !parent.grammar_name().starts_with("preproc")
                            && parent.grammar_name() != "case_statement")
                }
            })
        };
        let ends_main = |node: &Node| {
            node.within(Kind::Return).is_some()
                && node
                    .enclosing(Kind::Function)
                    .and_then(Node::declared_name)
                    .is_some_and(|name| name.text() == "main")
        };
        let is_of_sizeof = |node: &Node| {
            node.ancestors()
                .any(|outer| outer.grammar_name() == "sizeof_expression")
        };
        let nodes = self
            .syntax
            .nodes()
            .filter(|node| node.enclosing(Kind::Conditional).is_none());
        nodes
            .filter(|&node| self.variables.is_number(node))
            .filter(|node| is_read(node) && !ends_main(node) && !is_of_sizeof(node))
            .collect()
    }

    /// As `i` is in `rep(i, n)`, which must stay a bare name.
    fn is_named_by_a_macro(&self, argument: Node) -> bool {
        let callee = argument
            .argument_of()
            .and_then(Node::callee)
            .filter(|_| argument.previous_part().is_none());
        callee.is_some_and(|callee| {
            self.syntax
                .text
                .contains(&format!("#define {}(", callee.text()))
        })
    }

    /// Whether a change here could alter the name of a file or a command.
    pub fn is_in_a_name(&self, range: &Range<usize>) -> bool {
        names_a_file(self.syntax.covering(range))
    }

    /// The texts and characters that may be a part of the picture.
    pub fn literals(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.code(Kind::Text)
            .chain(self.code(Kind::Character))
            .filter(|&literal| {
                !names_a_file(literal)
                    && literal.parent().is_some_and(|parent| {
                        !parent.grammar_name().starts_with("preproc") && !parent.is(Kind::Statement)
                    })
            })
    }

    /// The line that the report blames, without its indent.
    pub fn blamed_line(&self) -> Option<Range<usize>> {
        self.syntax.line(self.failure.line()?)
    }

    pub fn is_blamed(&self, node: Node) -> bool {
        self.blamed_line()
            .is_some_and(|line| line.contains(&node.start()))
    }

    /// Whether the learner puts blanks round operators, so that a change can too.
    pub fn space(&self) -> &'static str {
        let sums = self
            .syntax
            .of_kind(Kind::Binary)
            .filter(|node| matches!(node.operator(), "+" | "-"))
            .filter_map(Node::operation);
        let (tight, loose): (Vec<_>, Vec<_>) =
            sums.partition(|(left, operator, _)| left.end() == operator.start());
        if tight.len() > loose.len() { "" } else { " " }
    }

    /// The sign for a division that gives a whole number.
    pub fn divided_by(&self) -> &'static str {
        if self.syntax.is(Dialect::Python) {
            "//"
        } else {
            "/"
        }
    }

    /// In C and C++, the statement of `main` that reads N, and the name that it reads it into.
    pub fn reading(&self) -> Option<(Node<'a>, &'a str)> {
        let reads = |statement: &Node| {
            statement
                .all()
                .any(|node| matches!(node.text(), "scanf" | "scanf_s") || node.operator() == ">>")
        };
        let statement = self.function("main")?.body()?.parts().find(reads)?;
        let numbers = statement
            .all()
            .filter(|&node| node.is(Kind::Name) && self.variables.is_number(node));
        Some((
            statement,
            numbers.last().filter(|_| self.is_native())?.text(),
        ))
    }

    pub fn function(&self, name: &str) -> Option<Node<'a>> {
        self.code(Kind::Function).find(|function| {
            function
                .declared_name()
                .is_some_and(|declared| declared.text() == name)
        })
    }
}

fn needs_no_escape(c: &char) -> bool {
    !r#"\"'%"#.contains(*c)
}

/// Whether it is, or is stored in a variable that is, a part of the name of a file or a command.
fn names_a_file(node: Node) -> bool {
    let is_own = |call: Node| {
        node.syntax
            .of_kind(Kind::Function)
            .filter_map(Node::declared_name)
            .any(|name| call.calls(name.text()))
    };
    let is_given_to = |node: Node, names: &str| {
        let is_in_arguments =
            |call: &Node| call.field("arguments").is_some_and(|list| list.holds(node));
        node.ancestors()
            .take_while(|outer| !outer.is(Kind::Function))
            .any(|call| call.calls(names) && is_in_arguments(&call) && !is_own(call))
    };
    let is_a_name = |node: Node| is_given_to(node, NOT_PICTURES);
    let store = node
        .ancestors()
        .find(|outer| outer.is(Kind::Declarator) || outer.is(Kind::Assignment));
    let variable = store
        .filter(|_| node.is(Kind::Text))
        .and_then(Node::declared_name)
        .map(Node::text);
    is_a_name(node)
        || variable.is_some_and(|variable| {
            node.syntax.of_kind(Kind::Name).any(|name| {
                name.text() == variable && is_a_name(name) && !is_given_to(name, "scanf split")
            })
        })
}
