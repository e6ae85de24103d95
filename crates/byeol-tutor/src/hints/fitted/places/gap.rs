//! A print that is missing: before or after a statement, or in an `else`. It may need a test or a count.

use std::ops::Range;

use super::separator::{parted, separator_lengths};
use super::terms::Terms;
use super::text::{cells, written};
use super::{
    Control, Fitted, Place, Survey, at_each, dearer, for_twins, op_of, options, pick, point, twins,
};
use crate::fit::{Candidate, Formula, MAX_COST, Sum, numbers_near, tests};
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::hints::rules::{gatherer, named, printing, repeating};
use crate::model::{Builtin, Id, Op, Operator, Program, Value, unescaped};
use crate::syntax::{Edit, Kind, Node, Patch, Printed, layout};
use crate::words::{Words, words};

static MISSING: Rule = Rule::fitted("missing-statement", Effect::Adds);
static LINE_BREAK: Rule = Rule::fitted("line-break", Effect::Adds);
static SEPARATOR: Rule = Rule::fitted("missing-condition", Effect::Adds);

const FOR_A_PRINT: u32 = 16;
/// A missing `else`, or a separator after the last cell.
const FOR_A_CLASSIC: u32 = 12;
/// Its count costs much besides.
const FOR_A_FIRST_INDENT: u32 = 8;
const PER_FURTHER_CHARACTER: u32 = 3;
/// The same again may only make up for a count that is too small.
const FOR_A_REPEAT: u32 = 9;
const FOR_A_TEST: u32 = 7;
const ONCE: Formula = Formula::Sum(Sum::number(1));

#[derive(Clone, Copy, PartialEq)]
enum Side<'a> {
    /// Before a first row that is drawn by itself, and may lack its indent.
    Opening,
    Before,
    After,
    Otherwise,
    /// After a print, whose text ends in a separator of this length that moves here.
    Separator(Node<'a>, usize),
}

impl Side<'_> {
    fn is_before(self) -> bool {
        matches!(self, Side::Opening | Side::Before)
    }
}

#[derive(Clone, Copy)]
enum Often {
    Once,
    UnderATest,
    /// An indent or a gap may be missing as a whole. A loop that draws would be a part of the answer.
    Counted,
}

pub struct Gap<'a> {
    context: &'a Context<'a>,
    nodes: Vec<Node<'a>>,
    side: Side<'a>,
    texts: Vec<String>,
    terms: Terms<'a>,
    which_text: Vec<Candidate>,
    how_often: Vec<Candidate>,
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Gap<'a>> {
    let context = survey.context;
    let is_code =
        |it: &Node| it.is_statement() && !matches!(it.kind(), Kind::Block | Kind::Declaration);
    let may_print = |it: &Node| survey.may_print(*it);
    let printers = Vec::from_iter(survey.nodes().filter(is_code).filter(&may_print));
    let mut sites = Vec::new();
    for &node in &printers {
        let is_whole = node.whole_statement() == node;
        let mut above = std::iter::successors(node.previous_part(), |it| it.previous_part());
        if is_whole && layout::has_room(node) && !above.any(|it| printers.contains(&it)) {
            let side = if is_in_the_picture(node) {
                Side::Before
            } else {
                Side::Opening
            };
            sites.push((vec![node], side));
        }
        if is_whole && (is_in_the_picture(node) || node.kind().is_loop()) {
            sites.push((vec![node], Side::After));
        }
        let last_text = node
            .all_of(Kind::Text)
            .last()
            .filter(|_| node.is(Kind::Statement) && node.is_in_a_loop());
        if let Some(text) = last_text {
            let lengths = separator_lengths(text).unwrap_or_default();
            sites.extend(
                lengths
                    .into_iter()
                    .map(|it| (vec![node], Side::Separator(text, it))),
            );
        }
    }
    let branches = survey.nodes().filter(|it| it.is(Kind::If) && may_print(it));
    let is_last = |it: &Node| {
        it.field("alternative").is_none()
            && !(it.field_name() == "alternative" && it.next_part().is_some())
    };
    sites.extend(
        branches
            .filter(is_last)
            .map(|it| (vec![it], Side::Otherwise)),
    );
    let is_a_cell =
        |it: &&Node| it.is(Kind::Statement) && it.is_in_a_loop() && it.prints() && !it.ends_a_row();
    let cells = Vec::from_iter(printers.iter().filter(is_a_cell).copied());
    let mut groups = twins(&cells, |_| ());
    groups.extend(twins(&cells, |it| it.printed() == Printed::Blanks));
    groups.dedup();
    sites.extend(groups.into_iter().map(|it| (it, Side::After)));
    let ways = [Often::Once, Often::UnderATest, Often::Counted].into_iter();
    ways.flat_map(move |often| {
        let gap = move |(nodes, side)| Gap::new(context, nodes, side, often);
        sites.clone().into_iter().filter_map(gap)
    })
}

fn is_in_the_picture(code: Node) -> bool {
    code.is_in_a_loop() || (code.enclosing(Kind::Function).is_some() && !code.is_in_main())
}

impl<'a> Gap<'a> {
    fn new(
        context: &'a Context<'a>,
        nodes: Vec<Node<'a>>,
        side: Side<'a>,
        often: Often,
    ) -> Option<Self> {
        let (node, is_plain) = (nodes[0], matches!(side, Side::Before | Side::After));
        let terms = Terms::at(context, node).with_variables(None);
        let how_often = match (often, side) {
            (Often::Once, Side::Separator(..) | Side::Opening)
            | (Often::UnderATest, Side::Otherwise | Side::Opening) => return None,
            (Often::Once, _) => vec![Candidate {
                formula: ONCE,
                cost: 0,
            }],
            _ if nodes.len() > 1 => return None,
            (Often::UnderATest, _) => dearer(FOR_A_TEST, tests(&terms.prices)),
            (Often::Counted, _) if side == Side::Opening || (is_plain && node.kind().is_loop()) => {
                let mut counts = numbers_near(Sum::default(), &terms.prices, MAX_COST);
                counts.retain(|it| matches!(it.formula, Formula::Sum(sum) if !sum.is_fixed()));
                counts
            }
            _ => return None,
        };
        let length = |text: &str| text.trim_start_matches('\\').chars().count() as u32;
        let mut texts = match side {
            Side::Separator(text, length) => vec![parted(text, length).1.to_owned()],
            _ => [cells(context), vec!["\\n".to_owned()]].concat(),
        };
        texts.retain(|it| match often {
            Often::Once => true,
            // A row is ended where it ends, and not when the next begins.
            Often::UnderATest if it == "\\n" && side.is_before() => false,
            Often::UnderATest => length(it) == 1 || matches!(side, Side::Separator(..)),
            Often::Counted => it == " " || it == "  ",
        });
        // Changing each print's own text is plainer than a further print after each.
        let basic = match side {
            Side::Opening => FOR_A_FIRST_INDENT,
            Side::Before | Side::After => FOR_A_PRINT + 2 * for_twins(&nodes),
            Side::Otherwise | Side::Separator(..) => FOR_A_CLASSIC,
        };
        let is_printed_in = |code: Node, text: &str| {
            code.all().any(|it| {
                it.is_literal() && written(it).is_some_and(|it| it.trim() == text || it == text)
            })
        };
        // A mark that the program draws already is no missing separator, but a cell that another print misplaces.
        let is_printed_there = |text: &str| match often {
            Often::UnderATest if is_plain && !text.starts_with([' ', '\\']) => {
                is_printed_in(context.syntax.root(), text)
            }
            _ => node.is(Kind::Statement) && is_printed_in(node, text),
        };
        // A blank before a padded cell rather stands for a width that is too small.
        let pads =
            |it: Node| it.calls("setw") || context.idioms.pads.iter().any(|pair| it.calls(pair.0));
        let is_padded = side == Side::Before && node.is(Kind::Statement) && node.all().any(pads);
        let cost = |it: &String| {
            let for_a_repeat = if is_printed_there(it) || (is_padded && it.trim().is_empty()) {
                FOR_A_REPEAT
            } else {
                0
            };
            // A separator is the learner's own, however long.
            let further = if matches!(side, Side::Separator(..)) {
                0
            } else {
                length(it) - 1
            };
            basic + PER_FURTHER_CHARACTER * further + for_a_repeat
        };
        let which_text = options(texts.iter().map(cost));
        Some(Gap {
            context,
            nodes,
            side,
            texts,
            terms,
            which_text,
            how_often,
        })
    }

    fn statement(&self, node: Node, text: &str, how_often: Formula) -> Option<String> {
        let (print, formula) = (
            printing(self.context, node, text)?,
            self.terms.written(&how_often),
        );

        Some(match how_often {
            ONCE => print,
            Formula::Test(_) => layout::tested(node.syntax, &formula, &print),
            _ => repeating(self.context, &print, &formula)?,
        })
    }

    /// What the statement that is written beside `node` does with `text`.
    fn modelled(&self, program: &mut Program, node: Node, text: Id) -> Id {
        let Some(gatherer) = gatherer(self.context, node).filter(|it| !it.is_a_print()) else {
            return program.print(text);
        };
        let name = gatherer
            .receiver()
            .or(gatherer.first())
            .map_or("", Node::text);
        let target = program.add(program.variable(name, node).unwrap_or(Op::Unknown));
        program.add(match gatherer.is(Kind::Call) {
            true => Op::Library(Builtin::Append, [target, text].into()),
            false => Op::Store {
                target,
                value: text,
                with: Some(Operator::Plus),
                gives_the_old: false,
            },
        })
    }

    fn patches(&self, node: Node, statement: &str) -> Option<Vec<Patch>> {
        let indent = node.whole_statement().indent();
        let inner = format!("{indent}{}", layout::level(node.syntax));
        let otherwise = |text: String| Some(vec![Patch::insert(node.end(), text)]);
        match self.side {
            side if side.is_before() => Some(vec![layout::before(node, statement)]),
            Side::Otherwise if node.syntax.grammar.is_indented => {
                otherwise(format!("\n{indent}else:\n{inner}{statement}"))
            }
            Side::Otherwise if node.text().ends_with('}') => {
                otherwise(format!(" else {{\n{inner}{statement}\n{indent}}}"))
            }
            Side::Otherwise => otherwise(format!("\n{indent}else {statement}")),
            _ => layout::following(node, statement),
        }
    }

    fn words(&self, text: &str, how_often: &Fitted) -> Option<Words> {
        let (due, Fitted { formula, seen, .. }) = (named(text), how_often);
        let at = |is_due: bool| {
            let values = seen
                .iter()
                .find(|it| (formula.at(it) > Some(0)) == is_due)?;
            Some((self.terms.moment(&[*formula], values), formula.at(values)?))
        };
        let side = match self.side.is_before() {
            true => words!("before", "앞"),
            false => words!("after", "뒤"),
        };
        Some(match (self.side, formula) {
            (Side::Otherwise, _) => words! {
                "where this test fails, nothing is printed, and the picture has {due} there",
                "이 조건이 거짓일 때는 아무것도 찍지 않는데, 그림에는 그 자리에 {due}이 있습니다"; due
            },
            (Side::Separator(..), _) => words! {
                "this prints {due} after every cell, and the picture has none{moment}",
                "칸마다 뒤에 {due}을 찍는데, {moment}그림에는 그것이 없습니다"; due, moment = at(false)?.0
            },
            (_, &ONCE) => words! {
                "the picture has {due} {side} what this prints, and nothing prints that",
                "그림에는 여기서 찍는 것 {side}에 {due}이 있는데, 그것을 찍는 코드가 없습니다"; due, side
            },
            (_, Formula::Test(_)) => words! {
                "{due} is missing {side} what this prints, but not every time: the picture has none{moment}",
                "여기서 찍는 것 {side}에 {due}이 빠졌습니다. 다만 {moment}그 자리에는 찍지 않아야 합니다"; due, side, moment = at(false)?.0
            },
            _ => {
                let (moment, count) = at(true)?;
                words! {
                    "nothing prints the blanks {side} this: the picture has {due} there{moment}",
                    "이 코드 {side}에 올 공백을 찍지 않습니다. {moment}그림에는 {due}이 있습니다";
                    due = named(&text.repeat(count as usize)), side, moment
                }
            }
        })
    }
}

impl Place for Gap<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        let edge = |it: &Node| {
            if self.side.is_before() {
                it.start()
            } else {
                it.end()
            }
        };
        let mut spans = Vec::from_iter(self.nodes.iter().map(edge).map(point));
        if let Side::Separator(text, _) = self.side {
            spans.push(text.range());
        }
        spans
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.which_text, &self.how_often]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let constant = |text: &str| Op::Constant(Value::text(unescaped(text).unwrap_or_default()));
        let picked = pick(program, first, self.texts.iter().map(|it| constant(it)));
        let picked = program.add(picked);
        if let Side::Separator(text, length) = self.side {
            let id = op_of(program, text);
            program.ops[id] = constant(parted(text, length).0);
        }
        for &node in &self.nodes {
            let count = self.terms.hole(program, first + 1, node);
            let count = program.add(count);
            let print = self.modelled(program, node, picked);
            let added = program.add(Op::Repeat(count, print));
            program.wrap(op_of(program, node), |program, own| {
                match (self.side, &program.ops[own]) {
                    (side, _) if side.is_before() => Op::Sequence([added, own].into()),
                    (Side::Otherwise, &Op::If(test, then, _)) => Op::If(test, then, added),
                    _ => Op::Sequence([own, added].into()),
                }
            });
        }
    }

    fn adds(&self) -> Option<Control> {
        let draws = self.how_often.len() > 1 && !matches!(self.side, Side::Separator(..));
        draws.then_some(Control::Statement)
    }

    fn is_alive(&self, fitted: &[Fitted]) -> bool {
        fitted[1].formula == ONCE || fitted[1].varies()
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let text = &self.texts[fitted[0].option()];
        let message = self.words(text, &fitted[1])?;
        let at = |node: Node| {
            let patches = self.patches(node, &self.statement(node, text, fitted[1].formula)?)?;
            Some(Edit::new(0, node.first_line(), message.clone()).with(patches))
        };
        let edit = at_each(&self.nodes, at)?;
        Some(match self.side {
            Side::Separator(text, length) => {
                let end = text.end() - 1;
                Proposal::new(&SEPARATOR, edit.removing(end - length..end))
            }
            _ if text == "\\n" => Proposal::new(&LINE_BREAK, edit),
            _ => Proposal::new(&MISSING, edit),
        })
    }
}
