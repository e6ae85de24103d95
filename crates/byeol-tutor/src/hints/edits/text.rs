//! A blank, a star or a line break too many or too few in a text.

use std::ops::Range;

use byeol_core::Language;

use super::context::Context;
use super::operators::repeat_a_text;
use super::phrases::holds_one_character;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

/// A longer text is changed only at its ends.
const MAX_PIECES: usize = 12;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for literal in context.literals() {
        let Some(pieces) = pieces(literal).filter(|pieces| is_picture(context, pieces)) else {
            continue;
        };
        let drawn = Drawn {
            literal,
            pieces,
            marks: context.marks(),
        };
        drawn.forward_slashes(edits);
        if drawn.is_overfull() {
            drawn.one_character_only(edits);
        } else {
            drawn.exchanged(context, edits);
        }
        if literal.is(Kind::Text)
            && !(context.syntax.is(Dialect::Python)
                && literal
                    .within(Kind::Binary)
                    .is_some_and(Node::is_comparison))
        {
            drawn.longer_or_shorter(edits);
        }
        if context.is_native() {
            edits.extend(other_quotes(literal).filter(|_| {
                literal.argument_of().is_some_and(|call| {
                    call.calls(if literal.is(Kind::Text) {
                        "putchar memset"
                    } else {
                        "printf puts strcat"
                    })
                }) || (literal.is(Kind::Character) && drawn.pieces.len() > 1)
                    || (context.syntax.is(Dialect::C)
                        && literal.is(Kind::Text)
                        && literal.argument_of().is_none())
            }));
        }
    }
}

/// Where the compiler refuses a line: a text for a character or the reverse, or a text times a number.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    if !context.failure.is_unbuilt() || context.syntax.is(Dialect::Python) {
        return;
    }
    let mut alike: Vec<Edit> = Vec::new();
    for literal in context.literals() {
        if let Some((left, _, right)) = literal
            .within(Kind::Binary)
            .filter(|parent| parent.operator() == "*")
            .and_then(Node::operation)
        {
            edits.extend(
                literal
                    .parent()
                    .filter(|_| left == literal)
                    .and_then(|product| repeat_a_text(product, left, right)),
            );
        } else if context.is_blamed(literal) {
            alike.extend(other_quotes(literal));
        }
    }
    // A learner who confuses the quotes does so in every statement of that kind.
    for edit in alike {
        let place = |node: Node| (node.kind(), node.parent().map(Node::kind));
        let own = context
            .literals()
            .find(|literal| literal.range() == edit.mark)
            .map(place);
        let same = context.literals().filter(|&literal| {
            Some(place(literal)) == own
                && literal.argument_of().is_none()
                && literal.range() != edit.mark
        });
        edits.push(
            edit.clone().everywhere(
                same.filter_map(other_quotes)
                    .flat_map(|other| other.patches),
            ),
        );
        edits.push(Edit {
            cost: edit.cost + 1,
            ..edit
        });
    }
}

fn other_quotes(literal: Node) -> Option<Edit> {
    let inner = literal
        .text()
        .get(1..literal.text().len().checked_sub(1)?)?;
    let is_text = literal.is(Kind::Text);
    if is_text && pieces(literal)?.len() != 1 {
        return None;
    }
    let edit = Edit::new(
        "wrong-quotes",
        7,
        literal.range(),
        |language| match is_text {
            true => tr!(
                language,
                "double quotes make a string, and one character is needed here",
                "큰따옴표로 쓰면 문자열인데, 여기에는 문자 하나가 와야 합니다"
            ),
            false => tr!(
                language,
                "single quotes make one character, and a string is needed here",
                "작은따옴표로 쓰면 문자 하나인데, 여기에는 문자열이 와야 합니다"
            ),
        },
    );
    Some(edit.replacing(
        literal,
        if is_text {
            format!("'{inner}'")
        } else {
            format!("\"{inner}\"")
        },
    ))
}

/// A literal's characters, where an escape, a placeholder or `/n` counts as one.
fn pieces(literal: Node<'_>) -> Option<Vec<(Range<usize>, &str)>> {
    let text = literal.text();
    let opening = text.find(['"', '\'', '`'])?;
    let is_triple = text.len() >= opening + 6
        && ["\"\"\"", "'''"]
            .iter()
            .any(|quotes| text[opening..].starts_with(quotes));
    let (mut at, end) = (
        opening + 1,
        text.len()
            .checked_sub(1)
            .filter(|&end| !is_triple && end > opening && text.is_char_boundary(end))?,
    );
    let mut pieces = Vec::new();
    while let Some(first) = text.get(at..end)?.chars().next() {
        let rest = &text[at..end];
        let length = match first {
            '\\' => 1 + rest[1..].chars().next()?.len_utf8(),
            '%' => rest
                .find(|c: char| c.is_ascii_alphabetic())
                .map_or(1, |letter| letter + 1),
            '{' | '$' => rest.find('}').map_or(1, |brace| brace + 1),
            '/' if rest.starts_with("/n") => 2,
            _ => first.len_utf8(),
        };
        pieces.push((
            literal.start() + at..literal.start() + at + length,
            &rest[..length],
        ));
        at += length;
    }
    Some(pieces)
}

/// A text with words in it is a prompt or a name, unless the answer has those letters too.
fn is_picture(context: &Context, pieces: &[(Range<usize>, &str)]) -> bool {
    let answer = &context.problem.largest().answer;
    let is_foreign_letter = |piece: &str| {
        piece.starts_with(char::is_alphanumeric) && !piece.bytes().all(|byte| answer.uses(byte))
    };
    pieces.len() == 1 || !pieces.iter().any(|(_, piece)| is_foreign_letter(piece))
}

struct Drawn<'a> {
    literal: Node<'a>,
    pieces: Vec<(Range<usize>, &'a str)>,
    marks: Vec<String>,
}

fn name(piece: &str, language: Language) -> String {
    match piece {
        " " => tr!(language, "a blank", "공백"),
        "*" => tr!(language, "a star", "별"),
        "\\n" => tr!(language, "a line break", "줄바꿈"),
        "\\t" | "\t" => tr!(language, "a tab", "탭"),
        _ => tr!(language, "`{piece}`", "`{piece}` 부분"),
    }
}

impl Drawn<'_> {
    fn edit(&self, cost: u32, message: impl Fn(Language) -> String) -> Edit {
        let edit = Edit::new("wrong-text", cost, self.literal.range(), message);
        // In C, a text that fills an array is no value that could be chosen at run time.
        let is_value = !self.literal.syntax.dialect.is_native()
            || self.literal.parent().is_some_and(|parent| {
                matches!(
                    parent.kind(),
                    Kind::Arguments | Kind::Binary | Kind::Ternary | Kind::Assignment
                )
            });
        // An overfull character changes its type when it is mended.
        if is_value && !self.is_overfull() {
            edit.in_expression(self.literal)
        } else {
            edit
        }
    }

    /// What a cell of the picture may hold.
    fn cells(&self) -> impl Iterator<Item = &str> {
        [" "]
            .into_iter()
            .chain(self.marks.iter().map(String::as_str))
    }

    fn is_open(&self, at: usize) -> bool {
        self.pieces.len() <= MAX_PIECES || at == 0 || at + 1 >= self.pieces.len()
    }

    fn exchanged(&self, context: &Context, edits: &mut Vec<Edit>) {
        let answer = &context.problem.largest().answer;
        for (at, (range, piece)) in self.pieces.iter().enumerate() {
            if piece.starts_with(['%', '{', '$']) && piece.len() > 1 || !self.is_open(at) {
                continue;
            }
            let is_foreign = *piece != "\\n"
                && self.cells().all(|cell| cell != *piece)
                && !piece.bytes().all(|byte| answer.uses(byte));
            for other in self.cells().chain(["\\n"]) {
                let cost = match () {
                    () if is_foreign && other != "\\n" => 9,
                    () if other == "\\n" || *piece == "\\n" => 15,
                    () => 13,
                };
                let edit = self.edit(cost, |language| {
                    let (found, due) = (name(piece, language), name(other, language));
                    tr!(
                        language,
                        "this text has {found} where the picture has {due}",
                        "여기에 {found}이 들어 있는데, 그 자리에는 {due}이 와야 합니다"
                    )
                });
                // A character that the answer never has is wrong wherever it is printed.
                let literals = context
                    .literals()
                    .filter_map(pieces)
                    .filter(|all| is_picture(context, all))
                    .flatten();
                let everywhere = literals
                    .filter(|(_, same)| is_foreign && same == piece && !piece.is_ascii())
                    .map(|(range, _)| range);
                let ranges: Vec<_> = everywhere
                    .filter(|other| other != range)
                    .chain([range.clone()])
                    .collect();
                edits.push(
                    edit.everywhere(ranges.into_iter().map(|range| Patch::new(range, other))),
                );
            }
            if let Some((next_range, next)) = self.pieces.get(at + 1) {
                let edit = self.edit(15, |language| {
                    tr!(
                        language,
                        "two characters of this text are in the wrong order",
                        "이 문자열에서 글자 두 개의 순서가 바뀌었습니다"
                    )
                });
                edits.push(edit.with([Patch::new(
                    range.start..next_range.end,
                    format!("{next}{piece}"),
                )]));
            }
        }
    }

    /// Single quotes round several characters, which C takes for a number.
    fn is_overfull(&self) -> bool {
        self.literal.is(Kind::Character) && !matches!(self.pieces[..], [(_, only)] if only != "/n")
    }

    fn forward_slashes(&self, edits: &mut Vec<Edit>) {
        for (range, _) in self.pieces.iter().filter(|(_, piece)| *piece == "/n") {
            let edit = self.edit(5, |language| {
                tr!(
                    language,
                    "`/n` is no line break: that is written with a backslash",
                    "줄바꿈은 슬래시(/)가 아니라 역슬래시(\\, 한글 자판의 ₩)로 씁니다"
                )
            });
            edits.push(edit.with([Patch::new(range.clone(), "\\n")]));
        }
    }

    fn one_character_only(&self, edits: &mut Vec<Edit>) {
        if self.pieces.len() == 2 {
            let edit = Edit::new("wrong-quotes", 9, self.literal.range(), holds_one_character);
            edits.extend(
                self.pieces
                    .iter()
                    .map(|(range, _)| edit.clone().with([Patch::new(range.clone(), "")])),
            );
        }
    }

    fn longer_or_shorter(&self, edits: &mut Vec<Edit>) {
        for (at, (range, piece)) in self.pieces.iter().enumerate() {
            if self.is_open(at) && !(piece.starts_with(['%', '{', '$']) && piece.len() > 1) {
                let edit = self.edit(if self.pieces.len() > 1 { 11 } else { 13 }, |language| {
                    let found = name(piece, language);
                    tr!(
                        language,
                        "this text has {found} too many, which is printed each time",
                        "이 문자열에 {found}이 하나 더 들어 있어서 그대로 함께 찍힙니다"
                    )
                });
                edits.push(edit.with([Patch::new(range.clone(), "")]));
            }
        }
        let end = self.literal.end() - 1;
        let places = self
            .pieces
            .iter()
            .map(|(range, _)| range.start)
            .chain([end]);
        for (_, place) in places.enumerate().filter(|&(at, _)| self.is_open(at)) {
            for added in self.cells().chain((place == end).then_some("\\n")) {
                let edit = self.edit(if added == " " { 12 } else { 14 }, |language| {
                    let due = name(added, language);
                    tr!(language, "this text lacks {due}: compare it with the picture, one character at a time", "이 문자열에 {due}이 하나 모자랍니다. 정답과 한 글자씩 비교해 보세요")
                });
                edits.push(edit.with([Patch::insert(place, added)]));
            }
        }
    }
}
