//! The text of a print: its cells, its separators and its widths.

use std::ops::Range;

use super::{Fitted, Place, Survey, alone_and_as_twins, for_twins, op_of, options, pick};
use crate::fit::Candidate;
use crate::hints::context::Context;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::hints::rules::{difference, for_another_text, is_a_message};
use crate::model::{Op, Program, Value, unescaped};
use crate::syntax::{Edit, Kind, Node, Patch};

static RULE: Rule = Rule::fitted("wrong-text", Effect::Other);

const FOR_ANY_CHANGE: u32 = 8;
/// A print of nothing was meant to print something.
const FOR_FILLING: u32 = 3;
const PER_CHARACTER: u32 = 3;
const FOR_A_WIDTH: u32 = 6;
/// A mark there, or a cell that is printed twice, may only make up for a count that is too small.
const FOR_DRAWING_MORE: u32 = 9;
const MAX_ADDED: usize = 4;
const MAX_WRITTEN: usize = 64;

pub struct Text<'a> {
    nodes: Vec<Node<'a>>,
    own: &'a str,
    others: Vec<String>,
    candidates: Vec<Candidate>,
}

/// What is between the quotes of a text or a character.
pub fn written(literal: Node<'_>) -> Option<&str> {
    let inner = literal.text().get(1..literal.text().len().checked_sub(1)?);
    let is_quoted = |quote| literal.text().starts_with(quote) && literal.text().ends_with(quote);
    let is_defined = literal.is(Kind::MacroValue) && (is_quoted('"') || is_quoted('\''));
    let is_plain = literal.is(Kind::Character) || is_defined || literal.content() == inner;
    inner.filter(|it| is_plain && it.len() <= MAX_WRITTEN && unescaped(it).is_some())
}

/// The texts and characters that may be a part of the picture.
pub(super) fn literals<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Node<'a>> {
    let is_said = move |it: Node| is_a_message(survey.context, it);
    let is_drawn = move |it: &Node| {
        (survey.context.is_drawn(*it) || it.is(Kind::MacroValue))
            && !it.statement().is_some_and(is_said)
    };
    survey
        .nodes()
        .filter(is_drawn)
        .filter(|it| written(*it).is_some())
}

pub fn is_a_character(literal: Node) -> bool {
    !literal.is(Kind::Text) && literal.text().starts_with('\'')
}

/// What `literal` is in the model with `new` between its quotes.
pub fn constant(literal: Node, new: &str) -> Op {
    Op::Constant(match unescaped(new).unwrap_or_default()[..] {
        [code] if is_a_character(literal) => Value::Character(code.into()),
        ref text => Value::text(text),
    })
}

pub fn rewritten(literal: Node, new: &str) -> Patch {
    Patch::new(literal, format!("{0}{new}{0}", &literal.text()[..1]))
}

pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Text<'a>> {
    let context = survey.context;
    let groups = alone_and_as_twins(literals(survey).collect(), Node::text);
    groups.into_iter().filter_map(move |nodes| {
        let own = written(nodes[0])?;
        let mut others = others(context, own);
        let may_be_empty = nodes.iter().all(|it| it.is_in(Kind::Keyword));
        others.retain(|it| match unescaped(it).map_or(0, |it| it.len()) {
            0 => may_be_empty && it.is_empty(),
            length => length == 1 || !is_a_character(nodes[0]),
        });
        // A blank that grows a cell of its own is no slip, but another method.
        let has_ink = |text: &str| context.answer().ink().is_some_and(|it| text.contains(it));
        others.retain(|it| !(own == " " && it.len() > 1 && has_ink(it)));
        let prints_nothing = own.is_empty() && is_meant_to_show(nodes[0]);
        let distance = |other: &str| {
            let [one, other] = [own, other].map(|it| unescaped(it).unwrap_or_default());
            strsim::generic_levenshtein(&one, &other) as u32
        };
        let respaced = Vec::from_iter(respaced(context, own));
        let distance = |other: &String| {
            if respaced.contains(other) {
                1
            } else {
                distance(other)
            }
        };
        let cost = |it: &String| {
            let for_a_width = if has_a_width(it) && !has_a_width(own) {
                FOR_A_WIDTH
            } else {
                0
            };
            let is_visible = |text: &str| text.contains(|c| !" \\nt".contains(c));
            let is_a_gap = !is_visible(own) && (it.len() > own.len() || own == "\\n");
            let is_doubled = own.len() > 1 && *it == own.repeat(2);
            let draws = is_visible(it) && (is_a_gap || is_doubled);
            let for_drawing = if draws { FOR_DRAWING_MORE } else { 0 };
            let basic = if prints_nothing {
                FOR_FILLING
            } else {
                FOR_ANY_CHANGE
            };
            let for_more = for_drawing + for_another_text(context, nodes[0], it);
            basic + PER_CHARACTER * distance(it) + for_a_width + for_more + for_twins(&nodes)
        };
        let candidates = options(others.iter().map(cost));
        Some(Text {
            nodes,
            own,
            others,
            candidates,
        })
    })
}

/// Whether it is all of a print that ends no row, or stands between two pieces of a row.
fn is_meant_to_show(text: Node) -> bool {
    let is_joined = |it: Node| it.outer_operator() == "+";
    let is_between =
        is_joined(text) && text.previous_part().is_some() && text.parent().is_some_and(is_joined);
    let is_streamed =
        text.outer_operator() == "<<" && !text.statement().is_some_and(Node::ends_a_row);
    is_between
        || is_streamed
        || text
            .argument_of()
            .is_some_and(|it| it.is_a_print() && !it.ends_a_row())
}

fn has_a_width(format: &str) -> bool {
    let mut placeholders = format.split('%').skip(1);
    placeholders.any(|it| !it.starts_with(char::is_alphabetic))
}

/// What a cell or a gap of the picture may be: one or two of its characters, or a few blanks.
pub fn cells(context: &Context) -> Vec<String> {
    let single = || {
        [" "]
            .into_iter()
            .chain(context.marks.iter().map(String::as_str))
    };
    let pairs = single().flat_map(|one| single().map(move |other| [one, other].concat()));
    single()
        .map(String::from)
        .chain(pairs)
        .chain([3, 4].map(|it| " ".repeat(it)))
        .collect()
}

fn others(context: &Context, own: &str) -> Vec<String> {
    let (row, end) = own
        .strip_suffix("\\n")
        .map_or((own, ""), |row| (row, "\\n"));
    let mut edges = cells(context);
    edges.push(String::new());
    let mut others = vec![row.to_owned(), format!("{own}\\n"), format!("\\n{own}")];
    others.extend(own.strip_prefix("\\n").map(String::from));
    let placeholders = row.find('%').and_then(|start| {
        let last = row.rfind('%')?;
        Some(start..last + row[last..].find(|c: char| c.is_ascii_alphabetic())? + 1)
    });
    let Range { start, end: stop } = placeholders.clone().unwrap_or(0..row.len());
    let (before, core, after) = (&row[..start], &row[start..stop], &row[stop..]);
    let cores = Vec::from_iter([core.to_owned()].into_iter().chain(reformatted(core)));
    others.extend(cores.iter().map(|core| [core, after, end].concat()));
    others.extend(reformatted(own).chain(with_another_mark(context, own)));
    others.extend(respaced(context, own));
    // A first row that is typed out may lack a part.
    let first_row = String::from_utf8(context.answer().bare_row(0)).unwrap_or_default();
    let is_a_part = !row.is_empty() && first_row.starts_with(row) && !end.is_empty();
    others.extend(
        (is_a_part
            && first_row.len() <= row.len() + MAX_ADDED
            && !first_row.contains(['"', '\'', '%', '\\', '\t']))
        .then(|| first_row + end),
    );
    others.push([after, core, before, end].concat());
    let unpadded = before.trim_end_matches(['0', ' ']);
    for before in [" ", unpadded] {
        others.extend(cores.iter().map(|core| [before, core, after, end].concat()));
    }
    for edge in &edges {
        others.extend(placeholders.is_none().then(|| [edge, end].concat()));
        others.extend([
            [row, edge].concat(),
            [edge, core, end].concat(),
            [edge, core, after, end].concat(),
        ]);
        others.extend(cores.iter().map(|core| [before, core, edge, end].concat()));
    }
    others.extend(
        [own.to_uppercase(), own.to_lowercase()]
            .into_iter()
            .filter(|_| own.len() == 1),
    );
    others.retain(|it| it != own);
    // Between equals, the shorter is the plainer.
    others.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    others.dedup();
    others
}

/// The text with one of its placeholders written in another way.
fn reformatted(text: &str) -> impl Iterator<Item = String> {
    const FORMATS: &str = "%d %c %2d %3d %4d %5d %-2d %-3d %-4d %02d %03d";
    let placeholder = |(start, _)| {
        let rest =
            text[start + 1..].trim_start_matches(|c: char| "-.".contains(c) || c.is_ascii_digit());
        Some((&text[..start], rest.strip_prefix(['d', 'i', 'c'])?))
    };
    let sides = text.match_indices('%').filter_map(placeholder);
    sides.flat_map(|(before, after)| {
        FORMATS
            .split(' ')
            .map(move |it| [before, it, after].concat())
    })
}

/// The text with a mark of the picture in the place of each that the picture does not have.
fn with_another_mark<'a>(context: &'a Context, text: &'a str) -> impl Iterator<Item = String> {
    let is_foreign = |&(at, c): &(usize, char)| {
        let is_a_code = "%\\".contains(c) || text[..at].ends_with(['%', '\\']);
        c.is_ascii_graphic() && !is_a_code && !context.answer().uses(c as u8)
    };
    let foreign = text
        .char_indices()
        .find(is_foreign)
        .filter(|_| !has_a_width(text));
    let exchanged = move |mark: &String| Some(text.replace(foreign?.1, mark));
    context.marks.iter().filter_map(exchanged)
}

/// `" + "` for `"+"`, or the reverse, and a tab for some blanks. Each is one slip, though it takes several blanks.
fn respaced<'a>(context: &'a Context, text: &'a str) -> impl Iterator<Item = String> {
    let is_a_sign = move |mark: &&String| text.contains(*mark) && context.answer().ink().is_none();
    let signs = context.marks.iter().filter(is_a_sign).map(move |sign| {
        let spaced = format!(" {sign} ");
        match text.contains(&spaced) {
            true => text.replace(&spaced, sign),
            false => text.replace(sign, &spaced),
        }
    });
    let unpadded = text.trim_end_matches(' ');
    let has_a_tab = unpadded != text && context.answer().uses(b'\t');
    signs.chain(has_a_tab.then(|| format!("{unpadded}\\t")))
}

impl Place for Text<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.nodes.iter().map(|it| it.range()).collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        let texts = self.others.iter().map(|it| constant(self.nodes[0], it));
        let picked = pick(program, first, texts);
        for &node in &self.nodes {
            let id = op_of(program, node);
            program.ops[id] = picked.clone();
        }
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let new = &self.others[fitted[0].option()];
        let patch = |it: &Node| rewritten(*it, new);
        let edit = Edit::at_each(0, difference(self.own, new), self.nodes.iter().map(patch))?;
        Some(Proposal::new(&RULE, edit))
    }
}
