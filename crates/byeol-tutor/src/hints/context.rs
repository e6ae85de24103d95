//! What a rule may look at.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::ops::Range;

use super::facts::Watched;
use super::failure::Failure;
use crate::findings::Code;
use crate::languages::{Cause, Idioms, SourceLanguage};
use crate::problem::{Answer, Problem};
use crate::syntax::reach::survey;
use crate::syntax::{Kind, Node, Patch, Syntax, Variables};

const MAX_MARKS: usize = 3;
const MAX_LETTERS: usize = 2;
/// Parsing a changed source again is slow, so only this much of it is done for one failure.
const MAX_REPARSED_BYTES: usize = 4 << 20;

pub struct Context<'a> {
    pub syntax: &'a Syntax,
    pub language: &'static SourceLanguage,
    pub idioms: &'static Idioms,
    pub variables: Variables<'a>,
    pub problem: &'a Problem,
    pub failure: &'a Failure,
    /// The few characters other than blanks that the picture has, as a source writes them.
    pub marks: Vec<String>,
    /// A blank if the learner puts blanks round operators, so that a change can too.
    pub space: &'static str,
    /// The source can do no more than read its input and print.
    pub is_harmless: bool,
    /// What names a file or a command, or says how to read. It is no part of the picture.
    protected: Vec<Range<usize>>,
    reparsed_bytes: Cell<usize>,
    suspected_lines: OnceCell<Vec<usize>>,
}

impl<'a> Context<'a> {
    /// None if the language has no hints.
    pub fn new(
        syntax: &'a Syntax,
        language: &'static SourceLanguage,
        problem: &'a Problem,
        failure: &'a Failure,
    ) -> Option<Self> {
        let idioms = language.idioms?;
        let reach = survey(syntax, language.harmless);
        let readings = syntax.calls(idioms.parses);
        let readings = readings.filter(|call| call.called_function().is_none());
        let formats = readings.flat_map(Node::arguments);
        Some(Context {
            syntax,
            language,
            idioms,
            variables: Variables::of(syntax),
            problem,
            failure,
            marks: marks(&problem.largest().answer),
            space: if writes_tightly(syntax) { "" } else { " " },
            is_harmless: reach.is_harmless(),
            protected: formats.map(Node::range).chain(reach.relied_on).collect(),
            reparsed_bytes: Cell::new(0),
            suspected_lines: OnceCell::new(),
        })
    }

    /// The largest one.
    pub fn answer(&self) -> &'a Answer {
        &self.problem.largest().answer
    }

    pub fn runs(&self) -> impl Iterator<Item = Watched<'a>> + use<'a> {
        let syntax = self.syntax;
        self.failure
            .records
            .iter()
            .map(move |record| Watched { record, syntax })
    }

    pub fn telling_run(&self) -> Option<Watched<'a>> {
        let (record, syntax) = (self.failure.telling_record()?, self.syntax);
        Some(Watched { record, syntax })
    }

    /// Those behind the first wrong write, the likeliest first. Empty if the record shows none.
    pub fn suspected_lines(&self) -> &[usize] {
        let lines = || {
            let run = self
                .telling_run()
                .filter(|it| it.record.verdict.is_about_the_output())?;
            let mistake = run.record.first_mistake()?;
            let suspects = run.suspects(run.difference(&mistake), mistake);
            Some(Vec::from_iter(
                suspects
                    .iter()
                    .map(|it| self.syntax.line_number(it.mark.start)),
            ))
        };
        self.suspected_lines
            .get_or_init(|| lines().unwrap_or_default())
    }

    pub fn found(&self, finding: Code) -> bool {
        self.failure.finding == finding
    }

    pub fn complains(&self, cause: Cause) -> bool {
        self.failure.complaint.has(cause)
    }

    /// Without its indent.
    pub fn blamed_line(&self) -> Option<Range<usize>> {
        self.syntax.line(self.failure.complaint.line?)
    }

    pub fn is_blamed(&self, place: impl Into<Range<usize>>) -> bool {
        let start = place.into().start;
        self.blamed_line().is_some_and(|it| it.contains(&start))
    }

    pub fn is_number(&self, node: Node) -> bool {
        self.variables.is_number(node)
    }

    pub fn is_protected(&self, range: &Range<usize>) -> bool {
        let holds = |it: &Range<usize>| it.start <= range.start && range.end <= it.end;
        self.protected.iter().any(holds)
    }

    /// The first of these names that the source does not have.
    pub fn free_name(&self, names: &'static str) -> Option<&'static str> {
        names.split(' ').find(|it| !self.syntax.root().mentions(it))
    }

    /// The statement that brings in a new number.
    pub fn declaring(&self, name: &str, value: &str) -> String {
        let word = self.idioms.declares_a_number.map(|it| format!("{it} "));
        format!(
            "{}{name} = {value}{}",
            word.unwrap_or_default(),
            self.syntax.grammar.statement_end()
        )
    }

    /// Whether a variable, or the array that this is a cell of, is declared `char`.
    pub fn holds_characters(&self, target: Node<'a>) -> bool {
        let declarator = match target.within(Kind::Declarator) {
            Some(own) => Some(own),
            None => target
                .leading_name()
                .and_then(|it| self.variables.declaration(it)),
        };
        declarator
            .and_then(Node::parent)
            .is_some_and(|it| it.stated_type() == "char")
    }

    /// Whether a factor is worth trying: the source has it, or the pictures grow by it.
    pub fn grows_by(&self, factor: usize) -> bool {
        let cases = self.problem.cases.iter().take(3);
        let widths = Vec::from_iter(cases.map(|it| it.answer.width()));
        let grows = |pair: &[usize]| pair[1] == pair[0] * factor || pair[1] == pair[0] + factor;
        widths.windows(2).any(grows) || self.syntax.text.contains(&factor.to_string())
    }

    pub fn reparsed(&self, patches: &[Patch]) -> Option<Syntax> {
        self.reparsed_bytes.update(|it| it + self.syntax.text.len());
        let is_affordable = self.reparsed_bytes.get() <= MAX_REPARSED_BYTES;
        is_affordable.then(|| self.language.parse(&self.syntax.with(patches)))?
    }

    /// How many names would be out of their scope, or statements out of reach, with these patches.
    pub fn misplaced_after(&self, patches: &[Patch]) -> usize {
        let misplaced = |syntax| Variables::declared_in(&syntax).misplaced();
        self.reparsed(patches).map_or(usize::MAX, misplaced)
    }

    /// Whether this is a text or a character that may be a part of the picture.
    pub fn is_drawn(&self, node: Node) -> bool {
        let stands_alone = node.is_in(Kind::Import) || node.is_in(Kind::Statement);
        node.is_literal() && !stands_alone && !self.is_protected(&node.range())
    }

    /// Whether this is a use of a number, or a calculation, whose value could be another.
    pub fn is_adjustable(&self, node: Node) -> bool {
        use Kind::*;
        let Some(parent) = node.parent().filter(|_| self.is_number(node)) else {
            return false;
        };
        let is_read = match parent.kind() {
            Assignment | Declarator => matches!(node.field_name(), "right" | "value"),
            Binary => parent.operator() != ">>" || !parent.mentions(node.vocabulary().input_stream),
            Arguments => !node.is_given_to(self.idioms.settings) && !self.is_named_by_a_macro(node),
            Subscript => node.is_index(),
            Return => !node.is_in_main(),
            Parentheses | Unary | Ternary | Indices | Dimension | Slice | Group | List | Cast
            | Initializer => true,
            Function => parent.body() == Some(node),
            Case => false,
            _ => matches!(node.field_name(), "size" | "value"),
        };
        is_read && node.enclosing(SizeOf).is_none()
    }

    /// As `i` is in `rep(i, n)`, which must stay a bare name.
    fn is_named_by_a_macro(&self, argument: Node) -> bool {
        let callee = argument.argument_of().and_then(Node::callee);
        let text = &self.syntax.text;
        let is_a_macro = |name: Node| text.contains(&format!("#define {}(", name.text()));
        argument.previous_part().is_none() && callee.is_some_and(is_a_macro)
    }
}

/// Whether most sums have no blank before their sign.
fn writes_tightly(syntax: &Syntax) -> bool {
    let sums = syntax.of_kind(Kind::Binary).filter(|it| it.is_sum());
    let vote = |(left, sign, _): (Node, Node, _)| if left.end() == sign.start() { 1 } else { -1 };
    sums.filter_map(Node::operation).map(vote).sum::<i32>() > 0
}

fn marks(answer: &Answer) -> Vec<String> {
    let mut marks = BTreeSet::from_iter(answer.ink());
    if let (None, Some(bytes)) = (answer.ink(), answer.saved_bytes()) {
        marks.extend(String::from_utf8_lossy(bytes).chars());
        // Digits are worked out, and so are letters unless there are few, as in a cross of `X` and `o`.
        let has_few_letters = marks.iter().filter(|it| it.is_alphabetic()).count() <= MAX_LETTERS;
        let is_typed = |c: char| !c.is_alphanumeric() || (c.is_alphabetic() && has_few_letters);
        marks.retain(|&c| !matches!(c, ' ' | '\n') && is_typed(c));
    }
    marks.retain(|&c| !r#"\"'%"#.contains(c));
    let written = |mark: char| mark.to_string().replace('\t', "\\t");
    marks.into_iter().take(MAX_MARKS).map(written).collect()
}
