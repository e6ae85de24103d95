//! The same blank or tab too many, or too few, in the texts of all the cells.

use std::ops::Range;

use super::text::{constant, is_a_character, literals, rewritten, written};
use super::{Fitted, Place, Survey, op_of, options, pick};
use crate::fit::Candidate;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::hints::rules::difference;
use crate::model::{Program, unescaped};
use crate::syntax::{Edit, Node};

static RULE: Rule = Rule::fitted("wrong-text", Effect::Other);

const COST: u32 = 15;

#[rustfmt::skip]
const CHANGES: [fn(&str) -> String; 9] = [
    |it| format!("{it} "),
    |it| if it.ends_with(' ') { it.into() } else { format!("{it} ") },
    |it| it.strip_prefix(' ').unwrap_or(it).into(),
    |it| it.strip_suffix(' ').unwrap_or(it).into(),
    |it| it.strip_prefix(' ').map_or(it.into(), |rest| format!("{rest} ")),
    |it| it.replace("\\t", " "),
    |it| it.replace("\\t", ""),
    |it| it.replace(' ', "\\t"),
    |it| it.replace(' ', ""),
];

pub struct Spacing<'a> {
    nodes: Vec<Node<'a>>,
    candidates: Vec<Candidate>,
}

/// With the texts that are only blanks, and without them.
pub(super) fn all<'a>(survey: Survey<'a, '_>) -> impl Iterator<Item = Spacing<'a>> {
    let is_a_cell = |it: &Node| written(*it).is_some_and(|it| !it.is_empty() && it != "\\n");
    let all = Vec::from_iter(literals(survey).filter(is_a_cell));
    let is_visible = |it: &&Node| {
        written(**it)
            .and_then(unescaped)
            .is_some_and(|it| !it.trim_ascii().is_empty())
    };
    let visible = Vec::from_iter(all.iter().filter(is_visible).copied());
    let mut groups = vec![all, visible];
    groups.dedup();
    groups.retain(|it| it.len() > 1);
    groups.into_iter().map(|nodes| Spacing {
        nodes,
        candidates: options(CHANGES.map(|_| COST)),
    })
}

/// What a literal has, and what it gets. It stays as it is where it could not be written so.
fn changed(literal: Node<'_>, change: fn(&str) -> String) -> (&str, String) {
    let own = written(literal).unwrap_or_default();
    let (row, end) = own
        .strip_suffix("\\n")
        .map_or((own, ""), |row| (row, "\\n"));
    let new = change(row) + end;
    let length = unescaped(&new).map_or(0, |it| it.len());
    let only_pads_the_row = !end.is_empty() && new.ends_with(" \\n") && !own.ends_with(" \\n");
    let fits = length == 1 || (length > 1 && !is_a_character(literal));
    (
        own,
        if fits && !only_pads_the_row {
            new
        } else {
            own.into()
        },
    )
}

impl Place for Spacing<'_> {
    fn spans(&self) -> Vec<Range<usize>> {
        self.nodes.iter().map(|it| it.range()).collect()
    }

    fn holes(&self) -> Vec<&[Candidate]> {
        vec![&self.candidates]
    }

    fn open(&self, program: &mut Program, first: usize) {
        for &node in &self.nodes {
            let texts = CHANGES.map(|change| constant(node, &changed(node, change).1));
            let (id, picked) = (op_of(program, node), pick(program, first, texts));
            program.ops[id] = picked;
        }
    }

    fn proposal(&self, fitted: &[Fitted]) -> Option<Proposal> {
        let at = |&node: &Node| {
            let (own, new) = changed(node, CHANGES[fitted[0].option()]);
            (own != new)
                .then(|| Edit::new(0, node, difference(own, &new)).with([rewritten(node, &new)]))
        };
        let mut edits = self.nodes.iter().filter_map(at);
        let mut edit = edits.next()?;
        edits.for_each(|other| edit.join(&other));
        Some(Proposal::new(&RULE, edit))
    }
}
